import { type StoredGame, type Transaction, committed, transact, transactIfAny } from './database.js';

const PAGE = 64;
const PARTS = ['games', 'moves', 'pictures'] as const;
const STORES = [...PARTS, 'damaged'] as const;

type Stores = Transaction<typeof STORES>;

const pagesOf = (key: string, from = 0): IDBKeyRange => IDBKeyRange.bound([key, from], [key, Infinity]);

export interface Recalled {
  readonly game: StoredGame;
  /** Nothing where pages are missing. */
  readonly log?: unknown[];
  readonly file?: File;
}

async function readAll(transaction: Stores, key: string) {
  const [game, moves, picture] = await Promise.all([
    transaction.objectStore('games').get(key),
    transaction.objectStore('moves').getAll(pagesOf(key)),
    transaction.objectStore('pictures').get(key),
  ]);
  return { game, moves, picture };
}

export const recallGame = (key: string): Promise<Recalled | undefined> =>
  transactIfAny(STORES, async (transaction) => {
    const { game, moves, picture } = await readAll(transaction, key);
    if (game === undefined) return undefined;
    const log = moves.flat();
    const file = picture && new File([picture.bytes], picture.name, { type: picture.type });
    return { game: { ...game }, log: log.length === game?.logLength ? log : undefined, file };
  });

export interface Writing {
  readonly game: StoredGame;
  readonly log: readonly unknown[];
  /** The revision that this tab last wrote or read, and how many of its moves still stand. */
  readonly base?: string;
  readonly unchanged: number;
  /** Whether to replace a game that another tab has written since. A mere tick of the clock must not. */
  readonly insist: boolean;
  readonly file?: Blob;
}

/** Replaces a game's head, and its log from page `from` on. */
function putGame(transaction: Stores, key: string, game: StoredGame, moves: unknown[], from = 0): Promise<unknown>[] {
  const pages = transaction.objectStore('moves');
  const requests: Promise<unknown>[] = [
    transaction.objectStore('games').put(game, key),
    pages.delete(pagesOf(key, from)),
  ];
  for (let at = 0; at < moves.length; at += PAGE)
    requests.push(pages.put(moves.slice(at, at + PAGE), [key, from + at / PAGE]));
  return requests;
}

/** Writes a game without reading first, for a page that may be about to leave. */
export function rushGame(key: string, game: StoredGame, [...log]: readonly unknown[]): Promise<unknown> {
  return transact(STORES, (transaction) => committed(transaction, putGame(transaction, key, game, log)));
}

/** Writes a game in one transaction, appending where it can. Returns whether it did. */
export async function storeGame(key: string, { game, log, base, unchanged, insist, file }: Writing): Promise<boolean> {
  // Copied now, as play goes on while this waits.
  const firstPage = Math.floor(unchanged / PAGE);
  const tail = log.slice(firstPage * PAGE, game.logLength);
  const write = async (from: number, moves: unknown[], whole: boolean): Promise<boolean> => {
    const picture = whole &&
      file && { bytes: await file.arrayBuffer(), type: file.type, name: (file as File).name ?? '' };
    return transact(STORES, async (transaction) => {
      const pictures = transaction.objectStore('pictures');
      if (!whole && (await transaction.objectStore('games').get(key))?.revision !== base) return false;
      const requests = putGame(transaction, key, game, moves, from);
      if (whole) requests.push(picture ? pictures.put(picture, key) : pictures.delete(key));
      await Promise.all(requests);
      return true;
    });
  };
  if (base && (await write(firstPage, tail, false))) return true;
  return insist && write(0, [...log.slice(0, firstPage * PAGE), ...tail], true);
}

const dropAll = (transaction: Stores, key: string): Promise<unknown> =>
  Promise.all(PARTS.map((part) => transaction.objectStore(part).delete(part === 'moves' ? pagesOf(key) : key)));

/** Drops the game under `key`; given an `id`, only if it is that game. */
export const dropGame = (key: string, id?: string): Promise<void> =>
  transactIfAny(STORES, async (transaction) => {
    if (!id || (await transaction.objectStore('games').get(key))?.id === id) await dropAll(transaction, key);
  });

/** Moves a game that won't open to the `damaged` store, where a later release may yet read it. */
export const setGameAside = (key: string): Promise<void> =>
  transact(STORES, async (transaction) => {
    await transaction
      .objectStore('damaged')
      .add({ key, date: new Date().toISOString(), ...(await readAll(transaction, key)) });
    await dropAll(transaction, key);
  });
