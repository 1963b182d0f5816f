import { Lazy } from '../../core/util/lazy.js';
import type { Match } from '../../core/game/match.js';
import type { MoveFinder } from '../../core/solving/planner.js';
import type { Ask } from '../../core/solving/solver.js';
import { expand } from './algorithm.js';
import { Cube } from './cube.js';
import { CubeBoard, type CubeTypes } from './game.js';
import { LARGEST_TAUGHT, lessons, movesLeft, turnsPlayed } from './lesson.js';
import { scrambleOf } from './options.js';
import { fromNearest, inverse, spell, type Turn } from './turn.js';

const solver = new Lazy('the solver', () => import('./solver/cube.sealed.js'));
const beginner = new Lazy('the solver', () => import('./beginner/beginner.sealed.js'));

/** So many turns back are looked at for a lesson under way: more than one piece takes, with a few slips. */
const RECENT = 36;
/** Trying the goal after every turn of a longer solution would hold up the page. */
const MAX_STICKER_CHECKS = 3e7;
/** A history longer than this is no short way back, and would be slow to hand over. */
const LONGEST_WAY_BACK = 300_000;

/**
 * For each match, turns that lead from its deal to a solved cube. Undoing the history and then following them always
 * solves it, so a slip or an undo in the middle of a long solution costs one turn, and not a whole new solution.
 */
const routes = new WeakMap<Match<CubeTypes>, Turn[]>();

/** `back` may lead to a solved cube, or near to one. */
export const shortSolution = (ask: Ask, size: number, colours: Uint16Array, back: readonly Turn[]): Promise<Turn[]> =>
  ask(solver, { size, colours, back });

/** As many of some moves as it takes to reach the goal, or nothing if they never do. */
function upToGoal(board: CubeBoard, moves: string[]): string[] | undefined {
  const cube = new Cube(board.cube.size, board.cube.stickers);
  const last = moves.findIndex((move) => {
    const { turns, count } = board.stepOf(move);
    return board.isGoal(cube.play(turns)) && count > 0;
  });
  return last < 0 ? undefined : moves.slice(0, last + 1);
}

async function findLesson(match: Match<CubeTypes>, ask: Ask): Promise<string[]> {
  const { board, deal, history } = match;
  const { size, mask } = deal.options;
  const recent = turnsPlayed(match, history.cursor - RECENT).slice(-RECENT);
  const dealt = mask ? new CubeBoard(deal.options, deal.seed).colours : undefined;
  const steps = await ask(beginner, { size, colours: board.colours, recent, mask, dealt });
  const moves = steps.flatMap(movesLeft);
  lessons.set(match, { steps, cursor: history.cursor });
  return upToGoal(board, moves) ?? moves;
}

async function findShort(match: Match<CubeTypes>, ask: Ask): Promise<string[]> {
  const { board, deal } = match;
  const { size, mask } = deal.options;
  const spelled = (turns: Turn[]): string[] => turns.map((turn) => spell(turn, size));
  const short = match.moves < LONGEST_WAY_BACK;
  const played = short ? turnsPlayed(match) : [];
  const back = [...inverse(played), ...(routes.get(match) ?? expand(scrambleOf(deal.options), -1))];
  const turns = await shortSolution(ask, size, board.colours, back.length < LONGEST_WAY_BACK ? back : []);
  if (short) routes.set(match, [...played, ...turns]);
  if (!mask) return spelled(turns);
  // A short way to the solved cube need not pass through the exercise's goal, and a longer one may do so early.
  const ways = [turns, back].filter(({ length }) => length * 6 * size * size < MAX_STICKER_CHECKS).map(spelled);
  if (size <= LARGEST_TAUGHT) ways.push(await findLesson(match, ask));
  return ways.reduce((best, way) => {
    const moves = upToGoal(board, way);
    return moves && moves.length < best.length ? moves : best;
  }, spelled(turns));
}

export const moveFinder: Omit<MoveFinder<CubeTypes>, 'pace'> = {
  async find(match, _purpose, ask, method) {
    const { size, mask } = match.deal.options;
    if (method === 'beginner' && size <= LARGEST_TAUGHT) {
      const moves = await findLesson(match, ask);
      return { moves, optimal: moves.length < 2 };
    }
    const moves = await findShort(match, ask);
    lessons.delete(match);
    // Every single turn has been tried, so nothing beats two.
    return { moves, optimal: mask ? moves.length < 2 : size === 2 || moves.length < 3 };
  },

  repairPlan(move, { turns }, match) {
    const { board } = match;
    const { size } = board.cube;
    // A lesson is taken up again from the turns played, so that it can explain itself.
    if (lessons.has(match)) return undefined;
    const [planned, made] = [board.stepOf(move).turns[0], turns[0]].map((turn) => fromNearest(turn, size));
    if (turns.length > 1 || spell({ ...made, amount: planned.amount }, size) !== move) return undefined;
    return [spell({ ...planned, amount: planned.amount - made.amount }, size)];
  },

  async fewestMoves({ deal: { options, seed } }, ask) {
    if (options.size > 2 || options.goal) return undefined;
    return (await shortSolution(ask, 2, new CubeBoard(options, seed).colours, [])).length;
  },
};
