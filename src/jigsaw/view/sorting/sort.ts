// Sorts the loose pieces into boxes.
import { clamp, inSlices, nextTask } from '../../../core/util/data.js';
import { InputError } from '../../../core/util/errors.js';
import { LONGEST_CANVAS_SIDE, createCanvas, releaseCanvas } from '../../../shell/stage/canvas.js';
import { NONE, type Pattern } from '../../engine/pattern.js';
import type { ExtraDeps } from '../extras/deps.js';
import { pixelAccess } from '../pixel-access.js';
import type { BoxLabel, PieceBox, Rgb } from '../state/boxes.js';
import {
  ALIKE,
  type Lab,
  MAX_COLOR_GROUPS,
  difference,
  groupColors,
  meanOf,
  nameColor,
  toLab,
} from './color-groups.js';

export type SortKey = 'color' | 'shape';

/** The picture is read at this many pixels to a piece's side, and a piece's colour is that of the middle ones. */
const [PIXELS, SAMPLED] = [5, 3];

interface Pile {
  readonly label: BoxLabel;
  readonly pieces: number[];
}

export const canSortByColor = ({ host }: ExtraDeps): boolean => pixelAccess(host.picture?.bitmap) === 'granted';

/** In a room, a piece inside the frame could be cleared away only by a move, so it stays. */
export function unboxedPieces({ table }: ExtraDeps): number[] {
  const { board, boxes, peers } = table;
  const mayGo = (piece: number): boolean => !peers || board.pattern.ownerAt(board.at(piece)) === NONE;
  return board.order.filter((piece) => board.isSpare(piece) && !boxes.of(piece) && mayGo(piece));
}

function* colorsOf({ table, painter }: ExtraDeps, pieces: readonly number[]): Generator<void, Rgb[]> {
  const { pattern, options } = table.board;
  const [width, height] = [options.columns, options.rows].map((count) => Math.min(count * PIXELS, LONGEST_CANVAS_SIDE));
  const context = createCanvas(width, height);
  context.scale(width / options.width, height / options.height);
  painter.picture!.cover(context, width / options.width);
  yield;
  const { data } = context.getImageData(0, 0, width, height);
  releaseCanvas(context.canvas);
  const colors: Rgb[] = [];
  for (const piece of pieces) {
    if (colors.length % 500 === 0) yield;
    const { x, y } = pattern.homes[piece];
    const left = Math.round((x / options.width) * width - SAMPLED / 2);
    const top = Math.round((y / options.height) * height - SAMPLED / 2);
    const color: [number, number, number] = [0, 0, 0];
    for (let sample = 0; sample < SAMPLED ** 2; sample++) {
      const column = clamp(left + (sample % SAMPLED), 0, width - 1);
      const row = clamp(top + Math.floor(sample / SAMPLED), 0, height - 1);
      for (let part = 0; part < 3; part++) color[part] += data[(row * width + column) * 4 + part] / SAMPLED ** 2;
    }
    colors.push(color);
  }
  return colors;
}

function* pilesByColor(deps: ExtraDeps, pieces: readonly number[]): Generator<void, Pile[]> {
  const { text } = deps.host;
  const colors = yield* colorsOf(deps, pieces);
  const labs: Lab[] = [];
  for (const color of colors) if (labs.push(toLab(color)) % 500 === 0) yield;
  const groups = yield* groupColors(labs);
  return groups.map((group) => {
    const [red, green, blue] = meanOf(colors, group).map(Math.round);
    const { color, shade } = nameColor(meanOf(labs, group));
    const words = shade ? text(shade, { color: text(color).toLowerCase() }) : text(color);
    const name = words.charAt(0).toUpperCase() + words.slice(1);
    return { label: { name, color: [red, green, blue] }, pieces: group.sort((a, b) => a - b).map((at) => pieces[at]) };
  });
}

/** Corners come first, then edges, and then the others by their number of tabs. */
function rankOf(pattern: Pattern, piece: number): number {
  const { columns, rows } = pattern.options;
  const [column, row] = [piece % columns, Math.floor(piece / columns)];
  if ((column === 0 || column === columns - 1) && (row === 0 || row === rows - 1)) return 0;
  if (pattern.isEdge(piece)) return 1;
  return 2 + pattern.cut.steps.filter((_, side) => pattern.shape(piece, side) > 0).length;
}

function pilesByShape({ table, host }: ExtraDeps, pieces: readonly number[]): Pile[] {
  const { pattern } = table.board;
  const ranks: number[][] = [];
  for (const piece of pieces) (ranks[rankOf(pattern, piece)] ??= []).push(piece);
  const nameOf = (rank: number): string =>
    host.text(['cornerPieces', 'edgePieces'][rank] ?? (pattern.cut.tab ? 'tabCount' : 'innerPieces'), {
      count: rank - 2,
    });
  return ranks.flatMap((group, rank) => ({ label: { name: nameOf(rank), shape: `${rank}` }, pieces: group }));
}

/** The box of an earlier sort that a pile belongs in. */
function existingBox(
  boxes: readonly PieceBox[],
  { color, shape }: BoxLabel,
  made: ReadonlySet<PieceBox>,
): PieceBox | undefined {
  if (!color) return boxes.find((box) => box.shape === shape);
  const colored = boxes.filter((box) => box.color);
  const gapTo = (box: PieceBox): number => difference(toLab(box.color!), toLab(color));
  const nearest = colored.sort((a, b) => gapTo(a) - gapTo(b)).at(0);
  const takesIt = nearest && (colored.length >= MAX_COLOR_GROUPS || (!made.has(nearest) && gapTo(nearest) < ALIKE));
  return takesIt ? nearest : undefined;
}

/** Rejects where the picture can't be read. It changes nothing if the view goes meanwhile. */
export async function sortPieces(deps: ExtraDeps, by: SortKey): Promise<void> {
  const { host, table, tray, actions, boxActions, signal } = deps;
  const { boxes } = table;
  if (by === 'color' && !canSortByColor(deps)) {
    const advice = "It is from another origin that doesn't allow CORS, or this browser hides a canvas's pixels.";
    throw new InputError(`The picture's colours can't be read. ${advice}`, 'image');
  }
  const pieces = unboxedPieces(deps);
  const piles = by === 'color' ? await inSlices(pilesByColor(deps, pieces)) : pilesByShape(deps, pieces);
  await nextTask();
  if (signal.aborted || host.match.ending) return;

  actions.putAllBack();
  actions.select([]);
  // The player may have moved some meanwhile.
  const left = new Set(unboxedPieces(deps));
  const used = new Set<PieceBox>();
  const sorted = piles.flatMap(({ label, pieces: all }) => {
    const members = all.filter((piece) => left.has(piece));
    const box = members.length ? (existingBox(boxes.all, label, used) ?? boxes.add(label)) : undefined;
    if (box) used.add(box);
    return box ? { box, pieces: members } : [];
  });
  boxActions.fill(sorted);
  if (!tray.contents.pieces.length && sorted.length) tray.show(sorted[0].box);
  host.announce(host.text('sorted', { count: used.size }));
}
