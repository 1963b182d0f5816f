import type {} from '../../../src/shell/element/events.js';
import { randomId } from '../../../src/core/game/random.js';
import { isTemporary } from '../../../src/core/online/protocol.js';
import { attempt } from '../../../src/shell/host.js';
import { isRefusal, post } from '../../../src/shell/online/server.js';
import { keepUntilStored, keysLeftBehind, markStored } from '../../../src/shell/storage/unload-backup.js';

const [MIN_RETRY_MS, MAX_RETRY_MS] = [6000, 120_000];

const prefixOf = (url: string): string => `puzzle-elements-count ${url} `;

/** A count that doesn't arrive is kept for a later try, here or, if it `mayStore`, at the next visit. */
async function count(url: string, body: { elapsed?: number }, mayStore: boolean, wait = MIN_RETRY_MS): Promise<void> {
  const answer = await post(url, 'counts', body);
  if (!isRefusal(answer) || !(isTemporary(answer) || answer.refused === 'missing')) return;
  const key = prefixOf(url) + randomId();
  const stored = (): unknown => attempt(() => localStorage.getItem(key));
  if (mayStore) keepUntilStored(key, JSON.stringify(body));
  const wasStored = stored();
  await new Promise((done) => setTimeout(done, wait));
  // Another tab may have taken it over.
  const isStillOurs = !wasStored || stored();
  markStored(key);
  if (isStillOurs) await count(url, body, mayStore, Math.min(wait * 2, MAX_RETRY_MS));
}

function sendEarlierCounts(url: string): void {
  for (const key of keysLeftBehind(prefixOf(url))) {
    const body = JSON.parse(localStorage.getItem(key)!) as { elapsed?: number };
    localStorage.removeItem(key);
    void count(url, body, true);
  }
}

/** Whether this tab hasn't counted a room's round yet, as it has before a reload. */
function isNewRound(key: string, seed: string): boolean {
  try {
    const isNew = sessionStorage.getItem(key) !== seed;
    sessionStorage.setItem(key, seed);
    return isNew;
  } catch {
    return true;
  }
}

/** Tells the server of each game that is begun or won, and of nothing else. */
export function countGames(
  tag: HTMLElement & { elapsed?: number; connection?: string; persist?: string },
  url: string,
): void {
  sendEarlierCounts(url);
  const mayStore = (): boolean => tag.persist !== 'off';
  let isNew = (): boolean => false;
  tag.addEventListener('puzzle-ready', ({ detail }) => {
    // A saved game has been counted. In a room each player counts.
    const [inRoom, isFresh] = [(tag.connection ?? 'off') !== 'off', !tag.elapsed];
    isNew = () => (inRoom ? isNewRound(`puzzle-elements counted ${url}`, detail.seed) : isFresh);
  });
  tag.addEventListener('puzzle-start', () => {
    if (isNew()) void count(url, {}, mayStore());
    isNew = () => false;
  });
  tag.addEventListener('puzzle-complete', ({ detail }) => void count(url, { elapsed: detail.elapsed }, mayStore()));
}
