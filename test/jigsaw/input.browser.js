import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  announced,
  click,
  drag,
  fired,
  inside,
  mouse,
  press,
  swipe,
  tap,
  touch,
  until,
  useControl,
} from '../support/hands.js';
import { PHONE, at, carry, homeOf, ids, isHome, jigsaw, put, rotationOf, shifted } from './table.js';

describe('<jigsaw-board> by mouse', () => {
  it('is won by dragging, in a move for each piece', async () => {
    const board = await jigsaw({ size: '2x2' });
    for (const piece of ids(board)) await drag(at(board, piece), shifted(homeOf(board, piece), 9, -7));
    expect(fired(board, 'complete').map(({ moves, assisted }) => [moves, assisted])).to.eql([[4, false]]);
  });

  it('lifts with one click and places with the next, unless that chooses another piece', async () => {
    const board = await jigsaw();
    for (const point of [at(board, 3), at(board, 5), homeOf(board, 5)]) await click(point);
    expect([board.moves, isHome(board, 5)]).to.eql([1, true]);
  });

  it('takes a small piece before the large group that it lies on', async () => {
    const board = await jigsaw();
    put(board, 11, 0);
    for (const piece of [0, 1, 4, 5]) put(board, piece);
    await drag(at(board, 11), homeOf(board, 11));
    expect([isHome(board, 11), isHome(board, 0)]).to.eql([true, true]);
  });

  it('turns by a right click, by R and by the button', async () => {
    const board = await jigsaw({ rotation: '', cut: 'hex' });
    const before = rotationOf(board, 6);
    await click(at(board, 6), 'right');
    await press('r');
    await useControl(board, 'rotate');
    expect([rotationOf(board, 6), board.moves]).to.eql([(before + 180) % 360, 3]);
  });

  it('moves and turns what the lasso caught, as one move each', async () => {
    const board = await jigsaw({ size: '6x4', rotation: '' });
    put(board, 0, 7);
    put(board, 23, 9);
    await drag(homeOf(board, 0), homeOf(board, 16));
    await drag(at(board, 23), homeOf(board, 15));
    await click(at(board, 0), 'right');
    const [left, right] = [0, 23].map((piece) => board.state.pieces[piece]);
    expect([board.moves, left.rotation, right.rotation, left.x]).to.eql([4, 90, 90, right.x]);
    expect(left.y).to.be.below(right.y);
  });

  it('sends back a drop that the grid refuses, and says so', async () => {
    const board = await jigsaw({ snap: 'grid' });
    put(board, 5);
    const { state } = board;
    await drag(at(board, 0), homeOf(board, 6));
    expect(board.state).to.equal(state);
    expect(await announced(board)).to.contain("doesn't fit");
  });

  for (const [cause, interrupt] of Object.entries({
    'a pause': (board) => (board.pause(), board.resume()),
    'an undo of its last move': (board) => board.undo(),
    "a script's move of it": (board) => put(board, 0, 3),
    Escape: () => press('Escape'),
    'the tag being disabled': (board) => ((board.disabled = true), (board.disabled = false)),
  })) {
    it(`plays nothing from a drag that ${cause} broke off, and takes the next`, async () => {
      const board = await jigsaw();
      put(board, 0, 5);
      await mouse('move', at(board, 0));
      await mouse('down');
      await mouse('move', homeOf(board, 6));
      await interrupt(board);
      const { state } = board;
      await mouse('move', homeOf(board, 0));
      await mouse('up');
      expect(board.state).to.equal(state);
      await drag(at(board, 0), homeOf(board, 0));
      expect(isHome(board, 0)).to.equal(true);
    });
  }

  it('pans by the middle button and with Space, and scrolls under a piece at the edge', async () => {
    const board = await jigsaw({ zoom: 2 });
    const left = () => board.locate('frame').x;
    const [start, middle] = [left(), at(board, 'frame')];
    await drag(middle, shifted(middle, 40, 0), 'middle');
    await sendKeys({ down: ' ' });
    await drag(middle, shifted(middle, 30, 0));
    await sendKeys({ up: ' ' });
    expect(left() - start).to.be.closeTo(70, 1);

    put(board, 0, 5);
    const box = inside(board, '.board').getBoundingClientRect();
    await mouse('move', at(board, 0));
    await mouse('down');
    await mouse('move', [box.right - 5, box.y + 200]);
    await until(() => left() < start - 40);
    await mouse('up');
    expect(board.moves).to.equal(2);
  });
});

