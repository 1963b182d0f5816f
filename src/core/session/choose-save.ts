// Which saved game comes back, and which is offered. The functions here are pure.
import { type PuzzleConfig, dateFor, isDealFixed, isSizeFixed, withSize } from './config.js';
import { dayOrPictureOf } from './picks.js';
import { hasPictureOf, isSaveOf, isUnderRules, rulesId, seriesId } from './puzzle-key.js';
import { type OpenRequest, resumesLastVisit, showsEndedGame } from './request.js';
import type { SaveIndex, SaveSummary } from './saves.js';

/** For so long after its last move, a daily game comes back in place of the next day's. */
const LATE_NIGHT_MS = 3 * 3_600_000;

/** Which controls the author offers. */
export interface Offered {
  /** New game or Restart. Without them, the player couldn't leave a game that has ended. */
  readonly newGame: boolean;
  readonly sizes: boolean;
}

export interface SaveChoice<Config> {
  /** The config that was given, perhaps at the size of its latest game. */
  readonly config: Config;
  /** The saves to try, in order. With none, a new game is dealt. */
  readonly saves: readonly SaveSummary[];
  /** Set where they are of a record that `load()` brought. */
  readonly loaded?: boolean;
}

const longestFirst = (a: SaveSummary, b: SaveSummary): number => b.moves - a.moves || b.playedAt - a.playedAt;
const latestFirst = (a: SaveSummary, b: SaveSummary): number => b.playedAt - a.playedAt;

const savesOf = (config: PuzzleConfig, { games }: SaveIndex): SaveSummary[] =>
  games.filter(isSaveOf(config)).sort(longestFirst);

/** Whether a game comes back by itself. With `ended`, one that is over may too. */
function comesBack(
  { state, passedOver }: SaveSummary,
  config: PuzzleConfig,
  offered: Offered,
  ended: boolean,
): boolean {
  if (passedOver || state === 'unfinished') return !passedOver;
  return ended && (isDealFixed(config) || (state === 'open-ended' && offered.newGame));
}

/** A save, marked if it has a size that the author has taken off `choices`. */
function withListing(config: PuzzleConfig, save: SaveSummary): SaveSummary {
  const { choice } = save.picks;
  const isUnlisted = choice && (config.rules.choices as string[] | undefined)?.includes(choice) === false;
  return isUnlisted ? { ...save, picks: { ...save.picks, unlisted: true } } : save;
}

/** Of some saves of one day or picture, those that the player can reach, the latest first. */
export function reachable(saves: readonly SaveSummary[], config: PuzzleConfig, offered: Offered): SaveSummary[] {
  const isAtPresentSize = (save: SaveSummary): boolean =>
    isUnderRules(config, { ...save, picks: { ...config.picks, date: save.picks.date } });
  const picksSize = offered.sizes && !isSizeFixed(config);
  return saves
    .filter((save) => comesBack(save, config, offered, true))
    .map((save) => (picksSize ? withListing(config, save) : save))
    .filter((save) => (picksSize ? isUnderRules(config, save) : isAtPresentSize(save)))
    .sort(latestFirst);
}

/** The games of the day or picture of `config`, at every size, the latest first. */
export function savesAtAnySize(config: PuzzleConfig, index: SaveIndex, offered: Offered): SaveSummary[] {
  if (config.ownPicture || config.seed || config.options) return [];
  const saves = index.games.filter((save) => save.picks.date === config.date && hasPictureOf(config, save));
  return reachable(saves, config, offered);
}

const hasSizePick = ({ picks }: PuzzleConfig): boolean => !!(picks.difficulty ?? picks.choice);

/** Whether the request leads to another day or picture than the one for which the size was picked. */
function changesDayOrPicture(
  request: OpenRequest<unknown>,
  config: PuzzleConfig,
  index: SaveIndex,
  before?: PuzzleConfig,
): boolean {
  if (request.reason === 'go' || request.reason === 'own-picture') return true;
  if (request.reason === 'size' || request.reason === 'offer') return false;
  const last = before && request.reason !== 'visit' ? dayOrPictureOf(before) : index.choices.sizePickedFor?.value;
  return hasSizePick(config) && !!dayOrPictureOf(config) && dayOrPictureOf(config) !== last;
}

