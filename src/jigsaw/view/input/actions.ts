import type { Change } from '../../../core/game/match.js';
import type { Point, Rect } from '../../../shell/stage/geometry.js';
import type { ViewHost } from '../../../shell/stage/view.js';
import { type PieceBoard, touchedBy } from '../../engine/board.js';
import type { JigsawTypes } from '../../engine/game.js';
import type { JigsawMove } from '../../engine/moves.js';
import { minus, plus } from '../../engine/pattern.js';
import { NO_POINTER, type Hold, type Interaction, type Owner } from '../state/interaction.js';
import { inPiles, isScattered } from '../state/piles.js';
import type { Table } from '../state/table.js';
import { assistedSpot } from './snap-assist.js';

const REFUSAL_MS = 700;

type Host = Pick<ViewHost<JigsawTypes>, 'play' | 'text' | 'announce' | 'sound' | 'refresh' | 'stage'>;

/** What the player can do with pieces, by whatever device. It changes the interaction, and makes the moves. */
export class PieceActions {
  readonly #board: PieceBoard;
  /** Set while a move of its own is being played, with the hold that the move is of. */
  #playing?: { readonly hold?: Hold };
  #refusalTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly interaction: Interaction,
    private readonly table: Table,
  ) {
    this.#board = table.board;
  }

  /** Makes a piece the current one. */
  setCurrent(current: number | undefined, byKeys = this.interaction.byKeys): void {
    this.set({ current, byKeys });
  }

  /** Sets fields that need only a repaint. */
  set(
    change: Partial<Pick<Interaction, 'current' | 'byKeys' | 'byTouch' | 'hint' | 'refusal' | 'misplaced'>> & {
      lasso?: Rect;
    },
  ): void {
    Object.assign(this.interaction, change);
    this.host.stage.requestFrame();
  }

  /** Selects some pieces, and all that are joined to them. Locked ones are left out. */
  select(pieces: readonly number[]): void {
    const { host, interaction } = this;
    if (!pieces.length && !interaction.selection.size) return;
    interaction.selection = new Set(this.#board.withGroups(pieces.filter((piece) => !this.table.isLocked(piece))));
    if (interaction.selection.size) host.announce(host.text('selected', { count: interaction.selection.size }));
    host.stage.requestFrame();
    host.refresh();
  }

  /** Adds a piece to the selection, or takes it out. */
  toggle(piece: number): void {
    const { group } = this.#board;
    const { selection } = this.interaction;
    const others = [...selection].filter((one) => group[one] !== group[piece]);
    this.select(selection.has(piece) ? others : [...others, piece]);
  }

  /** Whether the player may pick a piece up: it is neither locked nor in another hand. */
  isFree(piece: number): boolean {
    return !this.table.isLocked(piece) && !this.interaction.pointerHolds.some(({ pieces }) => pieces.includes(piece));
  }

  /** Picks a piece up with its group, or with the selection that it is part of. A hold by that piece changes owner. */
  lift(piece: number, owner: Owner = NO_POINTER): Hold {
    const { interaction } = this;
    const existing = interaction.holdOf(piece);
    const hold = existing?.piece === piece ? existing : this.#newHold(piece);
    for (const [other, theirs] of interaction.holds) {
      if (other === owner || other === NO_POINTER || hold.pieces.includes(theirs.piece)) interaction.release(theirs);
    }
    interaction.holds.set(owner, hold);
    this.setCurrent(piece);
    this.host.refresh();
    return hold;
  }

  /** Takes a hold to a point of the table. */
  carry(hold: Hold, spot: Point, { overTray = false, overTabs = false, duration = 0 } = {}): void {
    hold.carried = { spot, overTray: overTray && hold.pieces.length === 1, overTabs, duration };
    this.host.stage.requestFrame();
  }

  /** Puts a hold down where it has been carried, or at a fit that is within `snapReach` of that. */
  drop(hold: Hold, snapReach = 0): void {
    const board = this.#board;
    const { piece, pieces, carried } = hold;
    this.putBack(hold);
    if (!carried) return;
    if (hold.followers) return void this.gather([piece, ...hold.followers], carried.spot);
    const spot = assistedSpot(this.table, piece, this.#turnOf(hold), carried.spot, snapReach);
    const { angle, sides } = board.pattern;
    const turns = hold.turns % sides;
    if (pieces.length === board.groupOf(piece).length) {
      const rotation = board.options.rotation && { rotation: this.#turnOf(hold) * angle };
      hold.dropped = this.#playOrRefuse({ piece, x: spot.x, y: spot.y, ...rotation }, carried.spot);
      return;
    }
    const pivot = board.pivot(pieces);
    const delta = minus(spot, plus(pivot, board.rotateOffset(minus(board.at(piece), pivot), turns)));
    const move = { pieces: board.groupIds(pieces), dx: delta.x, dy: delta.y, turn: turns * angle };
    hold.dropped = this.#playOrRefuse(move, carried.spot);
  }

  /** Lays single pieces side by side round a spot. Returns whether there was room. */
  gather(pieces: readonly number[], spot: Point): boolean {
    const gather = pieces.filter((piece) => this.#board.isSingle(piece) && !this.table.isLocked(piece));
    this.select([]);
    return gather.length > 0 && this.#playOrRefuse({ gather, x: spot.x, y: spot.y }, spot);
  }

  /** Lays loose pieces out round the frame, or sweeps them into the tray. Piles that the player has made stay. */
  arrange(): void {
    const { table } = this;
    const board = this.#board;
    const placed = board.order.filter(
      (piece) => !board.inTray[piece] && board.isSpare(piece) && table.wasPlaced(piece),
    );
    const except = inPiles(board, placed);
    this.host.play(except.length ? { arrange: true, except } : { arrange: true });
  }

  /** Takes single pieces off the table and into the tray. */
  stow(singles: readonly number[]): void {
    const { trayState, peers } = this.table;
    const stow = singles.filter((piece) => !trayState.inTray[piece]);
    if (!peers) return void (stow.length && this.#play({ stow }));
    for (const piece of stow) {
      const move = peers.tray.stow(piece);
      if (move) this.#play(move);
    }
  }

  /** Lets go of a hold without a move. */
  putBack(hold: Hold | undefined): void {
    if (!hold) return;
    this.interaction.release(hold);
    this.table.raise(hold.piece);
    this.host.stage.requestFrame();
  }

  putAllBack(): void {
    for (const hold of this.interaction.holds.values()) this.putBack(hold);
  }

  /** Turns a piece one step clockwise, with its hold, or else with its group or selection. */
  turn(piece = this.interaction.subject): void {
    const board = this.#board;
    if (piece === undefined || !board.options.rotation || this.table.isLocked(piece)) return;
    const hold = this.interaction.holdOf(piece);
    // Gathering turns nothing.
    if (hold?.carried) return hold.followers ? undefined : this.#turnInAir(hold);
    this.setCurrent(piece);
    if (!hold) {
      this.putBack(this.interaction.holds.get(NO_POINTER));
      const pieces = this.#blockOf(piece);
      if (!this.#play(this.#turning(piece, pieces, 1)) && !this.#turnFurther(pieces)) this.refuse(board.at(piece));
      return;
    }
    // What can't be turned where it is may still be turned on its way elsewhere.
    const turned =
      this.#play(this.#turning(piece, hold.pieces, hold.turns + 1), hold) ||
      (board.options.snap === 'free' && this.#turnFurther(hold.pieces, hold));
    if (!turned) return this.#turnInAir(hold);
    hold.turns = 0;
    if (board.withGroups(hold.pieces).length > hold.pieces.length || board.isHome(piece)) this.putBack(hold);
  }

  /** Ends the holds that a step touched, or with no step all. A peer's step clears only a selection or hint that it touched. */
  stepped({ step, by }: Partial<Change<JigsawTypes>> = {}): void {
    const { group } = this.#board;
    const { holds, selection, hint } = this.interaction;
    const byPeer = by === 'peer';
    const touched = step && (holds.size || byPeer) ? new Set(touchedBy(step).map((piece) => group[piece])) : undefined;
    const isTouched = (piece: number): boolean => !touched || touched.has(group[piece]);
    for (const hold of holds.values())
      if (hold.pieces.some(isTouched) && hold !== this.#playing?.hold) this.putBack(hold);
    const ends = byPeer ? [...selection].some(isTouched) : !this.#playing || step?.joined;
    if (ends || [...selection].some((piece) => this.table.isLocked(piece))) this.select([]);
    this.set({ hint: byPeer && hint && !isTouched(hint.piece) ? hint : undefined });
  }

  destroy(): void {
    clearTimeout(this.#refusalTimer);
  }

  /** Of loose pieces that are scattered or in the tray, only one is lifted, and the rest follow at the drop. */
  #newHold(piece: number): Hold {
    const board = this.#board;
    const pieces = this.#blockOf(piece);
    const selected = [...this.interaction.selection];
    const gathers =
      selected.length > 1 &&
      board.isSingle(piece) &&
      (this.#selectsFromTray || (selected.every((one) => board.isSpare(one)) && isScattered(board, selected)));
    if (!gathers) return { piece, pieces, turns: 0 };
    return { piece, pieces: [piece], followers: selected.filter((one) => one !== piece), turns: 0 };
  }

  get #selectsFromTray(): boolean {
    const { inTray } = this.table.trayState;
    return [...this.interaction.selection].some((piece) => inTray[piece]);
  }

  /** The pieces that go with one, itself first. Taking a piece that is not selected ends the selection. */
  #blockOf(piece: number): number[] {
    if (!this.interaction.selection.has(piece)) this.select([]);
    const { selection } = this.interaction;
    return [
      ...new Set([piece, ...(selection.size && !this.#selectsFromTray ? selection : this.#board.groupOf(piece))]),
    ];
  }

  /** The move that turns `pieces` where they lie: one group round `piece`, and several round their middle. */
  #turning(piece: number, pieces: readonly number[], turns: number): JigsawMove {
    const board = this.#board;
    const { angle, sides } = board.pattern;
    const alone = pieces.length === board.groupOf(piece).length && !this.table.trayState.inTray[piece];
    return alone
      ? { piece, ...board.at(piece), rotation: ((board.turn[piece] + turns) % sides) * angle }
      : { pieces: board.groupIds(pieces), dx: 0, dy: 0, turn: turns * angle };
  }

  /** A long block may have no room to stand on end, so it goes on to the next angle at which it fits. */
  #turnFurther(pieces: readonly number[], hold?: Hold): boolean {
    const board = this.#board;
    const { angle, sides } = board.pattern;
    for (let turns = 2; turns < sides && pieces.length > 1; turns++)
      if (this.#play({ pieces: board.groupIds(pieces), dx: 0, dy: 0, turn: turns * angle }, hold)) return true;
    return false;
  }

  #turnOf({ piece, turns }: Hold): number {
    return (this.#board.turn[piece] + turns) % this.#board.pattern.sides;
  }

  #turnInAir(hold: Hold): void {
    const { host } = this;
    hold.turns++;
    host.stage.requestFrame();
    host.announce(host.text('turned', { degrees: this.#turnOf(hold) * this.#board.pattern.angle }));
  }

  #play(move: JigsawMove, hold?: Hold): boolean {
    this.#playing = { hold };
    try {
      return this.host.play(move);
    } finally {
      this.#playing = undefined;
    }
  }

  #playOrRefuse(move: JigsawMove, spot: Point): boolean {
    const played = this.#play(move);
    if (!played) this.refuse(spot);
    return played;
  }

  /** Marks a spot for a moment. The mark is still, so it suits reduced motion too. */
  refuse(spot: Point): void {
    const { host } = this;
    this.set({ refusal: spot });
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = setTimeout(() => this.set({ refusal: undefined }), REFUSAL_MS);
    host.sound('refuse');
    host.announce(host.text('refused'));
  }
}
