// Moves what earlier releases stored into the database, a place at a time, when that place is opened.
// Nothing else knows of these formats:
//
//   puzzle-elements         One game for each place, under the key that the first release gave it. Every score.
//   puzzle-elements-shelf   Many games for each place, with choices and outcomes.
//   puzzle-elements-online  Secrets, unsent wins and copies of rooms.
//   localStorage            Under `puzzle-elements-unsaved …`, games that a page left as it was unloaded.
//
// Data is written here before it is deleted there, and writing it twice changes nothing. An empty database is deleted.
import type { IDBPDatabase } from 'idb';
import type { PlaceKeys } from '../../types.js';
import { transact } from '../connection.js';
import type { Found, PageFacts } from './types.js';
import { inTurn } from './older-databases.js';
import { firstKeysOf, shelfKeysOf } from './place-keys.js';
import { deleteFirstGame, readFirst, readScores } from './first-release.js';
import { fromShelf, moveOnlineItems, readShelf, readUnsavedCopies } from './second-release.js';
import { store } from './store.js';

async function movePlace(
  { key, former }: PlaceKeys,
  facts: PageFacts,
  first?: IDBPDatabase,
  shelf?: IDBPDatabase,
): Promise<void> {
  const lists = { games: [], pictures: [], outcomes: [], scores: [], bests: [], helped: [], deletions: [] };
  const found: Found = { ...lists, choices: {} };
  const shelfKeys = await shelfKeysOf(key, former, shelf);
  if (first) {
    await readFirst(first, key, found, facts, shelf);
    const hasRoute = !/^[\w-]+=/.test(key) && /#\S*$/.test(key.slice(key.lastIndexOf(' ')));
    const isNewPlace = hasRoute && !(await transact((tx) => tx.objectStore('places').getKey(key)));
    for (const scope of new Set([...shelfKeys, ...firstKeysOf(key)])) {
      const isShared = hasRoute && scope !== key;
      if (!isShared || isNewPlace) await readScores(first, scope, found, isShared);
    }
  }
  const shelved = readUnsavedCopies(shelfKeys, found);
  for (const source of shelf ? shelfKeys : []) shelved.push(...(await readShelf(shelf!, source, found)));
  const copies = shelved.flatMap(({ facts: { supersedes } }) => supersedes ?? []);
  for (const { facts: game, ...rest } of shelved) {
    const isSuperseded = copies.some(({ id, revisions }) => id === game.id && revisions.includes(game.revision));
    if (!isSuperseded) found.games.push({ ...rest, facts: fromShelf(game, found, facts) });
  }
  const { games, outcomes, scores, bests, helped, choices } = found;
  if ([games, outcomes, scores, bests, helped, Object.keys(choices)].some(({ length }) => length))
    await transact((tx) => store(tx, key, found, facts));
  for (const remove of found.deletions) await remove();
}

export const migratePlace = ({ key, former }: PlaceKeys, facts: PageFacts): Promise<void> =>
  inTurn(async (first, shelf, online) => {
    if (online) await moveOnlineItems(online);
    for (const place of [key, ...former]) await movePlace({ key: place, former }, facts, first, shelf);
  });

/** Deletes what `migratePlace` has left: games that were played under other rules. */
export const eraseOlderData = ({ key, former }: PlaceKeys): Promise<void> =>
  inTurn(async (first) => {
    const sources = [key, ...former].flatMap(firstKeysOf).flatMap((one) => [one, `link ${one}`]);
    for (const source of first ? sources : []) await deleteFirstGame(first!, source);
  });
