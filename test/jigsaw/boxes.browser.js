import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  announced,
  centreOf,
  click,
  drag,
  fired,
  inside,
  mouse,
  press,
  sleep,
  tap,
  type,
  until,
  useControl,
} from '../support/hands.js';
import { freshPlace, reload } from '../support/reload.js';
import { PHONE, WIDE, at, carry, homeOf, ids, isHome, jigsaw, put, shifted, twoColours } from './table.js';

const withTray = (attributes) => jigsaw({ size: '8x6', tray: 'on', ...attributes });
const tabs = (board) => [...board.shadowRoot.querySelectorAll('[part=boxes] .tab')];
/** 0 is that of the unsorted pieces, and -1 the one for a new box. */
const tabAt = (board, index) => centreOf(tabs(board).at(index).getBoundingClientRect());
const inSight = (board) => ids(board, ({ inTray }, piece) => inTray && board.locate(piece));
const contents = (board) => board.boxes.map(({ pieces }) => [...pieces].sort((a, b) => a - b));
const settled = async (board) => (await board.ready, board.updateComplete);

async function withBox(attributes, pieces = [9, 10, 11]) {
  const board = await withTray(attributes);
  board.box('Sky', pieces);
  await settled(board);
  return board;
}

/** Keeps every write waiting, as another tab's long one would, until the function that it resolves to is called. */
async function holdStorage() {
  const request = indexedDB.open('puzzle-elements-saves');
  await new Promise((done) => (request.onsuccess = done));
  const store = request.result.transaction('games', 'readwrite').objectStore('games');
  let held = true;
  const spin = () => (held ? (store.count().onsuccess = spin) : request.result.close());
  spin();
  return () => (held = false);
}

function expectPile(board, pieces) {
  const { width, pieces: all } = board.state;
  const gap = (a, b) => Math.hypot(all[a].x - all[b].x, all[a].y - all[b].y) / (width / 8);
  for (const piece of pieces) {
    expect(all[piece].inTray).to.equal(false);
    expect(Math.min(...pieces.filter((other) => other !== piece).map((other) => gap(piece, other)))).within(1, 2.4);
  }
}

