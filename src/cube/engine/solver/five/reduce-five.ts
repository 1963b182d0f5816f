// Reduces the 5×5×5 to a 3×3×3 through a chain of subgroups, as Thistlethwaite did for the 3×3×3. Each phase hands many
// answers on to the next.
import { range } from '../../../../core/util/data.js';
import { Cube } from '../../cube.js';
import type { Turn } from '../../turn.js';
import { SharedTables, type Work, between } from '../progress.js';
import { homesOf } from './coordinates.js';
import { createPhases } from './phases.js';
import { type Start, search } from './search.js';
import { type PhaseTables, tabulate } from './tables.js';

/** How many answers each phase hands on. Fewer go to a phase that tries each in thousands of ways. */
const HANDED_ON = [100, 16, 40, 100, 200, 1];
const WIDENINGS = [3, 9];
/** Where each phase begins on the progress bar, while its tables are built and while it searches. */
const BUILT = [0, 0.15, 0.2, 0.5, 0.55, 0.57, 1];
const SEARCHED = [0, 0.1, 0.17, 0.45, 0.58, 0.63, 1];

function* buildTables(): Work<PhaseTables[]> {
  const built: PhaseTables[] = [];
  for (const [index, phase] of createPhases().entries()) {
    built.push(yield* between(BUILT[index], BUILT[index + 1], tabulate(phase, index)));
  }
  return built;
}

export const fiveTables = new SharedTables(buildTables());

/** A beam that is caught among positions which only look near the goal is tried again, wider. */
function* searchUntilFound(...[phase, ...rest]: Parameters<typeof search>): Work<Start[]> {
  let found = yield* search(phase, ...rest);
  for (const times of WIDENINGS) {
    if (!found.length) found = yield* between(1, 1, search({ ...phase, width: phase.width * times }, ...rest));
  }
  return found;
}

/** Turns that leave a 3×3×3 to solve, the first a rotation. Undefined if a phase fails at the widest beam. */
export function* reduceFive(colours: Uint16Array): Work<Turn[] | undefined> {
  const phases = yield* fiveTables.get();
  const startOf = (phase: number, turns: Turn[]): Start | undefined => {
    if (phase === phases.length) return { turns, states: [] };
    const states = phases[phase].statesOf(homesOf(new Cube(5, colours).play(turns).stickers));
    return states.length ? { turns, states } : undefined;
  };
  // Each of these brings another axis to R and L.
  let starts = range(3).map((face) => startOf(0, [{ face, from: 0, to: 5, amount: 1 }])!);
  for (const [index, phase] of phases.entries()) {
    const next = (turns: Turn[]): Start | undefined => startOf(index + 1, turns);
    starts = yield* between(
      SEARCHED[index],
      SEARCHED[index + 1],
      searchUntilFound(phase, starts, HANDED_ON[index], next),
    );
    if (!starts.length) return undefined;
  }
  return [...starts[0].turns];
}
