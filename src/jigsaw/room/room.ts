import { canonical, sleep } from '../../core/util/data.js';
import { messageOf } from '../../core/util/errors.js';
import type { Match } from '../../core/game/match.js';
import type { Origin } from '../../core/session/new-match.js';
import {
  HAND_INTERVAL_MS,
  type Hand,
  type Member,
  type News,
  type Objection,
  type Player,
  type Refusal,
  type Requests,
  type Result,
  type RoomAddress,
  type SeenHand,
  type Welcome,
} from '../../core/online/protocol.js';
import { TaskQueue } from '../../core/util/task-queue.js';
import type { Connection } from '../../shell/element/events.js';
import type { Identity } from '../../shell/online/identity.js';
import { isRefusal, unreachable } from '../../shell/online/server.js';
import type { JigsawTypes } from '../engine/game.js';
import { MAX_NAMED } from './hands-overlay.js';
import { RoomSocket } from './room-socket.js';
import { MoveSender } from './move-sender.js';
import type { RoomCopy, Round, RoundHead } from './room-copy.js';
import { SharedTable } from './shared-table.js';

/** How long the tag waits for the room's table before it shows what it has. */
const ENTER_TIMEOUT_MS = 6000;
/** Others' hands glide a little longer than they take to come, so that they don't stop in between. */
const GLIDE_FACTOR = 1.1;
/** While the player drags in a crowd, the others' doings are shown in fewer and longer steps, to keep the drag smooth. */
const CROWDED_UPDATE_INTERVAL_MS = 1000;

export interface RoomDeps {
  readonly server: string;
  readonly address: RoomAddress;
  readonly identity: Identity;
  readonly copy: RoomCopy;
  /** The name that the others may see. */
  name(): string;
  nameOf(member: number): string;
  /** Deals a round, and gives what puts it on show. With no round given, it deals what the page would for one player. */
  deal(head?: RoundHead): Promise<{ match: Match<JigsawTypes>; show: (origin: Origin, view?: unknown) => void }>;
  viewMemory(): unknown;
  /** The players, `connection` or `failure` may have changed. */
  changed(): void;
  /** So many of the player's moves have been taken back. */
  dropped(count: number, why: Objection | 'round'): void;
  /** The player's last round was won while they were away. */
  missed(result: Result): void;
  othersMoved(): void;
}

/** Keeps one room's table in step with the server, for as long as the tag is in that room. */
export class Room {
  connection: Connection = 'connecting';
  /** Why it is offline. */
  failure?: Refusal;
  players: readonly Player[] = [];
  locked = false;
  /** The player's own number. */
  member?: Member;
  table?: SharedTable;
  readonly #socket: RoomSocket;
  /** Laying a table takes time, and what comes meanwhile must wait for it. */
  readonly #queue = new TaskQueue();
  /** What is known of the room before it has a table here. */
  #known?: Round;
  #sender?: MoveSender;
  #seat?: string;
  #inbox: News[] = [];
  #handInterval = HAND_INTERVAL_MS;
  #entering = false;
  #left = false;
  /** Whether the player still looks at a win, although the room has gone on. */
  #viewsOldResult = false;
  /** The won round that they have asked to leave. */
  #dismissedRound?: string;
  #onFirstAnswer = (): void => undefined;

