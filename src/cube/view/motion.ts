import { reducedMotion } from '../../shell/stage/motion-preference.js';
import type { Stage } from '../../shell/stage/stage.js';
import { EASE_OUT } from '../../shell/stage/tweens.js';
import { Cube } from '../engine/cube.js';
import { type Turn, inverse } from '../engine/turn.js';

/** Of a longer burst, only the end is shown. */
export const LONGEST_QUEUE = 8;

interface Queued {
  readonly turn: Turn;
  /** The amount that it starts from, where a finger has already turned it part of the way. */
  readonly start: number;
  readonly duration: number;
}

/** The turns that the board has made and the picture has yet to. */
export class Motion {
  /** The turn under way, as far as it has come. */
  twist?: Turn;
  readonly #stage: Stage;
  readonly #redraw: () => void;
  #queue: Queued[] = [];
  #progress = 0;
  #shownStickers?: Uint16Array;
  #stop?: () => void;

  constructor(stage: Stage, redraw: () => void) {
    this.#stage = stage;
    this.#redraw = redraw;
  }

  /** The turns still to be shown. */
  get unshown(): Turn[] {
    return this.#queue.map(({ turn }) => turn);
  }

  /** The stickers of `cube` as they were before the turns still to be shown. The same array until they change. */
  stickersOf(cube: Cube): Uint16Array {
    return (this.#shownStickers ??= new Cube(cube.size, cube.stickers).play(inverse(this.unshown)).stickers);
  }

  /** `duration` is for a quarter turn with nothing waiting behind it. */
  add(turns: readonly Turn[], duration: number, start = 0): void {
    if (turns.length >= LONGEST_QUEUE) this.finish();
    for (const turn of turns.slice(-LONGEST_QUEUE)) {
      this.#queue.push({ turn, start, duration: duration * (0.6 + 0.4 * Math.abs(turn.amount - start)) });
    }
    if (this.#queue.splice(0, this.#queue.length - LONGEST_QUEUE).length) this.#shownStickers = undefined;
    let last = performance.now();
    this.#stop ??= this.#stage.everyFrame((now) => {
      this.#advance(reducedMotion() ? Infinity : now - last);
      last = now;
      return true;
    });
  }

  /** Jumps to the end of every turn. */
  finish(): void {
    this.#stop?.();
    this.#stop = this.twist = this.#shownStickers = undefined;
    this.#queue = [];
    this.#progress = 0;
    this.#redraw();
  }

  #advance(milliseconds: number): void {
    const queue = this.#queue;
    while (queue.length) {
      const { turn, start, duration } = queue[0];
      // Each turn that waits hurries the one on show, so that the picture never falls far behind.
      const pace = queue.length / duration;
      this.#progress += milliseconds * pace;
      milliseconds = (this.#progress - 1) / pace;
      if (milliseconds >= 0) {
        queue.shift();
        this.#progress = 0;
        this.#shownStickers = undefined;
        continue;
      }
      // From rest a layer gathers speed. From a finger it already has some.
      const time = start ? this.#progress : this.#progress ** 1.3;
      this.twist = { ...turn, amount: start + (turn.amount - start) * EASE_OUT(time) };
      return this.#redraw();
    }
    this.finish();
  }
}
