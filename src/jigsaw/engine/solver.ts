// Loaded on demand. It takes only types from the rest of the engine, so that the tag stays one file.
import { range } from '../../core/util/data.js';
import type { JigsawStep, PieceBoard } from './board.js';
import type { GridBoard } from './grid-board.js';
import type { JigsawMove } from './moves.js';

const isGrid = (board: PieceBoard): board is GridBoard => board.options.snap === 'grid';

function homeMove({ pattern, options }: PieceBoard, piece: number): JigsawMove {
  return { piece, ...pattern.homes[piece], ...(options.rotation && { rotation: 0 }) };
}

/** The move that takes to the frame a good part of the picture that has been built elsewhere. */
function* bringBlock(board: GridBoard, pieces: readonly number[]): Generator<JigsawMove> {
  const blocks = new Map<string, number[]>();
  let largest: number[] = [];
  for (const piece of pieces) {
    if (board.turn[piece] || board.isSpare(piece)) continue;
    const key = JSON.stringify(board.origin(piece));
    const block = blocks.get(key) ?? [];
    blocks.set(key, block);
    block.push(piece);
    if (block.length > largest.length) largest = block;
  }
  if (largest.length < 3 || board.isHome(largest[0])) return;
  const { x, y } = board.origin(largest[0]);
  yield { pieces: largest, dx: 0 - x, dy: 0 - y };
}

/** Moves to try, until nothing is in the way of a piece: each obstacle goes home, or else to a free slot or the tray. */
function* clearWay(board: GridBoard, piece: number): Generator<JigsawMove> {
  const home = board.pattern.homes[piece];
  const misfits = board.around(home).filter((other, side) => other >= 0 && !board.meshes(piece, 0, side, other));
  for (const other of [board.occupant(home), ...misfits]) {
    if (other < 0 || other === piece) continue;
    yield homeMove(board, other);
    if (board.isHome(other)) continue;
    const slot = board.trayOpen ? undefined : board.layout.slots.find(board.createVacancyTest());
    yield slot ? { piece: other, ...slot } : { stow: [other] };
  }
}

/** Moves to try in turn, each in the position that those before have left: the border first, and then row by row. */
function* attempts(board: PieceBoard): Generator<JigsawMove> {
  const { pattern } = board;
  const all = range(pattern.count);
  const pieces = [...all.filter((piece) => pattern.isEdge(piece)), ...all.filter((piece) => !pattern.isEdge(piece))];
  if (isGrid(board)) yield* bringBlock(board, pieces);
  for (const piece of pieces) {
    if (!board.isHome(piece) && isGrid(board)) yield* clearWay(board, piece);
    if (!board.isHome(piece)) yield homeMove(board, piece);
  }
  // Only a move joins or wins, so a piece that came to its place out of the tray must be put down again.
  for (const piece of pieces) if (board.groupOf(piece).length < pattern.count) yield homeMove(board, piece);
}

/** Up to `most` moves towards the finished picture. They are tried on the board itself, and taken back. */
export function planMoves(board: PieceBoard, most = Infinity): JigsawMove[] {
  const steps: JigsawStep[] = [];
  for (const move of attempts(board)) {
    const step = board.play(move);
    if (!step) continue;
    steps.push(step);
    if (steps.length >= most || board.solved) break;
  }
  const moves = steps.map(({ move }) => move);
  for (const step of steps.reverse()) board.revert(step);
  return moves;
}
