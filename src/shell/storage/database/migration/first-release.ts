import type { IDBPDatabase } from 'idb';
import { dateFor, type PuzzleConfig } from '../../../../core/session/config.js';
import { rulesId, labelOf } from '../../../../core/session/puzzle-key.js';
import { isDay } from '../../../../core/util/days.js';
import type { StoredGame } from '../../types.js';
import { under, type StoredPicture } from '../schema.js';
import { addressesOfImage, gives, ownPictureLabel } from './page-facts.js';
import type { Found, Head, OldScore, PageFacts } from './types.js';
import { overriddenBy } from '../../../../core/session/picks.js';
import { firstKeysOf } from './place-keys.js';
import { entriesUnder } from './older-databases.js';

interface FirstGame {
  readonly id: string;
  /** A digest of the author's rules. */
  readonly rules: string;
  readonly link?: string;
  readonly head: Head;
  readonly logLength: number;
}

/** Undefined where it was played under other rules than the page has now. It then waits for a visit with those. */
function fromFirst(
  { id, rules, link, head, logLength }: FirstGame,
  hasFile: boolean,
  facts: PageFacts,
): StoredGame | undefined {
  const { page } = facts;
  const { seed, difficulty, options, picture, cursor, ended } = head;
  const days = [seed, /\d{4}-\d\d-\d\d(?!.*\d{4}-\d\d-\d\d)/.exec(picture ?? '')?.[0], page.date].filter(isDay);
  const unpicked = { ...page, rules: { ...page.rules, choices: undefined, pick: undefined, room: undefined } };
  const candidates = (page.date ? days : [undefined]).flatMap((date) =>
    [picture, ...addressesOfImage(facts, date), undefined].map((name) => ({ date, name })),
  );
  const found = candidates.find(({ date, name }) => rulesId({ ...unpicked, date }, name) === rules);
  if (!found || (found.date && dateFor(page.rules, { date: found.date }, '') !== found.date)) return undefined;

  const authorsPicture = found.name
    ? { id: found.name, aliases: [], source: found.name, picture: { name: found.name, width: 1, height: 1 } }
    : undefined;
  const own: PuzzleConfig = { ...page, picks: { difficulty }, date: found.date, authorsPicture };
  const isOwnDeal = seed === (page.rules.seed === 'daily' ? found.date : page.rules.seed);
  const config = link
    ? { ...own, seed: isOwnDeal ? undefined : seed, options: gives(own, options) ? undefined : options }
    : own;
  const canGoOn = ended === 'won' ? page.puzzle.game.scored : ended !== 'time';
  return {
    ...(hasFile ? ownPictureLabel(page, { difficulty }, picture!) : labelOf(config)),
    ...{ id, game: id, head, logLength, moves: cursor, progress: 0, playedAt: 0, paused: false },
    revision: { writer: `${id} ${cursor} ${logLength}`, version: 0 },
    state: ended ? (canGoOn ? 'open-ended' : 'finished') : 'unfinished',
  };
}

export async function deleteFirstGame(first: IDBPDatabase, source: string): Promise<void> {
  for (const store of ['games', 'pictures']) await first.delete(store, source);
  await first.delete('moves', under(source));
}

export async function readFirst(
  first: IDBPDatabase,
  key: string,
  found: Found,
  facts: PageFacts,
  shelf?: IDBPDatabase,
): Promise<void> {
  for (const source of firstKeysOf(key).flatMap((one) => [one, `link ${one}`])) {
    const old = (await first.get('games', source)) as FirstGame | undefined;
    if (!old?.head) continue;
    const file = (await first.get('pictures', source)) as StoredPicture | undefined;
    const game = fromFirst(old, !!file, facts);
    if (!game) continue;
    const { copied } = ((await shelf?.get('places', source)) ?? {}) as { copied?: string[] };
    found.deletions.push(() => deleteFirstGame(first, source));
    if (copied && !source.startsWith(key)) found.deletions.push(() => shelf!.delete('places', source));
    // The second release has gone on with it.
    if (copied?.includes(game.revision.writer)) continue;
    found.games.push({ facts: game, log: (await first.getAll('moves', under(source))).flat() });
    const pick = (name: 'picture' | 'difficulty', value?: string) => ({
      [name]: { value, insteadOf: overriddenBy(name, facts.page.rules) },
    });
    // The first release kept the player's choices only in the game.
    if (file) found.pictures.push([game.picture!, file]);
    if (file) found.choices = { ...pick('picture', game.picture), ...found.choices };
    if (!old.link && old.head.difficulty !== (facts.page.rules.difficulty ?? 'medium'))
      found.choices = { ...pick('difficulty', old.head.difficulty), ...found.choices };
  }
}

/** With `keeps`, they stay where they are, as they are also those of the page without its hash route. */
export async function readScores(first: IDBPDatabase, scope: string, found: Found, keeps: boolean): Promise<void> {
  const scores = (await first.getAllFromIndex('scores', 'scope', scope)) as OldScore[];
  found.scores.push(...scores);
  found.bests.push(...(await entriesUnder<number>(first, 'bests', scope)));
  if (!keeps)
    found.deletions.push(() =>
      Promise.all([first.delete('bests', under(scope)), ...scores.map(({ id }) => first.delete('scores', id))]),
    );
}
