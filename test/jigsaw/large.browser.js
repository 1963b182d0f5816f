import { expect } from '@open-wc/testing';
import {
  centreOf,
  click,
  drag,
  inside,
  mount,
  picture,
  pixelAt,
  press,
  sleep,
  swipe,
  touch,
  until,
  useControl,
} from '../support/hands.js';
import { freshPlace, reload } from '../support/reload.js';
import { PHONE, WIDE, at, carry, finish, homeOf, ids, isHome, jigsaw, onScreen, put, shifted } from './table.js';

const large = (attributes) => jigsaw({ size: '25x20', ...attributes });
const rectOf = (board, selector) => inside(board, selector).getBoundingClientRect();
const inTray = (board) => ids(board, (piece) => piece.inTray);
const inSight = (board) => inTray(board).filter((piece) => board.locate(piece));
const counters = (board) => [...board.shadowRoot.querySelectorAll('.counter')].map(({ textContent }) => textContent);

/** The names of the buttons on show and in the menu. */
async function offered(board) {
  await board.updateComplete;
  if (inside(board, '[data-control=menu]')) await useControl(board, 'menu');
  const names = [...board.shadowRoot.querySelectorAll('[data-control]')].map(({ dataset }) => dataset.control);
  await press('Escape');
  return names;
}

