import { expect } from '@open-wc/testing';
import '../../dist/slide-puzzle.js';
import {
  announced,
  click,
  drag,
  fired,
  make,
  mount,
  mouse,
  picture,
  press,
  swipe,
  tap,
  touch,
  until,
  useControl,
} from '../support/hands.js';
import { centre, gridText, spot } from '../support/tile-eyes.js';

const TWO_FROM_SOLVED = '1 2 3/4 0 6/7 5 8';
const slide = (attributes) => make('slide-puzzle', { position: TWO_FROM_SOLVED, ...attributes });

describe('<slide-puzzle> input', () => {
  for (const [name, act] of Object.entries({ clicks: click, taps: tap })) {
    it(`is won by ${name}, and ignores a tile that is out of line`, async () => {
      const puzzle = await slide({ image: picture('plain.jpg') });
      await act(centre(puzzle, 1));
      expect(await announced(puzzle)).to.equal('Tile 1 is not in line with the gap.');
      for (const tile of [5, 8]) await act(centre(puzzle, tile));
      expect(fired(puzzle, 'complete').map(({ moves, assisted }) => [moves, assisted])).to.eql([[2, false]]);
    });
  }

  it('is won by keys, which are told to a screen reader', async () => {
    const puzzle = await slide();
    puzzle.focus();
    await press('ArrowUp');
    expect(await announced(puzzle)).to.equal('Tile 5 up. Gap at row 3, column 2. 1 move');
    expect(await gridText(puzzle)).to.equal('1 2 3/4 5 6/7 empty 8');
    await press('w');
    expect(await announced(puzzle)).to.equal('Nothing can move up.');
    await press('a');
    expect(puzzle.status).to.equal('won');
  });

  it('shifts a whole run by one click, and takes it back by one undo', async () => {
    const puzzle = await slide({ position: '1 2 3/4 5 6/7 8 0' });
    await click(centre(puzzle, 3));
    expect(await announced(puzzle)).to.equal('Tiles 6, 3 down. Gap at row 1, column 3. 2 moves');
    await press('Control+z');
    expect([puzzle.moves, await gridText(puzzle)]).to.eql([0, '1 2 3/4 5 6/7 8 empty']);
  });

  it('moves a tile dragged towards the gap, but not a little way, another way, or there and back', async () => {
    const puzzle = await slide();
    await drag(centre(puzzle, 5), spot(puzzle, 5, 0.5, 0.35));
    await drag(centre(puzzle, 5), centre(puzzle, 8));
    await mouse('move', centre(puzzle, 5));
    await mouse('down');
    for (const tile of [0, 5]) await mouse('move', centre(puzzle, tile));
    await mouse('up');
    await click(centre(puzzle, 5), 'middle');
    expect(puzzle.moves).to.equal(0);
    await drag(centre(puzzle, 5), centre(puzzle, 0));
    await swipe(centre(puzzle, 8), centre(puzzle, 7));
    expect(puzzle.status).to.equal('won');
  });

  it('takes a click that slips', async () => {
    const puzzle = await slide();
    const [x, y] = centre(puzzle, 5);
    await drag([x, y], [x + 5, y]);
    expect(puzzle.moves).to.equal(1);
  });

  it('does not send a tile back when a key has moved it during the drag', async () => {
    const puzzle = await slide();
    const gap = centre(puzzle, 0);
    await mouse('move', centre(puzzle, 5));
    await mouse('down');
    await mouse('move', gap);
    await press('ArrowUp');
    await mouse('up');
    expect([puzzle.moves, puzzle.state.tiles[4]]).to.eql([1, 5]);
  });

  it('holds the page still under a finger on a tile that can move', async () => {
    mount().style.height = '3000px';
    const puzzle = await slide();
    await touch('start', centre(puzzle, 5));
    for (const down of [0.2, 0, -0.3]) await touch('move', spot(puzzle, 5, 0.5, down));
    await touch('end');
    expect([puzzle.moves, scrollY]).to.eql([1, 0]);
  });

  it('plays a click that comes during the shuffle', async () => {
    const puzzle = await make('slide-puzzle', { size: 3 });
    await useControl(puzzle, 'new');
    await until(() => fired(puzzle, 'ready').length === 2);
    const { tiles } = puzzle.state;
    await click(centre(puzzle, tiles[(tiles.indexOf(0) + 3) % 9]));
    expect(puzzle.moves).to.be.above(0);
  });

  it('offers numbers only over a picture, and leaves the author’s attribute alone', async () => {
    const plain = await slide({ controls: 'numbers' });
    expect([plain.numbers, plain.shadowRoot.querySelector('[data-control=numbers]')]).to.eql([true, null]);
    const puzzle = await slide({ controls: 'numbers', image: picture('plain.jpg') });
    await useControl(puzzle, 'numbers');
    const pressed = puzzle.shadowRoot.querySelector('[data-control=numbers]').getAttribute('aria-pressed');
    expect([pressed, puzzle.numbers, puzzle.hasAttribute('numbers')]).to.eql(['true', false, false]);
  });
});
