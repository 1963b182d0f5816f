import { same } from '../../core/data.js';
import type { Point } from '../../shell/stage/geometry.js';
import type { Node } from '../../shell/stage/konva.js';
import type { Gesture } from '../../shell/stage/pointer.js';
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
  readonly #host: ViewHost<CubeTypes>;
  /** The cube's shape, whose attributes `yaw` and `pitch` are the camera on show. */
  readonly #cube: Node;
  #goal: Camera;
  /** Of two fingers, only the later one steers. */
  #steering?: Point;

  constructor(host: ViewHost<CubeTypes>, cube: Node) {
    this.#host = host;
    this.#cube = cube;
    this.#goal = host.values.camera;
    this.#show(this.#goal);
  }

  /** Where it is now, perhaps on its way to where `values.camera` has it. */
  get shown(): Camera {
    return [this.#cube.getAttr('yaw') as number, this.#cube.getAttr('pitch') as number];
  }

  /** Glides to the camera in force, if that has changed. */
  catchUp(): void {
    const [from, to] = [this.shown, this.#host.values.camera];
    if (same(to, this.#goal)) return;
    this.#goal = to;
    // The short way round.
    this.#show([to[0] + wrap(from[0] - to[0]), to[1] + wrap(from[1] - to[1])]);
    this.#show(to, GLIDE_MILLISECONDS);
  }

  /** Ends a glide at once. */
  arrive(): void {
    if (this.#host.stage.tweens.moves(this.#cube)) this.#show(this.#goal);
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
      usesDrag: true,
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

  #show([yaw, pitch]: Camera, duration = 0): void {
    this.#host.stage.tweens.start(this.#cube, { yaw, pitch }, { duration });
  }
}
