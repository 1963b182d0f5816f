import { clamp } from '../../../src/core/data.js';
import type { Entry, Member, Objection, SentMove } from '../../../src/core/protocol.js';
import { type JigsawStep, type PieceBoard } from '../../../src/jigsaw/engine/board.js';
import { jigsaw } from '../../../src/jigsaw/engine/game.js';
import { type JigsawMove, readMove } from '../../../src/jigsaw/engine/moves.js';
import type { JigsawOptions } from '../../../src/jigsaw/engine/options.js';
import { Referee, namedBy } from '../../../src/jigsaw/engine/referee.js';
import type { Tables } from '../database/schema.js';
import { playWithinCap, workOf } from './log-cap.js';

const LONGEST_GAP = 60_000;

export type EntryRow = Tables['entries'];

export interface RoundHead {
  readonly id: string;
  readonly number: number;
  readonly seed: string;
  readonly assisted: boolean;
}

/** A move that is on the board, but not yet in the log. */
interface Played {
  readonly row: EntryRow;
  readonly step: JigsawStep;
  /** The board's total, after it. */
  readonly joins: number;
  readonly wins: boolean;
}

/** One game of a room. The log only has what is stored. Moves are tried on the board, and then kept or taken back. */
export class Round {
  readonly board: PieceBoard;
  readonly entries: Entry[] = [];
  won = false;
  readonly #referee: Referee;
  readonly #ids = new Set<string>();
  readonly #dealWork: number;
  #last?: EntryRow;
  #joins = 0;
  readonly #joinsBy = new Map<Member, number>();
  /** On the grid, by piece. */
  readonly #placedBy = new Map<number, Member>();
  readonly #tried = new Map<string, Played>();
  #lastTried?: Played;
  #restoreReferee?: () => void;

  constructor(
    readonly head: RoundHead,
    options: JigsawOptions,
    private readonly mostMoves: number,
  ) {
    let board!: PieceBoard;
    this.#dealWork = workOf(() => (board = jigsaw.deal(options, head.seed)));
    this.board = board;
    this.#referee = new Referee(board);
  }

  get elapsed(): number {
    return this.#last?.elapsed ?? 0;
  }

  /** The rows of the moves that are being tried. */
  get tried(): EntryRow[] {
    return [...this.#tried.values()].map(({ row }) => row);
  }

  /** By member: the joins that they made, or on the grid the pieces that they were the last to place. */
  get credits(): Map<Member, number> {
    const credits = new Map(this.#joinsBy);
    for (const member of this.#placedBy.values()) credits.set(member, (credits.get(member) ?? 0) + 1);
    return credits;
  }

  /** Plays the next row of the stored log. */
  replay(row: EntryRow): void {
    const step = this.board.play(JSON.parse(row.move) as JigsawMove);
    if (!step) throw new Error(`Move ${row.number + 1} of round ${row.round} is against the rules.`);
    this.#enter(this.#note(row, step));
  }

  /** Plays a move on trial, or says what speaks against it. One that has been played before is passed over. */
  attempt(sent: SentMove, member: Member, isHeld: (pieces: readonly number[]) => boolean): Objection | undefined {
    if (this.#ids.has(sent.id) || this.#tried.has(sent.id)) return undefined;
    if (this.won || this.#lastTried?.wins) return 'won';
    let move: JigsawMove;
    try {
      move = readMove(sent.move, this.board.options);
    } catch {
      return 'malformed';
    }
    const objection = this.#referee.objection(move, member, sent.seen);
    if (objection) return objection;
    if (isHeld(namedBy(move))) return 'held';

    const [number, now] = [this.entries.length + this.#tried.size, Date.now()];
    const { work = 0, elapsed = 0, played_at = now } = this.#lastTried?.row ?? this.#last ?? {};
    const played = playWithinCap(this.board, move, this.#dealWork + work, number >= this.mostMoves);
    if (typeof played === 'string') return played;
    const row = {
      round: this.head.id,
      number,
      id: sent.id,
      member,
      move: JSON.stringify(move),
      played_at: now,
      elapsed: elapsed + clamp(now - played_at, 0, LONGEST_GAP),
      work: work + played.work,
    };
    this.#restoreReferee ??= this.#referee.checkpoint();
    this.#lastTried = this.#note(row, played.step);
    this.#tried.set(sent.id, this.#lastTried);
    return undefined;
  }

  keepTried(): void {
    for (const played of this.#tried.values()) this.#enter(played);
    this.#endTrial();
  }

  takeBackTried(): void {
    for (const { step } of [...this.#tried.values()].reverse()) this.board.revert(step);
    this.#restoreReferee?.();
    this.#endTrial();
  }

  #endTrial(): void {
    this.#tried.clear();
    this.#lastTried = this.#restoreReferee = undefined;
  }

  #note(row: EntryRow, step: JigsawStep): Played {
    this.#referee.note(step, row.member);
    return { row, step, joins: this.board.joins, wins: step.count > 0 && this.board.solved };
  }

  #enter({ row, step, joins, wins }: Played): void {
    const { id, member } = row;
    this.entries.push([id, member, step.move]);
    this.#ids.add(id);
    this.#last = row;
    this.won = wins;
    if (joins > this.#joins) this.#joinsBy.set(member, (this.#joinsBy.get(member) ?? 0) + joins - this.#joins);
    this.#joins = joins;
    if (this.board.options.snap === 'grid') for (const piece of namedBy(step.move)) this.#placedBy.set(piece, member);
  }
}