describe('<jigsaw-board> by touch', () => {
  const inSight = (board) => ids(board, ({ inTray }, piece) => inTray && board.locate(piece));

  it('is won from the tray, which fills without a move', async () => {
    const board = await jigsaw({ size: '3x2', style: PHONE });
    expect([inSight(board).length, board.moves, board.canUndo]).to.eql([6, 0, false]);
    for (const piece of ids(board)) {
      await swipe(at(board, piece), homeOf(board, piece));
      // The tray closes up behind each piece.
      expect(isHome(board, piece)).to.equal(true);
    }
    expect([board.status, board.moves]).to.eql(['won', 6]);
  });

  it('scrolls the tray, and takes a piece back into it', async () => {
    const board = await jigsaw({ size: '8x6', style: PHONE });
    const before = inSight(board);
    const [piece] = before.sort((a, b) => at(board, b)[0] - at(board, a)[0]);
    const slot = at(board, piece);
    await tap(slot);
    await tap(homeOf(board, (piece + 9) % 48));
    await swipe(at(board, piece), slot);
    expect([board.state.pieces[piece].inTray, board.moves]).to.eql([true, 1]);
    await swipe(slot, shifted(slot, -200, 0));
    expect(inSight(board)).not.to.have.members(before);
    expect(board.moves).to.equal(1);
  });

  it('keeps in sight a piece that is dropped beyond the board', async () => {
    const board = await jigsaw({ style: PHONE });
    const [piece] = inSight(board);
    await carry(at(board, piece), [100, 2]);
    expect([board.state.pieces[piece].inTray, !!board.locate(piece)]).to.eql([false, true]);
  });

  it('turns a piece by a double tap', async () => {
    const board = await jigsaw({ rotation: '' });
    const [before, point] = [rotationOf(board, 2), at(board, 2)];
    // A busy machine may part two taps by too long, which lifts the piece and puts it back.
    await until(async () => (await tap(point), await tap(point), board.moves));
    expect(rotationOf(board, 2)).to.equal((before + 90) % 360);
  });

  it('turns a dragged piece by a tap of a second finger, all in one move', async () => {
    const board = await jigsaw({ rotation: '' });
    const [before, { width }] = [rotationOf(board, 2), board.locate('frame')];
    await touch('start', at(board, 2));
    await touch('move', homeOf(board, 5));
    await touch('start', homeOf(board, 11), 1);
    await touch('end', undefined, 1);
    await touch('move', homeOf(board, 6));
    await touch('end');
    expect([rotationOf(board, 2), board.moves, board.locate('frame').width]).to.eql([(before + 90) % 360, 1, width]);
    expect(at(board, 2)[0]).to.be.closeTo(homeOf(board, 6)[0], 2);
  });

  it('zooms by a pinch, and draws the lasso once Select is on', async () => {
    const board = await jigsaw();
    put(board, 0, 5);
    await useControl(board, 'select');
    await swipe(homeOf(board, 0), homeOf(board, 10));
    expect(await announced(board)).to.contain('selected: 1');

    const [{ width }, point] = [board.locate('frame'), homeOf(board, 2)];
    await touch('start', point);
    await touch('start', shifted(point, 60, 0), 1);
    for (const reach of [80, 100, 120]) await touch('move', shifted(point, reach, 0), 1);
    await touch('end', undefined, 1);
    await touch('end');
    expect(board.locate('frame').width / width).to.be.closeTo(2, 0.05);
  });
});

describe('<jigsaw-board> by keys alone', () => {
  for (const [tray, snap] of [
    ['on', 'free'],
    ['off', 'grid'],
  ]) {
    it(`is won by what it announces, with the tray ${tray}`, async () => {
      const board = await jigsaw({ size: '2x2', rotation: '', tray, snap });
      board.focus();
      for (let turn = 0; turn < 4; turn++) {
        await press('PageDown');
        const told = await announced(board);
        const [row, column] = /for row (\d), column (\d)/.exec(told).slice(1).map(Number);
        const turns = ((360 - (/Turned (\d+)/.exec(told)?.[1] ?? 0)) % 360) / 90;
        const repeat = (key, count) => Array(count).fill(key);
        await press(turn % 2 ? ' ' : 'Enter', 'Home', ...repeat('r', turns));
        await press(...repeat('ArrowDown', row - 1), ...repeat('ArrowRight', column - 1), 'Enter');
      }
      expect([board.status, board.moves]).to.eql(['won', 4]);
    });
  }

  it('goes from piece to piece by the arrows, and puts back on Escape', async () => {
    const board = await jigsaw();
    const { state } = board;
    const heard = new Set();
    board.focus();
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft']) {
      await press(key);
      heard.add(await announced(board));
    }
    await press('Enter', 'ArrowRight', 'Escape');
    expect(heard.size).to.be.above(2);
    expect(board.state).to.equal(state);
  });
});
