import { expect } from '@open-wc/testing';
import '../support/all-tags.js';
import { fired, inside, make, picture, pixelAt, until, useControl, centreOf } from '../support/hands.js';
import { PUZZLES, TAGS, TWO_FROM_SOLVED } from '../support/puzzles.js';
import { freshPlace, reload } from '../support/reload.js';

const { now } = Date;
const step = (puzzle) => PUZZLES[puzzle.localName].step(puzzle);
const setClock = (time) => {
  const ahead = Date.parse(time) - now();
  Date.now = () => now() + ahead;
};

describe('saved games', () => {
  afterEach(() => (Date.now = now));

  for (const tag of TAGS) {
    it(`${tag}: keeps a game for each size and each name`, async () => {
      const persist = freshPlace();
      const puzzle = await make(tag, { persist, size: 3, tray: 'off' });
      const movesAfter = async (change) => (Object.assign(puzzle, change), await puzzle.ready, puzzle.moves);
      step(puzzle);
      const seen = [await movesAfter({ size: 4 })];
      step(puzzle);
      step(puzzle);
      for (const change of [{ size: 3 }, { persist: freshPlace() }, { persist, size: 4 }])
        seen.push(await movesAfter(change));
      expect([seen, fired(puzzle, 'ready').at(-1).restored]).to.eql([[0, 1, 0, 2], true]);
    });
  }

  it('brings a daily game back just after midnight, and offers it hours later', async () => {
    const attributes = { persist: freshPlace(), seed: 'daily', 'time-zone': 'UTC' };
    setClock('2030-05-01T23:58Z');
    let puzzle = await make('game-2048', attributes);
    step(puzzle);
    setClock('2030-05-02T00:01Z');
    puzzle = await reload(puzzle, attributes);
    expect([puzzle.moves, puzzle.save().seed]).to.eql([1, '2030-05-01']);
    setClock('2030-05-02T09:00Z');
    puzzle = await reload(puzzle, attributes);
    expect([puzzle.moves, puzzle.save().seed]).to.eql([0, '2030-05-02']);
    await useControl(puzzle, 'continue');
    expect([puzzle.moves, puzzle.save().seed]).to.eql([1, '2030-05-01']);
  });

  for (const [what, before, after] of [
    ['no longer lists first', { choices: '3 4' }, { choices: '5 3 4' }],
    ['no longer has as the difficulty', { difficulty: 'easy' }, { difficulty: 'hard' }],
  ]) {
    it(`offers the game of a size that the author ${what}`, async () => {
      const page = { persist: freshPlace(), image: picture('plain.jpg') };
      let puzzle = await make('slide-puzzle', { ...page, ...before });
      step(puzzle);
      const { seed, log, options } = puzzle.save();
      puzzle = await reload(puzzle, { ...page, ...after });
      expect([puzzle.moves, puzzle.save().options.rows === options.rows]).to.eql([0, false]);
      await useControl(puzzle, 'continue');
      expect(puzzle.save()).to.deep.include({ seed, log, options });
    });
  }

  it('opens the game of a size that is no longer listed, and offers it once another has been begun', async () => {
    const attributes = { persist: freshPlace(), choices: '4 5' };
    const shown = () => [puzzle.save().options.rows, puzzle.moves];
    let puzzle = await make('slide-puzzle', { ...attributes, choices: '3 4' });
    step(puzzle);
    puzzle = await reload(puzzle, attributes);
    expect(shown()).to.eql([3, 1]);
    puzzle.newGame();
    await puzzle.ready;
    step(puzzle);
    puzzle = await reload(puzzle, attributes);
    expect(shown()).to.eql([4, 1]);
    await useControl(puzzle, 'continue');
    expect(shown()).to.eql([3, 1]);
  });

  it("continues yesterday's game at a size that is no longer listed", async () => {
    const attributes = { persist: freshPlace(), seed: 'daily', 'time-zone': 'UTC' };
    setClock('2030-05-01T12:00Z');
    let puzzle = await make('slide-puzzle', { ...attributes, choices: '3 4' });
    step(puzzle);
    setClock('2030-05-02T12:00Z');
    puzzle = await reload(puzzle, { ...attributes, choices: '4 5' });
    await useControl(puzzle, 'continue');
    expect([puzzle.save().seed, puzzle.save().options.rows, puzzle.moves]).to.eql(['2030-05-01', 3, 1]);
  });

  it('opens the picture that was begun, after it has become part of a gallery', async () => {
    const persist = freshPlace();
    const puzzle = await make('slide-puzzle', { persist, image: picture('plain.jpg') });
    step(puzzle);
    await puzzle.stats();
    puzzle.remove();
    const children = ['web.webp', 'plain.jpg'].map((file) => `<img slot="gallery" src="${picture(file)}">`);
    expect((await make('slide-puzzle', { persist }, children.join(''))).moves).to.equal(1);
  });

  it('opens the picture that was begun, after another has been put before it', async () => {
    const persist = freshPlace();
    const open = (...files) =>
      make('slide-puzzle', { persist }, files.map((file) => `<img slot="gallery" src="${picture(file)}">`).join(''));
    const puzzle = await open('plain.jpg', 'web.webp');
    step(puzzle);
    await puzzle.stats();
    puzzle.remove();
    expect((await open('web.webp', 'plain.jpg')).moves).to.equal(1);
  });

  it('follows a picture that is given a name, and later another address', async () => {
    const persist = freshPlace();
    let puzzle = await make('slide-puzzle', { persist, image: picture('plain.jpg') });
    step(puzzle);
    for (const file of ['plain.jpg', 'web.webp'])
      puzzle = await reload(puzzle, { persist, image: picture(file), 'image-id': 'mill' });
    expect(puzzle.moves).to.equal(1);
  });

  it("comes back to 2048's win, which can go on", async () => {
    const attributes = { persist: freshPlace(), target: 8 };
    let puzzle = await make('game-2048', attributes);
    while (!puzzle.completed) step(puzzle);
    puzzle = await reload(puzzle, attributes);
    await useControl(puzzle, 'keepPlaying');
    expect([puzzle.status, puzzle.score > 0]).to.eql(['playing', true]);
  });

  it("remembers the player's difficulty, theme and mute, until forget({all})", async () => {
    const attributes = { persist: freshPlace(), sound: '', controls: 'difficulty theme sound' };
    const chosen = (puzzle) => [
      puzzle.state.rows,
      inside(puzzle, '.frame').dataset.theme,
      inside(puzzle, '[data-control=sound]').getAttribute('aria-pressed'),
    ];
    let puzzle = await make('slide-puzzle', attributes);
    const defaults = chosen(puzzle);
    for (const control of ['difficulty', 'easy', 'theme', 'zen', 'sound']) await useControl(puzzle, control);
    puzzle = await reload(puzzle, attributes);
    expect(chosen(puzzle)).to.eql([3, 'zen', 'true']);
    await puzzle.forget({ all: true });
    expect(chosen(await reload(puzzle, attributes))).to.eql(defaults);
  });

  it('offers no game that has been forgotten', async () => {
    const persist = freshPlace();
    const first = await make('slide-puzzle', { persist, difficulty: 'easy' });
    step(first);
    const puzzle = await reload(first, { persist, difficulty: 'hard' });
    await until(() => inside(puzzle, '[data-control=continue]'));
    await puzzle.forget({ all: true });
    await puzzle.updateComplete;
    expect(inside(puzzle, '[data-control=continue]')).to.equal(null);
  });

  it('finds the games of a place that persist-was names', async () => {
    const old = freshPlace();
    const puzzle = await make('game-2048', { persist: old });
    step(puzzle);
    expect((await reload(puzzle, { persist: freshPlace(), 'persist-was': old })).moves).to.equal(1);
  });

  it('keeps the higher best score where both names of a place have one', async () => {
    const [old, persist] = [freshPlace(), freshPlace()];

    const position = '64 64 0 0/0 0 0 0/0 0 0 0/128 0 0 0';
    const first = await make('game-2048', { persist: old, position });
    for (const move of ['left', 'down']) first.move(move);
    const { score } = first;
    await reload(first, { persist: 'off' });
    const puzzle = await make('game-2048', { persist, position });
    puzzle.move('left');
    expect((await reload(puzzle, { persist, position, 'persist-was': old })).best).to.equal(score);
  });

  it('gives no clean win on a deal whose hint was seen, also after a restart and a reload', async () => {
    const attributes = { persist: freshPlace(), position: TWO_FROM_SOLVED };
    let puzzle = await make('slide-puzzle', attributes);
    await puzzle.hint();
    puzzle.restart();
    puzzle = await reload(puzzle, attributes);
    for (const tile of [5, 8]) puzzle.move(tile);
    expect(await puzzle.stats()).to.include({ won: 1, best: null });
  });

  it('does not enter a win again when it is loaded', async () => {
    const puzzle = await make('slide-puzzle', { persist: freshPlace(), position: TWO_FROM_SOLVED });
    for (const tile of [5, 8]) puzzle.move(tile);
    await puzzle.load(puzzle.save());
    expect(await puzzle.stats()).to.include({ played: 1, won: 1 });
  });

  it('takes no stray tap or key just after a win', async () => {
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED });
    inside(puzzle, '.board').focus();
    for (const tile of [5, 8]) puzzle.move(tile);
    await puzzle.ready;
    inside(puzzle, '[data-control=playAgain]').click();
    inside(puzzle, '.board').dispatchEvent(new KeyboardEvent('keydown', { key: 'n', bubbles: true, composed: true }));
    expect(puzzle.status).to.equal('won');
    await useControl(puzzle, 'playAgain');
    expect(puzzle.status).to.equal('ready');
  });

  it('draws a board again whose canvases were lost', async () => {
    const puzzle = await make('slide-puzzle', { image: picture('plain.jpg') });
    const middle = centreOf(puzzle.locate(1));
    const before = await until(() => pixelAt(puzzle, middle)[3] && pixelAt(puzzle, middle));
    for (const canvas of puzzle.shadowRoot.querySelectorAll('.konvajs-content canvas')) {
      canvas.getContext('2d').reset();
      canvas.dispatchEvent(new Event('contextrestored'));
    }
    await until(() => pixelAt(puzzle, middle)[3]);
    expect(pixelAt(puzzle, middle)).to.eql(before);
  });
});
