import { quote } from '../../../src/core/util/errors.js';
import type { Game, GameTypes } from '../../../src/core/game/game.js';
import type { RankingBoard } from '../../../src/core/online/protocol.js';
import { readOptions } from '../../../src/core/records/replay.js';
import { WorkBudget } from '../../../src/core/game/work.js';
import { GAMES } from '../../../src/games.js';
import { jigsaw } from '../../../src/jigsaw/engine/game.js';
import { SHORTEST_PIECE } from '../../../src/jigsaw/engine/options.js';
import { Refused, refusing } from '../refusal.js';
import { hashOf } from '../ids.js';

/** Options are read beside the rooms, so they get about twenty milliseconds. */
const OPTIONS_WORK = 2e7;

export interface Board {
  readonly id: string;
  /** Other ids that it may be stored under. */
  readonly aliases?: readonly string[];
  /** The digest of its picture's name, where the author has given one. */
  readonly name?: string;
  readonly site: string;
  /** In one spelling. */
  readonly about: RankingBoard;
  /** Whether everyone has the same deal. */
  readonly fixed: boolean;
}

export function gameNamed(name: string): Game<GameTypes> {
  const game = GAMES.find((one) => one.name === name);
  if (!game) throw new Refused('malformed', `${quote(name)} is no game that this server knows. Update it.`);
  return game;
}

/** The options that count for a ranking. A jigsaw's frame follows its picture's pixels, and doesn't. */
export function rankedOptions(game: Game<GameTypes>, given: object): object {
  if (game.name !== jigsaw.name) return readOptions(game, given);
  const { columns, rows } = given as Record<string, unknown>;
  const [width, height] = [columns, rows].map((pieces) => (typeof pieces === 'number' ? pieces * SHORTEST_PIECE : 0));
  return { ...readOptions(game, { ...given, width, height }), width: undefined, height: undefined };
}

export function readBoard(site: string, { aliases, named, ...given }: RankingBoard): Board {
  const game = gameNamed(given.game);
  const options = refusing('malformed', () =>
    new WorkBudget(OPTIONS_WORK).run(() => rankedOptions(game, given.options)),
  );
  const about = { ...given, options };
  const fixed = given.seed !== undefined || 'position' in options || 'scramble' in options;
  const ids = aliases?.map(({ place, picture }) => hashOf('board', site, { ...about, place, picture }));
  return {
    id: hashOf('board', site, about),
    aliases: ids,
    name: named ? hashOf(given.picture) : undefined,
    site,
    about,
    fixed,
  };
}
