import { clamp } from '../../core/data.js';
import { InputError } from '../../core/errors.js';
import type { Difficulty, Size } from '../../core/game.js';
import type { DealValues } from '../../core/puzzle.js';
import { type ValuesOf, rule, setting } from '../../core/settings.js';
import {
  type Grid,
  choice,
  decimal,
  dimensions,
  readSwitch,
  readText,
  switchWord,
  tidy,
  wholeNumber,
} from '../../core/values.js';
import { CUTS, CUT_NAMES } from './cuts.js';
import {
  FEWEST_PIECES,
  GRAIN,
  type JigsawOptions,
  LONGEST_PIECE,
  LONGEST_SNAP,
  MOST_PIECES,
  SHORTEST_PIECE,
  SNAP_RULES,
} from './options.js';

const PRESETS: Record<Difficulty, [pieces: number, rotation: boolean]> = {
  easy: [12, false],
  medium: [48, false],
  hard: [150, true],
  expert: [500, true],
};

const TRAY_MODES = ['auto', 'on', 'off'] as const;
const BUILT_IN_PROPORTIONS = 3 / 2;
/** The side of a square piece, in units. */
const PIECE_SIDE = 600;
/** A piece whose sides differ by no more than this factor passes for square. */
const NEAR_SQUARE = 1.2;

const isPieceCount = (count: number): boolean => count >= FEWEST_PIECES && count <= MOST_PIECES;

function readSize(value: unknown): Grid {
  const [columns, rows = columns, extra] = dimensions(value);
  if (!isPieceCount(columns * rows) || extra !== undefined) {
    throw new InputError(
      `Use columns by rows, such as 8x6, that make ${FEWEST_PIECES} to ${MOST_PIECES} pieces. For a count, use pieces.`,
    );
  }
  return { columns, rows };
}

function readTray(value: unknown): (typeof TRAY_MODES)[number] {
  const state = switchWord(value);
  return state === undefined ? choice(TRAY_MODES)(value) : state ? 'on' : 'off';
}

export const ATTRIBUTES = {
  pieces: rule(wholeNumber(FEWEST_PIECES, MOST_PIECES)),
  size: rule(readSize),
  cut: rule(choice(CUT_NAMES, { hexagon: 'hex', hexagonal: 'hex' }), 'classic'),
  snap: rule(choice(SNAP_RULES), 'free'),
  snapDistance: rule(decimal(0, LONGEST_SNAP), 0.25),
  rotation: rule(readSwitch),
  room: rule(readText),
  tray: setting(readTray, 'auto'),
  ghost: setting(readSwitch, false),
  edgesOnly: setting(readSwitch, false),
  lock: setting(readSwitch, true),
  multitouch: setting(readSwitch, false),
  zoom: setting((value) => (/^(fit|auto)$/i.test(tidy(value)) ? 1 : decimal(0.1, 50)(value)), 1),
};

export type JigsawValues = ValuesOf<typeof ATTRIBUTES>;

/** The grid nearest to `count` pieces, where regular pieces need `shape` columns to a row. */
function gridFor(count: number, shape: number): Grid {
  let best = { columns: 2, rows: 2 };
  let leastFault = Infinity;
  for (let rows = 1; rows <= count; rows++) {
    for (const columns of [Math.floor(count / rows), Math.ceil(count / rows)]) {
      const stretch = Math.max(columns / rows / shape, (shape * rows) / columns);
      const fault = Math.abs((columns * rows) / count - 1) + Math.max(0, stretch - NEAR_SQUARE) + stretch / 50;
      if (isPieceCount(columns * rows) && fault < leastFault) [best, leastFault] = [{ columns, rows }, fault];
    }
  }
  return best;
}

const pieceSide = (factor: number): number =>
  clamp(Math.round((PIECE_SIDE * factor) / GRAIN) * GRAIN, SHORTEST_PIECE, LONGEST_PIECE);

export function resolve(values: JigsawValues & DealValues, picture?: Size): JigsawOptions {
  const { size, cut, snap, snapDistance } = values;
  const [pieces, rotation] = PRESETS[values.difficulty];
  const { regular } = CUTS[cut];
  // The built-in picture can be cropped, so it leaves the pieces of any given grid regular.
  const free = size ? size.columns / size.rows / regular : BUILT_IN_PROPORTIONS;
  const proportions = picture ? picture.width / picture.height : free;
  const { columns, rows } = size ?? gridFor(values.pieces ?? pieces, proportions * regular);
  const stretch = Math.sqrt((proportions * rows) / columns);
  const [width, height] = [columns * pieceSide(stretch), rows * pieceSide(1 / stretch)];
  return { columns, rows, width, height, cut, snap, snapDistance, rotation: values.rotation ?? rotation };
}
