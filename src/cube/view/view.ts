import { same } from '../../core/data.js';
import { problemOf } from '../../core/errors.js';
import type { Change } from '../../core/match.js';
import type { Point, Rect } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import { type Layer, paintedShape } from '../../shell/stage/layer.js';
import { OnDemand } from '../../shell/on-demand.js';
import type { Control } from '../../shell/ui/button.js';
import type { View, ViewHost } from '../../shell/view.js';
import type { Camera } from '../engine/attributes.js';
import type { CubeStep, CubeTypes } from '../engine/game.js';
import { checkMask, shadesOf } from '../engine/mask.js';
import { type Turn, inverse, spell } from '../engine/turn.js';
import { BODY, paletteOf } from '../drawing/colors.js';
import { netLayout, planLayout } from '../drawing/flat-layouts.js';
import { Controls } from './controls.js';
import type { FaceImages } from './face-images.js';
import type { HintGuide } from './hint-guide.js';
import { hintGuideFrom } from './hint-loader.js';
import type { Lasting } from './lasting.js';
import { dragLayer } from './drag.js';
import { LONGEST_QUEUE, Motion } from './motion.js';
import { Orbit } from './orbit.js';
import { type Look, Painter } from './painter.js';
import { cornersOf, stickerAt } from '../drawing/planes.js';
import type { Scene } from './scene.js';
import { Solid } from './solid.js';
import { renderFaces, tellFace, tellTurns } from './words.js';

/** For a quarter turn at a speed of 1. A demonstration is slower, as it is there to be followed. */
const TURN_MILLISECONDS = 190;
const DEMONSTRATION_MILLISECONDS = 420;

const loadFaceImages = () => import('./face-images.js');
const loadFlat = () => import('./flat.js');

/** A finger on a sticker. */
interface Grip {
  /** Its layer, as far round as it is. */
  twist?: Turn;
  /** The turn that it has been let go to finish. */
  finish?: Turn;
}

export class CubeView implements View<CubeTypes> {
  readonly #host: ViewHost<CubeTypes>;
  readonly #lasting: Lasting;
  readonly #size: number;
  readonly #layer: Layer;
  readonly #motion: Motion;
  readonly #orbit: Orbit;
  readonly #controls: Controls;
  readonly #onDemand: OnDemand;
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

  constructor(host: ViewHost<CubeTypes>, lasting: Lasting) {
    this.#host = host;
    this.#lasting = lasting;
    this.#size = host.match.deal.options.size;
    const cube = paintedShape((context) => this.#paint(context));
    this.#layer = host.stage.addLayer().add(cube);
    this.#motion = new Motion(host.stage, () => this.#layer.redraw());
    this.#orbit = new Orbit(host, cube);
    const onDemand = (this.#onDemand = new OnDemand(host, () => {
      this.layout();
      host.refresh();
    }));
    const readFace = (face: number): void => host.announce(tellFace(host, this.#shadesNow, face));
    this.#controls = new Controls(host, lasting, this.#orbit, readFace, onDemand);
  }

  get ready(): Promise<void> | undefined {
    return this.#onDemand.ready;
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
    const Faces = values.faceImages && this.#onDemand.get('the pictures', loadFaceImages)?.FaceImages;
    if (Faces) this.#faces ??= new Faces(this.#host, this.#lasting, this.#onDemand);
    this.#faces?.catchUp();
    // Somebody's real cube has no grey stickers.
    this.#takeMask(this.#lasting.painted() ? undefined : (this.#host.match.deal.options.mask ?? values.mask));
    this.#painted = this.#shades = undefined;
    this.#orbit.catchUp();
    this.#layer.redraw();
  }

  stepped(change?: Change<CubeTypes>): void {
    const { twist, finish } = this.#grip ?? {};
    const { playback } = this.#lasting;
    this.#grip = this.#shades = undefined;
    this.#guide?.stepped(change?.by === 'player');
    this.#faces?.stepped(change);
    if (!change) return this.#motion.finish();
    if (finish) return this.#motion.add([finish], TURN_MILLISECONDS, twist?.amount);
    const { kind, step } = change;
    const turns = kind === 'undo' ? inverse(step.turns.slice(0, LONGEST_QUEUE)) : step.turns;
    const duration = playback.stepCount && kind !== 'play' ? DEMONSTRATION_MILLISECONDS : TURN_MILLISECONDS;
    this.#motion.add(turns, duration / this.speed);
  }

  describe({ turns }: CubeStep): string {
    return tellTurns(this.#host, turns);
  }

  hint(move: string): string {
    return this.#makeGuide()?.show(move) ?? '';
  }

  locate(what: unknown): Rect | undefined {
    const size = this.#size;
    const index = Number(what === '' ? NaN : (what ?? NaN));
    const { planes, areas } = this.#scene(this.#host.values.camera);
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
    this.#orbit.arrive();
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
    this.#lasting.playback.stop();
    return dragLayer(press, hit, this.#size, scene.unit, {
      turned: (twist) => {
        if (grip !== this.#grip) return;
        if (!grip.twist) this.#motion.finish();
        grip.twist = this.#guide?.widen(twist) ?? twist;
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

  controls(): Control[] {
    return this.#controls.inToolbar();
  }

  renderOver(): unknown {
    const turn = this.#guide?.turn;
    return this.#controls.renderOver(turn && spell(turn, this.#size));
  }

  renderBelow(): unknown {
    return [this.#guide?.render(), this.#controls.renderBelow()];
  }

  renderHelp(): unknown {
    return this.#controls.renderHelp();
  }

  renderAccessible(): unknown {
    return renderFaces(this.#host, this.#shadesNow);
  }

  destroy(): void {
    this.#painter?.release();
    this.#onDemand.destroy();
    this.#faces?.destroy();
  }

  #makeGuide(): HintGuide | undefined {
    const Guide = hintGuideFrom(this.#onDemand);
    return (this.#guide ??= Guide && new Guide(this.#host, this.#lasting, this.#onDemand, () => this.#layer.redraw()));
  }

  #scene(camera: Camera = this.#orbit.shown): Scene {
    const { stage, values } = this.#host;
    const size = this.#size;
    if (!this.#flat) return new Solid(size, stage, camera);
    const layout = (values.view === 'plan' ? planLayout : netLayout)(size, stage);
    const flat = this.#onDemand.get('the flat view', loadFlat);
    return { ...layout, paint: (context, painter, twist) => flat?.paintFlat(context, painter, size, layout, twist) };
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
      // Once round, like not at all, is no move.
      const moves = amount & 3;
      grip.finish = { ...twist, amount };
      if (!moves || !this.#host.play(spell(grip.finish, this.#size))) {
        this.#motion.add([{ ...twist, amount: moves ? 0 : amount }], TURN_MILLISECONDS, twist.amount);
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
