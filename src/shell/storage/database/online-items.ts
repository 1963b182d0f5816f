import type { Transaction } from './connection.js';

/** Deletes what a place has stored of its dealings with servers, up to the time `before`. */
export async function deleteOnlineItems(tx: Transaction, place: string, before = Infinity): Promise<void> {
  const store = tx.objectStore('online');
  const keys = await store.index('place').getAllKeys(IDBKeyRange.bound([place, 0], [place, before]));
  await Promise.all(keys.map((key) => store.delete(key)));
}
