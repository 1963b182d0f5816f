import { same } from '../../core/util/data.js';
import { problemOf } from '../../core/util/errors.js';
import type { Change } from '../../core/game/match.js';
import type { Point, Rect } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import type { Layer } from '../../shell/stage/layer.js';
import type { Control } from '../../shell/ui/button.js';
import type { View, ViewHost } from '../../shell/stage/view.js';
import type { Camera } from '../engine/attributes.js';
import type { CubeStep, CubeTypes } from '../engine/game.js';
import { checkMask, shadesOf } from '../engine/mask.js';
import { type Turn, inverse, spell } from '../engine/turn.js';
import { BODY, paletteOf } from '../drawing/colors.js';
import { netLayout, planLayout } from '../drawing/flat-layouts.js';
import { faceImages, hints } from '../features.js';
import { paintFlat } from './flat.js';
import { Controls } from './controls.js';
import type { FaceImages } from './face-images.js';
import type { HintGuide } from './hint-guide.js';
import type { CubeServices } from './services.js';
import { cameraForResult } from './cameras.js';
import { dragLayer, widen } from './drag.js';
import { LONGEST_QUEUE, Motion } from './motion.js';
import { Orbit } from './orbit.js';
import { type Look, Painter } from './painter.js';
import { cornersOf, stickerAt } from '../drawing/planes.js';
import type { Scene } from './scene.js';
import { Solid } from './solid.js';
import { renderFaces, describeFace, describeTurns } from './words.js';

/** For a quarter turn at a speed of 1. A demonstration is slower, as it is there to be followed. */
const TURN_MS = 190;
const DEMONSTRATION_MS = 420;

/** A finger on a sticker. */
interface Grip {
  /** The dragged layer, with how far it has turned so far. */
  twist?: Turn;
  /** Set on release: the full turn that the animation completes. */
  finish?: Turn;
}

export class CubeView implements View<CubeTypes> {
  readonly #host: ViewHost<CubeTypes>;
  readonly #services: CubeServices;
  readonly #size: number;
  readonly #layer: Layer;
  readonly #motion: Motion;
  readonly #orbit: Orbit;
  readonly #controls: Controls;
  /** Both are missing until there is a use for them. */
  #guide?: HintGuide;
  #faces?: FaceImages;
  #painter?: Painter;
  /** The stickers that the painter has, and the mask over them. */
  #painted?: Uint16Array;
  #mask?: string;
  #givenMask?: string;
  #shades?: Uint16Array;
  #grip?: Grip;
  #resultShown = false;

