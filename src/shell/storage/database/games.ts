// Reading and writing games. No write replaces moves that its tab has not seen.
import { randomId } from '../../../core/game/random.js';
import { mergeResult } from '../../../core/session/results.js';
import type { SaveSummary, SavedGame } from '../../../core/session/saves.js';
import { type GameWrite, type Slot, type StoredGame, isSameRevision, isSeen } from '../types.js';
import { keysLeftBehind } from '../unload-backup.js';
import { type Transaction, transact, transactIfAny } from './connection.js';
import { MOVES_PER_PAGE, under } from './schema.js';

const MAX_GAMES = 500;

/** Leaves out what is too damaged to tell which puzzle it is of. */
export const gamesAt = async (tx: Transaction, place: string): Promise<StoredGame[]> =>
  (await tx.objectStore('games').getAll(under(place))).filter((game) => game?.picks && game.revision);

/** Replaces a game's facts, and its log from the page of move `from` on. */
export function putGame(
  tx: Transaction,
  place: string,
  game: StoredGame,
  log: readonly unknown[],
  view?: unknown,
  from = 0,
): Promise<unknown> {
  const { id } = game;
  const pages = tx.objectStore('moves');
  const firstPage = Math.floor(from / MOVES_PER_PAGE);
  const requests: Promise<unknown>[] = [
    tx.objectStore('games').put(game, [place, id]),
    pages.delete(IDBKeyRange.bound([place, id, firstPage], [place, id, Infinity])),
  ];
  for (let page = firstPage; page * MOVES_PER_PAGE < log.length; page++)
    requests.push(pages.put(log.slice(page * MOVES_PER_PAGE, (page + 1) * MOVES_PER_PAGE), [place, id, page]));
  if (view !== undefined) requests.push(tx.objectStore('views').put(view, [place, id]));
  return Promise.all(requests);
}

/** Deletes the pictures that no game and no choice has any more. */
export async function deleteUnusedPictures(tx: Transaction, place: string): Promise<void> {
  const pictures = await tx.objectStore('pictures').getAllKeys(under(place));
  if (!pictures.length) return;
  const used = new Set<unknown>((await gamesAt(tx, place)).map(({ head }) => head?.picture));
  used.add((await tx.objectStore('places').get(place))?.choices?.picture?.value);
  for (const key of pictures) if (!used.has(key[1])) await tx.objectStore('pictures').delete(key);
}

async function deleteAll(tx: Transaction, place: string, games: readonly StoredGame[]): Promise<void> {
  const stores = (['games', 'moves', 'views'] as const).map((name) => tx.objectStore(name));
  await Promise.all(games.flatMap(({ id }) => stores.map((store) => store.delete(under(place, id)))));
  if (games.length) await deleteUnusedPictures(tx, place);
}

/** A new game replaces the finished ones of its puzzle, and those of a player's earlier pictures. A full place loses its oldest. */
async function makeRoom(tx: Transaction, place: string, added: StoredGame): Promise<void> {
  const others = (await gamesAt(tx, place)).filter(({ id }) => id !== added.id);
  const ownPictures = new Set<unknown>(
    (await tx.objectStore('pictures').getAllKeys(under(place))).map(([, name]) => name),
  );
  const isReplaced = ({ state, game, puzzle, picture }: StoredGame): boolean =>
    state === 'finished' && game !== added.game && (puzzle === added.puzzle || ownPictures.has(picture));
  const isOver = ({ state }: StoredGame): number => Number(state !== 'unfinished');
  const kept = others
    .filter((game) => !isReplaced(game))
    .sort((a, b) => isOver(a) - isOver(b) || b.playedAt - a.playedAt);
  await deleteAll(tx, place, [...others.filter(isReplaced), ...kept.slice(MAX_GAMES - 1)]);
}

/** Returns the id that the game has now. Where another tab has gone on with it, it is written beside that one. */
async function putBesideOthers(tx: Transaction, write: GameWrite, unchanged: number): Promise<string> {
  const { place, revision, base } = write;
  const { facts, log, view } = write.game!;
  // The second id is deterministic, so that a write and its unload backup make one copy.
  for (const id of [write.id, `${write.id} ${revision.writer}`, randomId()]) {
    const stored = await tx.objectStore('games').get([place, id]);
    if (stored && !isSeen(stored, write)) continue;
    if (stored?.revision.writer === revision.writer && stored.revision.version > revision.version) return id;
    const game = { ...facts, id, revision, logLength: log.length };
    await putGame(tx, place, game, log, view, stored && isSameRevision(stored.revision, base) ? unchanged : 0);
    if (!stored) await makeRoom(tx, place, game);
    return id;
  }
  throw new Error('A new id is taken.');
}

