import { clamp } from '../../../src/core/util/data.js';
import {
  type Entry,
  MAX_IDLE_MS,
  type Member,
  type Objection,
  type SentMove,
} from '../../../src/core/online/protocol.js';
import { type JigsawStep, type PieceBoard } from '../../../src/jigsaw/engine/board.js';
import { jigsaw } from '../../../src/jigsaw/engine/game.js';
import { type JigsawMove, readMove, namedBy } from '../../../src/jigsaw/engine/moves.js';
import type { JigsawOptions } from '../../../src/jigsaw/engine/options.js';
import { Referee } from '../../../src/jigsaw/engine/referee.js';
import type { Tables } from '../database/schema.js';
import { MAX_LOG_WORK, playCounted, workOf } from './work.js';

/** The member of the moves that the server makes itself. */
export const NOBODY = -1;
/** In place of a move, it ends a log, so that no process can add to a round that another has replaced. */
export const END_OF_LOG = 'null';

export type EntryRow = Tables['entries'];

/** What a round has from the one whose log it shortens. */
export interface CarriedOver {
  /** The ids of the latest rounds of the same game. */
  readonly rounds: readonly string[];
  /** How many entries lay the table as it was. */
  readonly count: number;
  readonly joinsBy: readonly (readonly [Member, number])[];
}

export interface RoundHead {
  readonly id: string;
  readonly number: number;
  readonly seed: string;
  readonly assisted: boolean;
  readonly carried?: CarriedOver;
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
  /** Whether its log has been ended without a win. */
  replaced = false;
  readonly #referee: Referee;
  readonly #ids = new Set<string>();
  readonly #dealWork: number;
  #last?: EntryRow;
  #joins = 0;
  readonly joinsBy: Map<Member, number>;
  /** On the grid, by piece. */
  readonly placedBy = new Map<number, Member>();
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
    this.joinsBy = new Map(head.carried?.joinsBy);
    this.#referee = new Referee(board);
  }

  get elapsed(): number {
    return this.#last?.elapsed ?? 0;
  }

  /** Milliseconds since the last move. */
  get idle(): number | undefined {
    return this.#last && Math.max(0, Date.now() - this.#last.played_at);
  }

  /** Whether its log has to be shortened before it takes more. */
  get isFull(): boolean {
    const { work = 0, number = -1 } = this.#lastTried?.row ?? this.#last ?? {};
    const added = number + 1 - (this.head.carried?.count ?? 0);
    return !this.won && !this.#lastTried?.wins && (added >= this.mostMoves || this.#dealWork + work > MAX_LOG_WORK);
  }

  /** The rows of the moves that are being tried. */
  get tried(): EntryRow[] {
    return [...this.#tried.values()].map(({ row }) => row);
  }

  /** For each member who has made a move: the joins that they made, or on the grid the pieces that they were the last to place. */
  get credits(): Map<Member, number> {
    const credits = new Map(this.joinsBy);
    for (const [piece, member] of this.placedBy)
      if (this.won || this.board.isHome(piece)) credits.set(member, (credits.get(member) ?? 0) + 1);
    return credits;
  }

  /** Plays the next row of the stored log. */
  replay(row: EntryRow): void {
    if (row.move === END_OF_LOG) return void (this.replaced = true);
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
    const objection = member === NOBODY ? undefined : this.#referee.objection(move, member, sent.seen);
    if (objection) return objection;
    if (isHeld(namedBy(move))) return 'held';

    const [number, now] = [this.entries.length + this.#tried.size, Date.now()];
    const { work = 0, elapsed = 0, played_at = now } = this.#lastTried?.row ?? this.#last ?? {};
    const played = playCounted(this.board, move);
    if (!played.step) return 'illegal';
    const row = {
      round: this.head.id,
      number,
      id: sent.id,
      member,
      move: JSON.stringify(move),
      played_at: now,
      elapsed: elapsed + clamp(now - played_at, 0, MAX_IDLE_MS),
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

  /** Returns whether there were any. */
  takeBackTried(): boolean {
    const { size } = this.#tried;
    for (const { step } of [...this.#tried.values()].reverse()) this.board.revert(step);
    this.#restoreReferee?.();
    this.#endTrial();
    return size > 0;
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
    if (member !== NOBODY) this.joinsBy.set(member, (this.joinsBy.get(member) ?? 0) + Math.max(0, joins - this.#joins));
    this.#joins = joins;
    if (step.count && member !== NOBODY && this.board.options.snap === 'grid')
      for (const piece of namedBy(step.move)) this.placedBy.set(piece, member);
  }
}
