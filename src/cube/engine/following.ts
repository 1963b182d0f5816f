// Where a learner's own turns have taken them in an algorithm. It goes by the cube's state, however that was reached.
import { range } from '../../core/util/data.js';
import { Cube } from './cube.js';
import { type Turn, inverse, seenFrom } from './turn.js';

/** How many steps ahead and back a learner may land. */
export const REACH = 12;

/**
 * How many steps on from the last one that was reached the cube shows, if it shows one at all. `made` are the turns
 * since then, `ahead` the algorithm's next turns, and `behind` its last ones.
 */
export function stepsGained(
  { size, stickers }: Cube,
  made: readonly Turn[],
  ahead: readonly Turn[],
  behind: readonly Turn[],
): number | undefined {
  const colours = stickers.map((home) => home / size ** 2);
  const shows = (cube: Cube): boolean => cube.stickers.every((colour, facelet) => colour === colours[facelet]);
  const reached = new Cube(size, colours).play(inverse(made));
  const stepsTo = (turns: readonly Turn[]): number => {
    const cube = new Cube(size, reached.stickers);
    return turns.findIndex((turn) => shows(cube.play([turn]))) + 1;
  };
  const [forwards, backwards] = [stepsTo(ahead), stepsTo(inverse(behind))];
  // An algorithm may pass through one state twice. The nearest step wins, and the next one before all.
  if (forwards === 1) return 1;
  if (shows(reached)) return 0;
  return backwards && (!forwards || backwards < forwards) ? -backwards : forwards || undefined;
}

/** For each run of parallel turns that doesn't cancel out: its axis, and how far it turns each layer. */
function runsOf(turns: readonly Turn[], size: number): { axis: number; amounts: number[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const turn of turns) {
    const axis = turn.face % 3;
    if (runs.at(-1)?.axis !== axis) runs.push({ axis, amounts: range(size).fill(0) });
    const [{ amounts }, { from, to, amount }] = [runs.at(-1)!, seenFrom(turn, axis, size)!];
    for (let layer = from; layer < to; layer++) amounts[layer] = (amounts[layer] + amount) & 3;
    if (!amounts.some(Boolean)) runs.pop();
  }
  return runs;
}

/** Whether `made` is part of what is due: a quarter of a half turn, some layers of a wide one, or a parallel one first. */
export function isPartOf(made: readonly Turn[], ahead: readonly Turn[], size: number): boolean {
  const runs = runsOf(made, size);
  if (runs.length !== 1) return false;
  const [{ axis, amounts }] = runs;
  const crossing = ahead.findIndex(({ face }) => face % 3 !== axis);
  const due = (crossing < 0 ? ahead : ahead.slice(0, crossing)).map((turn) => seenFrom(turn, axis, size)!);
  const isDue = (quarters: number, layer: number): boolean =>
    due.some(({ from, to, amount }) => layer >= from && layer < to && [2, quarters].includes(amount & 3));
  return amounts.every((quarters, layer) => !quarters || isDue(quarters, layer));
}