async function apply(tx: Transaction, write: GameWrite, unchanged = 0): Promise<string> {
  const { place, result, best, revision } = write;
  const [results, bests, backups] = [tx.objectStore('results'), tx.objectStore('bests'), tx.objectStore('backups')];
  if (result) {
    const merged = mergeResult(await results.get([place, result.game]), result);
    if (merged.begunAt !== undefined) await results.put(merged, [place, result.game]);
  }
  if (best && best.score > ((await bests.get([place, best.options])) ?? 0))
    await bests.put(best.score, [place, best.options]);
  const backup = await backups.get(revision.writer);
  if (backup && backup.revision.version <= revision.version) await backups.delete(revision.writer);
  return write.game ? putBesideOthers(tx, write, unchanged) : write.id;
}

/** Writes a game, its result and its score in one transaction. The first `unchanged` moves are as at `write.base`. */
export const writeGame = (write: GameWrite, unchanged: number): Promise<string> =>
  transact((tx) => apply(tx, write, unchanged));

/** Writes only the label, the clock, the pause and the view. Resolves to false if another tab has changed the game. */
export const touchGame = ({ game, ...slot }: GameWrite): Promise<boolean> =>
  transact(async (tx) => {
    const key: [string, string] = [slot.place, slot.id];
    const { facts, view } = game!;
    const stored = await tx.objectStore('games').get(key);
    if (!stored || !isSeen(stored, slot)) return false;
    const elapsed = Math.max(stored.head.elapsed, facts.head.elapsed);
    const head = { ...stored.head, elapsed, assisted: stored.head.assisted || facts.head.assisted };
    const { puzzle, picture, picks, series, paused } = facts;
    await tx.objectStore('games').put({ ...stored, puzzle, picture, picks, series, head, paused }, key);
    if (view !== undefined) await tx.objectStore('views').put(view, key);
    return true;
  });

/** It reads nothing and commits at once, so it finishes even if the page is unloaded before it hears back. */
export const putBackup = (write: GameWrite): Promise<unknown> =>
  transact(
    (tx) => {
      const putting = tx.objectStore('backups').put(write, write.revision.writer);
      tx.commit();
      return putting;
    },
    ['backups'],
  );

/** Completes the writes that pages have left in the database. */
export async function applyBackups(tx: Transaction): Promise<void> {
  for (const write of await tx.objectStore('backups').getAll()) await apply(tx, write);
}

let applyingLocal: Promise<void> | undefined;

/** Completes those in localStorage. The tags of a page share the work, so that none reads too soon. */
export function applyLocalBackups(): Promise<void> {
  const applyAll = async (): Promise<void> => {
    for (const key of keysLeftBehind()) {
      const text = localStorage.getItem(key);
      try {
        if (text) await transact((tx) => applyBackups(tx).then(() => apply(tx, JSON.parse(text) as GameWrite)));
      } catch (error) {
        // Where storage fails, it stays for the next time. Any other error says that the backup is damaged.
        if (error instanceof DOMException && error.name !== 'DataError') continue;
      }
      localStorage.removeItem(key);
    }
  };
  return (applyingLocal ??= applyAll().finally(() => (applyingLocal = undefined)));
}

export const readGame = (place: string, id: string): Promise<SavedGame | undefined> =>
  transact(async (tx) => {
    const summary = await tx.objectStore('games').get([place, id]);
    if (!summary) return undefined;
    const log = (await tx.objectStore('moves').getAll(under(place, id))).flat();
    // A log with pages missing is left out, so that the record is refused.
    const record = { ...summary.head, log: log.length === summary.logLength ? log : undefined };
    return { summary, record, view: await tx.objectStore('views').get([place, id]), paused: summary.paused };
  });

/** Marks the games of a puzzle as passed over, but for the `chosen` one. `givenUp` is deleted, unless another tab has played on. */
export const passOver = (
  place: string,
  isOfPuzzle: (save: SaveSummary) => boolean,
  { givenUp, chosen }: { givenUp?: Slot; chosen?: string },
): Promise<void> =>
  transactIfAny(async (tx) => {
    await applyBackups(tx);
    for (const game of await gamesAt(tx, place)) {
      if (game.id === givenUp?.id && isSeen(game, givenUp)) await deleteAll(tx, place, [game]);
      else if (isOfPuzzle(game))
        await tx.objectStore('games').put({ ...game, passedOver: game.id !== chosen }, [place, game.id]);
    }
  });

export const deleteGames = (place: string, matches: (save: SaveSummary) => boolean): Promise<void> =>
  transactIfAny(async (tx) => {
    await applyBackups(tx);
    await deleteAll(tx, place, (await gamesAt(tx, place)).filter(matches));
  });
