import { expect } from '@open-wc/testing';
import { centreOf, drag, inside, mouse, pixelAt, press, tap, until } from '../support/hands.js';
import { at, finish, jigsaw, shifted } from './table.js';

/** Returns whether the page keeps the event. */
function wheel(board, init) {
  const [clientX, clientY] = centreOf(inside(board, '.board').getBoundingClientRect());
  return inside(board, '.board').dispatchEvent(
    new WheelEvent('wheel', { clientX, clientY, cancelable: true, ...init }),
  );
}

describe('<jigsaw-board> getting about', () => {
  it('pans by the wheel only while zoomed in and focused, and lets the page go on at the end', async () => {
    const board = await jigsaw({ zoom: 2 });
    const { x, y } = board.locate('frame');
    expect(wheel(board, { deltaY: 100 })).to.equal(true);
    board.focus();
    expect([wheel(board, { deltaY: 100 }), wheel(board, { deltaY: 60, shiftKey: true })]).to.eql([false, false]);
    expect([x - board.locate('frame').x, y - board.locate('frame').y].map(Math.round)).to.eql([60, 100]);
    expect([wheel(board, { deltaY: 5000 }), wheel(board, { deltaY: 100 })]).to.eql([false, true]);
    await press('0');
    expect(wheel(board, { deltaY: -100 })).to.equal(true);
  });

  it('shows scroll bars after Ctrl and the wheel, which pan, as do the wheel and Shift with an arrow', async () => {
    const board = await jigsaw();
    expect(inside(board, '.bar')).to.equal(null);
    for (let notch = 0; notch < 3; notch++) wheel(board, { deltaY: -100, ctrlKey: true });
    const thumb = await until(() => inside(board, '.bar[data-axis=x] i'));
    const [{ x }, from] = [board.locate('frame'), centreOf(thumb.getBoundingClientRect())];
    await drag(from, shifted(from, 50, 0));
    expect(x - board.locate('frame').x).to.be.within(95, 125);
    await until(() => Math.abs(centreOf(thumb.getBoundingClientRect())[0] - from[0] - 50) < 2);
    expect(wheel(board, { deltaY: 10 })).to.equal(false);
    await press('Shift+ArrowLeft');
    expect(board.locate('frame').x).to.be.above(x);
    await press('0');
    expect(inside(board, '.bar')).to.equal(null);
  });

  it('explains the device in use, and only what this game has', async () => {
    const board = await jigsaw({ rotation: '', controls: 'help zoom' });
    const help = async () => {
      inside(board, '[data-control=help]').click();
      const { textContent } = (await until(() => inside(board, '.panel .gestures'))).closest('.panel');
      inside(board, '.panel [data-control=close]').click();
      return textContent;
    };
    await mouse('move', at(board, 'frame'));
    expect(await help())
      .to.include('Right-click')
      .and.include('scroll bars')
      .and.include('Zoom in')
      .and.not.include('Pinch');
    board.strings = { help: 'Unisci i pezzi.', mouseMove: 'Trascina.' };
    expect(await help())
      .to.include('Unisci')
      .and.include('Trascina')
      .and.not.include('Right-click');
    board.strings = null;
    await tap(at(board, 'frame'));
    expect(await help())
      .to.include('Double-tap')
      .and.include('Pinch')
      .and.not.match(/wheel|Select several|tray/);
  });
});

describe('<jigsaw-board> close up', () => {
  it("shows a large picture's own pixels on the table, in the hand and once finished, on no large canvas", async () => {
    const board = await jigsaw({ size: '12x8' });
    // 24 megapixels of stripes one pixel wide, which the working copy has as plain grey.
    const context = new OffscreenCanvas(6000, 4000).getContext('2d', { willReadFrequently: true });
    context.fillRect(0, 0, 6000, 4000);
    context.fillStyle = '#fff';
    for (let x = 0; x < 6000; x += 2) context.fillRect(x, 0, 1, 4000);
    board.image = context.canvas;
    await board.ready;
    const { width, height } = board.state;
    board.move({ piece: 30, x: width / 2, y: height / 2 });
    board.zoom = 30;
    await board.ready;
    const middle = centreOf(inside(board, '.board').getBoundingClientRect()).map(Math.round);
    const isSharp = () => {
      const greys = [0, 1, 2, 3, 4, 5, 6, 7].map((across) => pixelAt(board, shifted(middle, across, 0))[0]);
      return Math.max(...greys) - Math.min(...greys) > 150;
    };
    await until(isSharp);
    await mouse('move', middle);
    await mouse('down');
    await mouse('move', shifted(middle, 30, 0));
    await until(isSharp);
    await mouse('up');
    finish(board);
    await until(() => !isSharp());
    board.zoom = 20;
    await until(isSharp);
    for (const canvas of board.shadowRoot.querySelectorAll('canvas')) expect(canvas.width).to.be.at.most(4096);
  });
});
