import { type Transaction, transactIfAny } from './connection.js';
import { under } from './schema.js';

/** Whether any of some places has a win that its server has yet to take. */
export async function hasUnsentWin(places: readonly string[]): Promise<boolean> {
  const count = (tx: Transaction): Promise<number[]> =>
    Promise.all(places.map((place) => tx.objectStore('online').count(under('win', place))));
  return !!(await transactIfAny(count, ['online']))?.some(Boolean);
}

/** Deletes what a place has stored of its dealings with servers, up to the time `before`. */
export async function deleteOnlineItems(tx: Transaction, place: string, before = Infinity): Promise<void> {
  const store = tx.objectStore('online');
  const keys = await store.index('place').getAllKeys(IDBKeyRange.bound([place, 0], [place, before]));
  await Promise.all(keys.map((key) => store.delete(key)));
}