  constructor(host: ViewHost<CubeTypes>, services: CubeServices) {
    this.#host = host;
    this.#services = services;
    this.#size = host.match.deal.options.size;
    this.#layer = host.stage.addPaintedLayer((context) => this.#paint(context));
    this.#motion = new Motion(host.stage, () => this.#layer.redraw());
    this.#orbit = new Orbit(host, this.#layer);
    const readFace = (face: number): void => host.announce(describeFace(host, this.#shadesNow, face));
    this.#controls = new Controls(host, services, this.#orbit, readFace);
  }

  get speed(): number {
    return this.#host.values.speed;
  }

  get #flat(): boolean {
    return this.#host.values.view !== '3d';
  }

  get #shadesNow(): Uint16Array {
    return (this.#shades ??= shadesOf(this.#host.match.board.cube.stickers, this.#size, this.#mask));
  }

  layout(): void {
    const { theme, stage, values } = this.#host;
    const look: Look = {
      colors: paletteOf(values.colors).map(({ property, color }) => theme.color(property, color)),
      body: theme.color('cube', BODY),
      outline: theme.forced ? theme.color('text') : theme.dark ? '#4a505e' : undefined,
      letters: values.letters || theme.forced ? theme.font : undefined,
      pixels: this.#scene().unit * stage.pixelRatio,
    };
    if (!same(look, this.#painter?.look)) {
      this.#painter?.release();
      this.#painter = new Painter(this.#size, look);
    }
    if (values.method === 'beginner') this.#makeGuide();
    const Faces = values.faceImages && this.#host.feature(faceImages)?.FaceImages;
    if (Faces) this.#faces ??= new Faces(this.#host, this.#services);
    this.#faces?.catchUp();
    // Somebody's real cube has no grey stickers.
    this.#takeMask(this.#services.painted() ? undefined : (this.#host.match.deal.options.mask ?? values.mask));
    this.#painted = this.#shades = undefined;
    this.#orbit.catchUp();
    this.#showResult();
    this.#layer.redraw();
  }

  stepped(change?: Change<CubeTypes>): void {
    const { twist, finish } = this.#grip ?? {};
    const { playback } = this.#services;
    this.#grip = this.#shades = undefined;
    this.#guide?.stepped(change?.by === 'player');
    this.#faces?.stepped(change);
    // Choosing a camera renders the tag, which has to wait until the match has told everyone of this step.
    if (playback.stepCount && !playback.strayed && this.#orbit.isAwayFromFront)
      queueMicrotask(() => this.#orbit.faceLesson());
    if (this.#host.match.completed) this.#showResult();
    if (!change) return this.#motion.finish();
    if (finish) return this.#motion.add([finish], TURN_MS, twist?.amount);
    const { kind, step } = change;
    const turns = kind === 'undo' ? inverse(step.turns.slice(0, LONGEST_QUEUE)) : step.turns;
    const duration = playback.stepCount && kind !== 'play' ? DEMONSTRATION_MS : TURN_MS;
    this.#motion.add(turns, duration / this.speed);
  }

  describe({ turns }: CubeStep): string {
    return describeTurns(this.#host, turns);
  }

  hint(move: string): string {
    this.#orbit.faceFront();
    return this.#makeGuide()?.show(move) ?? '';
  }

  locate(what: unknown): Rect | undefined {
    const size = this.#size;
    const index = Number(what === '' ? NaN : (what ?? NaN));
    const { planes, areas } = this.#scene(this.#orbit.resting);
    const [face, column, row] = [Math.floor(index / size ** 2), index % size, Math.floor(index / size) % size];
    const plane = Number.isInteger(index) && planes[face];
    if (!plane || row >= areas[face][3]) return undefined;
    const corners = cornersOf(plane, [column, row, column + 1, row + 1]);
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }

  press(press: Press): Gesture | undefined {
    const host = this.#host;
    this.#orbit.finishGlide();
    const scene = this.#scene();
    const hit = stickerAt(scene, this.#size, press);
    const { button, isPrimary } = press.event;
    const touching = hit || this.#grip;
    // A second finger takes the whole cube, and the first lets go of its layer.
    this.#release(0);
    if (!hit || button || !isPrimary || !host.playable) {
      // Beside the cube, a pinch and the other mouse buttons belong to the page.
      if (this.#flat || (!touching && (button || !isPrimary))) return undefined;
      return this.#orbit.drag(press, press.touch && !touching && !host.isFullscreen());
    }
    const grip: Grip = (this.#grip = {});
    this.#services.playback.stop();
    return dragLayer(press, hit, this.#size, scene.unit, {
      turned: (twist) => {
        if (grip !== this.#grip) return;
        if (!grip.twist) this.#motion.finish();
        grip.twist = widen(twist, this.#guide?.turn ?? this.#services.playback.due, this.#size);
        this.#layer.redraw();
      },
      settle: (amount) => grip === this.#grip && this.#release(amount),
    });
  }

  hover(point: Point): string | undefined {
    return stickerAt(this.#scene(), this.#size, point) ? 'grab' : this.#flat ? undefined : 'move';
  }

  key(event: KeyboardEvent): boolean {
    return this.#controls.key(event);
  }

  adjustControls(controls: readonly Control[]): Control[] {
    return controls.map((one) => (one.key && this.#controls.takesShortcut(one.key) ? { ...one, key: undefined } : one));
  }

  describeKeys(): string {
    return this.#host.text(this.#controls.keysPhrase);
  }

  controls(): Control[] {
    return this.#controls.inToolbar();
  }

  renderOver(): unknown {
    const turn = this.#guide?.turn;
    return this.#controls.renderOver(turn && !this.#orbit.isAwayFromFront ? spell(turn, this.#size) : undefined);
  }

  renderBelow(): unknown {
    return [this.#guide?.render(this.#orbit), this.#controls.renderBelow()];
  }

  renderHelp(): unknown {
    return this.#controls.renderHelp();
  }

  renderAccessible(): unknown {
    return renderFaces(this.#host, this.#shadesNow);
  }

  destroy(): void {
    this.#painter?.release();
    this.#faces?.destroy();
  }

  #makeGuide(): HintGuide | undefined {
    const Guide = this.#host.feature(hints)?.HintGuide;
    return (this.#guide ??= Guide && new Guide(this.#host, this.#services, () => this.#layer.redraw()));
  }

  #scene(camera: Camera = this.#orbit.shown): Scene {
    const { stage, values } = this.#host;
    const size = this.#size;
    if (!this.#flat) return new Solid(size, stage, camera);
    const layout = (values.view === 'plan' ? planLayout : netLayout)(size, stage);
    return { ...layout, paint: (context, painter, twist) => paintFlat(context, painter, size, layout, twist) };
  }

  /** What an exercise has built may lie out of sight, as a cross does. */
  #showResult(): void {
    const { match } = this.#host;
    if (this.#resultShown || !match.completed || !match.deal.options.goal) return;
    this.#resultShown = true;
    const camera = cameraForResult(this.#shadesNow, this.#size, this.#orbit.resting);
    if (camera) this.#orbit.showTemporarily(camera);
  }

  /** Whether a mask fits can be told only here, where the size is known. */
  #takeMask(mask?: string): void {
    if (mask === this.#givenMask) return;
    this.#givenMask = mask;
    this.#mask = undefined;
    try {
      this.#mask = mask && checkMask(mask, this.#size);
    } catch (error) {
      this.#host.fail(problemOf(error, 'attribute'));
    }
  }

  /** Lets go of the layer that is held, to come to rest at `amount`. */
  #release(amount: number): void {
    const grip = this.#grip;
    if (grip?.twist) {
      const { twist } = grip;
      // Zero or four quarter turns change nothing, so they are no move.
      const moves = amount & 3;
      grip.finish = { ...twist, amount };
      if (!moves || !this.#host.play(spell(grip.finish, this.#size))) {
        this.#motion.add([{ ...twist, amount: moves ? 0 : amount }], TURN_MS, twist.amount);
      }
    }
    this.#grip = undefined;
  }

  #paint(context: CanvasRenderingContext2D): void {
    const painter = this.#painter;
    if (!painter) return;
    const stickers = this.#motion.stickersOf(this.#host.match.board.cube);
    if (stickers !== this.#painted) {
      this.#painted = stickers;
      painter.stickers = shadesOf(stickers, this.#size, this.#mask);
      painter.pictures = this.#faces?.show(stickers, this.#motion.unshown);
    }
    const [scene, twist] = [this.#scene(), this.#grip?.twist ?? this.#motion.twist];
    scene.paint(context, painter, twist);
    if (!twist) this.#guide?.paint(context, scene, stickers);
  }
}
