import { expect } from '@open-wc/testing';
import { announced, drag, fired, inside, make, press, sleep, until, useControl } from '../support/hands.js';
import { PHONE, WIDE, at, finish, homeOf, ids, isHome, jigsaw, put } from './table.js';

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

  it('zooms by keys and by Ctrl with the wheel, and until then leaves the plain wheel to the page', async () => {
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
    expect(inside(board, '[data-control=download]')).to.equal(null);
    const { click } = HTMLAnchorElement.prototype;
    const names = [];
    HTMLAnchorElement.prototype.click = function () {
      names.push(this.download);
    };
    try {
      finish(board);
      await useControl(board, 'download');
      await until(() => names.length);
    } finally {
      HTMLAnchorElement.prototype.click = click;
    }
    expect(names).to.eql(['My Photo (1).jpg']);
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
