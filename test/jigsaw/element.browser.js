import { expect } from '@open-wc/testing';
import {
  announced,
  drag,
  fired,
  inside,
  make,
  mouse,
  pixelAt,
  press,
  sleep,
  until,
  useControl,
} from '../support/hands.js';
import { PHONE, WIDE, at, homeOf, ids, isHome, jigsaw, onScreen, put } from './table.js';

const RED = [200, 0, 0, 255];

function plainPicture(color = 'rgb(200 0 0)') {
  const context = Object.assign(document.createElement('canvas'), { width: 900, height: 600 }).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 900, 600);
  return context.canvas;
}

async function redJigsaw(attributes) {
  const board = await jigsaw(attributes);
  board.image = plainPicture();
  await board.ready;
  return board;
}

const shows = (board, point, color) => until(() => String(pixelAt(board, point)) === String(color));
const isRed = (board, point) => String(pixelAt(board, point)) === String(RED);
const finish = (board) => ids(board).forEach((piece) => put(board, piece));

describe('<jigsaw-board> drawing', () => {
  it('shows each piece where it is, through moves, undo and zoom', async () => {
    const board = await redJigsaw({ size: '8x6', rotation: '' });
    const allShown = () =>
      until(() => ids(board).every((piece) => !board.locate(piece) || isRed(board, at(board, piece))));
    const left = at(board, 9);
    await allShown();
    put(board, 9);
    await until(() => !isRed(board, left) && isRed(board, at(board, 9)));
    board.undo();
    await until(() => isRed(board, left) && !isRed(board, homeOf(board, 9)));
    board.zoom = 1.4;
    await board.ready;
    await until(() => !isRed(board, homeOf(board, 0)));
    await allShown();
  });

  it('lets nothing through between joined pieces, and loses its lines once finished', async () => {
    const board = await redJigsaw({ cut: 'square', style: `${WIDE};--puzzle-cell:#0f0;--puzzle-board:#0f0` });
    const corner = () => onScreen(board, { x: board.state.width / 4, y: board.state.height / 3 });
    const round = () =>
      [-2, -1, 0, 1, 2].map((way) =>
        pixelAt(
          board,
          corner().map((value) => Math.round(value) + way),
        ),
      );
    for (const piece of [0, 1, 4, 5]) put(board, piece);
    await until(() => round().every(([, green, blue]) => green - blue < 3) && !round().every(([red]) => red === 200));
    finish(board);
    await until(() => round().every((pixel) => String(pixel) === String(RED)));
  });

  it('shows a carried piece under the pointer', async () => {
    const board = await redJigsaw();
    const from = at(board, 0);
    await mouse('move', from);
    await mouse('down');
    for (const cell of [5, 7]) {
      await mouse('move', homeOf(board, cell));
      await shows(board, homeOf(board, cell), RED);
    }
    expect([isRed(board, from), isRed(board, homeOf(board, 5))]).to.eql([false, false]);
  });

  it('paints the chosen background under a transparent picture, and a ghost on request', async () => {
    const board = await jigsaw({ style: `${WIDE};--puzzle-picture-background:rgb(200 0 0)` });
    board.image = plainPicture('transparent');
    await board.ready;
    await shows(board, at(board, 5), RED);
    const [, green] = pixelAt(board, at(board, 'frame'));
    board.image = plainPicture();
    await useControl(board, 'ghost');
    await until(() => pixelAt(board, at(board, 'frame'))[1] < green - 30);
  });

  it('draws a picture of its own that follows the seed, also while hidden', async () => {
    const sizes = [];
    for (const seed of ['a', 'a', 'b']) {
      const board = await make('jigsaw-board', { seed, pieces: 4, style: 'display:none' });
      finish(board);
      sizes.push((await board.toBlob('image/jpeg')).size);
    }
    expect(sizes[0]).to.be.above(100_000).and.equal(sizes[1]).and.not.equal(sizes[2]);
  });
});

