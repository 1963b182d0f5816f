import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import {
  type Hand,
  type HostAction,
  type Refusal,
  type Requests,
  type SentMove,
  type Welcome,
} from '../../../src/core/online/protocol.js';
import type { RoomView } from '../../shared/types.js';
import { csvOf } from '../csv.js';
import type { Database } from '../database/schema.js';
import { DAY, type Limits } from '../limits.js';
import { warn } from '../log.js';
import type { Names } from '../moderation/names.js';
import { Refused, unavailable } from '../refusal.js';
import { withoutControls } from '../text.js';
import { randomId } from '../ids.js';
import { Audience, type Broadcaster, type Client, type Guest } from './audience.js';
import { Hands, preciseTime } from './hands.js';
import { actOnPlayers } from './hosting.js';
import type { LogWriter } from './log-writer.js';
import { rename } from './members.js';
import { NewsFeed } from './news-feed.js';
import type { Notice, Peers } from './peers.js';
import type { Answer } from './playing.js';
import { Diverged, Replica } from './replica.js';
import { RESULT_COLUMNS, missedResult, resultRows, resultsOf } from './results.js';
import { type GuestSubmission, RoomLog } from './room-log.js';
import { type RoomHead, noRoom, touchRoom } from './room-store.js';
import { viewOfRoom } from './room-view.js';
import { Roster, removed } from './roster.js';
import type { Round } from './round.js';

/** How many `moves` messages are played and stored together. */
const MAX_BATCH = 20;

export interface RoomServices {
  readonly db: Database;
  readonly limits: Limits;
  readonly names: Names;
  readonly puzzles: { isUnpublished(site: string): Promise<boolean> };
  readonly writer: LogWriter;
  readonly peers: Peers;
  readonly sockets: Broadcaster;
}

interface Refresh {
  readonly notices: Notice[];
  /** Whether to read who is there, and whether to say again who is here. */
  roster: boolean;
  renew: boolean;
}

/** A room, as this process serves it: its guests come and go here. All that reads or changes its log takes turns. */
export class Room {
  closed = false;
  /** When it last had a guest. */
  usedAt = Date.now();
  readonly #queue = pLimit(1);
  readonly #audience: Audience;
  readonly #roster: Roster;
  readonly #replica: Replica;
  readonly #log: RoomLog;
  readonly #hands = new Hands(() => this.#replica.round.board.group);
  readonly #submissions: GuestSubmission[] = [];
  /** What is to be done at the next refresh, if one is waiting for its turn. */
  #due?: Refresh;
  #touchedAt = Date.now();

