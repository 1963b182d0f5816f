import { html, nothing } from 'lit';
import { canonical, same } from '../../core/data.js';
import { quote } from '../../core/errors.js';
import type { Change } from '../../core/match.js';
import { letterOf } from '../../shell/keyboard.js';
import type { Runtime } from '../../shell/runtime.js';
import type { Point, Rect } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import type { Layer } from '../../shell/stage/stage.js';
import type { Control } from '../../shell/ui/controls.js';
import type { View, ViewHost } from '../../shell/view.js';
import type { Camera } from '../engine/attributes.js';
import type { CubeStep, CubeTypes } from '../engine/game.js';
import { FACES } from '../engine/geometry.js';
import { maskFits } from '../engine/mask.js';
import { type Turn, inverse, spell } from '../engine/turn.js';
import { paintArrow } from './arrow.js';
import { schemeOf } from './colors.js';
import { dragLayer } from './drag.js';
import { TurnKeys } from './keys.js';
import { LONGEST_QUEUE, Motion } from './motion.js';
import { Net } from './net.js';
import { Orbit } from './orbit.js';
import { type Look, Painter } from './painter.js';
import { renderPlaybackBar, stepTo, togglePlay } from './playback-bar.js';
import type { Playback } from './playback.js';
import { type Scene, cornersOf, stickerAt } from './scene.js';
import { Solid } from './solid.js';
import type { TurnPad } from './turn-pad.js';
import { renderFaces, shadesOf, tellFace, tellTurns } from './words.js';

/** For a quarter turn at a speed of 1. A demonstration is slower, as it is there to be followed. */
const TURN_MILLISECONDS = 190;
const DEMONSTRATION_MILLISECONDS = 420;
const ARROW_DEGREES = 30;

/** What belongs to the tag, and so outlasts a view. */
export interface Lasting {
  readonly runtime: Runtime<CubeTypes>;
  readonly playback: Playback;
  readonly pad: TurnPad;
}

export class CubeView implements View<CubeTypes> {
  readonly #host: ViewHost<CubeTypes>;
  readonly #lasting: Lasting;
  readonly #size: number;
  readonly #layer: Layer;
  readonly #motion: Motion;
  readonly #orbit: Orbit;
  readonly #keys = new TurnKeys();
  #painter?: Painter;
  /** The stickers that the painter has, and the mask over them. */
  #painted?: Uint16Array;
  #mask?: string;
  #refusedMask?: string;
  #shades?: Uint16Array;
  /** The layer that a finger holds, as far round as it is. A new object for each drag. */
  #held?: { twist?: Turn };
  #hint?: Turn;
  #faceRead = -1;

  constructor(host: ViewHost<CubeTypes>, lasting: Lasting) {
    const redraw = (): void => this.#layer.redraw();
    this.#host = host;
    this.#lasting = lasting;
    this.#size = host.match.deal.options.size;
    this.#layer = host.stage.addLayer((context) => this.#paint(context));
    this.#motion = new Motion(host.stage, redraw);
    this.#orbit = new Orbit(host, redraw);
  }

