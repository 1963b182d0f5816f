import type { MoveFinder } from '../../core/planner.js';
import type { Types2048 } from './game.js';

const load = () => import('./player/player.sealed.js');

export const moveFinder: MoveFinder<Types2048> = {
  pace: 60,
  async find({ board, completed }, _, ask) {
    const { columns, rows, target } = board.options;
    return {
      moves: await ask(load, { cells: board.cells, columns, rows, target: completed ? null : target }),
      optimal: false,
    };
  },
};