describe('<jigsaw-board> boxes', () => {
  it('takes a whole selection', async () => {
    const board = await withTray();
    board.focus();
    await press('PageDown', 's', 'PageDown', 's', '1');
    expect(board.boxes.map(({ pieces }) => pieces.length)).to.eql([2]);
  });

  it('box() opens the tray, and is neither a move nor help', async () => {
    const board = await withBox({ tray: 'off' });
    board.box('Sky', new Set([12]));
    board.box('<b>Sea</b>', [11]);
    await settled(board);
    expect(board.boxes.map(({ name }) => name)).to.eql(['Sky', '<b>Sea</b>']);
    expect(contents(board)).to.eql([[9, 10, 12], [11]]);
    expect([inSight(board), board.moves, board.save().assisted]).to.eql([[11], 0, false]);
    expect(tabs(board)[2].querySelector('span').textContent).to.equal('<b>Sea</b>');
  });

  it('box() names bad input, changes nothing then, and leaves joined pieces out', async () => {
    const board = await withTray();
    expect(() => board.box(' ', [1])).to.throw(/name must be text/);
    expect(() => board.box('Sky', [48])).to.throw(/0 to 47/);
    expect(() => board.box('Sky', 5)).to.throw(/pieces/);
    expect(board.boxes).to.eql([]);
    for (const piece of [0, 1]) put(board, piece);
    board.box('Sky', [0, 1, 2]);
    expect(contents(board)).to.eql([[2]]);
  });

  it('lets go of a piece that is put down, and takes it back on an undo', async () => {
    const board = await withBox();
    await drag(at(board, 10), homeOf(board, 10));
    expect([isHome(board, 10), contents(board)]).to.eql([true, [[9, 11]]]);
    board.undo();
    expect(contents(board)).to.eql([[9, 10, 11]]);
  });

  for (const [device, style, move] of [
    ['mouse', WIDE, drag],
    ['finger', PHONE, carry],
  ]) {
    it(`takes a piece by one drag of a ${device}, from the tray or the table`, async () => {
      const board = await withTray({ style });
      const [first] = inSight(board);
      await move(at(board, first), tabAt(board, -1));
      await settled(board);
      expect(board.boxes).to.eql([{ name: 'Box 1', pieces: [first] }]);
      expect(await announced(board)).to.contain('Pieces put in Box 1: 1.');
      const other = (first + 1) % 48;
      put(board, other, (other + 20) % 48);
      await move(at(board, other), tabAt(board, 1));
      expect([board.boxes[0].pieces, board.moves]).to.eql([[first, other], 1]);
    });
  }

  it('takes a tapped piece by a tap on its tab, and otherwise shows that tab', async () => {
    const board = await withBox({ style: PHONE });
    await tap(at(board, 9));
    await tap(tabAt(board, 0));
    await until(() => contents(board)[0].length === 2);
    expect(inSight(board)).to.eql([10, 11]);
    await tap(tabAt(board, 0));
    await until(() => inSight(board).length > 2);
  });

  it('is worked by keys alone, and tells a screen reader', async () => {
    const board = await withTray();
    board.focus();
    await press('PageDown', '1', '1', '2');
    await settled(board);
    expect(board.boxes.map(({ pieces }) => pieces.length)).to.eql([2, 1]);
    await press('b');
    expect([inSight(board), await announced(board)]).to.eql([contents(board)[0], 'Box 1. Pieces: 2.']);
    expect(tabs(board).map((tab) => tab.getAttribute('aria-label') ?? tab.textContent.trim())).to.eql([
      'Unsorted 45',
      'Box 1 2',
      'Box 2 1',
      'New box',
    ]);
    tabs(board)[1].focus();
    await press('ArrowRight', 'Enter');
    expect(inSight(board)).to.eql(contents(board)[1]);
    await expect(board).to.be.accessible();
  });

  it('sends the piece under the mouse by a digit', async () => {
    const board = await withTray();
    const [piece] = inSight(board);
    board.focus({ focusVisible: false });
    await mouse('move', at(board, piece));
    await press('1');
    expect(contents(board)).to.eql([[piece]]);
  });

  it('is renamed, laid out on the table, and removed', async () => {
    const board = await withBox();
    await useControl(board, 'editBox');
    inside(board, '.box-form input').focus();
    await type('Roof');
    await press('Enter');
    await until(() => board.boxes[0].name === 'Roof');
    await useControl(board, 'editBox');
    await useControl(board, 'layOut');
    expectPile(board, [9, 10, 11]);
    board.undo();
    await useControl(board, 'editBox');
    await useControl(board, 'removeBox');
    expect([board.boxes, ids(board, ({ inTray }) => inTray).length]).to.eql([[], 48]);
  });

  it('is saved before any move, outlasts a closed tray, and is asked about before a new game', async () => {
    const attributes = { size: '8x6', style: WIDE, persist: freshPlace(), seed: '' };
    let board = await withBox(attributes);
    const { seed } = board.save();
    await useControl(board, 'tray');
    expect(ids(board, ({ inTray }) => inTray)).to.eql([]);
    board = await reload(board, { ...attributes, tray: 'on', image: board.getAttribute('image') });
    expect([board.save().seed, contents(board), inSight(board)]).to.eql([seed, [[9, 10, 11]], []]);
    await useControl(board, 'tray');
    expect(inSight(board)).to.eql([9, 10, 11]);
    await useControl(board, 'new');
    expect(board.save().seed).to.equal(seed);
    board.newGame();
    await settled(board);
    expect(board.boxes).to.eql([]);
  });

  it('is saved as it is now, also where an earlier write was still waiting for storage', async () => {
    const attributes = { size: '8x6', style: WIDE, persist: freshPlace(), seed: 'test' };
    let board = await withBox({ ...attributes, image: twoColours() });
    await sleep(100);
    await board.stats();
    const release = await holdStorage();
    for (const piece of [20, 21, 22]) {
      board.box('Sky', [piece]);
      await sleep(150);
    }
    release();
    board = await reload(board, { ...attributes, tray: 'on', image: twoColours() });
    expect(contents(board)).to.eql([[9, 10, 11, 20, 21, 22]]);
  });

  it('shows part of the next row where its tabs scroll', async () => {
    const board = await withTray({ style: 'width:744px;height:372px' });
    await board.sort('shape');
    await settled(board);
    const { bottom } = inside(board, '.box-tabs').getBoundingClientRect();
    const rects = tabs(board).map((tab) => tab.getBoundingClientRect());
    expect(rects.some((rect) => rect.top < bottom - 12 && rect.bottom > bottom + 12)).to.equal(true);
  });

  it('keeps the names of many tabs readable on a phone, also after a dialog', async () => {
    const board = await withTray({ style: PHONE });
    await useControl(board, 'sort');
    await useControl(board, 'sort-shape');
    await until(() => tabs(board).length > 6);
    for (const name of tabs(board).flatMap((tab) => tab.querySelector('span') ?? []))
      expect(name.scrollWidth, name.textContent).to.equal(name.clientWidth);
  });
});

