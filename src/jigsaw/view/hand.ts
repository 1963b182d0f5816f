import type { Point } from '../../shell/stage/geometry.js';
import type { JigsawMove } from '../engine/moves.js';
import { minus, plus } from '../engine/pattern.js';
import type { Floater } from './floater.js';
import type { Pose } from './painter.js';
import type { Parts } from './parts.js';

const DROP_MILLISECONDS = 110;
const RETURN_MILLISECONDS = 200;

interface Held {
  /** The piece that the rest is held by. */
  readonly piece: number;
  readonly pieces: readonly number[];
  readonly floater: Floater;
  /** Steps that it has been turned, and where it has been carried, of which the board knows nothing yet. */
  turns: number;
  spot?: Point;
}

/** What the player holds and has selected, and the moves that come of it, by whatever device. */
export class Hand {
  held?: Held;
  selection: ReadonlySet<number> = new Set();
  /** The piece last touched, or pointed at by the keys. */
  current?: number;
  /** Whether the keys were used last, so that the current piece needs a mark. */
  byKeys = false;
  /** Whether a finger on the empty table draws the lasso. */
  selecting = false;
  readonly #parts: Parts;
  #playing = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get cursor(): number | undefined {
    return this.byKeys && !this.held && !this.#parts.overlay.finished ? this.current : undefined;
  }

  /** The piece that a button acts on. */
  get chosen(): number | undefined {
    const [selected] = this.selection;
    return this.held?.piece ?? selected ?? this.current;
  }

  /** On the grid, the cell that the piece in hand would drop into. */
  get target(): [piece: number, pose: Pose] | undefined {
    const { pattern, options } = this.#parts.board;
    const { held } = this;
    if (!held?.spot || options.snap !== 'grid' || held.floater.air.goal.size !== 1) return undefined;
    return [held.piece, { ...pattern.centre(...pattern.cellAt(held.spot)), turn: this.#turnOf(held) }];
  }

  point(piece: number | undefined, byKeys = this.byKeys): void {
    const { overlay, scene, tray, host } = this.#parts;
    if (byKeys || this.byKeys) overlay.redraw();
    [this.current, this.byKeys] = [piece, byKeys];
    if (!host.values.edgesOnly) return;
    scene.changed();
    tray.changed();
  }

  /** Selects some pieces, and all that are joined to them. */
  select(pieces: readonly number[]): void {
    const { board, scene, host } = this.#parts;
    if (!pieces.length && !this.selection.size) return;
    this.selection = new Set(board.withGroups(pieces));
    if (pieces.length) host.announce(host.text('selected', { count: this.selection.size }));
    scene.changed();
    host.refresh();
  }

  /** Adds a piece on the table to the selection, or takes it out. */
  toggle(piece: number): void {
    const { group, inTray } = this.#parts.board;
    const others = [...this.selection].filter((one) => group[one] !== group[piece]);
    if (!inTray[piece]) this.select(this.selection.has(piece) ? others : [...others, piece]);
  }

  /** Picks a piece up with its group, or with the selection that it is part of. */
  lift(piece: number): Held {
    const { overlay } = this.#parts;
    if (this.held?.piece === piece) return this.held;
    this.putBack();
    overlay.landAll();
    const pieces = this.#blockOf(piece);
    const floater = overlay.float(pieces);
    floater.lift(floater.air.now.size);
    this.point(piece);
    this.#parts.host.refresh();
    return (this.held = { piece, pieces, floater, turns: 0 });
  }

  /** Takes what is held to a point of the table. */
  carry(spot: Point, { overTray = false, duration = 0 } = {}): void {
    const { tray, camera } = this.#parts;
    const { held } = this;
    if (!held) return;
    const size = overTray && held.pieces.length === 1 ? tray.scale / camera.lens.scale : 1;
    if (size !== held.floater.air.goal.size) held.floater.lift(size);
    held.floater.place.to((held.spot = spot), duration);
  }

  /** Puts what is held down where it has been carried. */
  drop(): void {
    const { board } = this.#parts;
    const { held } = this;
    if (!held?.spot) return this.putBack();
    const { piece, pieces, spot } = held;
    const { angle, sides } = board.pattern;
    const turns = held.turns % sides;
    if (pieces.length === board.groupOf(piece).length) {
      const rotation = board.options.rotation && { rotation: this.#turnOf(held) * angle };
      return this.#release({ piece, x: spot.x, y: spot.y, ...rotation }, spot);
    }
    const pivot = board.pivot(pieces);
    const way = minus(spot, plus(pivot, board.swing(minus(board.at(piece), pivot), turns)));
    this.#release({ pieces: board.leaders(pieces), dx: way.x, dy: way.y, turn: turns * angle }, spot);
  }

  /** Returns what is held to the tray. */
  stow(): void {
    const { held } = this;
    if (!held || this.#parts.board.inTray[held.piece]) return this.putBack();
    this.#release({ stow: held.pieces }, held.floater.place.now);
    this.select([]);
  }

  putBack(): void {
    this.held?.floater.settle(RETURN_MILLISECONDS);
    this.held = undefined;
  }

  /** Turns one step clockwise: what is held, or else `piece` with its group or selection. */
  turn(piece = this.chosen): void {
    const { board, overlay } = this.#parts;
    if (piece === undefined || !board.options.rotation) return;
    if (!this.held?.pieces.includes(piece)) this.putBack();
    const { held } = this;
    if (held?.spot) return this.#turnInHand(held);
    if (!held) overlay.landAll();
    const pieces = held?.pieces ?? this.#blockOf(piece);
    const { angle, sides } = board.pattern;
    const alone = pieces.length === board.groupOf(piece).length && !board.inTray[piece];
    const floater = held?.floater ?? overlay.float(pieces, alone ? board.at(piece) : board.pivot(pieces));
    const turns = (held?.turns ?? 0) + 1;
    const move = alone
      ? { piece, ...board.at(piece), rotation: ((board.turn[piece] + turns) % sides) * angle }
      : { pieces: board.leaders(pieces), dx: 0, dy: 0, turn: turns * angle };
    this.point(piece);
    if (!held) {
      if (!this.#play(move)) this.#refuse(board.at(piece));
      return floater.settle(RETURN_MILLISECONDS);
    }
    // What can't be turned where it is may still be turned on its way elsewhere.
    if (!this.#play(move)) return this.#turnInHand(held);
    held.turns = 0;
    if (board.withGroups(pieces).length > pieces.length || board.isHome(piece)) this.putBack();
    else floater.settle(RETURN_MILLISECONDS, 1);
  }

  /** After any step. One that was not its own may have changed what it holds. */
  stepped(joined: boolean): void {
    if (!this.#playing) this.putBack();
    if (!this.#playing || joined) this.select([]);
  }

  /** The pieces that go with one, itself first. Taking a piece that is not selected ends the selection. */
  #blockOf(piece: number): number[] {
    if (!this.selection.has(piece)) this.select([]);
    return [...new Set([piece, ...(this.selection.size ? this.selection : this.#parts.board.groupOf(piece))])];
  }

  #turnOf({ piece, turns }: Held): number {
    const { board } = this.#parts;
    return (board.turn[piece] + turns) % board.pattern.sides;
  }

  #turnInHand(held: Held): void {
    const { host, board } = this.#parts;
    held.turns++;
    held.floater.turnBy(1);
    host.announce(host.text('turned', { degrees: this.#turnOf(held) * board.pattern.angle }));
  }

  #play(move: JigsawMove): boolean {
    this.#playing = true;
    try {
      return this.#parts.host.play(move);
    } finally {
      this.#playing = false;
    }
  }

  #release(move: JigsawMove, spot: Point): void {
    const { floater } = this.held!;
    this.held = undefined;
    const played = this.#play(move);
    if (!played) this.#refuse(spot);
    floater.settle(played && !('stow' in move) ? DROP_MILLISECONDS : RETURN_MILLISECONDS);
  }

  #refuse(spot: Point): void {
    const { host, overlay } = this.#parts;
    overlay.refuse(spot);
    host.sound('refuse');
    host.announce(host.text('refused'));
  }
}
