import { range } from '../../../core/data.js';
import { Cube } from '../cube.js';
import { faceletAt } from '../geometry.js';
import { arrangementOf, orbitsOf, parityOf, slotsOf } from '../pieces.js';
import { simplify } from '../simplify.js';
import type { Turn } from '../turn.js';
import { solveCorners } from './corners.js';
import { solveFour } from './four/solve-four.js';
import { solveNearby } from './nearby.js';
import { solveOrbit } from './orbit.js';
import { solveAsThree } from './three.js';

export interface Question {
  readonly size: number;
  /** The home face of the sticker on each facelet. */
  readonly colours: Uint16Array;
  /** Turns that may lead to a solved cube, or near to one. */
  readonly back: readonly Turn[];
}

/** How many part-solutions are kept, summed over the orbits. It makes the time about the same from size 6 to 30. */
const BREADTH = 1500;
const WIDEST = 400;

/** The reduction of a 4×4×4 hardly ever beats so few turns, so its tables are not built to try. */
const SHORT = 21;

/** Whether few wings and centres of a 4×4×4 differ from their neighbours. On a random one about 40 do. */
function isNearlyReduced(colours: Uint16Array): boolean {
  const differs = (side: number, depth: number): boolean =>
    colours[faceletAt(4, side, depth, 1)] !== colours[faceletAt(4, side, depth, 2)];
  return [0, 1].flatMap((depth) => range(24).filter((side) => differs(side, depth))).length <= 12;
}

/** Corners and middle edges, then parity, then one orbit after another. It gives up on reaching `limit` turns. */
function* solveInStages(size: number, colours: Uint16Array, limit: number): Generator<number | void, Turn[] | void> {
  const area = size * size;
  // An even cube has no fixed centres. Once its own are built, though, it may be a 3×3×3 in disguise.
  const built = range(24).every(
    (side) => colours[faceletAt(size, side, 1, 1)] === colours[(side >> 2) * area + size + 1],
  );
  const turns = ((size % 2 || built) && (yield* solveAsThree(size, colours))) || (yield* solveCorners(size, colours));
  const turned = new Cube(size, colours).play(turns).stickers;
  const faces = range(6).map((face) => turned[face * area]);
  const cube = new Cube(
    size,
    turned.map((colour) => faces.indexOf(colour)),
  );

  const orbits = orbitsOf(size);
  for (const orbit of orbits) {
    // Cycles of three can't mend an odd order of wings. A quarter turn of their slice does.
    if (orbit[0] || !parityOf(arrangementOf(slotsOf(size, orbit), cube.stickers).pieces)) continue;
    turns.push({ face: 1, from: orbit[1], to: orbit[1] + 1, amount: 1 });
    cube.play(turns.slice(-1));
  }
  const { stickers } = cube;
  const width = Math.min(WIDEST, Math.ceil(BREADTH / orbits.length));
  let length = 0;
  for (const [done, orbit] of orbits.entries()) {
    const search = solveOrbit(size, stickers, orbit, turns.slice(-4), width);
    let step;
    while (!(step = search.next()).done) yield done / orbits.length;
    turns.push(...step.value);
    // Joining orbits saves a few turns each, so this is a little under the final length.
    if ((length += simplify(step.value, size).length - 4) > limit) return;
  }
  return simplify(turns, size);
}

/** The shortest of three tries: a few turns from here, the way back and a few turns from there, and a whole solve. */
export function* solve({ size, colours, back }: Question): Generator<number | void, Turn[]> {
  if (size === 2) return yield* solveCorners(size, colours);
  let best = yield* solveNearby(size, colours);
  const consider = (turns: Turn[] | void): void => {
    if (turns && !(best && best.length <= turns.length)) best = turns;
  };
  const undone = simplify(back, size);
  const rest = undone.length && (yield* solveNearby(size, new Cube(size, colours).play(undone).stickers));
  if (rest) consider(simplify([...undone, ...rest], size));
  const length = (): number => best?.length ?? Infinity;
  // On a 4×4×4 the stages win only where it needs no more than face turns and a cycle or two.
  if (length() > 3 && (size !== 4 || isNearlyReduced(colours))) consider(yield* solveInStages(size, colours, length()));
  if (length() > SHORT && size === 4) consider(yield* solveFour(colours));
  return best ?? (yield* solveInStages(size, colours, Infinity))!;
}
