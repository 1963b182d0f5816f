import type { Change } from '../../core/game/match.js';
import type { PieceBoard } from '../engine/board.js';
import type { JigsawTypes } from '../engine/game.js';
import { type JigsawMove, namedBy } from '../engine/moves.js';
import type { OwnTray } from '../view/state/peers.js';

/** Shows the loose pieces outside the frame as if they were in a tray, but for those that the player has laid out. */
export class RoomTray implements OwnTray {
  trayOpen = false;
  readonly #inTray: Uint8Array;
  readonly #laidOut = new Set<number>();
  #count = 0;
  #stale = true;
  #stowing?: number;

  /** `changed` is told of a change that no step brings. */
  constructor(
    private readonly board: PieceBoard,
    private readonly changed: () => void,
  ) {
    this.#inTray = new Uint8Array(board.pattern.count);
  }

  get inTray(): Uint8Array {
    this.#update();
    return this.#inTray;
  }

  get trayCount(): number {
    this.#update();
    return this.#count;
  }

  show(open: boolean): void {
    if (open === this.trayOpen) return;
    this.trayOpen = open;
    this.#laidOut.clear();
    this.#change();
  }

  stow(piece: number): JigsawMove | undefined {
    const { board } = this;
    if (this.#isOutOfTheWay(piece)) {
      this.#laidOut.delete(piece);
      return void this.#change();
    }
    const slot = board.layout.slots.find(board.createVacancyTest());
    this.#stowing = piece;
    return slot && { piece, ...slot };
  }

  stepped({ step: { move }, by }: Change<JigsawTypes>): void {
    const onlyTurned = 'pieces' in move && !move.dx && !move.dy;
    for (const piece of onlyTurned ? [] : namedBy(move)) {
      if (by === 'peer' || piece === this.#stowing) this.#laidOut.delete(piece);
      else this.#laidOut.add(piece);
    }
    this.#stowing = undefined;
    this.#stale = true;
  }

  #change(): void {
    this.#stale = true;
    this.changed();
  }

  #isOutOfTheWay(piece: number): boolean {
    const { board } = this;
    return board.isOutsideFrame(piece);
  }

  #update(): void {
    if (!this.#stale) return;
    this.#stale = false;
    // On a crowded grid, the game that the room was made from may have left a piece in its real tray.
    this.#inTray.set(this.board.inTray);
    this.#count = this.board.trayCount;
    for (let piece = 0; this.trayOpen && piece < this.#inTray.length; piece++) {
      if (this.#inTray[piece] || this.#laidOut.has(piece) || !this.#isOutOfTheWay(piece)) continue;
      this.#inTray[piece] = 1;
      this.#count++;
    }
  }
}
