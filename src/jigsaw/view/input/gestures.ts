import { windowOf } from '../../../shell/host.js';
import { type Point, distance } from '../../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../../shell/stage/pointer.js';
import { NONE, minus } from '../../engine/pattern.js';
import { boxOf, boxRound, rectOf, union } from '../bounds.js';
import { NO_POINTER, type Hold } from '../state/interaction.js';
import { Fingers } from './fingers.js';
import type { InputDeps } from './deps.js';
import { dragPiece } from './piece-drag.js';
import { Taps } from './taps.js';
import { swipeTray } from './tray-gesture.js';

/** A finger may miss a piece by this many pixels. */
const FINGER_SLACK = 12;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** With `multitouch`, a tap turns a piece that is held within a hand's span of it. */
const HAND_SPAN = 220;

/** Decides what each pointer does, by what it goes down on. */
export class Gestures {
  readonly #taps: Taps;
  readonly #fingers: Fingers;
  #mouse?: Point;

  constructor(private readonly deps: InputDeps) {
    this.#taps = new Taps(deps);
    this.#fingers = new Fingers(deps);
  }

  /** Looks again at what is under the mouse, as the tray closes up when a piece has been sent away. */
  hoverAgain(): void {
    if (this.#mouse && this.deps.interaction.hovered !== undefined) this.hover(this.#mouse);
  }

  hover(point: Point): string | undefined {
    const { interaction } = this.deps;
    this.#mouse = point;
    interaction.byTouch = false;
    interaction.hovered = this.#pieceAt(point);
    if (interaction.space) return 'move';
    if (interaction.held) return 'pointer';
    if (interaction.hovered !== undefined) return 'grab';
    return this.#pansAt(point) ? 'move' : undefined;
  }

  press(press: Press): Gesture | undefined {
    const { interaction, actions, host } = this.deps;
    const fingers = this.#fingers;
    actions.set({ byKeys: false, byTouch: press.touch });
    if (!press.touch) return this.#singlePointer(press);
    if (host.values.multitouch) return this.#multitouch(press);
    // While one finger drags, a tap of another turns what it holds.
    if (interaction.dragging.size) return { end: (_, tap) => tap && actions.turn() };
    if (!fingers.count) return fingers.track(press, this.#singlePointer(press));
    if (fingers.count > 1 || !host.offers('zoom')) return undefined;
    fingers.joinInPinch();
    return fingers.track(press);
  }

  /** The gesture of a finger on a table that several people share. */
  #multitouch(press: Press): Gesture | undefined {
    const { interaction, actions, tray, camera, table, host } = this.deps;
    const spot = camera.toTable(press);
    const gapTo = ({ piece, carried }: Hold): number => distance(carried?.spot ?? table.board.at(piece), spot);
    const [nearest] = interaction.pointerHolds.sort((a, b) => gapTo(a) - gapTo(b));
    const gap = nearest ? gapTo(nearest) - table.geometry.unit / 2 : Infinity;
    const onPiece = gap > 0 && this.#pieceAt(press, FINGER_SLACK) !== undefined;
    if (onPiece || tray.covers(press)) return this.#singlePointer(press);
    const end = (point: Point, tap: boolean): void => {
      if (!tap) return;
      if (gap * camera.scale >= HAND_SPAN) this.#taps.tap(point);
      else if (interaction.pointerHolds.includes(nearest)) actions.turn(nearest.piece);
    };
    // One finger moves the table only while nobody is carrying anything.
    const gesture = nearest ? { end } : this.#singlePointer(press);
    // While the page scrolls other touches are lost, so that is allowed only if the page can scroll.
    const page = windowOf(host.element);
    const pageScrolls = !host.isFullscreen() && page.document.documentElement.scrollHeight > page.innerHeight;
    return this.#fingers.track(press, { ...gesture, scrolls: gesture?.scrolls && pageScrolls });
  }

  /** Whether the mouse would pan from a point: in a close view, the built part is a handle for the table. */
  #pansAt(point: Point): boolean {
    const { camera, table, tray, host } = this.deps;
    if (!camera.zoomedIn || tray.covers(point)) return false;
    const owner = table.board.pattern.ownerAt(camera.toTable(point));
    return !host.playable || (owner !== NONE && table.isLocked(owner));
  }

