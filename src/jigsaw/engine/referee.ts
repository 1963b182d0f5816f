import type { Member, Objection } from '../../core/online/protocol.js';
import { type JigsawStep, type PieceBoard, touchedBy } from './board.js';
import { namedBy, type JigsawMove } from './moves.js';

type Overwritten = [group: number, at: number, by: Member, byOtherAt: number];

/** The rules that a room adds to the board's. The server goes by them, and a page foresees its answer by them. */
export class Referee {
  /** How many moves the log has. */
  count = 0;
  /** By group: the number of the last move that touched it, who made that, and the last one by anybody else. */
  readonly #touchedAt: Int32Array;
  readonly #touchedBy: Int32Array;
  readonly #touchedByOtherAt: Int32Array;
  /** Since a checkpoint: each group that was touched, with what the three lists had for it. */
  #overwritten?: Overwritten[];

  constructor(private readonly board: PieceBoard) {
    const { count } = board.pattern;
    this.#touchedAt = new Int32Array(count);
    this.#touchedBy = new Int32Array(count);
    this.#touchedByOtherAt = new Int32Array(count);
  }

  /** What speaks against a move that `member` made after seeing `seen` moves. The board may still refuse it. */
  objection(move: JigsawMove, member: Member, seen: number): Objection | undefined {
    const { board } = this;
    const pieces = namedBy(move);
    if (!pieces.length) return 'not-allowed';
    if (pieces.some((piece) => this.#lastByOther(board.group[piece], member) > seen)) return 'overtaken';
    if (board.options.snap === 'free' && pieces.some((piece) => board.isHome(piece))) return 'locked';
    return undefined;
  }

  /** Takes note of the log's next step, which has just been played. */
  note(step: JigsawStep, member: Member): void {
    const { group } = this.board;
    this.count++;
    // Moves of the tray and of Arrange come only from before the room opened, or from the host, so they can't conflict.
    if (!namedBy(step.move).length) return;
    for (const piece of touchedBy(step)) {
      const now = group[piece];
      this.#overwritten?.push([now, this.#touchedAt[now], this.#touchedBy[now], this.#touchedByOtherAt[now]]);
      // An absorbed group's entry is under its old id, which is `piece`.
      this.#touchedByOtherAt[now] = Math.max(this.#lastByOther(now, member), this.#lastByOther(piece, member));
      this.#touchedAt[now] = this.count;
      this.#touchedBy[now] = member;
    }
  }

  /** Returns a function that forgets all that is noted from now on. It works until the next checkpoint. */
  checkpoint(): () => void {
    const { count } = this;
    const overwritten: Overwritten[] = (this.#overwritten = []);
    return () => {
      this.count = count;
      for (const [group, ...before] of overwritten.splice(0).reverse())
        [this.#touchedAt[group], this.#touchedBy[group], this.#touchedByOtherAt[group]] = before;
    };
  }

  #lastByOther(group: number, member: Member): number {
    return this.#touchedBy[group] === member ? this.#touchedByOtherAt[group] : this.#touchedAt[group];
  }
}
