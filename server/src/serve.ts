import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { TrustedClock } from './database/clock.js';
import { openDatabase } from './database/open.js';
import { sweep } from './database/expiry.js';
import { inviteFirst, signInLink } from './editors/editors.js';
import { log, warn } from './log.js';
import { Names } from './moderation/names.js';
import { loadSourceOf } from './moderation/sources.js';
import { Gate, readProxies } from './network/gate.js';
import { addRoutes, createHttp } from './network/http.js';
import { Sockets } from './network/sockets.js';
import { Pictures } from './pictures/pictures.js';
import { defaultAddress, listeningAt, storeAddress } from './public-url.js';
import { Puzzles } from './published/puzzles.js';
import { Rankings } from './rankings/rankings.js';
import { Rates } from './rates.js';
import { Replays } from './replays/replays.js';
import { LogWriter } from './rooms/log-writer.js';
import { NO_PEERS } from './rooms/peers.js';
import { PostgresPeers } from './rooms/postgres-peers.js';
import { Rooms } from './rooms/rooms.js';
import type { Settings } from './settings.js';

const SWEEP_MS = 3_600_000;
const SHUTDOWN_TIMEOUT_MS = 8000;

/** Runs the server until it is told to stop. */
export async function serve({ location, host, port, url, sites, proxies, limits }: Settings): Promise<void> {
  // Where memory is plentiful, V8 lets garbage grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=70');
  const isTrusted = readProxies(proxies);
  const db = await openDatabase(location, { create: true });
  const http = createHttp(limits);
  const portInUse = (): number => (http.server.address() as AddressInfo).port;
  const base = (): string => (url ??= defaultAddress(host, portInUse()));
  const [rates, names, puzzles, pictures] = [
    new Rates(limits),
    new Names(db),
    new Puzzles(db, limits),
    new Pictures(db, limits),
  ];
  const gate = new Gate({ sites, puzzles, isTrusted, base, sourceOf: await loadSourceOf(db) });
  const replays = new Replays(limits, rates);
  const rankings = new Rankings(db, limits, rates, replays, names);
  const sockets = new Sockets(http.server, gate, limits, rates);
  const peers = 'url' in location ? new PostgresPeers(location.url) : NO_PEERS;
  const rooms = new Rooms({ db, limits, names, puzzles, peers, sockets, writer: new LogWriter(db) }, rates, replays);
  sockets.serve(rooms);
  await addRoutes(http, { db, limits, rates, gate, names, rankings, rooms, puzzles, pictures, sites, base });

  const stopping = new AbortController();
  // npm passes a signal on to a process that the terminal has sent it to as well, so a second one changes nothing.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  const stopped = once(stopping.signal, 'abort');

  await http.listen({ host, port });
  // A full disk must not keep it from serving what it has.
  const firstLink = await storeAddress(db, base())
    .then(() => inviteFirst(db))
    .catch((error) => void warn("The database can't store.", error));
  const way = firstLink
    ? `To become its first editor, open ${signInLink(base(), firstLink)}&first`
    : `Its dashboard is at ${base()}/admin/`;
  console.log(`The puzzle server is at ${listeningAt(host, portInUse())}\n${way}`);
  log.info({ sites, database: 'url' in location ? 'PostgreSQL' : location.file }, 'Started.');
  const clock = new TrustedClock(db);
  let sweeping = sweep(db, clock, limits, stopping.signal);
  const sweeps = setInterval(() => void (sweeping = sweep(db, clock, limits, stopping.signal)), SWEEP_MS);

  await stopped;
  setTimeout(() => {
    log.warn('Stopped without waiting any longer. All that was confirmed is stored.');
    process.exit(1);
  }, SHUTDOWN_TIMEOUT_MS).unref();
  clearInterval(sweeps);
  const closing = http.close();
  await rooms.stop();
  sockets.stop();
  await Promise.all([closing, sweeping, peers.stop()]);
  replays.stop();
  await db.destroy();
  log.info('Stopped.');
}
