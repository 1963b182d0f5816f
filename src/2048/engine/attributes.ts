import { choiceList, readAddresses, readLabels } from '../../core/attributes/lists.js';
import type { Difficulty } from '../../core/game/game.js';
import { type Position, readPosition } from '../../core/attributes/position.js';
import type { DealValues } from '../../core/puzzle.js';
import { type ValuesOf, rule, setting } from '../../core/attributes/settings.js';
import { type Grid, gridSize, readSwitch, tidy } from '../../core/attributes/values.js';
import { HIGHEST_POWER, LONGEST_SIDE, type Options2048, SHORTEST_SIDE, cellsOf, powerOf } from './options.js';
import { InputError } from '../../core/util/errors.js';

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
  if (!cellsOf(position.tiles).some(Boolean)) throw new InputError('It has no tile. Give at least one.');
  return position;
}

const readSize = gridSize(SHORTEST_SIDE, LONGEST_SIDE);

export const ATTRIBUTES = {
  /**
   * The board: `4`, or columns by rows such as `5x4`, from 2 to 16 a side.
   * @help Such as 4, or 5x4 for five across and four down.
   */
  size: rule<Grid, number | string | null>(readSize),
  /**
   * The sizes that the player may choose from, such as `3 4 5`, in place of the four difficulties.
   * @label Sizes to choose from
   * @help Such as 3 4 5. The player picks one.
   */
  choices: rule<string[], string | null>(choiceList(readSize)),
  /**
   * The tile that wins: a power of two, or `none`.
   * @label Tile that wins
   * @help Such as 256, or none.
   */
  target: rule(readTarget),
  /**
   * The tiles to start from, such as `2 2 0/0 0 0/0 4 0`. It sets the size too.
   * @label Starting position
   * @help Row by row, with 0 for an empty place: 2 2 0/0 0 0/0 4 0
   */
  position: rule(readBoard),
  /**
   * Words for the tiles 2, 4, 8 and on, such as `Egg, Chick, Hen`. With `tile-images` they name the pictures.
   * @label Words on the tiles
   * @help For 2, 4, 8 and on, such as Egg, Chick, Hen.
   */
  tileLabels: setting(readLabels),
  /**
   * The URLs of pictures for the tiles 2, 4, 8 and on, parted by commas or lines.
   * @label Pictures on the tiles
   * @help For 2, 4, 8 and on. One web address on each line.
   */
  tileImages: setting((value) => readAddresses(value).slice(0, HIGHEST_POWER)),
  /**
   * Keeps the value in a corner of each tile that has a picture.
   * @label Numbers on the pictures
   */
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
