// The address that the server's links begin with. Commands read it from the database, as they aren't told the port.
import { networkInterfaces } from 'node:os';
import type { Database } from './database/schema.js';

export const listeningAt = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** On every network, that is the machine's address on the first of them, which a phone beside it can reach. */
export function defaultAddress(host: string, port: number): string {
  if (!['0.0.0.0', '::'].includes(host)) return listeningAt(host, port);
  const outer = Object.values(networkInterfaces())
    .flat()
    .find((one) => one?.family === 'IPv4' && !one.internal);
  return listeningAt(outer?.address ?? '127.0.0.1', port);
}

export async function storeAddress(db: Database, url: string): Promise<void> {
  await db.updateTable('puzzle_server').set({ url }).execute();
}

export async function storedAddress(db: Database): Promise<string | undefined> {
  return (await db.selectFrom('puzzle_server').select('url').executeTakeFirstOrThrow()).url ?? undefined;
}
