// What this browser keeps of its dealings with servers. It has a database of its own, which pages without one never open.
import { type IDBPDatabase, openDB } from 'idb';

const DATABASE = 'puzzle-elements-online';
const STORE = 'items';
/** Storage that doesn't answer must not keep a player out of a room. */
const PATIENCE = 3000;
/** A server has forgotten a room by then, too. */
const LIFETIME = 90 * 86_400_000;

export type Key = readonly (string | number)[];

interface Item {
  readonly value: unknown;
  /** The place that it belongs to, and when it was written. What has no place never expires. */
  readonly place?: string;
  readonly at: number;
}

let opening: Promise<IDBPDatabase> | undefined;

function open(): Promise<IDBPDatabase> {
  const forget = (): void => void (opening = undefined);
  return (opening ??= openDB(DATABASE, 1, {
    upgrade: (database) => void database.createObjectStore(STORE).createIndex('place', ['place', 'at']),
    blocking: (_old, _new, { target }) => ((target as IDBDatabase).close(), forget()),
    terminated: forget,
  }));
}

async function exists(): Promise<boolean> {
  // In a sandboxed frame, Chromium's databases() leaves a rejection that can't be caught.
  if (origin === 'null') return false;
  return !!opening || ((await indexedDB.databases?.())?.some(({ name }) => name === DATABASE) ?? true);
}

/** A browser may close a connection without a word, so a failure is tried once more on a new one. */
async function use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  try {
    return await work(await open());
  } catch {
    opening = undefined;
    return work(await open());
  }
}

const under = (prefix: Key): IDBKeyRange => IDBKeyRange.bound([...prefix], [...prefix, []]);

/** Nothing where there is no database yet, or it fails or takes too long. */
function ifThere<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE);
    void exists()
      .then((there) => (there ? use(work) : undefined))
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer));
  });
}

/** The values whose keys start with `prefix`, in the order of their keys. */
export async function readAll<Value>(prefix: Key): Promise<Value[]> {
  const items = await ifThere((database) => database.getAll(STORE, under(prefix)) as Promise<Item[]>);
  return items?.map(({ value }) => value as Value) ?? [];
}

export const read = async <Value>(key: Key): Promise<Value | undefined> => (await readAll<Value>(key))[0];

/** Makes all the changes or none, and resolves to whether it did. A key with no value is dropped, with all under it. */
export function write(place: string | undefined, ...changes: [Key, unknown?][]): Promise<boolean> {
  const change = async (database: IDBPDatabase): Promise<boolean> => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const requests = changes.map(([key, value]) =>
      value === undefined ? store.delete(under(key)) : store.put({ value, place, at: Date.now() }, [...key]),
    );
    // The page may be about to leave.
    store.transaction.commit?.();
    await Promise.all([...requests, done]);
    return true;
  };
  const stores = changes.some(([, value]) => value !== undefined);
  return stores ? use(change).catch(() => false) : ifThere(change).then(Boolean);
}

async function dropWrittenBefore(place: string, time: number): Promise<void> {
  await ifThere(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const keys = await store.index('place').getAllKeys(IDBKeyRange.bound([place, 0], [place, time]));
    await Promise.all([...keys.map((key) => store.delete(key)), done]);
  });
}

export const dropAll = (place: string): Promise<void> => dropWrittenBefore(place, Infinity);
export const dropExpired = (place: string): Promise<void> => dropWrittenBefore(place, Date.now() - LIFETIME);
