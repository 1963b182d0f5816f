import { same } from '../../core/util/data.js';
import type { Point } from '../../shell/stage/geometry.js';
import type { Node } from '../../shell/stage/konva.js';
import type { Gesture } from '../../shell/stage/pointer.js';
import type { ViewHost } from '../../shell/stage/view.js';
import { type Camera, USUAL_CAMERA } from '../engine/attributes.js';
import type { CubeTypes } from '../engine/game.js';
import { isFrontal, suitsHints, wrap } from './cameras.js';

const GLIDE_MS = 200;
/** A move that the player didn't make is slower, so that the eye can follow it. */
const AUTO_GLIDE_MS = 500;
/** For a drag across the cube's square of the stage. */
const DEGREES = 220;

/** The camera. Where the player leaves it is kept as their choice, so that it outlasts a deal. */
export class Orbit {
  readonly #host: ViewHost<CubeTypes>;
  /** The cube's layer, whose attributes `yaw` and `pitch` are the camera on show. */
  readonly #cube: Node;
  #goal: Camera;
  /** A temporary camera. It is dropped once `values.camera` differs from `insteadOf`. */
  #temporary?: { camera: Camera; insteadOf: Camera };
  #glideMs = GLIDE_MS;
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

  /** Where it comes to rest. */
  get resting(): Camera {
    const { camera } = this.#host.values;
    return this.#temporary && same(this.#temporary.insteadOf, camera) ? this.#temporary.camera : camera;
  }

  /** Whether the camera is so far from the front that "right" or F would seem to mean another face. */
  get isAwayFromFront(): boolean {
    return this.#host.values.view === '3d' && !isFrontal(this.resting);
  }

  /** Moves to a camera that suits a hint: the author's if it faces the front, and otherwise the default. */
  faceFront(): void {
    const authored = this.#host.settings.authored('camera') as Camera;
    if (!suitsHints(this.resting)) this.#moveTo(isFrontal(authored) ? authored : USUAL_CAMERA);
  }

  /** For a step of a lesson, which its author wrote for their own camera. */
  faceLesson(): void {
    if (this.isAwayFromFront) this.#moveTo(this.#host.settings.authored('camera') as Camera);
  }

  /** Goes there for this game only. */
  showTemporarily(camera: Camera): void {
    this.#temporary = { camera, insteadOf: this.#host.values.camera };
    this.#glideMs = AUTO_GLIDE_MS;
    this.catchUp();
  }

  /** Glides to the camera in force, if that has changed. */
  catchUp(): void {
    const [from, to] = [this.shown, this.resting];
    const duration = this.#glideMs;
    this.#glideMs = GLIDE_MS;
    if (to !== this.#temporary?.camera) this.#temporary = undefined;
    if (same(to, this.#goal)) return;
    this.#goal = to;
    // The short way round.
    this.#show([to[0] + wrap(from[0] - to[0]), to[1] + wrap(from[1] - to[1])]);
    this.#show(to, duration);
  }

  /** Ends a glide at once. */
  finishGlide(): void {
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

  #moveTo(camera: Camera): void {
    const host = this.#host;
    if (host.values.view !== '3d' || same(camera, this.resting)) return;
    this.#temporary = undefined;
    this.#glideMs = AUTO_GLIDE_MS;
    host.choose('camera', same(camera, host.settings.authored('camera')) ? undefined : camera);
  }

  #moved([yaw, pitch]: Camera, right: number, down: number): Camera {
    // Upside down, the cube must spin the other way to go with the finger.
    return [wrap(yaw + (Math.abs(wrap(pitch)) > 90 ? right : -right)), wrap(pitch + down)];
  }

  #show([yaw, pitch]: Camera, duration = 0): void {
    this.#host.stage.tweens.start(this.#cube, { yaw, pitch }, { duration });
  }
}
