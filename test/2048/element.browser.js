import { expect } from '@open-wc/testing';
import '../../dist/game-2048.js';
import { announced, fired, inside, make, until } from '../support/hands.js';
import {
  THEMES,
  colorAt,
  colorDistance,
  colorsIn,
  contrast,
  framesAsked,
  nextFrame,
  spot,
  textContrast,
  withMedia,
  workerAnswers,
} from '../support/tile-eyes.js';

const powers = (count) => Array.from({ length: count }, (_, cell) => 2 ** (1 + (cell % 36))).join(' ');
const fillOf = (game, cell) => colorAt(game, spot(game, cell, 0.5, 0.15));

async function game2048(attributes) {
  const game = await make('game-2048', { target: 'none', ...attributes });
  await nextFrame();
  return game;
}

/** Whether a tile has text in its middle, and none at its sides. */
function textFits(game, cell) {
  const { x, y, width, height } = game.locate(cell);
  const inked = (left, across) =>
    colorsIn(game, { x: left, y: y + height * 0.3, width: across, height: height * 0.4 }).some(
      (color) => contrast(color, fillOf(game, cell)) > 2,
    );
  return inked(x + 2, width - 4) && !inked(x, 1) && !inked(x + width - 1, 1);
}

describe('<game-2048>', () => {
  // First, as the worker outlives a tag by a moment.
  it('hints from a worker, and plays by itself to the target', async () => {
    const game = await game2048({ position: '8 8 0 0/2 0 0 0/0 0 0 0/0 0 0 0', target: 16 });
    expect(await workerAnswers(async () => expect(await game.hint()).to.equal('left'))).to.equal(1);
    expect(await announced(game)).to.equal('Hint: move left.');
    game.target = 32;
    await game.solve();
    expect([game.status, fired(game, 'move').at(-1).by]).to.eql(['won', 'solver']);
  });

  it('has no hint for a board that was dealt stuck', async () => {
    const game = await game2048({ position: '2 4/4 2' });
    expect([game.status, await game.hint()]).to.eql(['ready', null]);
  });

  for (const theme of THEMES) {
    it(`gives each value its own colour, with text of AA contrast, in the ${theme} theme`, async () => {
      const game = await game2048({ theme, position: powers(36), style: 'width:700px' });
      for (let cell = 0; cell < 36; cell++) {
        expect(textContrast(game, cell), `text of 2^${cell + 1}`).to.be.above(4.5);
        for (const near of [cell - 1, cell - 2].filter((one) => one >= 0))
          expect(colorDistance(fillOf(game, cell), fillOf(game, near)), `2^${cell + 1} and 2^${near + 1}`).to.be.above(
            45,
          );
      }
    });
  }

  it('fits every value on a 16×16 board, and long labels on a small one', async () => {
    const large = await game2048({ position: powers(256) });
    for (let cell = 0; cell < 36; cell++) expect(textFits(large, cell), `2^${cell + 1}`).to.equal(true);
    const labelled = await game2048({
      position: powers(4),
      'tile-labels': `Egg, ${'W'.repeat(40)}, A very long name for a hen (*)`,
    });
    for (let cell = 0; cell < 4; cell++) expect(textFits(labelled, cell), `label ${cell}`).to.equal(true);
  });

  it('follows later colours and labels, and keeps the text readable on any fill', async () => {
    const game = await game2048({ position: powers(4) });
    const look = () => colorsIn(game, game.locate(2)).join();
    const before = look();
    game.style.cssText = '--puzzle-tile-2: #036; --puzzle-tile-4: oklch(0.25 0.05 250); --puzzle-tile-16-text: #f00';
    game.tileLabels = 'Egg, Chick, Hen';
    await until(() => colorDistance(fillOf(game, 0), [0, 51, 102]) < 35 && look() !== before);
    for (const cell of [0, 1]) expect(textContrast(game, cell)).to.be.above(4.5);
    expect(colorsIn(game, game.locate(3))).to.deep.include([255, 0, 0]);
    expect(fired(game, 'ready')).to.have.length(1);
  });

  it('uses one colour and outlines under forced colours', () =>
    withMedia('forced-colors', async () => {
      const game = await game2048({ position: powers(4) });
      expect(fillOf(game, 3)).to.eql(fillOf(game, 0));
      expect(contrast(colorAt(game, spot(game, 3, 0.01, 0.5)), fillOf(game, 3))).to.be.above(3);
    }));

  it('slides, floats the points gained, and comes to rest', async () => {
    const game = await game2048({ position: '0 0 0 0/64 0 0 64/2 4 8 16' });
    game.move('left');
    expect(game.state.tiles[4]).to.equal(128);
    const gain = await until(() => inside(game, '[part=gain]:not([hidden])'));
    expect(gain.textContent).to.equal('+128');
    await until(() => gain.hidden);
    expect(await framesAsked()).to.equal(0);
    const fresh = await game2048({ position: '0 0 0 0/128 0 0 0/2 4 8 16' });
    expect(fillOf(game, 4)).to.eql(fillOf(fresh, 4));
  });

  it('shows a move at once under reduced motion', () =>
    withMedia('reduced-motion', async () => {
      const game = await game2048({ position: '0 0 0 64/2 2 8 16' });
      const fill = fillOf(game, 3);
      game.move('left');
      await nextFrame();
      expect([fillOf(game, 0), inside(game, '[part=gain]').hidden]).to.eql([fill, true]);
    }));

  it('keeps the best score of each board apart', async () => {
    const attributes = { persist: `best-${Date.now()}`, seed: 'a', size: 3 };
    const game = await game2048(attributes);
    while (!game.score) ['left', 'up', 'right', 'down'].forEach((way) => game.move(way));
    const { score } = game;
    const bests = [];
    for (const size of [5, 3]) {
      game.size = size;
      await game.ready;
      bests.push(game.best);
    }
    expect(bests).to.eql([0, score]);
  });

  it('locates only its own cells, and speaks the page’s language', async () => {
    const game = await game2048({ position: '2 2/0 0', lang: 'es' });
    expect([4, -1, 0.5, 'frame'].map((what) => game.locate(what))).to.eql([null, null, null, null]);
    game.move('left');
    expect(await announced(game)).to.contain('Movimiento a la izquierda. Unidas en 4.');
  });
});
