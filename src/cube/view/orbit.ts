import { same } from '../../core/data.js';
import { type Point, lerp } from '../../shell/stage/geometry.js';
import type { Gesture } from '../../shell/stage/pointer.js';
import { easeOut } from '../../shell/stage/stage.js';
import type { ViewHost } from '../../shell/view.js';
import type { Camera } from '../engine/attributes.js';
import type { CubeTypes } from '../engine/game.js';

const GLIDE_MILLISECONDS = 200;
/** For a drag across the cube's square of the stage. */
const DEGREES = 220;

/** The same angle, from -180 to 180. */
const wrap = (degrees: number): number => degrees - Math.round(degrees / 360) * 360;

/** The camera. Where the player leaves it is kept as their choice, so that it outlasts a deal. */
export class Orbit {
  /** Where it is now, perhaps on its way to where `values.camera` has it. */
  shown: Camera;
  readonly #host: ViewHost<CubeTypes>;
  readonly #redraw: () => void;
  #goal: Camera;
  #stop?: () => void;
  /** Of two fingers, only the later one steers. */
  #steering?: Point;

  constructor(host: ViewHost<CubeTypes>, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
    this.shown = this.#goal = host.values.camera;
  }

  /** Glides to the camera in force, if that has changed. */
  follow(): void {
    const { values, stage } = this.#host;
    const [from, to] = [this.shown, values.camera];
    if (same(to, this.#goal)) return;
    this.#goal = to;
    this.#stop?.();
    this.#stop = stage.animate(GLIDE_MILLISECONDS, (fraction) => {
      const angle = (axis: number): number => lerp(to[axis] + wrap(from[axis] - to[axis]), to[axis], easeOut(fraction));
      this.#show([angle(0), angle(1)]);
    });
  }

  /** Ends a glide at once. */
  arrive(): void {
    this.#stop?.();
    if (this.#stop) this.#show(this.#goal);
    this.#stop = undefined;
  }

  /** As a drag of so many degrees to the right and down would. */
  nudge(right: number, down: number): void {
    this.#host.choose('camera', this.#moved(this.#goal, right, down));
  }

  drag(from: Point, scrolls: boolean): Gesture {
    const { stage } = this.#host;
    const start = this.shown;
    const scale = DEGREES / Math.min(stage.width, stage.height);
    const steers = (): boolean => this.#steering === from;
    this.#steering = from;
    return {
      scrolls,
      cursor: 'grabbing',
      move: ({ x, y }) => steers() && this.#show(this.#moved(start, (x - from.x) * scale, (y - from.y) * scale)),
      end: () => steers() && !same(this.shown, this.#goal) && this.#host.choose('camera', (this.#goal = this.shown)),
      // The page has taken the touch to scroll with, so it was never meant for the camera.
      cancel: () => steers() && this.#show(this.#goal),
    };
  }

  #moved([yaw, pitch]: Camera, right: number, down: number): Camera {
    // Upside down, the cube must spin the other way to go with the finger.
    return [wrap(yaw + (Math.abs(wrap(pitch)) > 90 ? right : -right)), wrap(pitch + down)];
  }

  #show(camera: Camera): void {
    this.shown = camera;
    this.#redraw();
  }
}
