import { expect } from '@open-wc/testing';
import { drag, inside, mount, press, sleep, swipe, until } from '../support/hands.js';
import { PHONE, at, homeOf, ids, isHome, jigsaw, put } from './table.js';

/** Takes the tag out of the page until its view has been freed, and puts it back. */
async function leaveAndReturn(board, meanwhile) {
  board.remove();
  await until(() => !inside(board, '.stage canvas'));
  meanwhile?.();
  mount().append(board);
  await board.ready;
}

describe('<jigsaw-board> as it was left', () => {
  it('keeps the zoom, the place in view, and which piece lies on which', async () => {
    const board = await jigsaw();
    for (const piece of [11, 3, 0]) put(board, piece, 5);
    board.focus();
    await press('+');
    await drag(at(board, 'frame'), homeOf(board, 1), 'middle');
    const { x, y, width } = board.locate('frame');
    await leaveAndReturn(board);
    for (const [side, value] of Object.entries({ x, y, width })) expect(board.locate('frame')[side]).closeTo(value, 1);
    await drag(homeOf(board, 5), homeOf(board, 0));
    expect(isHome(board, 0)).to.equal(true);
  });

  it("gives way to the author's new zoom", async () => {
    const board = await jigsaw();
    const { width } = board.locate('frame');
    board.focus();
    await press('+');
    await leaveAndReturn(board, () => (board.zoom = 2));
    expect(board.locate('frame').width / width).to.be.closeTo(2, 0.01);
  });

  it('keeps the place in the tray', async () => {
    const board = await jigsaw({ size: '8x6', style: PHONE });
    const inSight = () => ids(board, (_, piece) => board.locate(piece));
    const first = inSight();
    const [, y] = at(board, first[0]);
    await swipe([300, y], [100, y]);
    await sleep(50);
    const scrolled = inSight();
    await leaveAndReturn(board);
    expect(inSight()).to.eql(scrolled).and.not.to.eql(first);
  });
});
