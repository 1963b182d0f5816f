import type { Database } from '../database/schema.js';
import { randomId } from '../ids.js';
import { Refused } from '../refusal.js';
import type { Guest } from './audience.js';
import type { Hands } from './hands.js';
import type { LogWriter } from './log-writer.js';
import { compactLog, dealAgain } from './next-round.js';
import { type Submission, commitMoves } from './playing.js';
import type { Replica } from './replica.js';
import { storeResult } from './results.js';
import { type RoomHead, noRoom } from './room-store.js';
import { NOBODY } from './round.js';

export type GuestSubmission = Submission & { readonly guest: Guest };

interface Deps {
  readonly db: Database;
  readonly writer: LogWriter;
  readonly replica: Replica;
  readonly hands: Hands;
  /** The log has grown, or another round has begun. */
  readonly changed: () => void;
}

/** All that changes a room's log. The room calls it in its queue, one call at a time. */
export class RoomLog {
  constructor(
    private readonly room: RoomHead,
    private readonly deps: Deps,
  ) {}

  async play(submissions: readonly GuestSubmission[]): Promise<void> {
    const accepted: Submission[] = [];
    const reserved = await Promise.all(submissions.map(({ guest }) => this.#reserveNumber(guest)));
    for (const [index, submission] of submissions.entries()) {
      if (reserved[index]) accepted.push(submission);
      else {
        submission.reject(noRoom());
        // It comes back by itself, and gets another number.
        submission.guest.client.evict();
      }
    }
    await this.#store(accepted);
  }

  /** Deals again after the win of `round`, unless somebody already has. */
  async next(round: string): Promise<void> {
    const { db, replica } = this.deps;
    await replica.readLatest();
    if (round !== replica.round.head.id) return;
    if (!replica.round.won) throw new Refused('round', 'The next round can start once this one is won.');
    await dealAgain(db, this.room, replica.round);
    await this.#enterNewRound();
  }

  /** Deals again whether or not the round is won, and keeps what each has done. */
  async restart(): Promise<void> {
    const { db, replica } = this.deps;
    do await replica.readLatest();
    while (!(await dealAgain(db, this.room, replica.round)));
    const standings = await replica.standings();
    if (standings.credits.some(({ count }) => count)) await storeResult(db, this.room.id, replica.round, standings);
    await this.#enterNewRound();
  }

  /** Lays the loose pieces out again, by a move that no player may make. */
  async tidy(): Promise<void> {
    const { replica } = this.deps;
    await replica.readLatest();
    await this.compactIfFull();
    const guest = { seat: '', member: NOBODY, enteredAt: 0 };
    const moves = [{ id: randomId(), move: { arrange: true }, seen: 0 }];
    await this.#store([{ guest, round: replica.round.head.id, moves, resolve() {}, reject() {} }]);
  }

  async compactIfFull(): Promise<void> {
    const { db, replica } = this.deps;
    if (!replica.round.isFull) return;
    await compactLog(db, this.room, replica.round);
    await this.#enterNewRound();
  }

  async #enterNewRound(): Promise<void> {
    await this.deps.replica.readLatest();
    this.deps.changed();
  }

  async #store(submissions: readonly Submission[]): Promise<void> {
    const { replica, hands, writer, changed } = this.deps;
    if (await commitMoves(replica, hands, writer, submissions)) changed();
    await this.compactIfFull();
  }

  /** A process that was cut off from the database may find that another has given the number away. */
  async #reserveNumber(guest: Guest): Promise<boolean> {
    const { number } = this.deps.replica.round.head;
    if (guest.reservedFor === number) return true;
    const reservation = { room: this.room.id, member: guest.member, player: guest.client.player, round: number };
    if (await this.deps.writer.reserve(reservation)) guest.reservedFor = number;
    return guest.reservedFor === number;
  }
}
