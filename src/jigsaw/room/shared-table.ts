import { inSlices } from '../../core/data.js';
import type { Match, SharedPlay } from '../../core/match.js';
import type { Entry, Result } from '../../core/protocol.js';
import type { JigsawTypes } from '../engine/game.js';
import type { JigsawMove } from '../engine/moves.js';
import { namedBy } from '../engine/referee.js';
import { type CompanyNeeds, TableCompany } from './company.js';
import type { Round, RoundHead } from './room-copy.js';
import { SharedLog } from './shared-log.js';

interface Needs extends CompanyNeeds {
  /** The player has made a move. */
  moved(): void;
  nextRound(): void;
}

/** One round of a room, on one match. */
export class SharedTable implements SharedPlay<JigsawTypes> {
  readonly log: SharedLog;
  readonly company: TableCompany;

  private constructor(
    readonly match: Match<JigsawTypes>,
    public head: RoundHead,
    private readonly needs: Needs,
  ) {
    this.log = new SharedLog(match, head.member);
    this.company = new TableCompany(match.board, needs);
  }

  /** `match` is the round's deal, with no move made. */
  static async lay(match: Match<JigsawTypes>, { head, entries, pending }: Round, needs: Needs): Promise<SharedTable> {
    const table = new SharedTable(match, head, needs);
    match.shared = table;
    await inSlices(table.log.load(entries, pending));
    if (head.assisted) match.assist();
    match.hearRoom([], head.result?.elapsed ?? head.elapsed, !!head.result);
    // Before the view and the page subscribe, so that they find the log and the tray up to date.
    match.subscribe({
      stepped(change) {
        table.company.stepped(change);
        if (change.by === 'peer') return;
        table.log.played(change.step);
        needs.moved();
      },
    });
    return table;
  }

  allows(move: JigsawMove): boolean {
    return this.log.allows(move) && !namedBy(move).some((piece) => this.company.carriedOff.has(piece));
  }

  nextRound(): void {
    this.needs.nextRound();
  }

  confirm(entries: readonly Entry[], elapsed: number, result = this.head.result): void {
    const changes = this.log.catchUp(entries);
    this.head = { ...this.head, elapsed, result };
    this.match.hearRoom(changes, result?.elapsed ?? elapsed, !!result);
  }

  takeBack(ids: readonly string[]): void {
    this.match.hearRoom(this.log.catchUp([], ids), this.head.elapsed, false);
  }

  /** For a table that no server knows of, so that a visitor who can't get in can still win. */
  winAlone(): void {
    const result: Result = { elapsed: this.match.elapsed, credits: [] };
    this.confirm([], result.elapsed, result);
  }
}
