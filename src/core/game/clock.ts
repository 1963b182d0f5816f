/** A stopwatch, in whole milliseconds. It sets no timer. */
export class Clock {
  #accumulatedMs = 0;
  #since?: number;

  get elapsed(): number {
    return Math.floor(this.#accumulatedMs + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  /** Also stops the clock. */
  set elapsed(milliseconds: number) {
    this.#accumulatedMs = milliseconds;
    this.#since = undefined;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  set running(running: boolean) {
    if (running) this.#since ??= performance.now();
    else [this.#accumulatedMs, this.#since] = [this.elapsed, undefined];
  }
}
