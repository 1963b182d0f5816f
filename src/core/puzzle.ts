import { readDay, today } from './util/days.js';
import { InputError } from './util/errors.js';
import { DIFFICULTIES, type Game, type GameTypes, type Size } from './game/game.js';
import { LARGEST_MOVE_LIMIT } from './records/record.js';
import { type AttributeTable, type ValuesOf, rule, setting } from './attributes/settings.js';
import { choice, orNone, readDuration, readText, tidy, wholeNumber } from './attributes/values.js';

function readTimeZone(value: unknown): string {
  const zone = tidy(value).replace(/ /g, '_');
  try {
    today(zone);
    return zone;
  } catch {
    throw new InputError('Use the name of a time zone, such as Europe/Paris or UTC.');
  }
}

export const DAILY = 'daily';

/** For the text of `seed`, before it has been read. */
export const isDailySeed = (typed?: string | null): boolean => typed?.trim().toLowerCase() === DAILY;

const readSeed = (value: unknown): string => (tidy(value).toLowerCase() === DAILY ? DAILY : readText(value));

/** The attributes that every deal depends on. */
export const DEAL_ATTRIBUTES = {
  /**
   * A preset: `easy`, `medium`, `hard` or `expert`. An explicit attribute wins over it.
   * @help A size or a number of pieces overrules it.
   * @option easy Easy
   * @option medium Medium
   * @option hard Hard
   * @option expert Expert
   */
  difficulty: rule(choice(DIFFICULTIES), 'medium'),
  /**
   * Any text, which fixes the deal, or `daily` for the date.
   * @label Same shuffle for everybody
   * @help Any word fixes it. The word daily gives a new one each day.
   */
  seed: rule(readSeed),
  /**
   * The time allowed: `90`, `90s`, `2m` or `1:30`. A timed game can't be paused.
   * @help Such as 90s, 2m or 1:30.
   */
  timeLimit: rule(orNone(readDuration)),
  /**
   * The number of moves allowed.
   * @label Most moves allowed
   */
  moveLimit: rule(orNone(wholeNumber(1, LARGEST_MOVE_LIMIT))),
  /**
   * The day that `daily` and `{date}` stand for, as `2026-12-23`. Without it, today.
   * @label Show one day only
   * @help Leave it empty for today's puzzle.
   */
  date: rule(readDay),
  /**
   * The first day of a series. With it the player is offered the archive.
   * @label First day of the series
   * @help Players get a calendar of the days since then.
   */
  since: rule(readDay),
  /**
   * The time zone whose date `daily` and `{date}` stand for, such as `Europe/Paris`. Without it, the visitor's.
   * @label Whose midnight starts the day
   * @help Such as Europe/Paris. Otherwise each player's own.
   */
  timeZone: setting(readTimeZone),
};

export type DealValues = ValuesOf<typeof DEAL_ATTRIBUTES>;

/** A game's types, and the values of the attributes that are its own. */
export interface PuzzleTypes extends GameTypes {
  values: object;
}

/** What a puzzle supplies to be dealt. It needs no DOM, so the server has it too. The shell adds the rest. */
export interface Puzzle<T extends PuzzleTypes> {
  readonly game: Game<T>;
  /** Its own attributes, beside the shared ones. */
  readonly attributes: AttributeTable;
  /** The attributes that fix the size, and so take the difficulty menu away. */
  readonly sizedBy: readonly string[];
  /** The attribute that each of `choices` is a value of, if not `size`. */
  readonly chosenBy?: string;
  /** The attributes that fix the deal, as a seed does. */
  readonly fixedBy: readonly string[];
  /** Turns attribute values into a game's options. Throws, through `readAttribute`, where they don't go together. */
  resolve(values: T['values'] & DealValues, picture?: Size): T['options'];
  /** Switches among the options that the player may set for the next deal, unless the author has. */
  readonly playerOptions?: readonly string[];
  /** For a puzzle whose number of pieces is only near what was asked for. */
  countPieces?(options: T['options']): number;
  /** Options in which games may differ and still be ranked together. */
  readonly unranked?: readonly string[];
  /** The names it adds to `controls`, and whether each is offered by default. */
  readonly controls: Readonly<Record<string, boolean>>;
}
