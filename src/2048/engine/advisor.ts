import type { Advisor } from '../../core/assistant.js';
import type { Types2048 } from './game.js';

const load = () => import('./player/player.sealed.js');

export const advisor: Advisor<Types2048> = {
  pace: 60,
  async advise({ board: { cells, options } }, _, ask) {
    return { moves: await ask(load, { cells, columns: options.columns, rows: options.rows }), optimal: false };
  },
};
