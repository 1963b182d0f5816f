import { inSlices, same } from '../../../src/core/util/data.js';
import type { Member, Player, Result } from '../../../src/core/online/protocol.js';
import type { Database } from '../database/schema.js';
import { storeResult, withoutZeros } from './results.js';
import { PAGE, type RoomHead, latestRound, noRoom, readEntries } from './room-store.js';
import { type EntryRow, Round } from './round.js';

/** The database no longer has what was read from it, as after going back to a backup. */
export class Diverged extends Error {}

function* replayAll(round: Round, rows: readonly EntryRow[]): Generator<void> {
  for (const row of rows) yield round.replay(row);
}

/** Brings a round up to the stored log, in short tasks. */
async function catchUp(db: Database, round: Round): Promise<void> {
  for (;;) {
    // The last known entry is read again, to see that it is still there.
    const known = round.entries.at(-1);
    const rows = await readEntries(db, round.head.id, round.entries.length - (known ? 1 : 0));
    if (known && rows[0]?.id !== known[0]) throw new Diverged();
    await inSlices(replayAll(round, known ? rows.slice(1) : rows));
    if (rows.length < PAGE) return;
    await new Promise(setImmediate);
  }
}

/** The room's latest round, read in full, unless that is `known`. */
export async function loadRound(db: Database, room: RoomHead, mostMoves: number, known?: Round): Promise<Round> {
  const head = await latestRound(db, room.id);
  if (!head) throw noRoom();
  if (head.id === known?.head.id) return known;
  const round = new Round(head, room.deal.options, mostMoves);
  await catchUp(db, round);
  return round;
}

interface Hooks {
  describe(members: readonly Member[]): Promise<Player[]>;
  /** The board may have changed. */
  advanced(): void;
  roundEnding(): void;
  roundBegun(): void;
}

/** This process's copy of a room's latest round. */
export class Replica {
  /** As it is stored, once the round is won. */
  #result?: Result;

  constructor(
    private readonly db: Database,
    private readonly room: RoomHead,
    public round: Round,
    private readonly mostMoves: number,
    private readonly hooks: Hooks,
  ) {}

  /** For the players, once the round is won. */
  get result(): Result | undefined {
    return this.#result && withoutZeros(this.#result);
  }

  /** Reads what has been added to the round. */
  async readLog(): Promise<void> {
    await this.#catchUp();
    if (this.round.replaced) await this.readLatest();
  }

  /** The same, and then goes on to a later round if there is one. */
  async readLatest(): Promise<void> {
    const latest = await loadRound(this.db, this.room, this.mostMoves, this.round);
    await this.#catchUp();
    if (latest === this.round) return this.round.replaced ? this.readLatest() : undefined;
    this.hooks.roundEnding();
    this.round = latest;
    this.#result = undefined;
    await this.storeResultIfWon();
    this.hooks.roundBegun();
  }

  /** Who has done how much so far. One with neither a piece nor a name is left out. */
  async standings(): Promise<Result> {
    const { credits, elapsed } = this.round;
    const players = await this.hooks.describe([...credits.keys()]);
    const counted = players.map(({ member, name }) => ({ member, name, count: credits.get(member)! }));
    return { elapsed, credits: counted.filter(({ name, count }) => name || count).sort((a, b) => b.count - a.count) };
  }

  /** Works out and stores the result of a won round: once, or `again` after a change of name. */
  async storeResultIfWon(again = false): Promise<void> {
    if (!this.round.won || (this.#result && !again)) return;
    const result = await this.standings();
    if (!same(result, this.#result)) await storeResult(this.db, this.room.id, this.round, result);
    this.#result = result;
  }

  async #catchUp(): Promise<void> {
    const { length } = this.round.entries;
    await catchUp(this.db, this.round).finally(() => this.round.entries.length > length && this.hooks.advanced());
    await this.storeResultIfWon();
  }
}