describe('<jigsaw-board> with many pieces', () => {
  it("helps no drop from further than a piece's width", async () => {
    const board = await large({ size: '120x80', tray: 'on' });
    const [piece] = inSight(board);
    await drag(at(board, piece), shifted(homeOf(board, piece), 7, 0));
    expect([isHome(board, piece), board.moves]).to.eql([false, 1]);
  });

  it('opens the tray for a new deal of small pieces, and brings a saved game back as it lay', async () => {
    expect(inTray(await jigsaw())).to.eql([]);
    const attributes = { size: '25x20', style: WIDE, persist: freshPlace(), image: picture('plain.jpg'), seed: 'test' };
    const board = await large(attributes);
    expect(inTray(board)).to.have.length(500);
    put(board, 0);
    await useControl(board, 'tray');
    const back = await reload(board, attributes);
    expect([back.moves, inTray(back)]).to.eql([1, []]);
  });

  it("shows the tray's pieces at one size whatever the zoom, and more of them once it is pulled", async () => {
    const board = await large();
    const { length, 0: piece } = inSight(board);
    const { width } = board.locate(piece);
    expect(width).to.be.above(28);
    board.zoom = 3;
    await board.ready;
    expect(board.locate(piece).width).to.equal(width);
    await until(() => inside(board, '.bar'));
    const grip = centreOf(rectOf(board, '.tray-grip'));
    await drag(grip, shifted(grip, -140, 0));
    await until(() => inSight(board).length > length);
    inside(board, '.tray-grip').focus();
    await press('Enter');
    await until(() => inSight(board).length === length);
  });

  for (const [device, move, near, far] of [
    ['mouse', drag, 7, 11],
    ['finger', carry, 12, 17],
  ]) {
    it(`snaps a ${device}'s drop from ${near} px and not from ${far}, and records the fit`, async () => {
      const board = await large({ size: '30x22', tray: 'on' });
      const dropOff = async (by, piece = inSight(board)[0]) => {
        await move(at(board, piece), shifted(homeOf(board, piece), by * 0.8, by * 0.6));
        return piece;
      };
      const piece = await dropOff(near);
      expect(board.save().log.at(-1)).to.eql({ piece, ...board.state.pieces[piece].home });
      expect([isHome(board, await dropOff(far)), board.moves]).to.eql([false, 2]);
    });
  }

  it('snaps a drop to its neighbour, from as far as to its home', async () => {
    const board = await large({ size: '30x22', tray: 'on' });
    const [piece, far] = inSight(board).filter((one) => one % 30);
    const dropBeside = async (one, by, y) => {
      const { home } = board.state.pieces[one - 1];
      const neighbour = { x: Math.round(board.state.width / 2) + 7, y };
      const fit = { x: neighbour.x + board.state.pieces[one].home.x - home.x, y };
      await drag(at(board, one), onScreen(board, { x: 0, y: 0 }));
      board.move({ piece: one - 1, ...neighbour });
      await drag(at(board, one), shifted(onScreen(board, fit), by * 0.8, by * 0.6));
      const { x, y: down } = board.state.pieces[one];
      return x === fit.x && down === fit.y;
    };
    const third = Math.round(board.state.height / 3);
    expect([await dropBeside(piece, 7, third), await dropBeside(far, 11, third * 2)]).to.eql([true, false]);
  });

  it('takes a drop on the outline of a hint, on a phone that has zoomed in', async () => {
    const board = await large({ style: PHONE, zoom: 3 });
    const { piece } = await board.hint();
    await sleep(500);
    const [from, to] = [at(board, piece), homeOf(board, piece)];
    await touch('start', from);
    for (const point of [shifted(from, 0, -30), shifted(to, 5, 5), to]) await touch('move', point);
    await sleep(400);
    await touch('end');
    expect(isHome(board, piece)).to.equal(true);
  });

  it('has both zoom buttons in its strip or neither, at any width', async () => {
    const board = await large();
    const counts = new Set();
    for (let width = 180; width <= 400; width += 20) {
      board.style.width = `${width}px`;
      await board.ready;
      await board.updateComplete;
      const lenses = board.shadowRoot.querySelectorAll('.tools .icon');
      counts.add(lenses.length);
    }
    expect([...counts]).to.eql([0, 2]);
  });

  it('helps no drop where snap-distance is 0', async () => {
    const board = await large({ 'snap-distance': 0 });
    const [piece] = inSight(board);
    await drag(at(board, piece), shifted(homeOf(board, piece), 4, 0));
    expect([isHome(board, piece), board.moves]).to.eql([false, 1]);
  });

  it('shows where a zoomed view is on the table', async () => {
    const board = await large();
    expect(inside(board, '.overview')).to.equal(null);
    board.focus();
    await press('+', '+');
    await until(() => inside(board, '.overview i'));
    await sleep(400);
    const { x } = rectOf(board, '.overview i');
    await press('Shift+ArrowRight');
    await until(() => rectOf(board, '.overview i').x > x + 1);
  });

  it('has Undo and Full screen in the toolbar of a phone, and says how many pieces there are', async () => {
    const board = await jigsaw({ size: '', pieces: 510, style: 'width:374px;height:600px' });
    expect(counters(board)).to.include(`Pieces ${board.state.pieces.length}`).and.not.to.include('Pieces 510');
    for (const name of ['undo', 'fullscreen']) expect(inside(board, `.toolbar [data-control=${name}]`)).to.exist;
    put(board, 0);
    await until(() => counters(board).includes('Moves 1'));
  });

  it('keeps the lid off the tray of a phone', async () => {
    const board = await large({ style: PHONE, thumbnail: '' });
    const lid = () => rectOf(board, '[part=thumbnail]');
    await swipe(centreOf(lid()), [330, 550]);
    await click(centreOf(lid()));
    expect(lid().bottom).to.be.at.most(rectOf(board, '[part=boxes]').top);
  });

  it("scrolls the page by a swipe at the zoomed table's end, and before that the table", async function () {
    // The touches that Firefox makes for tests scroll nothing.
    if (navigator.userAgent.includes('Firefox')) this.skip();
    mount('<div style="height:3000px"></div>');
    const board = await large({ style: PHONE, zoom: 2 });
    const swipeUp = () => swipe([120, 250], [120, 110]);
    const { y } = board.locate('frame');
    await swipeUp();
    expect([scrollY, board.locate('frame')?.y === y]).to.eql([0, false]);
    await until(async () => (await swipeUp(), scrollY > 0));
  });
});