  constructor(private readonly deps: RoomDeps) {
    this.#socket = new RoomSocket(deps.server, deps.identity.token, {
      up: () => this.#enter(),
      down: (why) => this.#down(why),
      news: (news) => this.#inbox.push(news) === 1 && void this.#readSoon(),
    });
  }

  /** Resolves once there is a table: the server's, or else the last one seen, or else one dealt here. */
  async open(known?: Round): Promise<void> {
    this.#known = known ?? (await this.deps.copy.read());
    const onFirstAnswer = new Promise<void>((resolve) => (this.#onFirstAnswer = resolve));
    if (this.connection !== 'off') this.#socket.open();
    await Promise.race([onFirstAnswer, sleep(ENTER_TIMEOUT_MS)]);
    await this.#queue.add(async () => {
      if (this.table || this.#left) return;
      if (!this.failure) this.#down(unreachable(this.deps.server));
      // A copy that won't open must not keep the visitor from playing.
      await this.#buildTable(this.#known).catch(() => this.#buildTable());
    });
  }

  /** For while the tag is in no document. */
  setAway(away: boolean): void {
    if (away === (this.connection === 'off') || this.#left) return;
    this.flush();
    if (away) this.#socket.close();
    else this.#socket.open();
    this.#disconnect(away ? 'off' : 'connecting');
  }

  /** After a refusal that closed the socket. */
  retry(): void {
    this.failure = undefined;
    this.#socket.open();
    this.#disconnect('connecting');
  }

  leave(): void {
    this.setAway(true);
    this.#left = true;
    this.#onFirstAnswer();
  }

  flush(): void {
    this.deps.copy.flush();
  }

  /** With `isWork`, the room is worth keeping although the player has made no move. */
  saveSoon(isWork = false): void {
    if (this.table) this.deps.copy[isWork ? 'moved' : 'changed'](this.#round);
  }

  rename(): void {
    void this.#socket.ask('name', { name: this.deps.name() });
  }

  /** For the host's requests. */
  ask<Name extends 'host' | 'results'>(name: Name, body: Requests[Name][0]): Promise<Requests[Name][1] | Refusal> {
    return this.#socket.ask(name, body);
  }

  readonly #round = (): Round => {
    const { head, log } = this.table!;
    return {
      head: { ...head, view: this.deps.viewMemory() ?? head.view },
      entries: log.entries,
      pending: log.pending,
    };
  };

  #enter(): void {
    if (this.#entering) return;
    this.#entering = true;
    const enter = async (): Promise<void> => {
      const { head, entries = [] } = (this.table ? this.#round() : this.#known) ?? {};
      const have = head?.round ? { round: head.round, count: entries.length, lastId: entries.at(-1)?.[0] } : undefined;
      const answer = await this.#socket.ask('enter', { room: this.deps.address, name: this.deps.name(), have });
      this.#entering = false;
      if (this.#left) return;
      if (isRefusal(answer)) return this.#socket.refused(answer);
      await this.#run(() => this.#welcome(answer, have?.round));
    };
    void this.#queue.idle().then(enter);
  }

  async #welcome(welcome: Welcome, asked?: string): Promise<void> {
    const { table } = this;
    const before = (table ?? this.#known)?.head;
    this.#seat = welcome.seat;
    this.member = welcome.member;
    this.#viewsOldResult = this.#staysWith(before, welcome.round);
    if (this.#viewsOldResult) await (table ?? this.#buildTable(this.#known));
    else if (
      table?.head.round === welcome.round &&
      table.head.member === welcome.member &&
      this.#continues(welcome, asked)
    )
      table.confirm(welcome.entries.slice(table.log.entries.length - welcome.from), welcome.result);
    else await this.#rebuildTable(welcome);
    if (this.#left || this.connection === 'off') return;
    this.connection = 'online';
    this.failure = undefined;
    this.table!.peers.keepOnly([]);
    this.#showOthers([welcome], 0);
    if (!this.#viewsOldResult) {
      this.table!.setClock(welcome);
      this.#startSending(this.table!);
    }
    if (welcome.missed && !before?.result) this.deps.missed(welcome.missed);
    this.saveSoon();
    this.#onFirstAnswer();
  }

  /** Whether the player stays with the result of one round, now that the room is in `round`. */
  #staysWith(head: Pick<RoundHead, 'round' | 'result'> | undefined, round: string): boolean {
    return !!head?.result && !!head.round && head.round !== round && head.round !== this.#dismissedRound;
  }

  /** Whether the server's log carries on from the one here. After a backup has been restored, it may not. */
  #continues({ from, round }: Welcome, asked?: string): boolean {
    return asked === round && (from > 0 || !this.table!.log.entries.length);
  }

  async #rebuildTable({ round, seed, options, difficulty, about, member, assisted, ...news }: Welcome): Promise<void> {
    const before = this.table ? this.#round() : this.#known;
    const sameRound = before?.head.round === round;
    // A piece has the same home whatever the seed, so moves on a table that was dealt here still mean something.
    const lasts =
      sameRound ||
      news.continues ||
      (before && !before.head.round && !before.head.result && canonical(before.head.options) === canonical(options));
    const { elapsed, result } = news;
    const head = { round, seed, options, difficulty, about, member, assisted, elapsed, result };
    const entries = news.from ? [...before!.entries.slice(0, news.from), ...news.entries] : news.entries;
    // The log was shortened, so pending moves count as having seen all of it.
    const kept = before?.pending.map((move) => (news.continues ? { ...move, seen: entries.length } : move)) ?? [];
    const pending = lasts && !result ? kept : [];
    await this.#buildTable({ head: { ...head, view: lasts ? before?.head.view : undefined }, entries, pending });
    const confirmed = new Set(before?.pending.length ? entries.map(([id]) => id) : []);
    const lost = pending.length || before?.head.result ? [] : before?.pending.filter(({ id }) => !confirmed.has(id));
    if (lost?.length) this.deps.dropped(lost.length, 'round');
  }

  async #buildTable(round?: Round): Promise<void> {
    const { deps } = this;
    const { match, show } = await deps.deal(round?.head);
    const { options, seed, difficulty } = match.deal;
    const head = round?.head ?? { options, seed, difficulty, about: {}, member: -1, assisted: false, elapsed: 0 };
    const table = await SharedTable.create(match, round ?? { head, entries: [], pending: [] }, {
      moved: () => this.#moved(table),
      nextRound: () => this.#nextRound(table),
      showHand: (hand) => this.#showHand(hand),
      handInterval: () => this.#handInterval,
      nameOf: (member) => deps.nameOf(member),
    });
    if (this.#left) return;
    const first = !this.table;
    this.#sender?.stop();
    this.#known = this.#sender = undefined;
    this.table = table;
    show(match.moves ? 'restored' : first ? 'first' : 'new', head.view);
  }

  #startSending(table: SharedTable): void {
    this.#sender?.stop();
    this.#sender = new MoveSender(this.#socket, table, {
      sent: () => table.peers.showOwnHand(),
      objected: (objections) => {
        table.takeBack(objections.map(([id]) => id));
        this.saveSoon();
        const [, why] = objections.find(([, one]) => one !== 'won') ?? [];
        if (why) this.deps.dropped(objections.length, why);
      },
      refused: (why) => {
        if (why && !['busy', 'unavailable'].includes(why.refused)) return void sleep(1000).then(() => this.#enter());
        // A server that can't store is as good as gone, though its socket is up.
        this.failure = why?.refused === 'unavailable' ? why : undefined;
        this.connection = this.failure ? 'offline' : 'online';
        this.deps.changed();
      },
    });
    void this.#sender.send();
  }

  #moved(table: SharedTable): void {
    if (table !== this.table) return;
    // Deferred, so that listeners run first and a script's moves go in one message.
    queueMicrotask(() => {
      if (table !== this.table) return;
      void this.#sender?.send();
      if (!table.head.round && table.match.board.solved) table.winAlone();
      void this.deps.identity.save();
      this.deps.copy.moved(this.#round);
    });
  }

  #nextRound({ head: { round } }: SharedTable): void {
    this.#dismissedRound = round;
    if (round) void this.#socket.ask('next', { round }).then(() => this.#enter());
    else void this.#run(() => this.#buildTable().then(() => this.saveSoon()));
  }

  /** Not while moves are unsent, or others would see the piece jump back before its move arrives. */
  #showHand(hand: Hand): boolean {
    const able = !!this.#sender && !this.#sender.hasUnsent;
    if (able) this.#socket.showHand(hand);
    return able;
  }

  async #readSoon(): Promise<void> {
    const holdsBack = (): boolean => this.players.length > MAX_NAMED && !!this.table?.peers.isDragging;
    for (let waited = HAND_INTERVAL_MS; waited < CROWDED_UPDATE_INTERVAL_MS && holdsBack(); waited += HAND_INTERVAL_MS)
      await sleep(HAND_INTERVAL_MS);
    await this.#run(() => {
      const inbox = this.#inbox.splice(0);
      if (inbox.length) this.#handInterval = inbox.at(-1)!.handInterval ?? HAND_INTERVAL_MS;
      this.#read(inbox, holdsBack() ? CROWDED_UPDATE_INTERVAL_MS : Math.round(this.#handInterval * GLIDE_FACTOR));
    });
  }

  #read(inbox: readonly News[], glide: number): void {
    const { table } = this;
    if (!table || !(this.#sender || this.#viewsOldResult)) return;
    const entries = [];
    let { result } = table.head;
    for (const news of inbox) {
      const count: number = table.log.entries.length + entries.length;
      if (this.#staysWith({ ...table.head, result }, news.round)) continue;
      if (news.round !== table.head.round || news.from > count) {
        this.#enter();
        break;
      }
      entries.push(...news.entries.slice(count - news.from));
      result = news.result ?? result;
      if (news.entries.length) table.setClock({ idle: 0, ...news });
    }
    if (entries.length || result !== table.head.result) {
      if (entries.some(([, by]) => by !== table.head.member)) this.deps.othersMoved();
      table.confirm(entries, result);
      this.saveSoon();
    }
    this.#showOthers(inbox, glide);
  }

  #showOthers(inbox: readonly News[], glide: number): void {
    const { peers, head } = this.table!;
    const hands = new Map<string, SeenHand>();
    const before = this.players;
    for (const news of inbox) {
      this.players = news.players ?? this.players;
      this.locked = news.locked ?? this.locked;
      for (const hand of news.hands ?? [])
        if (hand.seat !== this.#seat && news.round === head.round) hands.set(hand.seat, hand);
    }
    if (hands.size) peers.see([...hands.values()], glide);
    if (this.players === before) return;
    peers.keepOnly(this.players.map(({ member }) => member));
    this.deps.changed();
  }

  #down(why: Refusal): void {
    if (this.connection === 'off') return;
    this.failure = why;
    this.#disconnect('offline');
    this.#onFirstAnswer();
  }

  #disconnect(connection: Connection): void {
    this.#sender?.stop();
    this.#sender = undefined;
    this.connection = connection;
    this.players = this.players.filter(({ member }) => member === this.member);
    this.table?.peers.keepOnly([]);
    this.deps.changed();
  }

  /** What can't be used, such as a log that breaks the rules, ends the connection and leaves the table as it is. */
  #run(task: () => unknown): Promise<unknown> {
    return this.#queue
      .add(() => this.#left || task())
      .catch((error: unknown) => this.#socket.refused({ refused: 'record', message: messageOf(error) }));
  }
}
