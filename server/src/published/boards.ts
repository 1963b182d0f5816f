// The server knows a published puzzle's options, so it takes no other board or room under its address.
import { withoutUndefined } from '../../../src/core/util/data.js';
import { DIFFICULTIES, type Size } from '../../../src/core/game/game.js';
import { digest } from '../../../src/core/game/random.js';
import { type Picks, type PuzzleConfig, isSizeFixed, resolveOptions } from '../../../src/core/session/config.js';
import { identify } from '../../../src/core/session/picture-id.js';
import { tableId } from '../../../src/core/session/puzzle-key.js';
import { isDay } from '../../../src/core/util/days.js';
import { shapesOfCopies } from '../pictures/copies.js';
import { type Board, rankedOptions } from '../rankings/board.js';
import { Refused } from '../refusal.js';
import { hashOf } from '../ids.js';
import type { Published, ShownPicture } from './published.js';

/** A series without `since` has a ranking for each day from this one on, so that their number is bounded. */
const EARLIEST_DAY = '2020-01-01';

const notThisPuzzle = (): Refused =>
  new Refused('record', 'That is not a game of this puzzle. It may have been edited: load the page again.');

/** All that a player may pick. */
function picksOf(published: Published): Picks[] {
  const { puzzle, rules } = published;
  const choices = rules.choices as string[] | undefined;
  if (!published.offers('difficulty') || isSizeFixed({ puzzle, rules, picks: {} })) return [{}];
  return choices ? choices.map((choice) => ({ choice })) : DIFFICULTIES.map((difficulty) => ({ difficulty }));
}

/** Each of those, also with each switch that the player may set for a deal. */
function configsOf(published: Published): PuzzleConfig[] {
  const { puzzle, rules } = published;
  const open = (puzzle.playerOptions ?? []).filter((name) => rules[name] === undefined && published.offers(name));
  const variants = [rules, ...open.flatMap((name) => [true, false].map((value) => ({ ...rules, [name]: value })))];
  return variants.flatMap((variant) => picksOf(published).map((picks) => ({ puzzle, rules: variant, picks })));
}

/** The config that gives these options with one of the pictures, if there is one. */
function configFor(
  published: Published,
  options: object,
  pictures: readonly ShownPicture[],
  configs = configsOf(published),
): PuzzleConfig | undefined {
  const { puzzle } = published;
  const nameOf = (given: object): string => tableId(puzzle, withoutUndefined(rankedOptions(puzzle.game, given)));
  const wanted = nameOf(options);
  const stored = new Map(pictures.flatMap(({ shapes }) => shapes).map((shape) => [shape.width / shape.height, shape]));
  const shapes: (Size | undefined)[] = stored.size ? [...stored.values()].flatMap(shapesOfCopies) : [undefined];
  return configs.find((config) => shapes.some((shape) => nameOf(resolveOptions(config, shape)) === wanted));
}

/** The pictures that a deal of this seed may have. Throws where the puzzle has no such seed. */
function picturesFor(published: Published, seed: string | undefined): readonly ShownPicture[] {
  const { pictures, rules, today } = published;
  published.checkOpen();
  if (!published.isDaily) {
    if (seed !== rules.seed) throw notThisPuzzle();
    return pictures;
  }
  if (isDay(seed) && seed > today) throw new Refused('closed', `${seed} has not begun yet.`);
  const ofDay = pictures.filter(({ date }) => date === seed);
  const since = (rules.since as string | undefined) ?? EARLIEST_DAY;
  if (!isDay(seed) || (pictures.length ? !ofDay.length : seed < since && seed < today)) throw notThisPuzzle();
  return ofDay;
}

/** Its id leaves out the picture's shape, so that a day keeps its ranking when its picture is replaced. */
export function publishedBoard(published: Published, board: Board): Board {
  const { game, seed, options, picture } = board.about;
  const possible = picturesFor(published, seed);
  const entry = published.isDaily ? possible.at(0) : possible.find(({ id }) => digest(identify([], id).id) === picture);
  const config = game === published.puzzle.game.name && configFor(published, options, entry ? [entry] : []);
  if (!config || (possible.length && !entry)) throw notThisPuzzle();
  const id = hashOf('board', board.site, seed, entry?.id, tableId(config.puzzle, resolveOptions(config)));
  return {
    ...board,
    id,
    aliases: [],
    about: { game, options, seed, place: published.row.slug, picture: entry?.heading ?? entry?.id },
  };
}

/** Checks the game that a private room is made from. */
export function checkInitialGame(published: Published, { options, seed }: { options: object; seed: string }): void {
  const pictures = picturesFor(published, published.rules.seed === undefined ? undefined : seed);
  if (!published.offers('together') || !configFor(published, options, pictures)) throw notThisPuzzle();
}

/** The name, key and seed of the one room that the puzzle has on a day. */
export function roomOf(
  published: Published,
  day = published.today,
): { name: string; puzzle: string; seed?: string; day?: string } | undefined {
  const { puzzle, rules, isDaily, pictures } = published;
  if (!rules.room) return undefined;
  const key = hashOf(
    isDaily ? day : pictures.at(Number(rules.pick ?? 1) - 1)?.id,
    resolveOptions({ puzzle, rules, picks: {} }),
  );
  return {
    name: (rules.room as string).normalize(),
    puzzle: key,
    seed: isDaily ? day : (rules.seed as string | undefined),
    day: isDaily ? day : undefined,
  };
}

/** The address of a named room, with what the server knows in place of what the page has sent. */
export function checkedRoom<Address extends { name: string; options: object; seed?: string }>(
  published: Published,
  given: Address,
): Address {
  const pictures = picturesFor(published, given.seed);
  const room = roomOf(published, given.seed);
  const configs = [{ puzzle: published.puzzle, rules: published.rules, picks: {} }];
  if (room?.name !== given.name || !configFor(published, given.options, pictures, configs)) throw notThisPuzzle();
  return { ...given, ...room, about: {}, picture: room.puzzle, aliases: [] };
}
