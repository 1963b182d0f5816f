import type { MoveFinder } from './planner.js';
import { readDay, today } from './days.js';
import { InputError } from './errors.js';
import { DIFFICULTIES, type Game, type GameTypes, type Size } from './game.js';
import { LARGEST_MOVE_LIMIT } from './record.js';
import { type AttributeTable, type ValuesOf, rule, setting } from './settings.js';
import { choice, orNone, readDuration, readText, tidy, wholeNumber } from './values.js';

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

const readSeed = (value: unknown): string => (tidy(value).toLowerCase() === DAILY ? DAILY : readText(value));

/** The attributes that every deal depends on. */
export const DEAL_ATTRIBUTES = {
  difficulty: rule(choice(DIFFICULTIES), 'medium'),
  seed: rule(readSeed),
  timeLimit: rule(orNone(readDuration)),
  moveLimit: rule(orNone(wholeNumber(1, LARGEST_MOVE_LIMIT))),
  date: rule(readDay),
  since: rule(readDay),
  timeZone: setting(readTimeZone),
};

export type DealValues = ValuesOf<typeof DEAL_ATTRIBUTES>;

/** A game's types, and the values of the attributes that are its own. */
export interface PuzzleTypes extends GameTypes {
  values: object;
}

/** What a puzzle supplies to be dealt and solved. The shell adds what it needs to be shown. */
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
  readonly moveFinder: MoveFinder<T>;
}