  constructor(
    readonly head: RoomHead,
    round: Round,
    private readonly services: RoomServices,
  ) {
    this.#replica = new Replica(services.db, head, round, services.limits['room-moves'], {
      describe: (members) => this.#roster.describe(members),
      advanced: () => this.#hands.regroup(),
      roundEnding: () => {
        // Everyone hears of the win before the next round.
        this.#audience.broadcastNow();
        this.#hands.expire(Infinity);
      },
      roundBegun: () => this.#audience.broadcastNow(),
    });
    this.#roster = new Roster(services, head, () => this.#audience.members);
    const parts = { ...services, replica: this.#replica, roster: this.#roster, hands: this.#hands };
    const news = new NewsFeed(head.id, parts);
    this.#audience = new Audience(head.id, services.sockets, () => news.take());
    this.#log = new RoomLog(head, { ...parts, changed: () => news.notifyPeers() });
  }

  /** Roughly how much memory it takes, in pieces and moves. */
  get size(): number {
    return this.#replica.round.board.pattern.count + this.#replica.round.entries.length;
  }

  get isIdle(): boolean {
    return !this.#audience.guests.size && !this.#queue.activeCount && !this.#queue.pendingCount;
  }

  enter(client: Client, { name, have }: Omit<Requests['enter'][0], 'room'>): Promise<Welcome> {
    return this.#enqueue(async () => {
      await this.#replica.readLatest();
      await this.#log.compactIfFull();
      const { db, limits } = this.services;
      const { head, entries, elapsed } = this.#replica.round;
      const earlier = have?.round === head.id ? undefined : have?.round;
      const continues = !!earlier && head.carried?.rounds.includes(earlier);
      const missed = earlier && !continues ? await missedResult(db, this.head.id, withoutControls(earlier)) : undefined;
      const newcomer = { player: client.player, source: client.visitor.source, name, round: head.number };
      const member = await this.#roster.admit(newcomer, limits['room-members']);
      const { seat } = this.#audience.guests.get(client) ?? { seat: randomId(4) };
      this.#audience.add({ client, seat, member, enteredAt: preciseTime() }, entries.length);
      this.#limitTabs(member);
      const lastId = have && have.round === head.id ? entries[have.count - 1]?.[0] : undefined;
      const from = have && lastId && lastId === (have.lastId ?? lastId) ? have.count : 0;
      const { options, difficulty, about } = this.head.deal;
      return {
        ...{ options, difficulty, about, seed: head.seed, assisted: head.assisted },
        ...{ round: head.id, from, entries: entries.slice(from), elapsed, result: this.#replica.result },
        ...{ member, seat, ...this.#roster.shown, hands: this.#hands.all },
        ...{ idle: this.#replica.round.idle, continues: continues || undefined, missed },
      };
    });
  }

  leave(client: Client): void {
    const guest = this.#audience.guests.get(client);
    if (!guest) return;
    this.updateHand(client, {});
    this.#audience.remove(client);
    this.usedAt = Date.now();
    this.#refreshSoon({ roster: true });
  }

  updateHand(client: Client, hand: Hand): void {
    const guest = this.#audience.guests.get(client);
    if (!guest) return;
    this.#hands.updateLocal(guest, hand);
    this.#audience.scheduleBroadcast(true);
  }

  play(client: Client, round: string, moves: readonly SentMove[]): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#submissions.push({ guest: this.#guestOf(client), round, moves, resolve, reject });
      // An earlier task may already have played this submission in its batch.
      void this.#queue(async () => {
        const batch = this.#submissions.splice(0, MAX_BATCH);
        if (!batch.length) return;
        await this.#guarded(() => this.#log.play(batch)).catch((error) => batch.forEach((one) => one.reject(error)));
      });
    });
  }

  rename(client: Client, name: string): Promise<void> {
    const { member } = this.#guestOf(client);
    return this.#enqueue(async () => {
      await rename(this.services.db, this.head.id, member, name);
      await this.#playersChanged();
    });
  }

  /** For the host or an editor. */
  applyHostAction(given: HostAction): Promise<void> {
    return this.#enqueue(async () => {
      await actOnPlayers(this.services.db, this.head, given);
      await this.#playersChanged();
      if (given.action === 'restart') await this.#log.restart();
      if (given.action === 'tidy' || (given.action === 'remove' && given.address)) await this.#log.tidy();
    });
  }

  /** The room's state, for the dashboard and the projector. */
  snapshot(): Promise<RoomView> {
    this.usedAt = Date.now();
    return this.#enqueue(async () => {
      await this.#replica.readLatest();
      await this.#readRoster(false);
      return viewOfRoom(this.#replica, this.#roster);
    });
  }

  async resultsAsCsv(): Promise<string> {
    return text(csvOf(resultRows(await resultsOf(this.services.db, this.head.id)), RESULT_COLUMNS));
  }

  next(round: string): Promise<void> {
    return this.#enqueue(() => this.#log.next(round));
  }

  onNotice(notice: Notice): void {
    this.#refreshSoon({ notices: [notice], roster: notice.roster });
  }

  expireHands(): void {
    if (this.#hands.expire()) this.#audience.scheduleBroadcast();
  }

  /** Makes up for lost notices, and finds out whether the room has been removed or its puzzle unpublished. */
  poll(): void {
    this.#hands.forgetOldHolds();
    if (!this.isIdle) this.#refreshSoon({ roster: true, renew: true });
  }

  /** Finishes what it has been asked, and sends everyone away. */
  stop(): Promise<void> {
    return this.#queue(async () => {
      this.#audience.broadcastNow();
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
    if (tabs.length > most) tabs[0].client.evict({ refused: 'limit', message });
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    return this.#queue(() => this.#guarded(task));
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
      this.#audience.scheduleBroadcast();
    }
  }

  #close(refusal?: Refusal): void {
    this.closed = true;
    this.#evictAll(refusal);
  }

  #evictAll(refusal?: Refusal): void {
    for (const client of [...this.#audience.guests.keys()]) client.evict(refusal);
  }

  async #playersChanged(): Promise<void> {
    await this.#readRoster(false);
    this.services.peers.publish(this.head.id, { roster: true });
  }

  async #readRoster(renew: boolean): Promise<void> {
    const gone = await this.#roster.refresh(renew);
    for (const { client, member } of [...this.#audience.guests.values()])
      if (gone.includes(member)) client.evict(removed().data);
    await this.#replica.storeResultIfWon(true);
  }

  #refreshSoon({ notices = [], roster = false, renew = false }: Partial<Refresh>): void {
    if (this.closed) return;
    const isFirst = !this.#due;
    const due = (this.#due ??= { notices: [], roster, renew });
    due.roster ||= roster;
    due.renew ||= renew;
    due.notices.push(...notices);
    if (isFirst)
      this.#enqueue(() => this.#refresh()).catch((error) => this.closed || warn("A room can't be read.", error));
  }

  async #refresh(): Promise<void> {
    const { notices, roster, renew } = this.#due!;
    this.#due = undefined;
    const isCurrent = ({ round }: Notice): boolean => round === this.#replica.round.head.id;
    if (roster || !notices.every(isCurrent)) await this.#replica.readLatest();
    else if (notices.some(({ count = 0 }) => count > this.#replica.round.entries.length)) await this.#replica.readLog();
    // Only now, so that no hand comes before the moves that were sent ahead of it.
    for (const { hands = [] } of notices.filter(isCurrent)) for (const hand of hands) this.#hands.updateRemote(hand);
    if (roster) await this.#readRoster(renew);
    // They try to come back by themselves, which works once it is published again.
    if (renew && (await this.services.puzzles.isUnpublished(this.head.site))) this.#evictAll();
    if (Date.now() < this.#touchedAt + DAY) return;
    await touchRoom(this.services.db, this.head.id);
    this.#touchedAt = Date.now();
  }
}
