// Reading a place: its own games, and those under its older keys that have not been copied yet.
import { isObject } from '../../../core/data.js';
import type { Choices } from '../../../core/choices.js';
import type { Holdings, SavedGame, ShelvedGame } from '../../../core/shelf.js';
import type { PlaceKeys, Slot } from '../types.js';
import {
  type LegacyGame,
  SHELF_STORES,
  type StoredGame,
  type StoredPlace,
  fileOf,
  first,
  shelf,
  under,
} from './databases.js';
import { deleteGame, onShelf, sweepPictures } from './games.js';

const MOST_NOTED = 1000;

/** A game, and where it was found. */
export interface Found extends ShelvedGame {
  /** The key that it is under. */
  readonly source: string;
  readonly game: string;
  readonly revision?: string;
  /** For one under an older key: what it is noted by once it has been copied. */
  readonly mark?: string;
  /** Whether the player has been told that it won't open. */
  readonly complainedOf?: boolean;
}

function foundLegacy(source: string, { id, rules, link, head, logLength }: LegacyGame): Found {
  const { seed, difficulty, picture, cursor, ended } = head;
  const canGoOn = ended === 'won' ? head.game === 'game-2048' : ended !== 'time';
  const state = ended ? (canGoOn ? 'open-ended' : 'finished') : 'unfinished';
  const legacy = { rules, link, seed, difficulty, picture };
  const mark = `${id} ${cursor} ${logLength}`;
  return { id: mark, game: id, source, mark, legacy, state, moves: cursor, progress: 0, playedAt: 0, picks: {} };
}

const legacyKeys = ({ legacy }: PlaceKeys): string[] => legacy.flatMap((key) => [key, `link ${key}`]);

async function legacyGames(keys: PlaceKeys): Promise<Found[]> {
  const sources = legacyKeys(keys);
  const games = await first.transactIfAny(['games'], (stores) =>
    Promise.all(sources.map((key) => stores.objectStore('games').get(key))),
  );
  return (games ?? []).flatMap((game, index) => (isObject(game?.head) ? foundLegacy(sources[index], game) : []));
}

const isSuperseded = (game: StoredGame, all: StoredGame[]): boolean =>
  all.some(({ supersedes }) => supersedes?.id === game.id && supersedes.revisions.includes(game.revision));

/** `slot` is where this tab has the game in play. */
export async function look(keys: PlaceKeys, slot?: Slot): Promise<Holdings> {
  const { key, former } = keys;
  const notes = new Map<string, StoredPlace | undefined>();
  const legacy = await legacyGames(keys);
  const shelved = await shelf.transactIfAny([...SHELF_STORES], async (stores) => {
    const found: Found[] = [];
    for (const source of new Set([key, ...former, ...legacy.map((game) => game.source)]))
      notes.set(source, await stores.objectStore('places').get(source));
    for (const source of [key, ...former]) {
      const games = (await stores.objectStore('games').getAll(under(source))).filter((game) => isObject(game?.picks));
      const hasty = games.filter(({ supersedes }) => supersedes);
      for (const game of games) {
        const own = source === key && game.id === slot?.id;
        const seen = own && game.revision === slot.revision;
        const mark = source === key ? undefined : `${game.id} ${game.revision}`;
        if (!own && isSuperseded(game, hasty)) await deleteGame(stores, source, game.id);
        else found.push({ ...game, source, mark, inPlay: seen, behind: own && !seen });
      }
    }
    return found;
  });
  const own = shelved ?? [];
  const older = [...own.filter(({ mark }) => mark), ...legacy].filter(
    ({ source, mark }) => !notes.get(source)?.copied?.includes(mark!),
  );
  const places = [...former, key].map((source) => notes.get(source));
  return {
    games: [...own.filter(({ mark }) => !mark), ...older].map((game) => ({
      ...game,
      complainedOf: notes.get(key)?.unreadable?.includes(game.id),
    })),
    choices: Object.assign({}, ...places.map((place) => place?.choices)) as Choices,
    helped: places.flatMap((place) => place?.helped ?? []),
  };
}

/** A log with pages missing is left out, so that the record is refused. */
const recordOf = ({ head, logLength }: StoredGame | LegacyGame, pages: unknown[][]): object => {
  const log = pages.flat();
  return { ...head, log: log.length === logLength ? log : undefined };
};

export function readGame(game: Found): Promise<SavedGame | undefined> {
  const { source, id } = game;
  if (game.legacy) {
    return first.transact(['games', 'moves', 'pictures'], async (stores) => {
      const stored = await stores.objectStore('games').get(source);
      const pages = await stores.objectStore('moves').getAll(under(source));
      const file = fileOf(await stores.objectStore('pictures').get(source));
      return stored?.id === game.game
        ? { game: foundLegacy(source, stored), record: recordOf(stored, pages), file }
        : undefined;
    });
  }
  return onShelf(async (stores) => {
    const stored = await stores.objectStore('games').get([source, id]);
    if (!stored) return undefined;
    const record = recordOf(stored, await stores.objectStore('moves').getAll(under(source, id)));
    const file = fileOf(await stores.objectStore('pictures').get([source, stored.head?.picture ?? '']));
    const view = await stores.objectStore('views').get([source, id]);
    return { game: { ...game, ...stored }, record, file, view, paused: stored.paused };
  });
}

export const readPicture = ({ key, former }: PlaceKeys, name: string): Promise<File | undefined> =>
  onShelf(async (stores) => {
    const pictures = await Promise.all(
      [key, ...former].map((place) => stores.objectStore('pictures').get([place, name])),
    );
    return fileOf(pictures.find(Boolean));
  });

export async function keepPicture(place: string, name: string, file: Blob): Promise<void> {
  if (await onShelf((stores) => stores.objectStore('pictures').getKey([place, name]))) return;
  const picture = { bytes: await file.arrayBuffer(), type: file.type, name: (file as File).name ?? '' };
  await onShelf((stores) => stores.objectStore('pictures').put(picture, [place, name]));
}

/** Adds to one of the lists that a place keeps. */
export const note = (place: string, list: 'helped' | 'copied' | 'unreadable', item: string): Promise<unknown> =>
  onShelf(async (stores) => {
    const notes = await stores.objectStore('places').get(place);
    const items = [...new Set([...(notes?.[list] ?? []), item])].slice(-MOST_NOTED);
    return stores.objectStore('places').put({ ...notes, [list]: items }, place);
  });

/** Changes some of a place's choices, and leaves those that another tab has made. */
export const keepChoices = (place: string, changes: Choices): Promise<void> =>
  onShelf(async (stores) => {
    const notes = await stores.objectStore('places').get(place);
    await stores.objectStore('places').put({ ...notes, choices: { ...notes?.choices, ...changes } }, place);
    if ('picture' in changes) await sweepPictures(stores, place);
  });

/** Erases the games and choices of a place, under all its keys, and with `outcomes` its statistics too. */
export async function erase(keys: PlaceKeys, outcomes: boolean): Promise<void> {
  await first.transactIfAny(['games', 'moves', 'pictures'], async (stores) => {
    for (const key of legacyKeys(keys)) {
      for (const name of ['games', 'pictures'] as const) await stores.objectStore(name).delete(key);
      await stores.objectStore('moves').delete(under(key));
    }
  });
  await shelf.transactIfAny([...SHELF_STORES], async (stores) => {
    for (const place of [keys.key, ...keys.former]) {
      for (const name of SHELF_STORES.filter((one) => outcomes || one !== 'outcomes'))
        await stores.objectStore(name).delete(name === 'places' ? place : under(place));
    }
  });
}
