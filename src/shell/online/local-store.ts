// What this browser keeps of its dealings with servers.
import { isSandboxed } from '../host.js';
import { type Transaction, transact, transactIfAny } from '../storage/database/connection.js';
import { deleteOnlineItems } from '../storage/database/online-items.js';
import { under } from '../storage/database/schema.js';

/** Storage that doesn't answer must not keep a player out of a room. */
const READ_TIMEOUT_MS = 3000;
/** A server has forgotten a room by then, too. */
const TTL_MS = 90 * 86_400_000;

export type Key = readonly (string | number)[];

/** Resolves to undefined where there is no database yet, or it fails or takes too long. */
function ifThere<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result | undefined> {
  // In a sandboxed frame, Chromium's databases() leaves a rejection that can't be caught.
  if (isSandboxed()) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, READ_TIMEOUT_MS);
    void transactIfAny(work, ['online'])
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer));
  });
}

/** The values whose keys start with `prefix`, in the order of their keys. */
export async function readAll<Value>(prefix: Key): Promise<Value[]> {
  const items = await ifThere((tx) => tx.objectStore('online').getAll(under(...prefix)));
  return items?.map(({ value }) => value as Value) ?? [];
}

export const read = async <Value>(key: Key): Promise<Value | undefined> => (await readAll<Value>(key))[0];

/** Makes all the changes or none, and resolves to whether it did. A key with no value is deleted, with all under it. */
export function write(place: string | undefined, ...changes: [Key, unknown?][]): Promise<boolean> {
  const change = async (tx: Transaction): Promise<boolean> => {
    const store = tx.objectStore('online');
    const requests = changes.map(([key, value]) =>
      value === undefined ? store.delete(under(...key)) : store.put({ value, place, at: Date.now() }, [...key]),
    );
    // The page may be about to leave.
    tx.commit();
    await Promise.all(requests);
    return true;
  };
  const adds = changes.some(([, value]) => value !== undefined);
  return adds ? transact(change, ['online']).catch(() => false) : ifThere(change).then(Boolean);
}

/** Changes a value that has no place, in one transaction. Where `change` gives nothing, it stays as it is. */
export async function update<Value>(key: Key, change: (stored?: Value) => Value | undefined): Promise<void> {
  const work = async (tx: Transaction): Promise<void> => {
    const store = tx.objectStore('online');
    const value = change((await store.get([...key]))?.value as Value | undefined);
    if (value) await store.put({ value, at: Date.now() }, [...key]);
  };
  await transact(work, ['online']).catch(() => undefined);
}

export const dropExpired = (place: string): Promise<void> =>
  ifThere((tx) => deleteOnlineItems(tx, place, Date.now() - TTL_MS));
