import type { Change } from '../../core/game/match.js';
import type { Member, SeenHand } from '../../core/online/protocol.js';
import type { Point } from '../../shell/stage/geometry.js';
import { type PieceBoard, touchedBy } from '../engine/board.js';
import type { JigsawTypes } from '../engine/game.js';
import type { ExtraDeps } from '../view/extras/deps.js';
import type { Peers } from '../view/state/peers.js';
import { HandsOverlay } from './hands-overlay.js';
import { type HandSender, OwnHand } from './own-hand.js';
import { RoomTray } from './room-tray.js';
import type { CarriedPieces, PeerHand } from './peer-hand.js';

/** For this long after a drop, a hand that still carries those pieces is ignored. */
const SETTLING_MS = 300;

export interface PeerDeps extends HandSender {
  nameOf(member: Member): string;
}

/** The others at one table: what they hold, and how that shows in the view. */
export class TablePeers implements Peers<ExtraDeps> {
  readonly tray: RoomTray;
  heldByPeers: ReadonlySet<number> = new Set();
  readonly #hands = new Map<string, PeerHand>();
  /** By group, when it was last put down. */
  readonly #landed = new Map<number, number>();
  #view?: { readonly parts: ExtraDeps; readonly overlay: HandsOverlay; readonly hand: OwnHand };

  constructor(
    private readonly board: PieceBoard,
    private readonly deps: PeerDeps,
  ) {
    this.tray = new RoomTray(board, () => this.#redraw());
  }

  get isDragging(): boolean {
    return !!this.#view?.parts.interaction.dragging.size;
  }

  join(parts: ExtraDeps): unknown {
    const overlay = new HandsOverlay(parts, this.#hands, (member) => this.deps.nameOf(member));
    const view = (this.#view = { parts, overlay, hand: new OwnHand(parts, this.deps) });
    parts.signal.addEventListener('abort', () => this.#view === view && (this.#view = undefined));
    return overlay.element;
  }

  pointAt(spot: Point): void {
    this.#view?.hand.pointAt(spot);
  }

  /** The player's hand may have been held back, or forgotten by the server. */
  showOwnHand(): void {
    this.#view?.hand.sendSoon();
  }

  stepped(change: Change<JigsawTypes>): void {
    const { group } = this.board;
    const touched = new Set(touchedBy(change.step).map((piece) => group[piece]));
    const isTouched = ({ pieces }: CarriedPieces): boolean => pieces.some((piece) => touched.has(group[piece]));
    this.tray.stepped(change);
    for (const one of touched) this.#landed.set(one, performance.now());
    const emptied = [...this.#hands].filter(([, { loads }]) => loads.some(isTouched));
    for (const [seat, hand] of emptied)
      this.#hands.set(seat, { ...hand, loads: hand.loads.filter((load) => !isTouched(load)) });
    if (emptied.length)
      this.#handsChanged(
        emptied.map(([seat]) => seat),
        true,
      );
  }

  /** Takes the hands that have changed. They get there in `duration` milliseconds. */
  see(hands: readonly SeenHand[], duration: number): void {
    for (const [group, time] of this.#landed) if (performance.now() - time > SETTLING_MS) this.#landed.delete(group);
    let loadsChanged = false;
    for (const seen of hands) {
      const before = this.#hands.get(seen.seat)?.loads ?? [];
      const loads = this.#loadsOf(seen, before);
      loadsChanged ||=
        loads.length !== before.length || loads.some(({ pieces }, index) => pieces !== before[index].pieces);
      const at = seen.at ? { x: seen.at[0], y: seen.at[1] } : loads[0]?.spot;
      if (at) this.#hands.set(seen.seat, { member: seen.member, at, loads });
      else this.#hands.delete(seen.seat);
    }
    this.#handsChanged(
      hands.map(({ seat }) => seat),
      loadsChanged,
      duration,
    );
  }

  /** Drops the hands of all but some players. */
  keepOnly(members: readonly Member[]): void {
    const gone = [...this.#hands].filter(([, { member }]) => !members.includes(member));
    for (const [seat] of gone) this.#hands.delete(seat);
    // A name may have changed too.
    this.#handsChanged([...gone.map(([seat]) => seat), ...this.#hands.keys()], gone.length > 0);
  }

  #loadsOf({ carried = [] }: SeenHand, before: readonly CarriedPieces[]): CarriedPieces[] {
    const { board } = this;
    const isLoose = (piece: number): boolean => piece in board.pattern.homes && !this.#landed.has(board.group[piece]);
    return carried.flatMap(([piece, x, y, turns, ...others]) => {
      if (![piece, ...others].every(isLoose) || (board.options.snap === 'free' && board.isHome(piece))) return [];
      const pieces = before.find((load) => load.pieces[0] === piece)?.pieces ?? [
        ...new Set([piece, ...board.withGroups([piece, ...others])]),
      ];
      return { pieces, spot: { x, y }, turns };
    });
  }

  #handsChanged(seats: readonly string[], loadsChanged: boolean, duration?: number): void {
    this.#view?.overlay.update(seats, duration);
    if (!loadsChanged) return;
    this.heldByPeers = new Set([...this.#hands.values()].flatMap(({ loads }) => loads.flatMap(({ pieces }) => pieces)));
    this.#yieldTakenPieces();
    this.#redraw();
  }

  /** Of two who reach for a piece, the server shows only the hand of the first. */
  #yieldTakenPieces(): void {
    const { interaction, actions, host } = this.#view?.parts ?? {};
    for (const hold of interaction?.holds.values() ?? []) {
      if (!hold.pieces.some((piece) => this.heldByPeers.has(piece))) continue;
      actions!.putBack(hold);
      host!.announce(host!.text('pieceTaken'));
    }
  }

  #redraw(): void {
    this.#view?.parts.table.stepped();
    this.#view?.parts.host.stage.requestFrame();
  }
}
