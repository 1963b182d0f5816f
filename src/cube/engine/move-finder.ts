import type { MoveFinder } from '../../core/planner.js';
import type { Match } from '../../core/match.js';
import { expand } from './algorithm.js';
import { CubeBoard, type CubeTypes } from './game.js';
import { scrambleOf } from './options.js';
import { fromNearest, inverse, spell, type Turn } from './turn.js';

const load = () => import('./solver/cube.sealed.js');

/** A history longer than this is no short way back, and would be slow to hand over. */
const LONGEST_WAY_BACK = 300_000;

/**
 * For each match, turns that lead from its deal to a solved cube. Undoing the history and then following them always
 * solves it, so a slip or an undo in the middle of a long solution costs one turn, and not a whole new solution.
 */
const routes = new WeakMap<Match<CubeTypes>, Turn[]>();

export const moveFinder: MoveFinder<CubeTypes> = {
  pace: 240,

  async find(match, _purpose, ask) {
    const { board, history, deal, moves } = match;
    const { size } = deal.options;
    const short = moves < LONGEST_WAY_BACK;
    const played = short ? history.log.slice(0, history.cursor).flatMap((move) => board.stepOf(move).turns) : [];
    const back = [...inverse(played), ...(routes.get(match) ?? expand(scrambleOf(deal.options), -1))];
    const turns = await ask(load, { size, colours: board.colours, back: back.length < LONGEST_WAY_BACK ? back : [] });
    if (short) routes.set(match, [...played, ...turns]);
    // Every single turn has been tried, so nothing beats two.
    return { moves: turns.map((turn) => spell(turn, size)), optimal: size === 2 || turns.length < 3 };
  },

  mend(move, { turns }, { board }) {
    const { size } = board.cube;
    const [planned, made] = [board.stepOf(move).turns[0], turns[0]].map((turn) => fromNearest(turn, size));
    if (turns.length > 1 || spell({ ...made, amount: planned.amount }, size) !== move) return undefined;
    return [spell({ ...planned, amount: planned.amount - made.amount }, size)];
  },

  async fewestMoves({ deal: { options, seed } }, ask) {
    if (options.size > 2) return undefined;
    return (await ask(load, { size: 2, colours: new CubeBoard(options, seed).colours, back: [] })).length;
  },
};
