import type { Choices } from '../../../../core/attributes/settings.js';
import { DIFFICULTIES } from '../../../../core/game/game.js';
import { digest } from '../../../../core/game/random.js';
import { resolveOptions, choiceOf } from '../../../../core/session/config.js';
import { overriddenBy } from '../../../../core/session/picks.js';
import { identify } from '../../../../core/session/picture-id.js';
import { rulesId, tableId } from '../../../../core/session/puzzle-key.js';
import { type GameResult, mergeResult } from '../../../../core/session/results.js';
import { canonical } from '../../../../core/util/data.js';
import type { Transaction } from '../connection.js';
import { putGame } from '../games.js';
import { under } from '../schema.js';
import { addressesOfImage, gives } from './page-facts.js';
import type { Found, Head, PageFacts } from './types.js';

/** Some choices are stored with the author's `image`, which now counts by its id. */
function renamedChoices({ choices, games }: Found, facts: PageFacts): Choices {
  const { page } = facts;
  const { picture, loaded } = choices;
  const files = [page.rules.image, ...addressesOfImage(facts, page.date)];
  const isPresent = files.some((image) => picture?.insteadOf === canonical([image, page.rules.pick]));
  const [, ...names] = files as string[];
  const id = names.length ? identify(names, page.rules.imageId as string | undefined).id : undefined;
  const isLoaded = names.some((name) => loaded?.insteadOf === rulesId(page, name)) && games.length > 0;
  return {
    ...choices,
    ...(picture && isPresent && { picture: { ...picture, insteadOf: overriddenBy('picture', page.rules) } }),
    ...(loaded && isLoaded && { loaded: { ...loaded, insteadOf: rulesId(page, id) } }),
  };
}

/** Joins the outcomes and the score of each game. The first release kept only scores. */
function resultsOf({ outcomes, scores, games, pictures }: Found, { page }: PageFacts): GameResult[] {
  const results = new Map<string, GameResult>();
  const add = (result: GameResult): unknown => results.set(result.game, mergeResult(results.get(result.game), result));
  const choices = (page.rules.choices as string[] | undefined) ?? [undefined];
  const sizes = choices.flatMap((choice) =>
    DIFFICULTIES.map((difficulty) => ({ ...page, picks: { choice, difficulty } })),
  );
  const tables = new Map<string, Pick<GameResult, 'table' | 'choice'>>();
  const tableOf = (options: object): Pick<GameResult, 'table' | 'choice'> => {
    const name = digest(canonical(options));
    const size = tables.has(name) ? undefined : sizes.find((config) => gives(config, options));
    if (!tables.has(name))
      tables.set(name, {
        table: tableId(page.puzzle, size ? resolveOptions(size) : options),
        choice: size && choiceOf(size),
      });
    return tables.get(name)!;
  };
  const wins = new Map(outcomes.flatMap((one) => (one.kind === 'won' ? [[one.game, one] as const] : [])));
  for (const { id: game, scope: _, ...score } of scores) {
    const { at = Date.parse(score.date), elapsed = score.elapsed, assisted = score.assisted } = wins.get(game) ?? {};
    const win = page.puzzle.game.endless?.(score.options) ? undefined : { at, elapsed, assisted };
    add({ game, begunAt: at, ...tableOf(score.options), win, score });
  }
  const heads = new Map(games.map(({ facts }) => [facts.game, facts.head as Head]));
  for (const { game, kind, at, day, image, onItsDay, elapsed = 0, assisted = false } of outcomes) {
    const head = heads.get(game);
    const picture = head?.picture;
    const isOwn = pictures.some(([name]) => name === picture);
    const entry =
      day && picture && !isOwn
        ? { image: picture.startsWith('hash:') ? '' : picture, ...identify([picture]) }
        : undefined;
    const win = kind === 'won' ? { at, elapsed, assisted } : undefined;
    const facts = {
      day,
      image: isOwn ? undefined : image,
      dayPicture: entry && { entry },
      ...(onItsDay && { onItsDay }),
    };
    add({ game, begunAt: at, win, ...facts, ...(head && tableOf(head.options)) });
  }
  return [...results.values()];
}

export async function store(tx: Transaction, place: string, found: Found, facts: PageFacts): Promise<void> {
  const [places, bests, results] = [tx.objectStore('places'), tx.objectStore('bests'), tx.objectStore('results')];
  const stored = await places.get(place);
  const choices = { ...renamedChoices(found, facts), ...stored?.choices };
  await places.put({ ...stored, choices, helped: [...new Set([...found.helped, ...(stored?.helped ?? [])])] }, place);
  const present = new Set((await tx.objectStore('games').getAllKeys(under(place))).map(([, id]) => id));
  const added = found.games.map(({ facts: game, ...rest }) => ({
    ...rest,
    game: { ...game, id: `${game.id} ${game.revision.writer}` },
  }));
  await Promise.all([
    ...added.flatMap(({ game, log, view }) => (present.has(game.id) ? [] : putGame(tx, place, game, log, view))),
    ...found.pictures.map(([name, picture]) => tx.objectStore('pictures').put(picture, [place, name])),
    ...resultsOf(found, facts).map(async (result) =>
      results.put(mergeResult(await results.get([place, result.game]), result), [place, result.game]),
    ),
  ]);
  for (const [options, best] of found.bests)
    await bests.put(Math.max(best, (await bests.get([place, options])) ?? 0), [place, options]);
}
