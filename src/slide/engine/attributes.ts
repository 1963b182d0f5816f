import { InputError, readAttribute } from '../../core/errors.js';
import type { Difficulty } from '../../core/game.js';
import { readPosition } from '../../core/position.js';
import type { DealValues } from '../../core/puzzle.js';
import { type ValuesOf, rule, setting } from '../../core/settings.js';
import { choice, gridSize, readSwitch, tidy, wholeNumber } from '../../core/values.js';
import { checkSolvable, checkTiles } from './deal.js';
import { checkLabels, readTileLabels } from './labels.js';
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
  position: rule((value) => checkTiles(readPosition(value, SHORTEST_SIDE, LONGEST_SIDE, true))),
  shuffle: rule(readShuffle, 'full'),
  tileLabels: rule(readTileLabels),
  numbers: setting(readSwitch),
  arrows: setting(readSwitch, true),
  fit: setting(choice(['cover', 'contain', 'fill']), 'cover'),
};

export type SlideValues = ValuesOf<typeof ATTRIBUTES>;

export function resolve({ difficulty, size, position, shuffle, tileLabels }: SlideValues & DealValues): SlideOptions {
  const { columns, rows } = position ?? size ?? { columns: SIDES[difficulty], rows: SIDES[difficulty] };
  const labels =
    tileLabels && readAttribute('tile-labels', tileLabels.join(', '), () => checkLabels(tileLabels, { columns, rows }));
  if (position) {
    const written = position.tiles.map((tile, cell) => (cell ? (cell % columns ? ' ' : '/') : '') + tile).join('');
    readAttribute('position', written, () => checkSolvable(position, labels));
  }
  const start = position ? { position: position.tiles } : shuffle !== 'full' && { shuffle };
  return { columns, rows, ...start, ...(labels && { labels }) };
}
