import { canonical, sleep } from '../../core/data.js';
import { messageOf } from '../../core/errors.js';
import type { Match } from '../../core/match.js';
import type { Origin } from '../../core/new-match.js';
import type { Hand, News, Player, Refusal, RoomAddress, SeenHand, Welcome } from '../../core/protocol.js';
import { TaskQueue } from '../../core/task-queue.js';
import type { Connection } from '../../shell/events.js';
import type { Identity } from '../../shell/online/identity.js';
import { isRefusal, unreachable } from '../../shell/online/server.js';
import type { JigsawTypes } from '../engine/game.js';
import { MOST_NAMED } from './hands-overlay.js';
import { Line } from './line.js';
import { MoveSender } from './move-sender.js';
import type { RoomCopy, Round, RoundHead } from './room-copy.js';
import { SharedTable } from './shared-table.js';

/** How long the tag waits for the room's table before it shows what it has. */
const PATIENCE = 6000;
/** About how often others' hands come. */
const GLIDE = 110;
/** While the player drags in a crowd, the others' doings are shown in fewer and longer steps, to keep the drag smooth. */
const CROWDED_GLIDE = 1000;

export interface RoomNeeds {
  readonly server: string;
  readonly address: RoomAddress;
  readonly identity: Identity;
  readonly copy: RoomCopy;
  /** The name that the others may see. */
  name(): string;
  nameOf(member: number): string;
  /** Deals a round, and gives what puts it on show. With no round given, it deals what the page would for one player. */
  deal(head?: RoundHead): Promise<{ match: Match<JigsawTypes>; seat: (origin: Origin, view?: unknown) => void }>;
  viewMemory(): unknown;
  /** The players, the connection or the trouble may be others now. */
  changed(): void;
  /** So many of the player's moves have been taken back. */
  dropped(count: number): void;
  othersMoved(): void;
}

/** Keeps one room's table in step with the server, for as long as the tag is in that room. */
export class Room {
  connection: Connection = 'connecting';
  /** Why it is offline. */
  trouble?: Refusal;
  players: readonly Player[] = [];
  table?: SharedTable;
  readonly #line: Line;
  /** Laying a table takes time, and what comes meanwhile must wait for it. */
  readonly #queue = new TaskQueue();
  /** What is known of the room before it has a table here. */
  #known?: Round;
  #sender?: MoveSender;
  #seat?: string;
  #inbox: News[] = [];
  #entering = false;
  #left = false;
  #heard = (): void => undefined;

