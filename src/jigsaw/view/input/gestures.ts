import { windowOf } from '../../../shell/host.js';
import { type Point, distance } from '../../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../../shell/stage/pointer.js';
import { NONE, minus } from '../../engine/pattern.js';
import { boxOf, boxRound, rectOf, union } from '../box.js';
import { CHOSEN, type Hold } from '../state/interaction.js';
import { Fingers } from './fingers.js';
import type { InputNeeds } from './needs.js';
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

  constructor(private readonly needs: InputNeeds) {
    this.#taps = new Taps(needs);
    this.#fingers = new Fingers(needs);
  }

  hover(point: Point): string | undefined {
    const { interaction } = this.needs;
    interaction.byTouch = false;
    interaction.hovered = this.#pieceAt(point);
    if (interaction.space) return 'move';
    if (interaction.held) return 'pointer';
    if (interaction.hovered !== undefined) return 'grab';
    return this.#pansAt(point) ? 'move' : undefined;
  }

  press(press: Press): Gesture | undefined {
    const { interaction, actions, host } = this.needs;
    const fingers = this.#fingers;
    actions.set({ byKeys: false, byTouch: press.touch });
    if (!press.touch) return this.#alone(press);
    if (host.values.multitouch) return this.#amongMany(press);
    // While one finger drags, a tap of another turns what it holds.
    if (interaction.dragging.size) return { end: (_, tap) => tap && actions.turn() };
    if (!fingers.count) return fingers.track(press, this.#alone(press));
    if (fingers.count > 1 || !host.offers('zoom')) return undefined;
    fingers.joinInPinch();
    return fingers.track(press);
  }

  /** The gesture of a finger on a table that several people share. */
  #amongMany(press: Press): Gesture | undefined {
    const { interaction, actions, tray, camera, table, host } = this.needs;
    const spot = camera.toTable(press);
    const gapTo = ({ piece, carried }: Hold): number => distance(carried?.spot ?? table.board.at(piece), spot);
    const [nearest] = interaction.inHand.sort((a, b) => gapTo(a) - gapTo(b));
    const gap = nearest ? gapTo(nearest) - table.geometry.unit / 2 : Infinity;
    const onPiece = gap > 0 && this.#pieceAt(press, FINGER_SLACK) !== undefined;
    if (onPiece || tray.covers(press)) return this.#alone(press);
    const end = (point: Point, tap: boolean): void => {
      if (!tap) return;
      if (gap * camera.scale >= HAND_SPAN) this.#taps.tap(point);
      else if (interaction.inHand.includes(nearest)) actions.turn(nearest.piece);
    };
    // One finger moves the table only while nobody is carrying anything.
    const gesture = nearest ? { end } : this.#alone(press);
    // A browser that scrolls hears no other finger, so it may only where there is somewhere to go.
    const page = windowOf(host.element);
    const pageScrolls = !host.isFullscreen() && page.document.documentElement.scrollHeight > page.innerHeight;
    return this.#fingers.track(press, { ...gesture, scrolls: gesture?.scrolls && pageScrolls });
  }

  /** Whether the mouse would pan from a point: in a close view, the built part is a handle for the table. */
  #pansAt(point: Point): boolean {
    const { camera, table, tray, host } = this.needs;
    if (!camera.zoomedIn || tray.covers(point)) return false;
    const owner = table.board.pattern.ownerAt(camera.toTable(point));
    return !host.playable || (owner !== NONE && table.isLocked(owner));
  }

  #pieceAt(point: Point, slack = 0): number | undefined {
    const { host, tray, camera, table, interaction, actions } = this.needs;
    if (!host.playable) return undefined;
    if (tray.covers(point)) {
      const piece = tray.pieceAt(point);
      return piece !== undefined && actions.isFree(piece) ? piece : undefined;
    }
    const spot = camera.toTable(point);
    const chosen = interaction.holds.get(CHOSEN);
    if (!chosen) return table.pieceAt(spot, slack / camera.scale);
    // What has been lifted lies above all else.
    const reach = table.geometry.unit * 0.6 + slack / camera.scale;
    const hovering = chosen.carried || tray.holds(chosen.piece) ? [] : chosen.pieces;
    return hovering.find((piece) => distance(table.board.at(piece), spot) < reach) ?? table.pieceAt(spot);
  }

  /** The gesture of a pointer, whatever others there are. */
  #alone(press: Press): Gesture | undefined {
    const { host, interaction, actions, tray, camera, table } = this.needs;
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
    if (tray.covers(press)) return this.#inTray(press, piece);
    const adding = shiftKey || ctrlKey || metaKey;
    if (piece !== undefined) return this.#drag(press, piece, adding || interaction.selecting);
    const lassoes = interaction.selecting || (!press.touch && (adding || !this.#pansAt(press)));
    if (host.playable && lassoes) return this.#lasso(press, adding);
    const end = (point: Point, tap: boolean): void => void (tap && this.#taps.tap(point));
    return camera.zoomedIn ? { ...this.#pan(press), end } : { scrolls: true, end };
  }

  /** With `toggles`, a tap puts the piece in the selection or takes it out. */
  #drag(press: Press, piece: number, toggles = false): Gesture {
    const { interaction, actions, host, table } = this.needs;
    const chosen = interaction.holds.get(CHOSEN);
    // A piece that a tap has lifted may be meant for this spot, unless it may be somebody else's.
    const awaited = chosen && (!host.values.multitouch || !press.touch || chosen.pieces.includes(piece));
    const tapped = (point: Point): void => {
      if (toggles && !interaction.holds.has(CHOSEN)) actions.toggle(piece);
      // A script may have put it in its place meanwhile.
      else if (!table.isLocked(piece)) this.#taps.tap(point, piece);
      // Unless the tap has passed it on.
      actions.putBack(interaction.holds.get(press.event.pointerId));
    };
    return dragPiece(this.needs, press, piece, { tapped, liftsAtOnce: !toggles && !awaited });
  }

  #inTray(press: Press, piece?: number): Gesture {
    const { tray } = this.needs;
    const take = (one: number): Gesture => this.#drag(press, one);
    tray.halt();
    if (piece !== undefined && !press.touch) return take(piece);
    return swipeTray(this.needs, press, { piece, take, tapped: (point) => this.#taps.tap(point, piece) });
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
