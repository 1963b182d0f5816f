// A cuber's solves and their averages, as the WCA's regulations count them.

/** "Did not finish". It sorts as the worst time, and makes any average that counts it a DNF too. */
export const DNF = Infinity;

const HUNDREDTH_MS = 10;
/** A longer average is rounded to the second. */
const TEN_MINUTES_MS = 600_000;

/** The fields of a `GameResult` that a solve needs. */
interface Attempt {
  readonly game: string;
  readonly begunAt?: number;
  readonly deal?: string;
  readonly win?: { readonly elapsed: number; readonly assisted: boolean };
}

export interface Solve {
  readonly game: string;
  /** Milliseconds, cut to the hundredth, or `DNF` where it was lost, given up or helped. */
  readonly time: number;
}

/** The first go at each scramble, the latest last. The game `underWay` has no result yet. */
export function solvesOf(results: readonly Attempt[], underWay?: string): Solve[] {
  const firsts = new Map<string, Attempt>();
  for (const result of [...results].sort((a, b) => a.begunAt! - b.begunAt!)) {
    const scramble = result.deal ?? result.game;
    if (!firsts.has(scramble)) firsts.set(scramble, result);
  }
  return [...firsts.values()]
    .filter(({ game, win }) => win || game !== underWay)
    .map(({ game, win }) => ({ game, time: win && !win.assisted ? win.elapsed - (win.elapsed % HUNDREDTH_MS) : DNF }));
}

/** The mean of the last `count` solves without their best and their worst, or `null` while there are fewer. */
export function averageOf(solves: readonly Solve[], count: number): number | null {
  if (solves.length < count) return null;
  const times = solves.slice(-count).map(({ time }) => time);
  const counted = times.sort((a, b) => Number(a > b) - Number(a < b)).slice(1, -1);
  const mean = counted.reduce((sum, time) => sum + time) / counted.length;
  const unit = mean > TEN_MINUTES_MS ? 1000 : HUNDREDTH_MS;
  return Math.round(mean / unit) * unit;
}
