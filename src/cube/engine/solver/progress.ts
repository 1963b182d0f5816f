/** Work that yields how far it has come, from 0 to 1, where it knows that. */
export type Work<Result> = Generator<number | void, Result>;

/** Runs `work` as the stretch of a longer job that lies between two fractions of it. */
export function* between<Result>(from: number, to: number, work: Work<Result>): Generator<number, Result> {
  for (let done = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    done = step.value ?? done;
    yield from + (to - from) * done;
  }
}
