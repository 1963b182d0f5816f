// The servers that a test runs against: one on SQLite, or with DATABASE=postgres two on one PostgreSQL database.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { startPuzzleServer } from '../../support/puzzle-server.js';
import { startPostgres } from './postgres.js';
import { runSql } from './sql.js';
import { SITE, Visitor } from './visitor.js';

export const OTHER_SITE = 'https://other.example';
export const ON_POSTGRES = process.env.DATABASE === 'postgres';

export let postgres;
let starting;
const folders = [];

after(async () => {
  await postgres?.close();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'puzzle-test-')));
  return folders.at(-1);
}

/** An empty database, as `startPuzzleServer` takes it. */
export async function newStorage() {
  if (!ON_POSTGRES) return { data: newFolder() };
  postgres = await (starting ??= startPostgres());
  return { database: await postgres.newDatabase() };
}

async function openSite({ storage, ...settings } = {}) {
  storage ??= await newStorage();
  const start = () => startPuzzleServer({ allow: [SITE, OTHER_SITE], ...storage, ...settings });
  const servers = await Promise.all(ON_POSTGRES ? [start(), start()] : [start()]);
  const visitors = [];
  let turn = 0;
  /** Each request and each visitor goes to the next process. */
  const nextServer = () => servers[turn++ % servers.length];

  return {
    servers,
    storage,
    nextServer,
    sql: (text) => runSql(storage, text),
    command: servers[0].command,
    /** Resolves to the answer's JSON, with its `status`. */
    async post(route, body, { origin = SITE, headers, server = nextServer() } = {}) {
      const response = await fetch(`${server.address}/v1/${route}`, {
        method: 'POST',
        // A connection that is kept could be closed by a restart, just as it is used again.
        headers: { ...(origin && { origin }), 'content-type': 'application/json', connection: 'close', ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
      return { status: response.status, ...(await response.json()) };
    },
    visitor({ address = nextServer().address, ...more } = {}) {
      visitors.push(new Visitor(address, more));
      return visitors.at(-1);
    },
    /** A visitor who has entered a room. */
    async enter(room, more) {
      const visitor = this.visitor(more);
      await visitor.join(room);
      return visitor;
    },
    async close() {
      for (const visitor of visitors) visitor.close();
      await Promise.all(servers.map((server) => server.close()));
    },
  };
}

/** Servers for one test. */
export async function startSite(context, settings) {
  const site = await openSite(settings);
  context.after(() => site.close());
  return site;
}

/** Servers for all the tests of a file. */
export function useSite(settings) {
  const site = {};
  before(async () => Object.assign(site, await openSite(settings)));
  after(() => site.close());
  return site;
}
