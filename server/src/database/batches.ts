// Work in small transactions, so that the write lock is never held for long and play goes on meanwhile.
import { setTimeout as sleep } from 'node:timers/promises';

export const BATCH_SIZE = 1000;

/** Long enough for another process that is polling for SQLite's lock to get it. */
const PAUSE_MS = 5;

/** A list in parts that each fit one statement. */
export function* inChunks<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let from = 0; from < items.length; from += BATCH_SIZE) yield items.slice(from, from + BATCH_SIZE);
}

/** Repeats a small deletion until it finds nothing. Resolves to the total. */
export async function inBatches(remove: () => Promise<number | bigint>, signal?: AbortSignal): Promise<number> {
  let total = 0;
  while (!signal?.aborted) {
    const removed = Number(await remove());
    if (!removed) break;
    total += removed;
    await sleep(PAUSE_MS);
  }
  return total;
}
