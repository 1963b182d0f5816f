import type { Position } from '../../../core/position.js';
import type { Solver } from '../../../core/solver.js';
import { beam } from './beam.js';
import { Peeler } from './peeler.js';
import { shortest } from './shortest.js';

export interface Question extends Position {
  /** The most nodes to spend on proving a 4×4 solution the shortest. */
  readonly proofNodes: number;
}

export interface Answer {
  moves: number[];
  optimal: boolean;
  nodes: number;
}

function* solve(question: Question): Generator<void, Answer> {
  const peeler = new Peeler(question);
  while (peeler.rest.tiles.length > 16) yield* peeler.peel();
  const { rest } = peeler;
  let moves = (yield* beam(rest, 4000, 1000))!;
  if (rest.tiles.length <= 12) moves = (yield* shortest(rest, moves, Infinity)).moves!;
  return { moves: [...peeler.moves, ...moves.map((tile) => rest.numbers[tile])], optimal: false, nodes: 0 };
}

export default (): Solver<Question, Answer> => solve;
