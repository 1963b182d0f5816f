import { InputError } from '../../core/errors.js';
import type { Difficulty } from '../../core/game.js';
import { readPosition } from '../../core/position.js';
import type { DealValues } from '../../core/puzzle.js';
import { type ValuesOf, rule, setting } from '../../core/settings.js';
import { choice, gridSize, readSwitch, tidy, wholeNumber } from '../../core/values.js';
import { checkTiles } from './deal.js';
import { LONGEST_SHUFFLE, LONGEST_SIDE, SHORTEST_SIDE, type SlideOptions } from './options.js';

const SIDES: Record<Difficulty, number> = { easy: 3, medium: 4, hard: 5, expert: 9 };

function readShuffle(value: unknown): number | 'full' {
  try {
    return tidy(value).toLowerCase() === 'full' ? 'full' : wholeNumber(0, LONGEST_SHUFFLE)(value);
  } catch {
    throw new InputError(`Use full, or a number of moves up to ${LONGEST_SHUFFLE}.`);
  }
}

export const ATTRIBUTES = {
  size: rule(gridSize(SHORTEST_SIDE, LONGEST_SIDE)),
  position: rule((value) => checkTiles(readPosition(value, SHORTEST_SIDE, LONGEST_SIDE))),
  shuffle: rule(readShuffle, 'full'),
  numbers: setting(readSwitch),
  arrows: setting(readSwitch, true),
  fit: setting(choice(['cover', 'contain', 'fill']), 'cover'),
};

export type SlideValues = ValuesOf<typeof ATTRIBUTES>;

export function resolve({ difficulty, size, position, shuffle }: SlideValues & DealValues): SlideOptions {
  const { columns, rows } = position ?? size ?? { columns: SIDES[difficulty], rows: SIDES[difficulty] };
  return { columns, rows, ...(position ? { position: position.tiles } : shuffle !== 'full' && { shuffle }) };
}
