import type { MoveFinder } from './planner.js';
import { InputError } from './errors.js';
import { DIFFICULTIES, type Game, type GameTypes, type Size } from './game.js';
import { LARGEST_MOVE_LIMIT } from './record.js';
import { type AttributeTable, type ValuesOf, rule, setting } from './settings.js';
import { choice, orNone, readDuration, readText, tidy, wholeNumber } from './values.js';

/** The date as `2026-12-25`, in the time zone given or else the visitor's. */
export function today(timeZone?: string): string {
  const format = new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  const [month, day, year] = format.format(Date.now()).split('/');
  return `${year}-${month}-${day}`;
}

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
  /** The attributes that fix the deal, as a seed does. */
  readonly fixedBy: readonly string[];
  /** Turns attribute values into a game's options. Throws, through `readAttribute`, where they don't go together. */
  resolve(values: T['values'] & DealValues, picture?: Size): T['options'];
  readonly moveFinder: MoveFinder<T>;
}
