import { InputError } from '../../core/util/errors.js';
import type { Deal } from '../../core/game/match.js';
import type { Ask } from '../../core/solving/solver.js';
import { expand } from './algorithm.js';
import { CubeBoard, type CubeTypes } from './game.js';
import { solvedOrientations } from './orientations.js';
import { shortSolution } from './move-finder.js';
import { scrambleOf } from './options.js';
import { inverse, spell } from './turn.js';

const LARGEST = 7;
/** An author's own scramble is given as it is, unless it is too long to be what they meant for hands. */
const LONGEST_KEPT = 200;

/** Turns that make a deal from a solved cube with U up and F in front. */
export async function scrambleText({ options, seed }: Deal<CubeTypes>, ask: Ask): Promise<string> {
  const { size, position, scramble, alg } = options;
  if (size > LARGEST)
    throw new InputError(`scrambleText() goes up to size ${LARGEST}, and this cube is of size ${size}.`);
  let turns = expand(scrambleOf(options));
  if (position || !(scramble || alg) || turns.length > LONGEST_KEPT) {
    const board = new CubeBoard(options, seed);
    const solution = board.cube.solved ? [] : await shortSolution(ask, size, board.colours, []);
    board.cube.play(solution);
    // The solution may end with the cube any way up.
    const { colours } = board;
    const { rotation } = solvedOrientations(size).find(({ stickers }) =>
      stickers.every((home, facelet) => Math.floor(home / size ** 2) === colours[facelet]),
    )!;
    turns = [...rotation, ...inverse(solution)];
  }
  return turns.map((turn) => spell(turn, size)).join(' ');
}