  constructor(private readonly needs: RoomNeeds) {
    this.#line = new Line(needs.server, needs.identity.token, {
      up: () => this.#enter(),
      down: (why) => this.#down(why),
      news: (news) => this.#inbox.push(news) === 1 && void this.#readSoon(),
    });
  }

  /** Resolves once there is a table: the server's, or else the last one seen, or else one dealt here. */
  async open(known?: Round): Promise<void> {
    this.#known = known ?? (await this.needs.copy.read());
    const heard = new Promise<void>((resolve) => (this.#heard = resolve));
    if (!this.#left) this.#line.open();
    await Promise.race([heard, sleep(PATIENCE)]);
    await this.#queue.add(async () => {
      if (this.table || this.#left) return;
      if (!this.trouble) this.#down(unreachable(this.needs.server));
      // A copy that won't open must not keep the visitor from playing.
      await this.#lay(this.#known).catch(() => this.#lay());
    });
  }

  /** For while the tag is in no document. */
  setAway(away: boolean): void {
    if (away === (this.connection === 'off') || this.#left) return;
    this.flush();
    if (away) this.#line.close();
    else this.#line.open();
    this.#disconnect(away ? 'off' : 'connecting');
  }

  leave(): void {
    this.setAway(true);
    this.#left = true;
    this.#heard();
  }

  flush(): void {
    this.needs.copy.flush();
  }

  saveSoon(): void {
    if (this.table) this.needs.copy.changed(this.#round);
  }

  rename(): void {
    void this.#line.ask('name', { name: this.needs.name() });
  }

  readonly #round = (): Round => {
    const { head, log } = this.table!;
    return {
      head: { ...head, view: this.needs.viewMemory() ?? head.view },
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
      const answer = await this.#line.ask('enter', { room: this.needs.address, name: this.needs.name(), have });
      this.#entering = false;
      if (this.#left) return;
      if (isRefusal(answer)) return this.#line.refused(answer);
      await this.#run(() => this.#welcome(answer, have?.round));
    };
    void this.#queue.idle().then(enter);
  }

  async #welcome(welcome: Welcome, asked?: string): Promise<void> {
    const { table } = this;
    this.#seat = welcome.seat;
    if (table?.head.round === welcome.round && table.head.member === welcome.member && this.#goesOn(welcome, asked))
      table.confirm(welcome.entries.slice(table.log.entries.length - welcome.from), welcome.elapsed, welcome.result);
    else await this.#layAnew(welcome);
    if (this.#left || this.connection === 'off') return;
    this.connection = 'online';
    this.trouble = undefined;
    this.table!.company.keepOnly([]);
    this.#showOthers([welcome], 0);
    this.#startSending(this.table!);
    this.saveSoon();
    this.#heard();
  }

  /** Whether the server's log carries on from the one here. After a backup has been restored, it may not. */
  #goesOn({ from, round }: Welcome, asked?: string): boolean {
    return asked === round && (from > 0 || !this.table!.log.entries.length);
  }

  async #layAnew({ round, seed, options, difficulty, about, member, assisted, ...news }: Welcome): Promise<void> {
    const before = this.table ? this.#round() : this.#known;
    const sameRound = before?.head.round === round;
    // A piece has the same home whatever the seed, so moves on a table that was dealt here still mean something.
    const lasts =
      sameRound ||
      (before && !before.head.round && !before.head.result && canonical(before.head.options) === canonical(options));
    const { elapsed, result } = news;
    const head = { round, seed, options, difficulty, about, member, assisted, elapsed, result };
    const entries = news.from ? [...before!.entries.slice(0, news.from), ...news.entries] : news.entries;
    const pending = lasts && !result ? before.pending : [];
    await this.#lay({ head: { ...head, view: lasts ? before.head.view : undefined }, entries, pending });
    const confirmed = new Set(before?.pending.length ? entries.map(([id]) => id) : []);
    const lost = pending.length || before?.head.result ? [] : before?.pending.filter(({ id }) => !confirmed.has(id));
    if (lost?.length) this.needs.dropped(lost.length);
  }

  async #lay(round?: Round): Promise<void> {
    const { needs } = this;
    const { match, seat } = await needs.deal(round?.head);
    const { options, seed, difficulty } = match.deal;
    const head = round?.head ?? { options, seed, difficulty, about: {}, member: -1, assisted: false, elapsed: 0 };
    const table = await SharedTable.lay(match, round ?? { head, entries: [], pending: [] }, {
      moved: () => this.#moved(table),
      nextRound: () => this.#nextRound(table),
      showHand: (hand) => this.#showHand(hand),
      nameOf: (member) => needs.nameOf(member),
    });
    if (this.#left) return;
    const first = !this.table;
    this.#sender?.stop();
    this.#known = this.#sender = undefined;
    this.table = table;
    seat(match.moves ? 'restored' : first ? 'first' : 'new', head.view);
  }

  #startSending(table: SharedTable): void {
    this.#sender?.stop();
    this.#sender = new MoveSender(this.#line, table, {
      sent: () => table.company.showOwnHand(),
      objected: (objections) => {
        table.takeBack(objections.map(([id]) => id));
        this.saveSoon();
        if (objections.some(([, why]) => why !== 'won')) this.needs.dropped(objections.length);
      },
      refused: (why) => {
        if (why && !['busy', 'unavailable'].includes(why.refused)) return void sleep(1000).then(() => this.#enter());
        // A server that can't store is as good as gone, though its socket is up.
        this.trouble = why?.refused === 'unavailable' ? why : undefined;
        this.connection = this.trouble ? 'offline' : 'online';
        this.needs.changed();
      },
    });
    void this.#sender.send();
  }

  #moved(table: SharedTable): void {
    if (table !== this.table) return;
    // Once the match has told of the move, and a script has made all of its burst.
    queueMicrotask(() => {
      if (table !== this.table) return;
      void this.#sender?.send();
      if (!table.head.round && table.match.board.solved) table.winAlone();
      void this.needs.identity.keep();
      this.needs.copy.moved(this.#round);
    });
  }

  #nextRound({ head: { round } }: SharedTable): void {
    if (round) void this.#line.ask('next', { round });
    else void this.#run(() => this.#lay().then(() => this.saveSoon()));
  }

  /** An empty hand that came before its move would have the piece jump back for a moment. */
  #showHand(hand: Hand): boolean {
    const able = !!this.#sender && !this.#sender.hasUnsent;
    if (able) this.#line.showHand(hand);
    return able;
  }

  async #readSoon(): Promise<void> {
    const holdsBack = (): boolean => this.players.length > MOST_NAMED && !!this.table?.company.isDragging;
    for (let waited = GLIDE; waited < CROWDED_GLIDE && holdsBack(); waited += GLIDE) await sleep(GLIDE);
    await this.#run(() => this.#read(this.#inbox.splice(0), holdsBack() ? CROWDED_GLIDE : GLIDE));
  }

  #read(inbox: readonly News[], glide: number): void {
    const { table } = this;
    if (!table || !this.#sender) return;
    const entries = [];
    let latest: News | undefined;
    for (const news of inbox) {
      const count: number = table.log.entries.length + entries.length;
      if (news.round !== table.head.round || news.from > count) {
        this.#enter();
        break;
      }
      entries.push(...news.entries.slice(count - news.from));
      latest = { ...news, result: news.result ?? latest?.result };
    }
    if (latest && (entries.length || latest.result)) {
      if (entries.some(([, by]) => by !== table.head.member)) this.needs.othersMoved();
      table.confirm(entries, latest.elapsed, latest.result);
      this.saveSoon();
    }
    this.#showOthers(inbox, glide);
  }

  #showOthers(inbox: readonly News[], glide: number): void {
    const { company } = this.table!;
    const hands = new Map<string, SeenHand>();
    const before = this.players;
    for (const news of inbox) {
      this.players = news.players ?? this.players;
      for (const hand of news.hands ?? []) if (hand.seat !== this.#seat) hands.set(hand.seat, hand);
    }
    if (hands.size) company.see([...hands.values()], glide);
    if (this.players === before) return;
    company.keepOnly(this.players.map(({ member }) => member));
    this.needs.changed();
  }

  #down(why: Refusal): void {
    if (this.connection === 'off') return;
    this.trouble = why;
    this.#disconnect('offline');
    this.#heard();
  }

  #disconnect(connection: Connection): void {
    this.#sender?.stop();
    this.#sender = undefined;
    this.connection = connection;
    this.players = this.players.filter(({ member }) => member === this.table?.head.member);
    this.table?.company.keepOnly([]);
    this.needs.changed();
  }

  /** What can't be used, such as a log that breaks the rules, ends the connection and leaves the table as it is. */
  #run(task: () => unknown): Promise<unknown> {
    return this.#queue
      .add(() => this.#left || task())
      .catch((error: unknown) => this.#line.refused({ refused: 'record', message: messageOf(error) }));
  }
}
