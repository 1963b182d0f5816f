import { OFFSETS } from '../../core/directions.js';
import { clamp } from '../../core/data.js';
import { letterOf } from '../../shell/keyboard.js';
import type { Point } from '../../shell/stage/geometry.js';
import { minus } from '../engine/pattern.js';
import type { Gestures } from './gestures.js';
import { project } from './lens.js';
import type { Parts } from './parts.js';
import { tellPiece, tellSpot } from './speech.js';

const STEP_MILLISECONDS = 90;
/** The cells that an arrow key covers with Shift. */
const STRIDE = 5;

/** Play by keys alone: a cursor picks a piece, and carries it from cell to cell. */
export class Keys {
  readonly #parts: Parts;
  readonly #gestures: Gestures;

  constructor(parts: Parts, gestures: Gestures) {
    this.#parts = parts;
    this.#gestures = gestures;
  }

  /** Returns whether it used the key. */
  down(event: KeyboardEvent): boolean {
    const { host, hand, tray, board } = this.#parts;
    const { key, shiftKey, repeat } = event;
    const way = key.startsWith('Arrow') && OFFSETS[key.slice(5).toLowerCase() as keyof typeof OFFSETS];
    const letter = letterOf(event);
    if (key === ' ') return !!(this.#gestures.space ??= 'down');
    if (!host.playable) return false;
    if (way) {
      if (hand.held) this.#step(way[0] * (shiftKey ? STRIDE : 1), way[1] * (shiftKey ? STRIDE : 1));
      else this.#look(way[0], way[1]);
    } else if (key === 'Enter') {
      if (!repeat) this.#liftOrDrop();
    } else if (key === 'PageDown' || key === 'PageUp') {
      this.#next(key === 'PageUp' ? -1 : 1);
    } else if (key === 'Home' && hand.held) {
      this.#carryTo(board.pattern.homes[0]);
    } else if (key === 'Escape' && (hand.held || hand.selection.size)) {
      if (hand.held) this.#pointAt(hand.held.piece);
      else hand.select([]);
    } else if (letter === 'S' && host.offers('select') && hand.cursor !== undefined) {
      hand.toggle(hand.cursor);
    } else if (letter === 'T' && tray.shown && hand.current !== undefined) {
      hand.lift(hand.current);
      hand.stow();
    } else {
      return false;
    }
    return true;
  }

  /** Space acts as it comes up, since while it is down the mouse may pan with it. */
  up({ key }: KeyboardEvent): void {
    if (key !== ' ') return;
    if (this.#gestures.space === 'down' && this.#parts.host.playable) this.#liftOrDrop();
    this.#gestures.space = undefined;
  }

  #liftOrDrop(): void {
    const { hand, host, board } = this.#parts;
    if (hand.held?.spot) return hand.drop();
    if (hand.held) return this.#pointAt(hand.held.piece);
    if (hand.cursor === undefined) this.#next(1);
    const piece = hand.current!;
    hand.lift(piece);
    if (board.inTray[piece]) this.#carryTo(board.pattern.homes[0]);
    host.announce(`${host.text('lifted')} ${tellPiece(this.#parts, piece)}`);
  }

  #pointAt(piece: number): void {
    const { hand, tray, camera, board, host } = this.#parts;
    hand.putBack();
    hand.point(piece, true);
    this.#gestures.hovered = undefined;
    if (tray.holds(piece)) tray.reveal(piece);
    else camera.reveal(board.at(piece));
    host.announce(tellPiece(this.#parts, piece));
  }

  /** Goes to the next piece that is not in its place, in the order of the tray. */
  #next(step: number): void {
    const { board, spread, hand } = this.#parts;
    const shown = board.order.filter(
      (piece) => piece === hand.cursor || !(spread.isHidden(piece) || board.isHome(piece)),
    );
    const at = shown.indexOf(hand.cursor!);
    this.#pointAt(shown.at(at < 0 ? Math.min(0, step) : (at + step) % shown.length) ?? 0);
  }

  /** Goes to the nearest piece that way. */
  #look(across: number, down: number): void {
    const { board, spread, hand, tray, camera } = this.#parts;
    const from = hand.cursor;
    if (from === undefined) return hand.current === undefined ? this.#next(1) : this.#pointAt(hand.current);
    const placeOf = (piece: number): Point =>
      tray.holds(piece) ? tray.placeOf(piece) : project(camera.goal, board.at(piece));
    const start = placeOf(from);
    let [best, least] = [from, Infinity];
    for (const piece of board.order) {
      const { x, y } = minus(placeOf(piece), start);
      const ahead = x * across + y * down;
      const cost = ahead + Math.abs(x * down - y * across) * 3;
      if (ahead > 2 && cost < least && !spread.isHidden(piece)) [best, least] = [piece, cost];
    }
    this.#pointAt(best);
  }

  #step(across: number, down: number): void {
    const { board, hand } = this.#parts;
    const { pattern, layout } = board;
    const { x, y, width, height } = layout.table;
    const [column, row] = pattern.cellAt(hand.held!.spot ?? board.at(hand.held!.piece));
    const wanted = pattern.centre(column + across, row + down);
    const [marginX, marginY] = [pattern.width, pattern.height];
    const inside = {
      x: clamp(wanted.x, x + marginX, x + width - marginX),
      y: clamp(wanted.y, y + marginY, y + height - marginY),
    };
    this.#carryTo(board.holds(wanted) ? wanted : pattern.centre(...pattern.cellAt(inside)));
  }

  #carryTo(spot: Point): void {
    const { hand, camera, host } = this.#parts;
    hand.point(hand.current, true);
    hand.carry(spot, { duration: STEP_MILLISECONDS });
    camera.reveal(spot);
    host.announce(tellSpot(this.#parts, spot));
  }
}
