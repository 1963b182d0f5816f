import { type Point, distance } from '../../../shell/stage/geometry.js';
import { NONE } from '../../engine/pattern.js';
import { NO_POINTER } from '../state/interaction.js';
import type { InputDeps } from './deps.js';
import { MOUSE_SNAP, TOUCH_SNAP } from './snap-assist.js';

const [DOUBLE_TAP_MS, DOUBLE_TAP_REACH] = [350, 24];
const PLACE_MS = 160;

/** One tap lifts a piece and the next puts it down. Two in quick succession turn it. */
export class Taps {
  /** More than one only where several people tap at once. */
  #recent: { piece: number; point: Point; time: number }[] = [];

  constructor(private readonly deps: InputDeps) {}

  /** A tap at a point of the stage, on `piece` if there is one. */
  tap(point: Point, piece?: number): void {
    const { interaction, actions, boxActions, tray, camera, table, host } = this.deps;
    const chosen = interaction.holds.get(NO_POINTER);
    const spot = camera.toTable(point);
    const tappedTwice = this.#noteTap(point, piece);
    const turned = tappedTwice !== undefined && table.board.options.rotation && interaction.holdOf(tappedTwice);
    if (turned) {
      this.#recent = this.#recent.filter((one) => one.piece !== tappedTwice);
      actions.turn(tappedTwice);
      if (turned.turns) actions.lift(turned.piece);
      else actions.putBack(turned);
    } else if (piece !== undefined && chosen?.pieces.includes(piece)) {
      actions.putBack(chosen);
    } else if (piece !== undefined && (!chosen || this.#isOtherChoice(piece, spot))) {
      actions.lift(piece);
      host.announce(host.text('lifted'));
    } else if (!chosen) {
      actions.select([]);
    } else if (tray.covers(point)) {
      boxActions.sendHold(chosen);
    } else {
      actions.carry(chosen, spot, { duration: PLACE_MS });
      actions.drop(chosen, (interaction.byTouch ? TOUCH_SNAP : MOUSE_SNAP) / camera.scale);
    }
  }

  /** Returns the piece of the tap before, if the two make a double tap. */
  #noteTap(point: Point, piece?: number): number | undefined {
    const time = performance.now();
    const recent = this.#recent.filter((one) => time - one.time < DOUBLE_TAP_MS);
    const first = recent.find((one) => distance(one.point, point) < DOUBLE_TAP_REACH);
    this.#recent = recent.filter((one) => one !== first);
    if (piece !== undefined) this.#recent.push({ piece, point, time });
    return first?.piece;
  }

  /** Whether a tap on `piece` asks for that one instead, and not for the one held to be put there. */
  #isOtherChoice(piece: number, spot: Point): boolean {
    const { tray, table } = this.deps;
    const { board } = table;
    return tray.hasPiece(piece) || (board.isSpare(piece) && board.pattern.ownerAt(spot) === NONE);
  }
}
