// Socket.IO's own adapter would send every room's news to every process, and lets a long message be overtaken. Here
// each room has a channel, and all notices go in order over one connection.
import { sql } from 'kysely';
import pg from 'pg';
import pLimit from 'p-limit';
import type { Member } from '../../../src/core/online/protocol.js';
import { connectionTo, withDeadline } from '../database/postgres.js';
import type { Database } from '../database/schema.js';
import { warn } from '../log.js';
import { randomId } from '../ids.js';
import type { Notice, Peers } from './peers.js';

/** PostgreSQL takes up to 8,000 bytes, and a notice is all ASCII. */
const LONGEST_NOTICE = 7900;
const MAX_UNSENT = 10_000;
const RECONNECT_MS = 1000;
/** The players of a process that has died are counted for this long. */
const ATTENDANCE_MS = 15_000;
/** The database's clock is the one that all processes share. */
const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

/** A notice as one text or several, each short enough to send. One hand always is. */
function textsOf(notice: Notice & { from: string }): string[] {
  const text = JSON.stringify(notice);
  const { hands = [] } = notice;
  if (text.length <= LONGEST_NOTICE || hands.length < 2) return [text];
  const half = hands.length >> 1;
  return [hands.slice(0, half), hands.slice(half)].flatMap((some) => textsOf({ ...notice, hands: some }));
}

export class PostgresPeers implements Peers {
  readonly #process = randomId();
  readonly #listeners = new Map<string, (notice: Notice) => void>();
  readonly #queue = pLimit(1);
  #unsent: [room: string, text: string][] = [];
  #client?: pg.Client;
  #retry?: NodeJS.Timeout;
  #stopped = false;

  constructor(private readonly url: string) {
    this.#connect();
  }

  watch(room: string, listener: (notice: Notice) => void): Promise<void> {
    this.#listeners.set(room, listener);
    return this.#run((client) => client.query(`listen ${pg.escapeIdentifier(room)}`));
  }

  unwatch(room: string): void {
    this.#listeners.delete(room);
    void this.#run((client) => client.query(`unlisten ${pg.escapeIdentifier(room)}`));
  }

  publish(room: string, notice: Notice): void {
    if (!this.#client || this.#unsent.length > MAX_UNSENT) return;
    const isFirst = !this.#unsent.length;
    for (const text of textsOf({ ...notice, from: this.#process })) this.#unsent.push([room, text]);
    if (isFirst) void this.#run((client) => this.#send(client));
  }

  async storePresence(db: Database, room: string, members: readonly Member[]): Promise<void> {
    const row = { members: JSON.stringify(members), expires_at: sql<number>`${NOW} + ${ATTENDANCE_MS}` };
    await db
      .insertInto('attendance')
      .values({ room, process: this.#process, ...row })
      .onConflict((conflict) => conflict.columns(['room', 'process']).doUpdateSet(row))
      .execute();
  }

  async remoteMembers(db: Database, room: string): Promise<Member[]> {
    const rows = await db
      .selectFrom('attendance')
      .select('members')
      .where('room', '=', room)
      .where('process', '!=', this.#process)
      .where('expires_at', '>', NOW)
      .execute();
    return rows.flatMap(({ members }) => JSON.parse(members) as Member[]);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#retry);
    await this.#run((client) => client.end());
  }

  #connect(): void {
    const client = new pg.Client(connectionTo(this.url));
    this.#client = client;
    client.on('error', (error) => this.#lose(client, error));
    client.on('notification', ({ channel, payload }) => {
      const notice = JSON.parse(payload!) as Notice & { from: string };
      if (notice.from !== this.#process) this.#listeners.get(channel)?.(notice);
    });
    void this.#run(async () => {
      await client.connect();
      for (const [room, listener] of [...this.#listeners]) {
        await client.query(`listen ${pg.escapeIdentifier(room)}`);
        // Anything may have happened meanwhile.
        listener({ roster: true });
      }
    });
  }

  #lose(client: pg.Client, error: unknown): void {
    if (client !== this.#client) return;
    this.#client = undefined;
    this.#unsent = [];
    client.end().catch(() => {});
    if (this.#stopped) return;
    warn('The other processes are out of reach.', error);
    this.#retry = setTimeout(() => this.#connect(), RECONNECT_MS);
  }

  /** Never rejects: a connection that fails is replaced. */
  #run(task: (client: pg.Client) => Promise<unknown>): Promise<void> {
    const client = this.#client;
    return this.#queue(async () => {
      if (!client || client !== this.#client) return;
      await withDeadline(client, task(client)).catch((error) => this.#lose(client, error));
    });
  }

  #send(client: pg.Client): Promise<unknown> {
    const unsent = this.#unsent.splice(0);
    return client.query('select pg_notify(room, text) from unnest($1::text[], $2::text[]) as notices(room, text)', [
      unsent.map(([room]) => room),
      unsent.map(([, text]) => text),
    ]);
  }
}
