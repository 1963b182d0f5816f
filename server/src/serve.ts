import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { openDatabase } from './database/open.js';
import { healthCheck, sweep } from './database/upkeep.js';
import { log } from './log.js';
import { Gate } from './network/gate.js';
import { createHttp } from './network/http.js';
import { Sockets } from './network/sockets.js';
import { Rankings } from './rankings/rankings.js';
import { Rates } from './rates.js';
import { Replays } from './replays/replays.js';
import { LogWriter } from './rooms/log-writer.js';
import { NO_PEERS } from './rooms/peers.js';
import { PostgresPeers } from './rooms/postgres-peers.js';
import { Rooms } from './rooms/rooms.js';
import type { Settings } from './settings.js';

const SWEEP_MILLISECONDS = 3_600_000;
const LONGEST_STOP = 8000;

/** Runs the server until it is told to stop. */
export async function serve({ location, host, port, sites, proxies, limits }: Settings): Promise<void> {
  if (!sites.length) throw new Error('Name the site whose pages may use this server: --allow https://example.org');
  // Where memory is plentiful, V8 lets garbage grow to four times what is in use, and pointers make a lot of it.
  setFlagsFromString('--heap-growing-percent=40');
  const gate = new Gate(sites, proxies);
  const db = await openDatabase(location, { create: true });
  const rates = new Rates(limits);
  const replays = new Replays(limits, rates);
  const rankings = new Rankings(db, limits, rates, replays);
  const http = await createHttp({ gate, limits, rates, rankings, isHealthy: healthCheck(db) });
  const sockets = new Sockets(http.server, gate, limits, rates);
  const peers = 'url' in location ? new PostgresPeers(location.url) : NO_PEERS;
  const broadcast = sockets.broadcast.bind(sockets);
  const rooms = new Rooms({ db, limits, peers, broadcast, writer: new LogWriter(db) }, rates, replays);
  sockets.serve(rooms);

  const stopping = new AbortController();
  // npm passes a signal on to a process that the terminal has sent it to as well, so a second one changes nothing.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  const stopped = once(stopping.signal, 'abort');

  await http.listen({ host, port });
  const listening = (http.server.address() as AddressInfo).port;
  console.log(`The puzzle server is at http://${host.includes(':') ? `[${host}]` : host}:${listening}`);
  log.info({ sites, database: 'url' in location ? 'PostgreSQL' : location.file }, 'Started.');
  let sweeping = sweep(db, limits, stopping.signal);
  const sweeps = setInterval(() => void (sweeping = sweep(db, limits, stopping.signal)), SWEEP_MILLISECONDS);

  await stopped;
  setTimeout(() => {
    log.warn('Stopped without waiting any longer. All that was confirmed is stored.');
    process.exit(1);
  }, LONGEST_STOP).unref();
  clearInterval(sweeps);
  const closing = http.close();
  await rooms.stop();
  sockets.stop();
  await Promise.all([closing, sweeping, peers.stop()]);
  replays.stop();
  await db.destroy();
  log.info('Stopped.');
}
