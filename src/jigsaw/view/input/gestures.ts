import { clamp } from '../../../core/data.js';
import { type Point, distance } from '../../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../../shell/stage/pointer.js';
import { minus } from '../../engine/pattern.js';
import { boxOf, boxRound, rectOf, union } from '../box.js';
import { CHOSEN } from '../state/interaction.js';
import type { InputNeeds } from './needs.js';
import { dragPiece } from './piece-drag.js';
import { Taps } from './taps.js';
import { swipeTray } from './tray-gesture.js';

/** A finger may miss a piece by this many pixels. */
const FINGER_SLACK = 12;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

interface Finger {
  point: Point;
  /** What it does alone. It is dropped when a second finger makes a pinch. */
  gesture?: Gesture;
}

const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Decides what each pointer does, by what it goes down on. */
export class Gestures {
  readonly #taps: Taps;
  readonly #fingers = new Set<Finger>();

  constructor(private readonly needs: InputNeeds) {
    this.#taps = new Taps(needs);
  }

  hover(point: Point): string | undefined {
    const { interaction } = this.needs;
    interaction.hovered = this.#pieceAt(point);
    if (interaction.space) return 'move';
    if (interaction.held) return 'pointer';
    return interaction.hovered === undefined ? undefined : 'grab';
  }

  wheel(point: Point, { ctrlKey, metaKey, deltaX, deltaY, deltaMode }: WheelEvent): boolean {
    const { host, camera, tray } = this.needs;
    const pixels = (deltaY + deltaX) * (deltaMode ? 30 : 1);
    // The tray is like any box that scrolls: at its end, the page goes on.
    if (!ctrlKey && !metaKey) return tray.covers(point) && tray.scrollBy(pixels);
    // A pinch on a touchpad comes in small steps, and a wheel in large ones.
    if (host.offers('zoom')) camera.zoomBy(Math.exp(clamp(-pixels, -25, 25) / 100), point);
    return host.offers('zoom');
  }

  press(press: Press): Gesture | undefined {
    const { interaction, actions, host } = this.needs;
    actions.set({ byKeys: false });
    if (!press.touch) return this.#alone(press);
    // While one finger drags, a tap of another turns what it holds.
    if (interaction.dragging.size) return { end: (_, tap) => tap && actions.turn() };
    const [other] = this.#fingers;
    if (!other) return this.#track({ point: press, gesture: this.#alone(press) });
    if (this.#fingers.size > 1 || !host.offers('zoom')) return undefined;
    other.gesture?.cancel?.();
    other.gesture = undefined;
    return this.#track({ point: press });
  }

  /** A finger does its own gesture. Without one it pinches, and pans once the other finger has gone. */
  #track(finger: Finger): Gesture {
    const { camera } = this.needs;
    this.#fingers.add(finger);
    return {
      scrolls: finger.gesture?.scrolls,
      move: (point) => {
        const from = finger.point;
        const still = [...this.#fingers].find((one) => one !== finger)?.point;
        finger.point = point;
        if (finger.gesture) return finger.gesture.move?.(point);
        if (!still) return camera.pan(minus(point, from));
        camera.zoomBy(distance(point, still) / (distance(from, still) || 1), midway(from, still), midway(point, still));
      },
      end: (point, tap) => {
        this.#fingers.delete(finger);
        finger.gesture?.end?.(point, tap);
      },
      cancel: () => {
        this.#fingers.delete(finger);
        finger.gesture?.cancel?.();
      },
    };
  }

  #pieceAt(point: Point, slack = 0): number | undefined {
    const { host, tray, camera, table, interaction } = this.needs;
    if (!host.playable) return undefined;
    if (tray.covers(point)) return tray.pieceAt(point);
    const spot = camera.toTable(point);
    const chosen = interaction.holds.get(CHOSEN);
    if (!chosen) return table.pieceAt(spot, slack / camera.scale);
    // What has been lifted lies above all else.
    const reach = table.geometry.unit * 0.6 + slack / camera.scale;
    const hovering = chosen.carried || tray.holds(chosen.piece) ? [] : chosen.pieces;
    return hovering.find((piece) => distance(table.board.at(piece), spot) < reach) ?? table.pieceAt(spot);
  }

  /** The gesture of the mouse, or of a finger that is the only one down. */
  #alone(press: Press): Gesture | undefined {
    const { host, interaction, actions, tray, camera, table } = this.needs;
    const { button, shiftKey, ctrlKey, metaKey } = press.event;
    if (button === MIDDLE_BUTTON || (interaction.space && !button)) {
      interaction.space &&= 'used';
      return this.#pan(press);
    }
    const piece = this.#pieceAt(press, press.touch ? FINGER_SLACK : 0);
    if (button) {
      if (button !== RIGHT_BUTTON || piece === undefined || !table.board.options.rotation) return undefined;
      actions.turn(piece);
      return {};
    }
    if (tray.covers(press)) return this.#inTray(press, piece);
    const adding = shiftKey || ctrlKey || metaKey;
    if (piece !== undefined) return this.#drag(press, piece, adding || interaction.selecting);
    if (host.playable && (!press.touch || interaction.selecting)) return this.#lasso(press, adding);
    const end = (point: Point, tap: boolean): void => void (tap && this.#taps.tap(point));
    return camera.zoomedIn ? { ...this.#pan(press), end } : { scrolls: true, end };
  }

  /** With `toggles`, a tap puts the piece in the selection or takes it out. */
  #drag(press: Press, piece: number, toggles = false): Gesture {
    const { interaction, actions } = this.needs;
    const tapped = (point: Point): void => {
      if (toggles && !interaction.holds.has(CHOSEN)) actions.toggle(piece);
      else this.#taps.tap(point, piece);
      // Unless the tap has passed it on.
      actions.putBack(interaction.holds.get(press.event.pointerId));
    };
    return dragPiece(this.needs, press, piece, { tapped, liftsAtOnce: !toggles });
  }

  #inTray(press: Press, piece?: number): Gesture {
    const { tray } = this.needs;
    const takePiece = piece === undefined ? undefined : () => this.#drag(press, piece);
    tray.halt();
    if (takePiece && !press.touch) return takePiece();
    return swipeTray(tray, press, (point) => this.#taps.tap(point, piece), takePiece);
  }

  #pan(from: Point): Gesture {
    return {
      cursor: 'move',
      move: (point) => {
        this.needs.camera.pan(minus(point, from));
        from = point;
      },
    };
  }

  #lasso(press: Point, adding: boolean): Gesture {
    const { camera, interaction, actions, table } = this.needs;
    const start = boxRound(camera.toTable(press), 0);
    const cancel = (): void => actions.set({ lasso: undefined });
    return {
      move: (point) => {
        actions.putBack(interaction.holds.get(CHOSEN));
        actions.set({ lasso: rectOf(union(start, boxRound(camera.toTable(point), 0))) });
      },
      end: (point) => {
        const { lasso, selection } = interaction;
        if (!lasso) return this.#taps.tap(point);
        actions.select([...(adding ? selection : []), ...table.within(boxOf(lasso))]);
        cancel();
      },
      cancel,
    };
  }
}
