// Writing games. No write replaces moves that its tab has not seen.
import { freshText } from '../../../core/random.js';
import type { Slot, Snapshot } from '../types.js';
import { type Transaction, committed } from './connection.js';
import { SHELF_STORES, type ShelfSchema, type StoredGame, shelf, under } from './databases.js';

const PAGE = 64;
const MOST_GAMES = 500;

type Stores = Transaction<ShelfSchema>;

export const onShelf = <Result>(work: (stores: Stores) => Promise<Result>): Promise<Result> =>
  shelf.transact([...SHELF_STORES], work);

/** Replaces a game's facts, and its log from the page of move `from` on. */
function putGame(
  stores: Stores,
  place: string,
  game: StoredGame,
  { log, view }: Snapshot,
  from: number,
): Promise<unknown>[] {
  const { id } = game;
  const pages = stores.objectStore('moves');
  const firstPage = Math.floor(from / PAGE);
  const requests: Promise<unknown>[] = [
    stores.objectStore('games').put(game, [place, id]),
    pages.delete(IDBKeyRange.bound([place, id, firstPage], [place, id, Infinity])),
  ];
  for (let page = firstPage; page * PAGE < log.length; page++)
    requests.push(pages.put(log.slice(page * PAGE, (page + 1) * PAGE), [place, id, page]));
  if (view !== undefined) requests.push(stores.objectStore('views').put(view, [place, id]));
  return requests;
}

const storedAs = (id: string, { facts, revision, log }: Snapshot): StoredGame => ({
  ...facts,
  id,
  revision,
  logLength: log.length,
});

export const deleteGame = (stores: Stores, place: string, id: string): Promise<unknown> =>
  Promise.all((['games', 'moves', 'views'] as const).map((name) => stores.objectStore(name).delete(under(place, id))));

/** Deletes the pictures that no game and no choice has any more. */
export async function sweepPictures(stores: Stores, place: string): Promise<void> {
  const pictures = await stores.objectStore('pictures').getAllKeys(under(place));
  if (!pictures.length) return;
  const games = await stores.objectStore('games').getAll(under(place));
  const chosen = (await stores.objectStore('places').get(place))?.choices?.picture?.value;
  for (const key of pictures) {
    if (key[1] !== chosen && !games.some((game) => game?.head?.picture === key[1]))
      await stores.objectStore('pictures').delete(key);
  }
}

/** Makes room for a new game: it takes the place of its puzzle's finished ones, and the oldest go from a full shelf. */
async function makeRoom(stores: Stores, place: string, added: StoredGame): Promise<void> {
  const others = (await stores.objectStore('games').getAll(under(place))).filter(
    (game) => game?.id && game.id !== added.id,
  );
  const isOver = (game: StoredGame): number => Number(game.state !== 'unfinished');
  const isReplaced = (game: StoredGame): boolean =>
    game.puzzle === added.puzzle && game.state === 'finished' && game.game !== added.game;
  const kept = others
    .filter((game) => !isReplaced(game))
    .sort((a, b) => isOver(a) - isOver(b) || b.playedAt - a.playedAt);
  const dropped = [...others.filter(isReplaced), ...kept.slice(MOST_GAMES - 1)];
  await Promise.all(dropped.map(({ id }) => deleteGame(stores, place, id)));
  if (dropped.length) await sweepPictures(stores, place);
}

/**
 * Writes a game whose board has changed, and returns where it is now. If another tab has gone on with it meanwhile, it
 * is written beside that one. `take` is called at the last moment, as play goes on while this waits.
 */
export const writeGame = (place: string, slot: Slot, take: () => Snapshot, hastyCopy?: string): Promise<Slot> =>
  onShelf(async (stores) => {
    const stored = await stores.objectStore('games').get([place, slot.id]);
    const appends = !!stored && stored.revision === slot.revision;
    const snapshot = take();
    const game = storedAs(stored && !appends ? freshText() : slot.id, snapshot);
    await Promise.all(putGame(stores, place, game, snapshot, appends ? snapshot.unchanged : 0));
    if (hastyCopy) await deleteGame(stores, place, hastyCopy);
    if (!appends) await makeRoom(stores, place, game);
    return { id: game.id, revision: game.revision };
  });

/** Writes the clock, the pause and the view of a game. Returns false if the one in store is no longer as it was seen. */
export const touchGame = (place: string, slot: Slot, { facts, view }: Snapshot, hastyCopy?: string): Promise<boolean> =>
  onShelf(async (stores) => {
    const stored = await stores.objectStore('games').get([place, slot.id]);
    if (!stored || stored.revision !== slot.revision) return false;
    const elapsed = Math.max(stored.head.elapsed, facts.head.elapsed);
    const head = { ...stored.head, elapsed, assisted: stored.head.assisted || facts.head.assisted };
    await stores.objectStore('games').put({ ...stored, head, paused: facts.paused }, [place, slot.id]);
    if (view !== undefined) await stores.objectStore('views').put(view, [place, slot.id]);
    if (hastyCopy) await deleteGame(stores, place, hastyCopy);
    return true;
  });

/** Writes a copy of a game without reading first, for a page that may be about to leave. */
export function rushGame(
  place: string,
  id: string,
  supersedes: StoredGame['supersedes'],
  snapshot: Snapshot,
): Promise<unknown> {
  const whole = { ...snapshot, log: [...snapshot.log] };
  return onShelf((stores) =>
    committed(stores, putGame(stores, place, { ...storedAs(id, whole), supersedes }, whole, 0)),
  );
}

export interface GivingUp {
  /** The game to delete, unless another tab has gone on with it. */
  readonly slot?: Slot;
  /** The puzzle whose other games are to come back by themselves no more, but for the one with the id `except`. */
  readonly puzzle?: string;
  readonly except?: string;
}

export const giveUp = (place: string, { slot, puzzle, except }: GivingUp): Promise<void> =>
  shelf.transactIfAny([...SHELF_STORES], async (stores) => {
    const games = stores.objectStore('games');
    for (const game of await games.getAll(under(place))) {
      if (slot && game?.id === slot.id && game.revision === slot.revision) await deleteGame(stores, place, game.id);
      else if (puzzle && game?.puzzle === puzzle)
        await games.put({ ...game, passedOver: game.id !== except }, [place, game.id]);
    }
    await sweepPictures(stores, place);
  });

/** Deletes the games that `matches`. */
export const dropGames = (place: string, matches: (game: StoredGame) => boolean): Promise<void> =>
  shelf.transactIfAny([...SHELF_STORES], async (stores) => {
    const games = await stores.objectStore('games').getAll(under(place));
    await Promise.all(games.filter((game) => game?.id && matches(game)).map(({ id }) => deleteGame(stores, place, id)));
    await sweepPictures(stores, place);
  });
