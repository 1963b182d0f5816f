// A place as it goes to another device, and how it is added to what that device has. Nothing that is there is lost.
import type { Choices } from '../../../core/attributes/settings.js';
import { randomId } from '../../../core/game/random.js';
import { type GameResult, mergeResult } from '../../../core/session/results.js';
import { same } from '../../../core/util/data.js';
import type { GameFacts, StoredGame } from '../types.js';
import { type Transaction, transact, transactIfAny } from './connection.js';
import { applyBackups, deleteUnusedPictures, gamesAt, putGame } from './games.js';
import { mergeBoxes } from './merge-boxes.js';
import { type StoredPicture, under } from './schema.js';

/** The choice that holds the secret of a private room. The `online` store, which has the player's token, stays too. */
const SECRET_CHOICE = 'room';

export interface ExportedGame {
  readonly facts: GameFacts & Pick<StoredGame, 'passedOver'>;
  readonly log: readonly unknown[];
  readonly view?: unknown;
}

export interface ExportedPlace {
  readonly games: readonly ExportedGame[];
  readonly results: readonly GameResult[];
  readonly bests: readonly { readonly options: string; readonly score: number }[];
  readonly pictures: readonly (StoredPicture & { readonly id: string })[];
  readonly choices: Choices;
  readonly helped: readonly string[];
}

const EMPTY: ExportedPlace = { games: [], results: [], bests: [], pictures: [], choices: {}, helped: [] };

/** The choices that are set, without the room's secret. */
const movableChoices = (choices: Choices = {}): Choices =>
  Object.fromEntries(Object.entries(choices).filter(([name, choice]) => choice && name !== SECRET_CHOICE));

const logOf = async (tx: Transaction, place: string, id: string): Promise<unknown[]> =>
  (await tx.objectStore('moves').getAll(under(place, id))).flat();

/** Notes the states of games that this place has seen, so that a file with one of them brings back no removed box. */
async function noteTransferred(tx: Transaction, place: string, games: readonly ExportedGame[]): Promise<void> {
  const stored = (await tx.objectStore('places').get(place)) ?? {};
  const before = new Map(Object.entries(stored.transferred ?? {}));
  const statesOf = (game: string): number[] => {
    const added = games.flatMap(({ facts }) => (facts.game === game ? facts.playedAt : []));
    return [...new Set([...(before.get(game) ?? []), ...added])];
  };
  const transferred = Object.fromEntries((await gamesAt(tx, place)).map(({ game }) => [game, statesOf(game)]));
  await tx.objectStore('places').put({ ...stored, transferred }, place);
}

export async function exportPlace(place: string): Promise<ExportedPlace> {
  const moved = await transactIfAny(async (tx): Promise<ExportedPlace> => {
    await applyBackups(tx);
    const games: ExportedGame[] = [];
    for (const { id, revision: _, logLength, ...facts } of await gamesAt(tx, place)) {
      const log = await logOf(tx, place, id);
      // One with pages missing would open nowhere.
      if (log.length === logLength) games.push({ facts, log, view: await tx.objectStore('views').get([place, id]) });
    }
    const keysIn = async (store: 'bests' | 'pictures'): Promise<string[]> =>
      (await tx.objectStore(store).getAllKeys(under(place))).map(([, key]) => key);
    const [bestKeys, pictureKeys] = [await keysIn('bests'), await keysIn('pictures')];
    const { choices, helped = [] } = (await tx.objectStore('places').get(place)) ?? {};
    return {
      games,
      results: await tx.objectStore('results').getAll(under(place)),
      bests: (await tx.objectStore('bests').getAll(under(place))).map((score, at) => ({
        options: bestKeys[at],
        score,
      })),
      pictures: (await tx.objectStore('pictures').getAll(under(place))).map((one, at) => ({
        ...one,
        id: pictureKeys[at],
      })),
      choices: movableChoices(choices),
      helped,
    };
  });
  // Apart, so that full storage can't keep a player from their file.
  if (moved?.games.length) await transact((tx) => noteTransferred(tx, place, moved.games)).catch(() => undefined);
  return moved ?? EMPTY;
}

/** Whether `later` is `earlier` played on, or the same. Sorting changes a game's time, and not its log. */
const continues = (later: ExportedGame, earlier: ExportedGame): boolean =>
  (later.log.length > earlier.log.length || later.facts.playedAt >= earlier.facts.playedAt) &&
  later.facts.moves >= earlier.facts.moves &&
  same(later.log.slice(0, earlier.log.length), earlier.log);

/** A game replaces only an earlier state of itself. One that has gone another way here is put beside it. Returns whether it was new. */
async function addGame(
  tx: Transaction,
  place: string,
  moved: ExportedGame,
  present: readonly StoredGame[],
  isKnown: boolean,
): Promise<boolean> {
  const { facts } = moved;
  const copies = present.filter(({ game }) => game === facts.game);
  // It has been won here, and has since made way for another.
  if (!copies.length && (await tx.objectStore('results').get([place, facts.game]))?.win) return false;
  let [id, game] = [randomId(), moved];
  for (const copy of copies) {
    const view = await tx.objectStore('views').get([place, copy.id]);
    const here = { facts: copy, log: await logOf(tx, place, copy.id), view };
    const [later, earlier] = continues(here, moved) ? [here, moved] : [moved, here];
    if (!continues(later, earlier)) continue;
    if (later === here && isKnown) return false;
    ({ id } = copy);
    game = { ...later, view: mergeBoxes(earlier.view, later.view, later.log.slice(earlier.log.length)) };
    if (later === here && same(game.view, view)) return false;
    if (later === here) break;
  }
  const revision = { writer: randomId(), version: 1 };
  await putGame(tx, place, { ...game.facts, id, revision, logLength: game.log.length }, game.log, game.view);
  return true;
}

/** All or nothing. Resolves to how many games were new, or further on. */
export const importPlace = (place: string, moved: ExportedPlace): Promise<number> =>
  transact(async (tx) => {
    await applyBackups(tx);
    const [results, bests, places] = [tx.objectStore('results'), tx.objectStore('bests'), tx.objectStore('places')];
    const present = await gamesAt(tx, place);
    const added = new Set<string>();
    const seen = new Map(Object.entries((await places.get(place))?.transferred ?? {}));
    for (const game of moved.games) {
      const isKnown = !!seen.get(game.facts.game)?.includes(game.facts.playedAt);
      if (await addGame(tx, place, game, present, isKnown)) added.add(game.facts.game);
    }
    await noteTransferred(tx, place, moved.games);
    for (const result of moved.results) {
      const stored = await results.get([place, result.game]);
      if (!stored || (result.win && !stored.win)) added.add(result.game);
      await results.put(mergeResult(stored, result), [place, result.game]);
    }
    for (const { options, score } of moved.bests)
      if (score > ((await bests.get([place, options])) ?? 0)) await bests.put(score, [place, options]);
    for (const { id, ...picture } of moved.pictures) await tx.objectStore('pictures').put(picture, [place, id]);

    const stored = (await places.get(place)) ?? {};
    const choices = { ...stored.choices, ...movableChoices(moved.choices), ...movableChoices(stored.choices) };
    await places.put({ ...stored, choices, helped: [...new Set([...moved.helped, ...(stored.helped ?? [])])] }, place);
    await deleteUnusedPictures(tx, place);
    return added.size;
  });
