import { readAddresses } from '../../core/addresses.js';
import type { Difficulty } from '../../core/game.js';
import { readLabels } from '../../core/labels.js';
import { type Position, readPosition } from '../../core/position.js';
import type { DealValues } from '../../core/puzzle.js';
import { type ValuesOf, rule, setting } from '../../core/settings.js';
import { gridSize, readSwitch, tidy } from '../../core/values.js';
import { HIGHEST_POWER, LONGEST_SIDE, type Options2048, SHORTEST_SIDE, cellsOf, powerOf } from './options.js';

const PRESETS: Record<Difficulty, [side: number, target: number]> = {
  easy: [5, 2048],
  medium: [4, 2048],
  hard: [4, 4096],
  expert: [3, 512],
};

function readTarget(value: unknown): number | 'none' {
  const typed = tidy(value).toLowerCase();
  if (typed === 'none') return typed;
  return 2 ** powerOf(/^\d[\d\s,.']*$/.test(typed) ? Number(typed.replace(/\D/g, '')) : typed, 4, ', or none');
}

function readBoard(value: unknown): Position {
  const position = readPosition(value, SHORTEST_SIDE, LONGEST_SIDE);
  cellsOf(position.tiles);
  return position;
}

export const ATTRIBUTES = {
  size: rule(gridSize(SHORTEST_SIDE, LONGEST_SIDE)),
  target: rule(readTarget),
  position: rule(readBoard),
  tileLabels: setting(readLabels),
  tileImages: setting((value) => readAddresses(value).slice(0, HIGHEST_POWER)),
  numbers: setting(readSwitch, true),
};

export type Values2048 = ValuesOf<typeof ATTRIBUTES>;

export function resolve({ difficulty, size, target, position }: Values2048 & DealValues): Options2048 {
  const [side, presetTarget] = PRESETS[difficulty];
  const { columns, rows } = position ?? size ?? { columns: side, rows: side };
  return {
    columns,
    rows,
    target: target === 'none' ? null : (target ?? presetTarget),
    ...(position && { position: position.tiles }),
  };
}