describe('<jigsaw-board> buttons', () => {
  it('close and open the tray on a phone', async () => {
    const board = await jigsaw({ style: PHONE });
    for (const count of [0, 12]) {
      await useControl(board, 'tray');
      expect(inTray(board)).to.have.length(count);
    }
  });

  it('has one for the picture, and all three names and keys still work', async () => {
    const board = await jigsaw();
    expect(await offered(board))
      .to.include('lid')
      .and.not.to.include('preview')
      .and.not.to.include('ghost');
    const plain = pixelAt(board, at(board, 'frame'));
    board.focus();
    await press('g');
    await until(() => `${pixelAt(board, at(board, 'frame'))}` !== `${plain}`);
    board.remove();
    expect(await offered(await jigsaw({ controls: 'lid preview ghost' }))).to.have.members(['lid', 'preview', 'ghost']);
  });

  it("adds none to an author's plain list", async () => {
    const board = await large({ controls: 'undo' });
    expect([await offered(board), inside(board, '[part=boxes]')]).to.eql([['undo'], null]);
  });

  it('shows the won picture large, with no zoom buttons', async () => {
    const board = await jigsaw({ size: '8x6', tray: 'off' });
    const { width } = board.locate('frame');
    finish(board);
    await until(() => board.locate('frame').width > width * 1.4);
    expect(await offered(board)).not.to.include('zoom');
  });

  it('keeps Edges only for its game, and not for the next picture', async () => {
    const attributes = { size: '4x3', style: WIDE, persist: freshPlace(), image: picture('plain.jpg'), seed: 'test' };
    let board = await jigsaw(attributes);
    put(board, 0);
    await useControl(board, 'edges');
    board = await reload(board, attributes);
    expect(board.locate(5)).to.equal(null);
    board.image = picture('web.webp');
    await board.ready;
    expect(board.locate(5)).not.to.equal(null);
  });

  it("keeps the player's colour for the table, unless the author has one", async () => {
    const attributes = { size: '4x3', style: WIDE, persist: freshPlace() };
    const colourOf = (board) => getComputedStyle(inside(board, '.frame')).getPropertyValue('--p-board');
    let board = await jigsaw(attributes);
    await useControl(board, 'table');
    await useControl(board, 'table-green');
    board = await reload(board, attributes);
    expect(colourOf(board)).to.equal('#2f6148');
    board = await reload(board, { ...attributes, style: `${WIDE};--puzzle-board:#123456` });
    expect(colourOf(board)).to.equal('#123456');
    expect(await offered(board)).not.to.include('table');
  });

  it('turns the next deal at the wish of the player, unless the author has said', async () => {
    const attributes = { size: '4x3', style: WIDE, persist: freshPlace(), image: picture('plain.jpg'), seed: '' };
    let board = await jigsaw(attributes);
    put(board, 0);
    await useControl(board, 'rotation');
    expect([board.moves, board.save().options.rotation]).to.eql([1, false]);
    board.newGame();
    await board.ready;
    put(board, 1);
    board = await reload(board, attributes);
    expect([board.moves, board.save().options.rotation]).to.eql([1, true]);
    board = await reload(board, { ...attributes, rotation: 'off' });
    board.newGame();
    await board.ready;
    expect(board.save().options.rotation).to.equal(false);
    expect(await offered(board)).not.to.include('rotation');
  });
});

describe('<jigsaw-board cut="natural">', () => {
  it('locates a piece by its own corners', async () => {
    const board = await jigsaw({ cut: 'natural', tray: 'off' });
    put(board, 0);
    const [box, frame] = [board.locate(0), board.locate('frame')];
    for (const axis of ['x', 'y']) expect(box[axis]).to.be.closeTo(frame[axis], 1);
    expect(new Set(ids(board).map((piece) => board.locate(piece).width)).size).to.be.above(3);
  });

  it('is built by mouse and by keys', async () => {
    const board = await jigsaw({ cut: 'natural', tray: 'on', 'snap-distance': 0.05 });
    const [piece] = inSight(board);
    await drag(at(board, piece), homeOf(board, piece));
    expect(isHome(board, piece)).to.equal(true);
    board.focus();
    await press('PageDown', 'Enter');
    const [, row, column] = /row (\d+), column (\d+)/.exec(
      await until(() => inside(board, '.unseen[role=status]').textContent.match(/Lifted.*/i)?.[0]),
    );
    await press(...Array(row - 1).fill('ArrowDown'), ...Array(column - 1).fill('ArrowRight'), 'Enter');
    expect(isHome(board, (row - 1) * 4 + (column - 1))).to.equal(true);
  });

  it('is an error on the grid', async () => {
    const board = await jigsaw({ cut: 'natural', snap: 'grid' });
    expect(board.error.message).to.match(/fit no grid/);
  });
});