describe('<jigsaw-board> sorting', () => {
  it('shows each colour box by its colour', async () => {
    const board = await withTray({ image: twoColours() });
    await board.sort('color');
    await settled(board);
    expect(
      new Set(
        tabs(board)
          .slice(0, 3)
          .map(({ style }) => style.cssText),
      ).size,
    ).to.equal(3);
  });

  it('counts on each tab only the pieces that Edges only leaves in sight', async () => {
    const board = await withBox({ 'edges-only': 'on' }, [0, 1, 9]);
    expect(tabs(board).map((tab) => tab.querySelector('b')?.textContent)).to.eql(['22', '2', undefined]);
  });

  it("by shape leaves a box out of the picture's order", async () => {
    const board = await withTray();
    await board.sort('shape');
    expect(board.boxes[1].pieces).to.have.length(20).and.not.to.eql(contents(board)[1]);
  });

  it('by shape gives corners, edges and tabs, and leaves what is boxed or built', async () => {
    const board = await withBox();
    put(board, 0);
    await board.sort('shape');
    const [sky, corners, edges, ...inner] = board.boxes;
    expect([sky.pieces.length, corners.name, edges.name, edges.pieces.length]).to.eql([3, 'Corners', 'Edges', 20]);
    expect(corners.pieces).to.have.members([7, 40, 47]);
    expect(inner.flatMap(({ pieces }) => pieces)).to.have.length(21);
    for (const { name } of inner) expect(name).to.match(/^[0-4] tabs?$/);
    expect(board.moves).to.equal(1);
  });

  it("by colour parts the colours, not in the picture's order, and uses its boxes again", async () => {
    const board = await withTray({ image: twoColours() });
    await useControl(board, 'sort');
    await useControl(board, 'sort-color');
    const named = (name) => board.boxes.find((box) => box.name === name).pieces;
    await until(() => board.boxes.length);
    const left = ids(board, (_, piece) => piece % 8 < 4);
    expect(named('Red')).to.have.members(left).and.not.to.eql(left);
    expect(named('Blue')).to.have.length(24);
    put(board, 0, 20);
    await board.sort('color');
    expect([board.boxes.length, named('Red').length]).to.eql([2, 24]);
  });

  it('says so when every piece is in a box, and sorts them anew', async () => {
    const board = await withTray({ image: twoColours() });
    await board.sort('color');
    await useControl(board, 'sort');
    expect(inside(board, '.panel').textContent).to.contain('Sorting again replaces those boxes.');
    await useControl(board, 'sort-shape');
    await until(() => board.boxes[0]?.name === 'Corners');
    expect([contents(board).flat().length, board.boxes.some(({ name }) => name === 'Red')]).to.eql([48, false]);
  });

  it("offers no colours where the picture can't be read, and names a bad key", async () => {
    const image = `http://localhost:${location.port}/test/fixtures/pictures/plain.jpg`;
    const board = await withTray({ image });
    expect(fired(board, 'error')).to.eql([]);
    await useControl(board, 'sort');
    expect(['color', 'shape'].map((by) => !!inside(board, `[data-control=sort-${by}]`))).to.eql([false, true]);
    expect((await board.sort('color').catch((error) => error)).message).to.match(/colours can't be read/);
    expect((await board.sort('size').catch((error) => error)).message).to.match(/color.*shape/);
    expect(board.boxes).to.eql([]);
  });
});

describe('<jigsaw-board> gathering', () => {
  const SCATTERED = [3, 20, 44];

  async function withSelection() {
    const board = await jigsaw({ size: '8x6', tray: 'off' });
    await sendKeys({ down: 'Shift' });
    for (const piece of SCATTERED) await click(at(board, piece));
    await sendKeys({ up: 'Shift' });
    return board;
  }

  it('follows the drag of a scattered selection, and Arrange leaves the pile', async () => {
    const board = await withSelection();
    await drag(at(board, 20), homeOf(board, 38));
    expectPile(board, SCATTERED);
    expect(board.moves).to.equal(0);
    put(board, 30, 0);
    const placeOf = (piece) => at(board, piece);
    const [stray, ...pile] = [30, ...SCATTERED].map(placeOf);
    await useControl(board, 'arrange');
    expect(SCATTERED.map(placeOf)).to.eql(pile);
    expect(placeOf(30)).not.to.eql(stray);
  });

  it('is done by keys', async () => {
    const board = await jigsaw({ size: '8x6', tray: 'on' });
    board.focus();
    await press('PageDown', 's', 'PageDown', 's', 'PageDown', 's', 'Enter', 'ArrowRight', 'Enter');
    const pile = ids(board, ({ inTray }) => !inTray);
    expect(pile).to.have.length(3);
    expectPile(board, pile);
  });

  it('is done by touch, from the tray', async () => {
    const board = await withBox({ style: PHONE });
    await useControl(board, 'select');
    for (const piece of [9, 10, 11]) await tap(at(board, piece));
    await carry(at(board, 10), shifted(at(board, 'frame'), 3, 3));
    expectPile(board, [9, 10, 11]);
  });
});
