import { lerp } from '../../shell/stage/geometry.js';
import { type Stage, easeOut } from '../../shell/stage/stage.js';

/** Numbers that ease towards a goal, which may change on the way. */
export class Glide<Values extends Record<keyof Values, number>> {
  now: Values;
  goal: Values;
  #stop?: () => void;

  constructor(
    private readonly stage: Stage,
    start: Values,
    private readonly changed: () => void,
  ) {
    this.now = this.goal = start;
  }

  get resting(): boolean {
    return this.now === this.goal;
  }

  /** With no `duration` it jumps. */
  to(goal: Values, duration = 0): void {
    const from = this.now;
    const show = (fraction: number): void => {
      const between = (key: string) => [
        key,
        lerp(from[key as keyof Values], goal[key as keyof Values], easeOut(fraction)),
      ];
      this.now = fraction < 1 ? (Object.fromEntries(Object.keys(from).map(between)) as Values) : goal;
      this.changed();
    };
    this.#stop?.();
    this.goal = goal;
    if (duration) this.#stop = this.stage.animate(duration, show);
    else show(1);
  }
}
