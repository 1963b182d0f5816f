import { inSlices } from '../../core/util/data.js';
import type { Match, SharedPlay } from '../../core/game/match.js';
import { type Entry, MAX_IDLE_MS, type News } from '../../core/online/protocol.js';
import type { JigsawTypes } from '../engine/game.js';
import { type JigsawMove, namedBy } from '../engine/moves.js';
import { type PeerDeps, TablePeers } from './table-peers.js';
import type { Round, RoundHead } from './room-copy.js';
import { SharedLog } from './shared-log.js';

interface Deps extends PeerDeps {
  /** The player has made a move. */
  moved(): void;
  nextRound(): void;
}

/** One round of a room, on one match. */
export class SharedTable implements SharedPlay<JigsawTypes> {
  readonly log: SharedLog;
  readonly peers: TablePeers;
  /** When `head.elapsed` was true, as a `performance.now()`. Without it the clock stands. */
  #lastMoveAt?: number;

  private constructor(
    readonly match: Match<JigsawTypes>,
    public head: RoundHead,
    private readonly deps: Deps,
  ) {
    this.log = new SharedLog(match, head.member);
    this.peers = new TablePeers(match.board, deps);
  }

  /** `match` is the round's deal, with no move made. */
  static async create(match: Match<JigsawTypes>, { head, entries, pending }: Round, deps: Deps): Promise<SharedTable> {
    const table = new SharedTable(match, head, deps);
    match.shared = table;
    await inSlices(table.log.load(entries, pending));
    if (head.assisted) match.assist();
    match.applyRoomSteps([], !!head.result);
    // Before the view and the page subscribe, so that they find the log and the tray up to date.
    match.subscribe({
      stepped(change) {
        table.peers.stepped(change);
        if (change.by === 'peer') return;
        table.log.played(change.step);
        table.setClock({ elapsed: table.elapsed, idle: 0 });
        deps.moved();
      },
    });
    return table;
  }

  get elapsed(): number {
    const running = this.#lastMoveAt === undefined ? 0 : Math.min(performance.now() - this.#lastMoveAt, MAX_IDLE_MS);
    return this.head.result?.elapsed ?? Math.floor(this.head.elapsed + running);
  }

  setClock({ elapsed, idle }: Pick<News, 'elapsed' | 'idle'>): void {
    this.head = { ...this.head, elapsed };
    this.#lastMoveAt = idle === undefined ? undefined : performance.now() - idle;
  }

  allows(move: JigsawMove): boolean {
    return this.log.allows(move) && !namedBy(move).some((piece) => this.peers.heldByPeers.has(piece));
  }

  nextRound(): void {
    this.deps.nextRound();
  }

  confirm(entries: readonly Entry[], result = this.head.result): void {
    const changes = this.log.catchUp(entries);
    this.head = { ...this.head, result };
    this.match.applyRoomSteps(changes, !!result);
  }

  takeBack(ids: readonly string[]): void {
    this.match.applyRoomSteps(this.log.catchUp([], ids), false);
  }

  /** For a table that no server knows of, so that a visitor who can't get in can still win. */
  winAlone(): void {
    this.confirm([], { elapsed: this.elapsed, credits: [] });
  }
}