  get #flat(): boolean {
    return this.#host.values.view === 'net';
  }

  get #shadesNow(): Uint16Array {
    return (this.#shades ??= shadesOf(this.#host.match.board.cube.stickers, this.#size, this.#mask));
  }

  get #padOpen(): boolean {
    const { pad, runtime } = this.#lasting;
    // It is open from the start where the author has asked for it by name.
    return this.#host.offers('turns') && (pad.open ?? /turns|all/i.test(String(runtime.settings.property('controls'))));
  }

  layout(): void {
    const { theme, stage, values } = this.#host;
    const look: Look = {
      colors: [
        ...schemeOf(values.colors).map(({ color }, face) => theme.color(`sticker-${FACES[face].toLowerCase()}`, color)),
        theme.color('sticker-masked', '#70747c'),
      ],
      body: theme.color('cube', '#0b0c0f'),
      outline: theme.forced ? theme.color('text') : theme.dark ? '#4a505e' : undefined,
      letters: values.letters || theme.forced ? theme.font : undefined,
      pixels: this.#scene().unit * stage.pixelRatio,
    };
    if (!same(look, this.#painter?.look)) {
      this.#painter?.release();
      this.#painter = new Painter(this.#size, look);
    }
    this.#takeMask(values.mask);
    this.#painted = this.#shades = undefined;
    this.#orbit.follow();
    this.#layer.redraw();
  }

  stepped(change?: Change<CubeTypes>): void {
    const { match, values } = this.#host;
    const held = this.#held?.twist;
    this.#held = this.#hint = this.#shades = undefined;
    if (!change) return this.#motion.finish();
    const { kind, step, by } = change;
    if (kind === 'play') this.#lasting.playback.stop();
    const turns = kind === 'undo' ? inverse(step.turns.slice(0, LONGEST_QUEUE)) : step.turns;
    const duration = match.sequence && kind !== 'play' ? DEMONSTRATION_MILLISECONDS : TURN_MILLISECONDS;
    if (held && by === 'player' && this.#letGo) this.#motion.add([this.#letGo], TURN_MILLISECONDS, held.amount);
    else this.#motion.add(turns, duration / values.speed);
  }

  describe({ turns }: CubeStep): string {
    return tellTurns(this.#host, turns);
  }

  hint(move: string): string {
    const { turns } = this.#host.match.board.stepOf(move);
    this.#hint = turns[0];
    this.#layer.redraw();
    return `${this.#host.text('hint')}: ${tellTurns(this.#host, turns)}`;
  }

  locate(what: unknown): Rect | undefined {
    const size = this.#size;
    const index = Number(what === '' ? NaN : (what ?? NaN));
    const plane =
      Number.isInteger(index) && this.#scene(this.#host.values.camera).planes[Math.floor(index / size ** 2)];
    if (!plane) return undefined;
    const [column, row] = [index % size, Math.floor(index / size) % size];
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
    // A second finger takes the whole cube, and the first lets go of its layer.
    if (!isPrimary && this.#held) this.#release(0);
    if (!hit || button || !isPrimary || !host.playable) {
      const scrolls = press.touch && isPrimary && !hit && !this.#lasting.runtime.fullscreen.active;
      return this.#flat || (button && !hit) ? undefined : this.#orbit.drag(press, scrolls);
    }
    const held = (this.#held = {} as { twist?: Turn });
    return dragLayer(press, hit, this.#size, scene.unit, {
      follow: (twist) => {
        if (held !== this.#held) return;
        if (!held.twist) this.#lasting.playback.stop();
        if (!held.twist) this.#motion.finish();
        held.twist = twist;
        this.#layer.redraw();
      },
      settle: (amount) => held === this.#held && this.#release(amount),
    });
  }

  hover(point: Point): string | undefined {
    return stickerAt(this.#scene(), this.#size, point) ? 'grab' : this.#flat ? undefined : 'move';
  }

  key(event: KeyboardEvent): boolean {
    const host = this.#host;
    const { playback } = this.#lasting;
    const move = this.#keys.read(event);
    const arrow = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'].indexOf(event.key);
    const way = arrow % 2 ? 1 : -1;
    const stepping = !!host.match.sequence && host.offers('playback');
    host.refresh();
    if (move !== undefined) {
      if (move && !event.repeat) this.#type(move);
    } else if (stepping && event.key === ' ') {
      if (!event.repeat) togglePlay(playback);
    } else if (stepping && arrow >> 1 === 0 && !event.shiftKey) {
      stepTo(playback, playback.step + way);
    } else if (arrow >= 0 && !this.#flat) {
      this.#orbit.nudge(arrow < 2 ? way * ARROW_DEGREES : 0, arrow < 2 ? 0 : way * ARROW_DEGREES);
    } else if (letterOf(event) === 'C') {
      this.#faceRead = (this.#faceRead + (event.shiftKey ? 5 : 1) + 6) % 6;
      host.announce(tellFace(host, this.#shadesNow, this.#faceRead));
    } else return false;
    return true;
  }

  controls(): Control[] {
    const host = this.#host;
    const { text } = host;
    const [flat, padOpen] = [this.#flat, this.#padOpen];
    return [
      {
        name: 'view',
        label: text('net'),
        icon: 'M3 9.5h18v5H3zM8 4.5h5v15H8zM17 9.5v5',
        key: 'V',
        pressed: flat,
        run: () => host.choose('view', flat ? '3d' : 'net'),
      },
      {
        name: 'turns',
        icon: 'M4 5h6v6H4zM14 5h6v6h-6zM4 15h6v4H4zM14 15h6v4h-6z',
        key: 'T',
        pressed: padOpen,
        run: () => (this.#lasting.pad.open = !padOpen),
      },
    ];
  }

  renderOver(): unknown {
    const host = this.#host;
    const chip = this.#keys.pending || (this.#hint && spell(this.#hint, this.#size));
    const reset: Control = {
      name: 'resetView',
      icon: 'm12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
      run: () => host.choose('camera', undefined),
    };
    const moved = canonical(host.values.camera) !== canonical(this.#lasting.runtime.settings.authored('camera'));
    return html`${chip ? html`<b class="chip" aria-hidden="true">${chip}</b>` : nothing}
    ${moved && !this.#flat && host.offers('view') && host.values.toolbar ? html`<div class="corner">${host.button(reset)}</div>` : nothing}`;
  }

  renderBelow(): unknown {
    const host = this.#host;
    const { playback, pad } = this.#lasting;
    return [
      host.match.sequence && host.offers('playback') ? renderPlaybackBar(host, playback) : nothing,
      this.#padOpen && host.match.status !== 'won' ? pad.render(host) : nothing,
    ];
  }

  renderAccessible(): unknown {
    return renderFaces(this.#host, this.#shadesNow);
  }

  destroy(): void {
    this.#painter?.release();
  }

  #scene(camera: Camera = this.#orbit.shown): Scene {
    const { stage } = this.#host;
    return this.#flat ? new Net(this.#size, stage) : new Solid(this.#size, stage, camera);
  }

  /** Whether a mask fits can be told only here, where the size is known. */
  #takeMask(mask?: string): void {
    const size = this.#size;
    this.#mask = mask && maskFits(mask, size) ? mask : undefined;
    if (this.#mask || !mask || mask === this.#refusedMask) return;
    this.#refusedMask = mask;
    const message = `mask=${quote(mask)} can't be used. It has ${mask.length} characters, and this cube has ${6 * size * size} facelets.`;
    this.#lasting.runtime.failed({ code: 'attribute', message });
  }

  /** The turn that a drag has ended on, while it is being played. */
  #letGo?: Turn;

  #release(amount: number): void {
    const twist = this.#held?.twist;
    if (twist) {
      this.#letGo = { ...twist, amount };
      // A whole turn, like none, is no move.
      const played = amount & 3 && this.#host.play(spell(this.#letGo, this.#size));
      if (!played) this.#motion.add([{ ...twist, amount: amount & 3 ? 0 : amount }], TURN_MILLISECONDS, twist.amount);
    }
    this.#held = this.#letGo = undefined;
  }

  #type(move: string): void {
    const host = this.#host;
    try {
      host.match.board.stepOf(move);
    } catch {
      host.sound('refuse');
      return host.announce(host.text('noLayer', { move }));
    }
    host.play(move);
  }

  #paint(context: CanvasRenderingContext2D): void {
    const painter = this.#painter;
    if (!painter) return;
    const stickers = this.#motion.stickersOf(this.#host.match.board.cube);
    if (stickers !== this.#painted) painter.stickers = shadesOf((this.#painted = stickers), this.#size, this.#mask);
    const [scene, twist] = [this.#scene(), this.#held?.twist ?? this.#motion.twist];
    scene.paint(context, painter, twist);
    if (this.#hint && !twist) paintArrow(context, scene, this.#size, this.#hint);
  }
}
