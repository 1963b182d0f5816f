import pLimit from 'p-limit';
import type { Hand, News, Refusal, Requests, SentMove, Welcome } from '../../../src/core/protocol.js';
import type { Database } from '../database/schema.js';
import { DAY, type Limits } from '../limits.js';
import { warn } from '../log.js';
import { Refused, unavailable } from '../refusal.js';
import { randomId } from '../text.js';
import { Audience, type Client, type Guest } from './audience.js';
import { Hands, preciseTime } from './hands.js';
import type { LogWriter } from './log-writer.js';
import type { Notice, Peers } from './peers.js';
import { type Answer, type Submission, playTogether } from './playing.js';
import { Diverged, Replica } from './replica.js';
import { type RoomHead, addRound, noRoom, rename, touchRoom } from './room-store.js';
import { Roster } from './roster.js';
import type { Round } from './round.js';

/** How many `moves` messages are played and stored together. */
const MOST_TOGETHER = 20;

export interface Services {
  readonly db: Database;
  readonly limits: Limits;
  readonly writer: LogWriter;
  readonly peers: Peers;
  readonly broadcast: (room: string, news: News, except: Client[]) => void;
}

interface Refresh {
  readonly notices: Notice[];
  /** Whether to read who is there, and whether to say again who is here. */
  roster: boolean;
  renew: boolean;
}

/** A room, as this process serves it. All that reads or changes its log takes turns. */
export class Room {
  closed = false;
  /** When it last had a guest. */
  usedAt = Date.now();
  readonly #turns = pLimit(1);
  readonly #audience: Audience;
  readonly #roster: Roster;
  readonly #replica: Replica;
  readonly #hands = new Hands(() => this.#replica.round.board.group);
  readonly #submissions: Submission[] = [];
  /** What is to be done at the next refresh, if one is waiting for its turn. */
  #due?: Refresh;
  #told: { round: Round; count: number };
  #touchedAt = Date.now();

