import type { IDBPDatabase } from 'idb';
import { isUnderRules, seriesId } from '../../../../core/session/puzzle-key.js';
import type { GameFacts, StoredGame } from '../../types.js';
import { keysLeftBehind } from '../../unload-backup.js';
import { type OnlineItem, type StoredPicture, under } from '../schema.js';
import { entriesUnder } from './older-databases.js';
import { ownPictureLabel } from './page-facts.js';
import type { Found, Game, Head, PageFacts, ShelfOutcome } from './types.js';
import { type Transaction, transact } from '../connection.js';

const UNSAVED_PREFIX = 'puzzle-elements-unsaved ';

interface ShelfGame extends GameFacts {
  readonly id: string;
  readonly revision: string;
  readonly logLength: number;
  /** On a copy written at unload, which replaces that game if it is at one of these revisions. */
  readonly supersedes?: { readonly id: string; readonly revisions: readonly unknown[] };
}

type UnsavedCopy = [
  place: string,
  id: string,
  ShelfGame['supersedes'],
  { facts: GameFacts; revision: string; log: unknown[]; view?: unknown },
];

export function readUnsavedCopies(places: readonly string[], found: Found): Game<ShelfGame>[] {
  return keysLeftBehind(UNSAVED_PREFIX).flatMap((key) => {
    try {
      const [place, id, supersedes, { facts, revision, log, view }] = JSON.parse(
        localStorage.getItem(key)!,
      ) as UnsavedCopy;
      if (!places.includes(place)) return [];
      found.deletions.push(() => localStorage.removeItem(key));
      return { facts: { ...facts, id, revision, supersedes, logLength: log.length }, log, view };
    } catch {
      return [];
    }
  });
}

/** The id of its puzzle is as it was, with the picture that it had then. Only a player's own picture had the author's in it. */
export function fromShelf(
  { revision, supersedes: _, ...game }: ShelfGame,
  found: Found,
  { page }: PageFacts,
): StoredGame {
  const { picture } = game.head;
  const { difficulty } = game.head as Head;
  const picks = { ...game.picks, difficulty };
  const moved = { ...game, picks, picture, revision: { writer: revision, version: 0 } };
  if (found.pictures.some(([name]) => name === picture)) return { ...moved, ...ownPictureLabel(page, picks, picture!) };
  return game.series && isUnderRules(page, moved) ? { ...moved, series: seriesId(page.rules) } : moved;
}

export async function readShelf(shelf: IDBPDatabase, source: string, found: Found): Promise<Game<ShelfGame>[]> {
  const place = ((await shelf.get('places', source)) ?? {}) as Partial<Pick<Found, 'choices' | 'helped'>>;
  found.choices = { ...found.choices, ...place.choices };
  found.helped.push(...(place.helped ?? []));
  found.pictures.push(...(await entriesUnder<StoredPicture>(shelf, 'pictures', source)));
  found.outcomes.push(...((await shelf.getAll('outcomes', under(source))) as ShelfOutcome[]));
  const [games, views] = await Promise.all(
    ['games', 'views'].map((store) => entriesUnder<ShelfGame>(shelf, store, source)),
  );
  const logs = new Map<string, unknown[][]>();
  for (const [id, page] of await entriesUnder<unknown[]>(shelf, 'moves', source))
    logs.set(id, [...(logs.get(id) ?? []), page]);
  found.deletions.push(() =>
    Promise.all(
      [...shelf.objectStoreNames].map((store) => shelf.delete(store, store === 'places' ? source : under(source))),
    ),
  );
  const viewOf = new Map(views);
  return games.flatMap(([id, facts]) =>
    facts?.head && facts.picks ? { facts, log: logs.get(id)?.flat() ?? [], view: viewOf.get(id) } : [],
  );
}

export async function moveOnlineItems(online: IDBPDatabase): Promise<void> {
  const source = online.transaction('items').store;
  const [keys, items] = await Promise.all([source.getAllKeys(), source.getAll() as Promise<OnlineItem[]>]);
  const addAll = async (tx: Transaction): Promise<void> => {
    const target = tx.objectStore('online');
    for (const [index, key] of (keys as string[][]).entries())
      if (!(await target.getKey(key))) await target.put(items[index], key);
  };
  if (keys.length) await transact(addAll, ['online']);
  await online.clear('items');
}
