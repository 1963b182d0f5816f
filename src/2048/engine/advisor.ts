import type { Advisor } from '../../core/assistant.js';
import type { Types2048 } from './game.js';

const load = () => import('./player/player.sealed.js');

export const advisor: Advisor<Types2048> = {
  pace: 60,
  async advise({ board, completed }, _, ask) {
    const { columns, rows, target } = board.options;
    return {
      moves: await ask(load, { cells: board.cells, columns, rows, target: completed ? null : target }),
      optimal: false,
    };
  },
};
