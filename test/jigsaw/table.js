// For the element tests: a jigsaw, and places on it.
import '../../dist/jigsaw-board.js';
import { centreOf, make } from '../support/hands.js';

export const WIDE = 'width:760px;height:580px';
export const PHONE = 'width:344px;height:560px';

export const jigsaw = (attributes) =>
  make('jigsaw-board', {
    size: '4x3',
    seed: 'test',
    style: WIDE,
    image: '/test/fixtures/pictures/plain.jpg',
    ...attributes,
  });

export const at = (board, what) => centreOf(board.locate(what));

/** Where a point of the table is in the viewport. */
export function onScreen(board, { x, y }) {
  const [frame, { width, height }] = [board.locate('frame'), board.state];
  return [frame.x + (x / width) * frame.width, frame.y + (y / height) * frame.height];
}

export const homeOf = (board, piece) => onScreen(board, board.state.pieces[piece].home);

export function isHome(board, piece) {
  const { x, y, home, rotation, inTray } = board.state.pieces[piece];
  return x === home.x && y === home.y && !rotation && !inTray;
}

/** Puts a piece in the cell that is the home of another, or in its own. */
export const put = (board, piece, cell = piece) => board.move({ piece, ...board.state.pieces[cell].home, rotation: 0 });

export const ids = (board, test = () => true) =>
  board.state.pieces.flatMap((piece, id) => (test(piece, id) ? [id] : []));
