import { addDays } from './days.js';

/** That a game was begun, or that it was won. */
export interface Outcome {
  readonly game: string;
  readonly kind: 'begun' | 'won';
  /** As `Date.now()` gives it. */
  readonly at: number;
  /** The day of a series, or the picture of a gallery, that it was the puzzle of. */
  readonly day?: string;
  readonly image?: string;
  readonly onItsDay?: boolean;
  /** Of a win. */
  readonly elapsed?: number;
  readonly assisted?: boolean;
  /** Names its options, where they have an inspection. */
  readonly event?: string;
}

export interface Statistics {
  played: number;
  won: number;
  /** Days in a row whose puzzle was begun on its day and won. It stands until a whole day is missed. */
  streak: number;
  longestStreak: number;
  /** Milliseconds, of unassisted wins. */
  best: number | null;
  average: number | null;
  /** With `inspection`: the mean of the last 5 or 12 unassisted wins under these rules, without the best and the worst. */
  ao5?: number | null;
  ao12?: number | null;
}

/** Adds the wins that are known only from the scores. */
export function withOlderWins(
  noted: readonly Outcome[],
  wins: readonly { id: string; date: string; elapsed: number; assisted: boolean }[],
): Outcome[] {
  const known = new Set(noted.flatMap(({ game, kind }) => (kind === 'won' ? game : [])));
  const older = wins
    .filter(({ id }) => !known.has(id))
    .map(({ id, date, elapsed, assisted }): Outcome => ({
      game: id,
      kind: 'won',
      at: Date.parse(date),
      elapsed,
      assisted,
    }));
  return [...older, ...noted];
}

const meanOf = (times: readonly number[]): number => Math.round(times.reduce((sum, time) => sum + time) / times.length);

function rollingAverages(wins: readonly Outcome[]): Pick<Statistics, 'ao5' | 'ao12'> {
  const times = [...wins].sort((a, b) => a.at - b.at).map(({ elapsed = 0 }) => elapsed);
  const ofLast = (count: number): number | null =>
    times.length < count
      ? null
      : meanOf(
          times
            .slice(-count)
            .sort((a, b) => a - b)
            .slice(1, -1),
        );
  return { ao5: ofLast(5), ao12: ofLast(12) };
}

export function statisticsOf(outcomes: readonly Outcome[], today: string, event?: string): Statistics {
  const wins = [...new Map(outcomes.flatMap((one) => (one.kind === 'won' ? [[one.game, one] as const] : []))).values()];
  const times = wins.flatMap(({ assisted, elapsed = 0 }) => (assisted ? [] : elapsed));
  const begunInTime = new Set(outcomes.flatMap(({ onItsDay, day }) => (onItsDay ? day : [])));
  const days = [...new Set(wins.flatMap(({ day }) => (day && begunInTime.has(day) ? day : [])))].sort();
  /** The length of the run that ends on each day. */
  const runs = new Map<string, number>();
  for (const day of days) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return {
    played: new Set(outcomes.map(({ game }) => game)).size,
    won: wins.length,
    streak: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    longestStreak: Math.max(0, ...runs.values()),
    best: times.length ? times.reduce((least, time) => Math.min(least, time)) : null,
    average: times.length ? meanOf(times) : null,
    ...(event && rollingAverages(wins.filter((win) => win.event === event && !win.assisted))),
  };
}