describe('<jigsaw-board> tools', () => {
  it('keeps everything through a resize that opens and closes the tray', async () => {
    const board = await jigsaw();
    put(board, 0);
    put(board, 7, 5);
    const { state } = board;
    board.style.cssText = PHONE;
    await until(() => ids(board, ({ inTray }) => inTray).length === 10);
    board.style.cssText = WIDE;
    await until(() => !ids(board, ({ inTray }) => inTray).length);
    expect([board.state, board.moves, fired(board, 'move').length]).to.eql([state, 2, 2]);
  });

  it('loses no redo to the tray, and opens it after a pause', async () => {
    const board = await jigsaw();
    put(board, 0);
    board.pause();
    board.tray = 'on';
    await board.ready;
    board.resume();
    expect(board.state.pieces[1].inTray).to.equal(true);
    board.undo();
    await sleep(30);
    expect(board.redo()).to.equal(true);
    expect([isHome(board, 0), board.state.pieces[1].inTray, board.canRedo]).to.eql([true, true, false]);
  });

  it('hides inner pieces, and arranges without counting', async () => {
    const board = await jigsaw();
    await useControl(board, 'edges');
    expect(ids(board, (_, piece) => !board.locate(piece))).to.eql([5, 6]);
    expect(board.edgesOnly).to.equal(false);
    put(board, 0, 6);
    await useControl(board, 'arrange');
    const { x, y } = board.state.pieces[0];
    expect([x > 0 && x < board.state.width && y > 0 && y < board.state.height, board.moves]).to.eql([false, 1]);
  });

  it('zooms by keys and by Ctrl with the wheel, and leaves the plain wheel to the page', async () => {
    const board = await jigsaw();
    const { width } = board.locate('frame');
    const [clientX, clientY] = at(board, 'frame');
    const wheel = (ctrlKey) =>
      inside(board, '.board').dispatchEvent(
        new WheelEvent('wheel', { clientX, clientY, ctrlKey, deltaY: -100, cancelable: true }),
      );
    expect([wheel(false), board.locate('frame').width]).to.eql([true, width]);
    expect(wheel(true)).to.equal(false);
    expect(board.locate('frame').width).to.be.above(width);
    board.focus();
    await press('0', '+');
    expect(board.locate('frame').width / width).to.be.closeTo(1.5, 0.01);
  });

  it('drops the shortcut of a control that is left out', async () => {
    const board = await jigsaw({ controls: '-edges' });
    board.focus();
    await press('e');
    expect([!!board.locate(5), inside(board, '[data-control=edges]')]).to.eql([true, null]);
  });

  it('offers every tool at 280 px, with targets of 44 px', async () => {
    const board = await jigsaw({ rotation: '', style: 'width:280px;height:450px' });
    const frame = board.getBoundingClientRect();
    for (const button of board.shadowRoot.querySelectorAll('.tools button')) {
      const { left, right, width, height } = button.getBoundingClientRect();
      expect([left >= frame.left, right <= frame.right, width >= 44, height >= 44]).not.to.include(false);
    }
    put(board, 0, 6);
    await useControl(board, 'arrange');
    expect(board.state.pieces[0].inTray).to.equal(true);
  });

  it('brings a hinted piece into sight, and solves', async () => {
    const board = await jigsaw({ size: '8x6', style: PHONE });
    const { piece } = await board.hint();
    expect(await announced(board)).to.contain('row 1, column 1');
    await sleep(250);
    await drag(at(board, piece), homeOf(board, piece));
    expect(isHome(board, piece)).to.equal(true);
    for (const move of (await board.solution()).moves.slice(0, -2)) board.move(move);
    await board.solve();
    expect([board.status, board.moves]).to.eql(['won', 48]);
  });

  it('downloads the finished picture under the name of its source', async () => {
    const board = await jigsaw({ image: '/test/fixtures/pictures/My Photo (1).JPG' });
    const { click } = HTMLAnchorElement.prototype;
    const names = [];
    HTMLAnchorElement.prototype.click = function () {
      names.push(this.download);
    };
    try {
      finish(board);
      await useControl(board, 'download');
      await until(() => names.length);
      Object.assign(inside(board, '.tools select'), { value: 'png' }).dispatchEvent(new Event('change'));
      await useControl(board, 'download');
      await until(() => names.length > 1);
    } finally {
      HTMLAnchorElement.prototype.click = click;
    }
    expect(names).to.eql(['My Photo (1).jpg', 'My Photo (1).png']);
  });

  it('tells screen readers what lies in the frame', async () => {
    const board = await jigsaw({ size: '2x2', lang: 'de' });
    put(board, 0);
    put(board, 1, 3);
    await board.updateComplete;
    const cells = [...board.shadowRoot.querySelectorAll('[role=gridcell]')].map((cell) => cell.textContent.trim());
    expect(cells).to.eql(['An seinem Platz.', 'Leer', 'Leer', 'Teil für Zeile 1, Spalte 2.']);
  });

  it('reads rotation as the preset gives it', async () => {
    const board = await make('jigsaw-board', { difficulty: 'hard', size: 2 });
    expect(board.rotation).to.equal(true);
    board.rotation = 'off';
    await board.ready;
    expect([board.rotation, ids(board, ({ rotation }) => rotation)]).to.eql([false, []]);
  });
});
