import { expect } from '@open-wc/testing';
import { announced, click, drag, press, swipe, tap, touch } from '../support/hands.js';
import { PHONE, at, fingerAtOnce, homeOf, ids, isHome, jigsaw, put, rotationOf, shifted } from './table.js';

const inTrayInSight = (board) => ids(board, ({ inTray }, piece) => inTray && board.locate(piece));

describe('<jigsaw-board> lock', () => {
  it('keeps pieces in their place from the mouse, the lasso and the keys, but not from undo or a script', async () => {
    const board = await jigsaw({ rotation: '', tray: 'on' });
    put(board, 5);
    const { state } = board;
    await drag(at(board, 5), homeOf(board, 10));
    await drag(homeOf(board, 0), homeOf(board, 10));
    await click(at(board, 5), 'right');
    await press('r', 'PageDown');
    for (let tries = 0; tries < 6 && !(await announced(board)).includes('In its place'); tries++)
      await press('ArrowLeft');
    expect(await announced(board)).to.contain('In its place');
    await press('r', 't', 's', 'Enter');
    expect(await announced(board)).not.to.contain('Lifted');
    expect(board.state).to.equal(state);
    expect([put(board, 5, 6), board.undo(), board.undo(), isHome(board, 5)]).to.eql([true, true, true, false]);
  });

  for (const attributes of [{ lock: 'off' }, { snap: 'grid' }]) {
    it(`holds nothing with ${JSON.stringify(attributes)}`, async () => {
      const board = await jigsaw(attributes);
      put(board, 5);
      await drag(at(board, 5), homeOf(board, 10));
      expect(isHome(board, 5)).to.equal(false);
    });
  }

  it('pans under a finger or the mouse on the built part', async () => {
    const board = await jigsaw({ zoom: 2 });
    for (const piece of [5, 6]) put(board, piece);
    const { x } = board.locate('frame');
    await swipe(at(board, 5), shifted(at(board, 5), 60, 0));
    await drag(at(board, 5), shifted(at(board, 5), 40, 0));
    expect([board.moves, Math.round(board.locate('frame').x - x)]).to.eql([2, 100]);
  });

  it('hides no loose piece beneath it', async () => {
    const board = await jigsaw();
    for (const [piece, cell] of [
      [10, 0],
      [11, 1],
      [0, 0],
    ])
      put(board, piece, cell);
    await drag(homeOf(board, 0), homeOf(board, 10));
    expect([0, 10, 11].map((piece) => isHome(board, piece))).to.eql([true, true, true]);
  });
});

describe('<jigsaw-board> tray on a phone', () => {
  it('throws no piece at a flick, unless that is to its place', async () => {
    const board = await jigsaw({ style: PHONE });
    const [piece] = inTrayInSight(board);
    const flickTo = (to) => fingerAtOnce(board, ['down', at(board, piece)], ['move', to], ['up', to]);
    flickTo(homeOf(board, (piece + 6) % 12));
    expect([board.moves, board.state.pieces[piece].inTray]).to.eql([0, true]);
    flickTo(homeOf(board, piece));
    expect(isHome(board, piece)).to.equal(true);
  });

  it('takes a tap on one of its pieces for a new choice', async () => {
    const board = await jigsaw({ style: PHONE });
    put(board, 0, 6);
    const [other] = inTrayInSight(board);
    for (const point of [at(board, 0), at(board, other), homeOf(board, other)]) await tap(point);
    expect([board.state.pieces[0].inTray, isHome(board, other)]).to.eql([false, true]);
  });
});

describe('<jigsaw-board multitouch>', () => {
  it('lets ten fingers drag ten pieces, whatever the others drop meanwhile', async () => {
    const board = await jigsaw({ multitouch: '' });
    const fingers = ids(board).slice(0, 10);
    for (const piece of fingers) await touch('start', at(board, piece), piece);
    for (const piece of fingers) await touch('move', homeOf(board, piece), piece);
    for (const piece of fingers) await touch('end', undefined, piece);
    expect(ids(board, (_, piece) => isHome(board, piece))).to.eql(fingers);
  });

  it('turns the nearest piece at each tap, also at two taps at once', async () => {
    const board = await jigsaw({ multitouch: '', rotation: '' });
    const [before, { width }] = [[1, 2].map((piece) => rotationOf(board, piece)), board.locate('frame')];
    await touch('start', at(board, 1), 1);
    await touch('start', at(board, 2), 2);
    await touch('move', homeOf(board, 4), 1);
    await touch('move', homeOf(board, 7), 2);
    await touch('start', homeOf(board, 8), 3);
    await touch('start', homeOf(board, 11), 4);
    await touch('end', undefined, 3);
    await touch('end', undefined, 4);
    await touch('start', homeOf(board, 8), 3);
    for (const finger of [3, 1, 2]) await touch('end', undefined, finger);
    expect([1, 2].map((piece, index) => (rotationOf(board, piece) - before[index] + 360) % 360)).to.eql([180, 90]);
    expect(board.locate('frame').width).to.equal(width);
  });

  it('pinches on the empty table, and keeps a carried piece under its finger', async () => {
    const board = await jigsaw({ multitouch: '' });
    const [{ width }, point, rest] = [board.locate('frame'), homeOf(board, 2), homeOf(board, 8)];
    await touch('start', at(board, 3), 2);
    await touch('move', rest, 2);
    await touch('start', point);
    await touch('start', shifted(point, 60, 0), 1);
    await touch('move', shifted(point, 90, 0), 1);
    for (const finger of [1, 0, 2]) await touch('end', undefined, finger);
    expect(board.locate('frame').width / width).to.be.closeTo(1.5, 0.05);
    expect(at(board, 3)[0]).to.be.closeTo(rest[0], 2);
  });
});
