// A place as a whole: opening it, its choices and pictures, and erasing it.
import type { Choice, Choices } from '../../../core/attributes/settings.js';
import type { PlaceKeys, StoredGame } from '../types.js';
import { type Transaction, transact, transactIfAny } from './connection.js';
import { applyBackups, applyLocalBackups, deleteUnusedPictures, gamesAt } from './games.js';
import { eraseOlderData, migratePlace } from './migration/index.js';
import type { PageFacts } from './migration/types.js';
import { deleteOnlineItems } from './online-items.js';
import { PLACE_STORES, type StoredPlace, under } from './schema.js';

const MAX_LIST_LENGTH = 1000;

async function updatePlace(
  tx: Transaction,
  place: string,
  change: (stored: StoredPlace) => StoredPlace,
): Promise<void> {
  const stored = (await tx.objectStore('places').get(place)) ?? {};
  await tx.objectStore('places').put({ ...stored, ...change(stored) }, place);
}

/** Copies what a renamed place had, once. It isn't moved, as another tag may still have that name. */
async function copyFormerPlace(tx: Transaction, from: string, to: string): Promise<void> {
  const source = await tx.objectStore('places').get(from);
  const present = new Set((await gamesAt(tx, to)).map(({ game }) => game));
  const known = new Set((await gamesAt(tx, from)).flatMap(({ id, game }) => (present.has(game) ? id : [])));
  let copied = !!source;
  for (const name of PLACE_STORES) {
    const store = tx.objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(under(from)), store.getAll(under(from))]);
    const taken = new Set((await store.getAllKeys(under(to))).map(([, id]) => id));
    const isNew = (id: string): boolean => !taken.has(id) && (name === 'results' || !known.has(id));
    await Promise.all(
      keys.flatMap(([, ...key], index) => (isNew(key[0]) ? store.put(values[index], [to, ...key]) : [])),
    );
    copied ||= keys.length > 0;
  }
  const bests = tx.objectStore('bests');
  for (const [, options] of await bests.getAllKeys(under(from))) {
    const [former = 0, present = 0] = await Promise.all([from, to].map((place) => bests.get([place, options])));
    if (former > present) await bests.put(former, [to, options]);
  }
  if (!copied) return;
  await updatePlace(tx, to, ({ choices, helped = [], copiedFrom = [] }) => ({
    choices: { ...source?.choices, ...choices },
    helped: [...(source?.helped ?? []), ...helped],
    copiedFrom: [...copiedFrom, from],
  }));
}

/** Brings a place up to date with older databases, unfinished writes and its former names, and reads its index. */
export async function openPlace(
  keys: PlaceKeys,
  page: PageFacts,
): Promise<(StoredPlace & { games: StoredGame[] }) | undefined> {
  await migratePlace(keys, page);
  await applyLocalBackups();
  return transactIfAny(async (tx) => {
    await applyBackups(tx);
    const { copiedFrom = [] } = (await tx.objectStore('places').get(keys.key)) ?? {};
    for (const former of keys.former) if (!copiedFrom.includes(former)) await copyFormerPlace(tx, former, keys.key);
    return { ...(await tx.objectStore('places').get(keys.key)), games: await gamesAt(tx, keys.key) };
  });
}

export const addToList = (place: string, list: 'helped' | 'unreadable', item: string): Promise<void> =>
  transact((tx) =>
    updatePlace(tx, place, (stored) => ({
      [list]: Array.from(new Set([...(stored[list] ?? []), item])).slice(-MAX_LIST_LENGTH),
    })),
  );

async function putChoices(tx: Transaction, place: string, changes: Choices): Promise<void> {
  await updatePlace(tx, place, ({ choices }) => ({ choices: { ...choices, ...changes } }));
  if ('picture' in changes) await deleteUnusedPictures(tx, place);
}

/** Changes some of a place's choices, and leaves those that another tab has made. */
export const writeChoices = (place: string, changes: Choices): Promise<void> =>
  transact((tx) => putChoices(tx, place, changes));

/** Stores a player's own picture, and the choice whose value names it. */
export async function writePicture(place: string, choice: Choice, file: Blob): Promise<void> {
  const picture = { bytes: await file.arrayBuffer(), type: file.type, name: (file as File).name ?? '' };
  await transact(async (tx) => {
    await tx.objectStore('pictures').put(picture, [place, choice.value as string]);
    await putChoices(tx, place, { picture: choice });
  });
}

export async function readPicture(place: string, name: string): Promise<File | undefined> {
  const picture = await transactIfAny((tx) => tx.objectStore('pictures').get([place, name]));
  return picture && new File([picture.bytes], picture.name, { type: picture.type });
}

/** Deletes the games and choices of a place, under all its keys, and with `results` all else that it has. */
export async function erasePlace(keys: PlaceKeys, results: boolean): Promise<void> {
  const places = [keys.key, ...keys.former];
  await eraseOlderData(keys);
  await transactIfAny(async (tx) => {
    await applyBackups(tx);
    const stores = PLACE_STORES.filter((name) => results || (name !== 'results' && name !== 'bests'));
    for (const place of places) {
      await tx.objectStore('places').delete(place);
      for (const name of stores) await tx.objectStore(name).delete(under(place));
    }
  });
  if (results) for (const place of places) await transactIfAny((tx) => deleteOnlineItems(tx, place), ['online']);
}
