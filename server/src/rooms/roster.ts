import { canonical } from '../../../src/core/data.js';
import { MOST_PLAYERS, type Member, type Player } from '../../../src/core/protocol.js';
import type { Database } from '../database/schema.js';
import { Refused } from '../refusal.js';
import type { Peers } from './peers.js';
import { enrol, namesOf, touchRoom } from './room-store.js';

/** Who is in a room, through any process. */
export class Roster {
  /** Whether any of them is there through another process. */
  isShared = false;
  #players: readonly Player[] = [];
  #isNews = false;
  /** What the other processes were last told, if they have been. */
  #attending?: string;

  constructor(
    private readonly db: Database,
    private readonly peers: Peers,
    private readonly room: string,
    /** The members who are there through this process. */
    private readonly here: () => Member[],
  ) {}

  get players(): readonly Player[] {
    return this.#players;
  }

  /** The players, if they have changed since this was last asked. */
  takeNews(): readonly Player[] | undefined {
    const news = this.#isNews ? this.#players : undefined;
    this.#isNews = false;
    return news;
  }

  /** Gives a player a place, unless the room is full. Processes take turns at this. */
  async admit(player: string, name: string, mostMembers: number): Promise<Member> {
    const { db, peers, room } = this;
    const { member, elsewhere, players } = await db.transaction().execute(async (trx) => {
      await touchRoom(trx, room);
      const member = await enrol(trx, room, player, name, mostMembers);
      const elsewhere = await peers.elsewhere(trx, room);
      const here = [...new Set([...this.here(), member])];
      const others = new Set([...this.here(), ...elsewhere]);
      if (!others.has(member) && others.size >= MOST_PLAYERS)
        throw new Refused('full', `That room is full. It takes ${MOST_PLAYERS} players.`);
      await peers.attend(trx, room, here);
      return { member, elsewhere, players: await namesOf(trx, room, [...others.add(member)]) };
    });
    this.#attending = undefined;
    this.#set(players, elsewhere);
    peers.tell(room, { roster: true });
    return member;
  }

  /** Reads who is elsewhere, and says who is here: where that has changed, or to `renew` it. */
  async refresh(renew: boolean): Promise<void> {
    const { db, peers, room } = this;
    const here = this.here();
    const changed = String(here) !== this.#attending;
    if (changed || (renew && here.length)) await peers.attend(db, room, here);
    this.#attending = String(here);
    if (changed) peers.tell(room, { roster: true });
    const elsewhere = await peers.elsewhere(db, room);
    this.#set(await namesOf(db, room, [...new Set([...here, ...elsewhere])]), elsewhere);
  }

  #set(players: readonly Player[], elsewhere: readonly Member[]): void {
    this.isShared = elsewhere.length > 0;
    this.#isNews ||= canonical(players) !== canonical(this.#players);
    this.#players = players;
  }
}