  #pieceAt(point: Point, slack = 0): number | undefined {
    const { host, tray, camera, table, interaction, actions } = this.deps;
    if (!host.playable) return undefined;
    if (tray.covers(point)) {
      const piece = tray.pieceAt(point);
      return piece !== undefined && actions.isFree(piece) ? piece : undefined;
    }
    const spot = camera.toTable(point);
    const chosen = interaction.holds.get(NO_POINTER);
    if (!chosen) return table.pieceAt(spot, slack / camera.scale);
    // What has been lifted lies above all else.
    const reach = table.geometry.unit * 0.6 + slack / camera.scale;
    const hovering = chosen.carried || tray.hasPiece(chosen.piece) ? [] : chosen.pieces;
    return hovering.find((piece) => distance(table.board.at(piece), spot) < reach) ?? table.pieceAt(spot);
  }

  /** The gesture of a pointer, whatever others there are. */
  #singlePointer(press: Press): Gesture | undefined {
    const { host, interaction, actions, tray, camera, table } = this.deps;
    const { button, shiftKey, ctrlKey, metaKey } = press.event;
    if (button === MIDDLE_BUTTON || (interaction.space && !button)) {
      interaction.space &&= 'used';
      return this.#pan(press);
    }
    const piece = this.#pieceAt(press, press.touch ? FINGER_SLACK : 0);
    if (button) {
      if (button !== RIGHT_BUTTON) return undefined;
      if (piece === undefined || !table.board.options.rotation) return camera.zoomedIn ? this.#pan(press) : undefined;
      actions.turn(piece);
      return {};
    }
    const adding = shiftKey || ctrlKey || metaKey;
    if (tray.covers(press)) return this.#inTray(press, piece, adding || interaction.selecting);
    if (piece !== undefined) return this.#drag(press, piece, adding || interaction.selecting);
    const lassoes = interaction.selecting || (!press.touch && (adding || !this.#pansAt(press)));
    if (host.playable && lassoes) return this.#lasso(press, adding);
    const end = (point: Point, tap: boolean): void => void (tap && this.#taps.tap(point));
    return camera.zoomedIn
      ? { ...this.#pan(press), ...(press.touch && this.#pageScrolling()), end }
      : { scrolls: true, end };
  }

  /** As in any box that scrolls, a swipe that starts at the table's end and heads beyond it is the page's. */
  #pageScrolling(): Gesture {
    const { camera, host } = this.deps;
    if (host.isFullscreen() || (camera.canPan('y', 1) && camera.canPan('y', -1))) return {};
    const scrollsAlong = ({ x, y }: Point): boolean => Math.abs(y) > Math.abs(x) && !camera.canPan('y', y);
    return { scrolls: true, usesDrag: true, scrollsAlong };
  }

  /** With `toggles`, a tap puts the piece in the selection or takes it out. */
  #drag(press: Press, piece: number, toggles = false): Gesture {
    const { interaction, actions, host, table } = this.deps;
    const chosen = interaction.holds.get(NO_POINTER);
    // If a tap has lifted a piece, this press may be its destination. With multitouch it may be another player's.
    const awaited = chosen && (!host.values.multitouch || !press.touch || chosen.pieces.includes(piece));
    const tapped = (point: Point): void => {
      if (toggles && !interaction.holds.has(NO_POINTER)) actions.toggle(piece);
      // A script may have put it in its place meanwhile.
      else if (!table.isLocked(piece)) this.#taps.tap(point, piece);
      // Unless the tap has passed it on.
      actions.putBack(interaction.holds.get(press.event.pointerId));
    };
    return dragPiece(this.deps, press, piece, { tapped, liftsAtOnce: !toggles && !awaited });
  }

  #inTray(press: Press, piece: number | undefined, toggles: boolean): Gesture {
    const { tray, actions } = this.deps;
    const take = (one: number): Gesture => this.#drag(press, one, toggles);
    tray.stopScrolling();
    if (piece !== undefined && !press.touch) return take(piece);
    const tapped = (point: Point): void =>
      toggles && piece !== undefined ? actions.toggle(piece) : this.#taps.tap(point, piece);
    return swipeTray(this.deps, press, { piece, take, tapped });
  }

  #pan(from: Point): Gesture {
    return {
      cursor: 'move',
      move: (point) => {
        this.deps.camera.pan(minus(point, from));
        from = point;
      },
    };
  }

  #lasso(press: Point, adding: boolean): Gesture {
    const { camera, interaction, actions, table } = this.deps;
    const start = boxRound(camera.toTable(press), 0);
    const cancel = (): void => actions.set({ lasso: undefined });
    return {
      move: (point) => {
        actions.putBack(interaction.holds.get(NO_POINTER));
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
