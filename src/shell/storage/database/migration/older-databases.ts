import { type IDBPDatabase, openDB, deleteDB } from 'idb';
import { under } from '../schema.js';

const [FIRST, SHELF, ONLINE] = ['', '-shelf', '-online'].map((suffix) => `puzzle-elements${suffix}`);

/** Runs `work` on the older databases that exist, and deletes those that it leaves empty. */
async function withOlder(
  work: (first?: IDBPDatabase, shelf?: IDBPDatabase, online?: IDBPDatabase) => Promise<void>,
): Promise<void> {
  const listed = (await indexedDB.databases?.())?.map(({ name }) => name);
  const open = (name: string) => (listed?.includes(name) === false ? undefined : openDB(name));
  const opened = await Promise.all([FIRST, SHELF, ONLINE].map(async (name) => open(name)));
  try {
    // Where a browser can't list its databases, opening one that is missing has made an empty one.
    await work(...opened.map((database) => (database?.objectStoreNames.length ? database : undefined)));
    for (const database of opened.filter((one) => !!one)) {
      const counts = await Promise.all([...database.objectStoreNames].map((name) => database.count(name)));
      if (!counts.some(Boolean)) deleteDB(database.name).catch(() => undefined);
    }
  } finally {
    for (const database of opened) database?.close();
  }
}

let lastMove: Promise<unknown> = Promise.resolve();

/** The tags of a page take turns, as each may delete a database that it finds empty. */
export function inTurn(work: Parameters<typeof withOlder>[0]): Promise<void> {
  const done = lastMove.then(() => withOlder(work));
  lastMove = done.catch(() => undefined);
  return done;
}

export async function entriesUnder<Value>(
  database: IDBPDatabase,
  store: string,
  key: string,
): Promise<[string, Value][]> {
  const source = database.transaction(store).store;
  const [keys, values] = await Promise.all([source.getAllKeys(under(key)), source.getAll(under(key))]);
  return keys.map((one, index) => [(one as string[])[1], values[index] as Value]);
}