  constructor(
    readonly head: RoomHead,
    round: Round,
    private readonly services: Services,
  ) {
    this.#replica = new Replica(services.db, head, round, services.limits['room-moves'], {
      advanced: () => this.#hands.regroup(),
      roundEnding: () => {
        // Everyone hears of the win before the next round.
        this.#audience.tellNow();
        this.#hands.expire(Infinity);
      },
      roundBegun: () => this.#audience.tellNow(),
    });
    this.#told = { round, count: round.entries.length };
    this.#audience = new Audience(head.id, services.broadcast, () => this.#takeNews());
    this.#roster = new Roster(services.db, services.peers, head.id, () => this.#audience.members);
  }

  /** Roughly how much memory it takes, in pieces and moves. */
  get size(): number {
    return this.#replica.round.board.pattern.count + this.#replica.round.entries.length;
  }

  get isIdle(): boolean {
    return !this.#audience.guests.size && !this.#turns.activeCount && !this.#turns.pendingCount;
  }

  enter(client: Client, { name, have }: Omit<Requests['enter'][0], 'room'>): Promise<Welcome> {
    return this.#inTurn(async () => {
      await this.#replica.readLatest();
      const member = await this.#roster.admit(client.player, name, this.services.limits['room-members']);
      const { seat } = this.#audience.guests.get(client) ?? { seat: randomId(4) };
      const { head, entries, elapsed } = this.#replica.round;
      this.#audience.add({ client, seat, member, enteredAt: preciseTime() }, entries.length);
      this.#limitTabs(member);
      const lastId = have && have.round === head.id ? entries[have.count - 1]?.[0] : undefined;
      const from = have && lastId && lastId === (have.lastId ?? lastId) ? have.count : 0;
      const { options, difficulty, about } = this.head.deal;
      return {
        ...{ options, difficulty, about, seed: head.seed, assisted: head.assisted },
        ...{ round: head.id, from, entries: entries.slice(from), elapsed, result: this.#replica.result },
        ...{ member, seat, players: this.#roster.players, hands: this.#hands.all },
      };
    });
  }

  leave(client: Client): void {
    const guest = this.#audience.guests.get(client);
    if (!guest) return;
    this.show(client, {});
    this.#audience.remove(client);
    this.usedAt = Date.now();
    this.#refreshSoon({ roster: true });
  }

  show(client: Client, hand: Hand): void {
    const guest = this.#audience.guests.get(client);
    if (!guest) return;
    this.#hands.show(guest, hand);
    this.#audience.tellSoon();
  }

  play(client: Client, round: string, moves: readonly SentMove[]): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#submissions.push({ guest: this.#guestOf(client), round, moves, resolve, reject });
      // By its turn, an earlier one may have taken this along.
      void this.#turns(async () => {
        const together = this.#submissions.splice(0, MOST_TOGETHER);
        if (!together.length) return;
        await this.#guarded(() => this.#playAll(together)).catch((error) =>
          together.forEach((one) => one.reject(error)),
        );
      });
    });
  }

  rename(client: Client, name: string): Promise<void> {
    const { member } = this.#guestOf(client);
    return this.#inTurn(async () => {
      await rename(this.services.db, this.head.id, member, name);
      await this.#roster.refresh(false);
      await this.#replica.conclude(true);
      this.services.peers.tell(this.head.id, { roster: true });
    });
  }

  next(round: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#replica.readLatest();
      if (round !== this.#replica.round.head.id) return;
      if (!this.#replica.round.won) throw new Refused('round', 'The next round can start once this one is won.');
      await addRound(this.services.db, this.head, this.#replica.round.head);
      await this.#replica.readLatest();
      this.#tellPeers();
    });
  }

  hear(notice: Notice): void {
    this.#refreshSoon({ notices: [notice], roster: notice.roster });
  }

  expireHands(): void {
    if (this.#hands.expire()) this.#audience.tellSoon();
  }

  /** Makes up for lost notices, and finds out whether the room has been removed. */
  poll(): void {
    if (!this.isIdle) this.#refreshSoon({ roster: true, renew: true });
  }

  /** Finishes what it has been asked, and sends everyone away. */
  stop(): Promise<void> {
    return this.#turns(async () => {
      this.#audience.tellNow();
      this.#close();
      await this.#roster.refresh(false).catch(() => {});
    });
  }

  #guestOf(client: Client): Guest {
    const guest = this.#audience.guests.get(client);
    if (!guest) throw noRoom();
    return guest;
  }

  /** The oldest goes, as it may be a connection that was cut and has yet to time out. */
  #limitTabs(member: number): void {
    const most = this.services.limits['player-tabs'];
    const tabs = [...this.#audience.guests.values()].filter((guest) => guest.member === member);
    const message = `One player can be in a room in ${most} tabs (player-tabs).`;
    if (tabs.length > most) tabs[0].client.dismiss({ refused: 'limit', message });
  }

  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    return this.#turns(() => this.#guarded(task));
  }

  async #guarded<Value>(task: () => Promise<Value>): Promise<Value> {
    if (this.closed) throw unavailable();
    try {
      return await task();
    } catch (error) {
      if (error instanceof Refused && error.code === 'no-room') this.#close(error.data);
      if (!(error instanceof Diverged)) throw error;
      warn('The database has gone back in time, so a room is read anew.');
      this.#close();
      throw unavailable();
    } finally {
      this.#audience.tellSoon();
    }
  }

  #close(refusal?: Refusal): void {
    this.closed = true;
    for (const client of [...this.#audience.guests.keys()]) client.dismiss(refusal);
  }

  async #playAll(submissions: readonly Submission[]): Promise<void> {
    if (await playTogether(this.#replica, this.#hands, this.services.writer, submissions)) this.#tellPeers();
  }

  #refreshSoon({ notices = [], roster = false, renew = false }: Partial<Refresh>): void {
    if (this.closed) return;
    const isFirst = !this.#due;
    const due = (this.#due ??= { notices: [], roster, renew });
    due.roster ||= roster;
    due.renew ||= renew;
    due.notices.push(...notices);
    if (isFirst)
      this.#inTurn(() => this.#refresh()).catch((error) => this.closed || warn("A room can't be read.", error));
  }

  async #refresh(): Promise<void> {
    const { notices, roster, renew } = this.#due!;
    this.#due = undefined;
    const isCurrent = ({ round }: Notice): boolean => round === this.#replica.round.head.id;
    if (roster || !notices.every(isCurrent)) await this.#replica.readLatest();
    else if (notices.some(({ count = 0 }) => count > this.#replica.round.entries.length)) await this.#replica.readLog();
    // Only now, so that no hand comes before the moves that were sent ahead of it.
    for (const { hands = [] } of notices.filter(isCurrent)) for (const hand of hands) this.#hands.hear(hand);
    if (roster) await this.#roster.refresh(renew);
    if (Date.now() < this.#touchedAt + DAY) return;
    await touchRoom(this.services.db, this.head.id);
    this.#touchedAt = Date.now();
  }

  #tellPeers(hands = this.#hands.takeForPeers()): void {
    const { head, entries } = this.#replica.round;
    this.services.peers.tell(this.head.id, { round: head.id, count: entries.length, hands });
  }

  #takeNews(): News | undefined {
    const round = this.#replica.round;
    // The winning move waits for its result.
    if (round.won && !this.#replica.result) return undefined;
    const forPeers = this.#hands.takeForPeers();
    if (forPeers.length && this.#roster.isShared) this.#tellPeers(forPeers);
    const isNew = this.#told.round !== round;
    const from = isNew ? round.entries.length : this.#told.count;
    const [entries, players, hands] = [
      round.entries.slice(from),
      this.#roster.takeNews(),
      this.#hands.takeForPlayers(),
    ];
    this.#told = { round, count: round.entries.length };
    if (!isNew && !entries.length && !players && !hands.length) return undefined;
    const result = entries.length ? this.#replica.result : undefined;
    return {
      round: round.head.id,
      from,
      entries,
      elapsed: round.elapsed,
      players,
      result,
      ...(hands.length && { hands }),
    };
  }
}
