// Solves the 4×4×4 by reducing it to a 3×3×3 in three phases, after the method of Tsai. Each phase uses fewer kinds of
// turn than the one before, so that it keeps what that has done, and hands many answers on to the next.
import { Cube } from '../../cube.js';
import { simplify } from '../../simplify.js';
import type { Turn } from '../../turn.js';
import { type Work, between } from '../progress.js';
import { solveAsThree } from '../three.js';
import { gather, tabulateGathering } from './gather.js';
import { tabulateMoves } from './moves.js';
import { pair, tabulatePairing } from './pair.js';
import { separate, tabulateSeparating } from './separate.js';

function* buildTables() {
  const moves = tabulateMoves();
  const gathering = yield* between(0, 0.1, tabulateGathering(moves));
  const separating = yield* between(0.1, 0.4, tabulateSeparating(moves));
  const pairing = yield* between(0.4, 1, tabulatePairing(moves));
  return { moves, gathering, separating, pairing };
}

// Every question drives the same build, so none is lost when one is dropped, and none is done twice.
const building = buildTables();
let built: ReturnType<typeof building.next> | undefined;

/** Nothing in the rare case that the third phase finds no way. */
export function* solveFour(colours: Uint16Array): Generator<number, Turn[] | undefined> {
  // The share of the work that the tables are.
  const start = built?.done ? 0 : 0.4;
  const stretch = <Result>(from: number, to: number, work: Work<Result>) =>
    between(start + from * (1 - start), start + to * (1 - start), work);
  while (!built?.done) {
    built = building.next();
    if (!built.done) yield built.value * start;
  }
  const { moves, gathering, separating, pairing } = built.value;
  const gathered = yield* stretch(0, 0.1, gather(moves, gathering, colours));
  const separated = yield* stretch(0.1, 0.4, separate(moves, separating, gathered));
  const reduction = yield* stretch(0.4, 0.7, pair(moves, pairing, colours, separated));
  if (!reduction) return undefined;
  const rest = yield* stretch(0.7, 1, solveAsThree(4, new Cube(4, colours).play(reduction).stickers));
  return rest && simplify([...reduction, ...rest], 4);
}
