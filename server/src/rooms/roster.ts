import { MAX_PLAYERS, type Member, type News, type Player } from '../../../src/core/online/protocol.js';
import { canonical } from '../../../src/core/util/data.js';
import type { Database } from '../database/schema.js';
import type { Names } from '../moderation/names.js';
import { moderationOf } from '../moderation/players.js';
import { isPublishedSite } from '../published/published.js';
import { Refused } from '../refusal.js';
import { type MemberRow, type Newcomer, enrol, memberWith, rename, rowsOf } from './members.js';
import type { Peers } from './peers.js';
import { type Access, type RoomHead, accessOf, touchRoom } from './room-store.js';

interface Deps {
  readonly db: Database;
  readonly peers: Peers;
  readonly names: Names;
}

type NameFilter = (name: string) => string;

export const removed = (): Refused => new Refused('removed', 'The host has removed this player from the room.');

/** The busiest other address counts for at most half of the places, so that it can't fill the room. */
function isFullFor(source: string, present: readonly MemberRow[]): boolean {
  const counts = new Map<string | null, number>();
  for (const one of present) if (one.source !== source) counts.set(one.source, (counts.get(one.source) ?? 0) + 1);
  return present.length - Math.max(0, Math.max(0, ...counts.values()) - MAX_PLAYERS / 2) >= MAX_PLAYERS;
}

/** Who is in a room, through any process. */
export class Roster {
  /** Whether any of them is there through another process. */
  isShared = false;
  #shown: { readonly players: readonly Player[]; readonly locked: boolean } = { players: [], locked: false };
  #isNews = false;
  /** What the other processes were last told, if they have been. */
  #storedPresence?: string;

  constructor(
    private readonly deps: Deps,
    private readonly room: RoomHead,
    /** The members who are there through this process. */
    private readonly here: () => Member[],
  ) {}

  get shown(): { readonly players: readonly Player[]; readonly locked: boolean } {
    return this.#shown;
  }

  /** The players and the lock, if they have changed since this was last asked. */
  takeNews(): Pick<News, 'players' | 'locked'> | undefined {
    const news = this.#isNews ? this.#shown : undefined;
    this.#isNews = false;
    return news;
  }

  /** Some members as others see them, each with the name that they typed. */
  async describe(members: readonly Member[]): Promise<(Player & { typed: string })[]> {
    const shown = await this.deps.names.filterFor(this.room.site);
    return (await rowsOf(this.deps.db, this.room.id, members)).map((row) => ({
      ...this.#playerOf(row, shown),
      typed: row.name,
    }));
  }

  /** Gives a player a place, unless the room is full or closed to them. Processes take turns at this. */
  async admit(newcomer: Omit<Newcomer, 'present'>, mostMembers: number): Promise<Member> {
    const { db, peers, names } = this.deps;
    const { id, site, host } = this.room;
    const { player, source } = newcomer;
    const { hidden, name, isGiven } = await this.#fromLobby(newcomer);
    if (hidden) throw removed();
    const shown = await names.filterFor(site);
    const { member, ...found } = await db.transaction().execute(async (trx) => {
      await touchRoom(trx, id);
      const [access, known, elsewhere] = [
        await accessOf(trx, id),
        await memberWith(trx, id, player),
        await peers.remoteMembers(trx, id),
      ];
      const present = [...new Set([...this.here(), ...elsewhere])];
      if (this.#isKeptOut({ player, source, removed: known?.removed ?? 0 }, access)) throw removed();
      if (access.locked && !known && player !== host) throw new Refused('locked', 'The host has locked the room.');
      const needsPlace = player !== host && !(known && present.includes(known.member));
      if (needsPlace && present.length >= MAX_PLAYERS && isFullFor(source, await rowsOf(trx, id, present)))
        throw new Refused('full', `That room is full. It takes ${MAX_PLAYERS} players.`);
      const member = known?.member ?? (await enrol(trx, id, { ...newcomer, name, present }, mostMembers));
      if (isGiven || (known && known.name !== name)) await rename(trx, id, member, name, isGiven);
      await peers.storePresence(trx, id, [...new Set([...this.here(), member])]);
      return { member, access, elsewhere, rows: await rowsOf(trx, id, [...new Set([...present, member])]) };
    });
    this.#storedPresence = undefined;
    this.#set(found, shown);
    peers.publish(id, { roster: true });
    return member;
  }

  /**
   * Reads who is elsewhere, and says who is here: where that has changed, or to `renew` it. Resolves to the members whom
   * a host has removed.
   */
  async refresh(renew: boolean): Promise<Member[]> {
    const { db, peers, names } = this.deps;
    const { id, site } = this.room;
    const here = this.here();
    const changed = String(here) !== this.#storedPresence;
    if (changed || (renew && here.length)) await peers.storePresence(db, id, here);
    this.#storedPresence = String(here);
    if (changed) peers.publish(id, { roster: true });
    const [access, elsewhere] = [await accessOf(db, id), await peers.remoteMembers(db, id)];
    const rows = await rowsOf(db, id, [...new Set([...here, ...elsewhere])]);
    this.#set({ rows, access, elsewhere }, await names.filterFor(site));
    return rows.filter((row) => this.#isKeptOut(row, access)).map(({ member }) => member);
  }

  /** Before a published room opens, an editor may have removed or renamed those who waited for it. */
  async #fromLobby({ player, name }: Pick<Newcomer, 'player' | 'name'>): ReturnType<typeof moderationOf> {
    const hasLobby = isPublishedSite(this.room.site) && this.room.name !== null;
    return hasLobby ? moderationOf(this.deps.db, player, name) : { hidden: false, name, isGiven: false };
  }

  #isKeptOut(
    { player, source, removed }: Pick<MemberRow, 'player' | 'source' | 'removed'>,
    { banned }: Access,
  ): boolean {
    return player !== this.room.host && (!!removed || banned.includes(source!));
  }

  #playerOf({ member, name, renamed, player }: MemberRow, shown: NameFilter): Player {
    return { member, name: renamed ? name : shown(name), ...(player === this.room.host && { host: true }) };
  }

  #set(
    { rows, access, elsewhere }: { rows: MemberRow[]; access: Access; elsewhere: Member[] },
    filter: NameFilter,
  ): void {
    const players = rows.filter((row) => !this.#isKeptOut(row, access)).map((row) => this.#playerOf(row, filter));
    const shown = { players, locked: access.locked };
    this.isShared = elsewhere.length > 0;
    this.#isNews ||= canonical(shown) !== canonical(this.#shown);
    this.#shown = shown;
  }
}
