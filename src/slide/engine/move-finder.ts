import type { MoveFinder } from '../../core/planner.js';
import type { SlideTypes } from './game.js';

const load = () => import('./solver/solver.sealed.js');

/** A few seconds' worth, which is enough for all but the very hardest 4×4 deals. */
const NODES_FOR_WIN_MESSAGE = 1e8;

export const moveFinder: MoveFinder<SlideTypes> = {
  pace: 190,
  find: ({ board }, purpose, ask) => ask(load, { ...board.snapshot(), proofNodes: purpose === 'hint' ? 0 : Infinity }),
  split: ({ tiles }) => tiles,
  async fewestMoves({ board, deal }, ask) {
    const { columns, rows, position, shuffle } = deal.options;
    // No proof is within reach for a larger board that is fully shuffled.
    if (columns * rows > 16 && !position && !shuffle) return undefined;
    const { moves, optimal } = await ask(load, {
      columns,
      rows,
      tiles: board.dealt,
      proofNodes: NODES_FOR_WIN_MESSAGE,
    });
    return optimal ? moves.length : undefined;
  },
};