export function chooseSave<Config extends PuzzleConfig>(
  request: OpenRequest<unknown>,
  given: Config,
  index: SaveIndex,
  { offered, before, linked }: { offered: Offered; before?: PuzzleConfig; linked: boolean },
): SaveChoice<Config> {
  if (request.reason === 'reset') return { config: given, saves: [] };
  if (request.reason === 'offer')
    return { config: given, saves: savesOf(given, index).filter(({ id }) => id === request.game) };

  const ended = showsEndedGame(request);
  const returns = (save: SaveSummary): boolean => comesBack(save, given, offered, ended);
  const { loaded } = index.choices;
  if (resumesLastVisit(request) && !linked && loaded?.insteadOf === rulesId(given, given.authorsPicture?.id)) {
    const saves = index.games.filter((save) => save.puzzle === loaded.value && returns(save));
    if (saves.length) return { config: given, saves, loaded: true };
  }

  const latest = linked ? undefined : savesAtAnySize(given, index, offered).find(returns);
  // No pick leads to a size that is no longer listed.
  const follows =
    changesDayOrPicture(request, given, index, before) || (resumesLastVisit(request) && latest?.picks.unlisted);
  const config = latest && follows && !isSaveOf(given)(latest) ? withSize(given, latest.picks) : given;
  return { config, saves: savesOf(config, index).filter(returns) };
}

/** The saves that should replace the game in play, as another tab has got further. */
export function newerSaves(
  config: PuzzleConfig,
  match: { readonly moves: number; readonly ending?: string },
  index: SaveIndex,
  offered: Offered,
): SaveSummary[] {
  const saves = savesOf(config, index).filter(
    (save) => save.inPlay === 'stale' || comesBack(save, config, offered, true),
  );
  const own = saves.find(({ inPlay }) => inPlay);
  if (own?.inPlay === 'stale') return [own];
  if (match.ending) return [];
  return saves.filter((save) => (own ? save.moves > own.moves : save.state === 'unfinished' || !match.moves));
}

/** The unfinished game of an earlier day that was played last, if the rules follow the calendar. */
function earlierDay(config: PuzzleConfig, { games }: SaveIndex, today: string): SaveSummary | undefined {
  const { rules } = config;
  if (rules.date || !dateFor(rules, {}, today)) return undefined;
  const series = seriesId(rules);
  const days = games
    .filter((save) => save.series === series)
    .map((save) => withListing(config, save))
    .sort(latestFirst);
  // Where there is an archive, that leads to the days before the last.
  return (rules.since ? days.slice(0, 1) : days).find(
    (save) => save.state === 'unfinished' && save.picks.date! < today,
  );
}

/** The earlier day that the player was in the middle of, unless they have gone on to another since. */
export function interruptedDay(
  page: PuzzleConfig,
  index: SaveIndex,
  today: string,
  now: number,
): SaveSummary | undefined {
  const save = earlierDay(page, index, today);
  const wentToToday = Number(index.choices.leftDay?.value ?? 0);
  if (!save || save.playedAt <= Math.max(wentToToday, now - LATE_NIGHT_MS)) return undefined;
  return index.games.some(({ series, playedAt }) => series === save.series && playedAt > save.playedAt)
    ? undefined
    : save;
}

/** The games of this day or picture that the author's change of sizes has left behind. */
function savesAtFormerSizes(config: PuzzleConfig, index: SaveIndex, offered: Offered): SaveSummary[] {
  const hasNewDefault = !hasSizePick(config) && !savesOf(config, index).length;
  return savesAtAnySize(config, index, offered).filter(({ picks }) => hasNewDefault || picks.unlisted);
}

/** The picture that a gallery opens with, where neither the author nor the player has picked a picture. */
export function lastBegunPicture({ rules, date }: PuzzleConfig, { games }: SaveIndex): string | undefined {
  if (!rules.gallery || rules.pick || date) return undefined;
  const [latest] = games.filter(({ picture, picks }) => picture && !picks.date).sort(latestFirst) as (
    SaveSummary | undefined
  )[];
  return latest?.state === 'unfinished' ? latest.picture : undefined;
}

/** The unfinished games that could be offered beside the one in play: of its puzzle, of a former size, or of an earlier day. */
export function savesToOffer(config: PuzzleConfig, index: SaveIndex, offered: Offered, today: string): SaveSummary[] {
  const earlier = config.date === today ? earlierDay(config, index, today) : undefined;
  return [
    ...savesOf(config, index),
    ...savesAtFormerSizes(config, index, offered),
    ...(earlier ? [earlier] : []),
  ].filter((save) => save.state === 'unfinished' && !save.inPlay);
}
