// The cube for those who can't see it.
import { html } from 'lit';
import { range } from '../../core/data.js';
import { renderGrid } from '../../shell/ui/grid.js';
import type { ViewHost } from '../../shell/view.js';
import type { CubeTypes } from '../engine/game.js';
import { FACES } from '../engine/geometry.js';
import { type Turn, fromNearest, isWhole, spell } from '../engine/turn.js';
import { paletteOf } from '../drawing/colors.js';

type Host = ViewHost<CubeTypes>;

/** The faces of a larger cube are given as counts, since thousands of cells would slow every move. */
const LARGEST_GRID = 9;
const MOST_TURNS_TOLD = 12;

/** By shade. A colour without a name goes by the letter of its face. */
export const colourNames = ({ values, text }: Host): string[] =>
  paletteOf(values.colors).map(({ name }, face) => (name ? text(name) : FACES[face]));

/** One turn in notation and in words, or several in notation. */
export function tellTurns({ text, match }: Host, turns: readonly Turn[]): string {
  const { size } = match.deal.options;
  const move = turns.slice(0, MOST_TURNS_TOLD).map((turn) => spell(turn, size));
  if (turns.length > 1) return move.join(' ') + (turns.length > MOST_TURNS_TOLD ? '…' : '.');
  const turn = fromNearest(turns[0], size);
  const { from, to, amount } = turn;
  const key = isWhole(turn, size) ? 'wholeCube' : to - from > 1 ? 'layers' : from ? 'innerLayer' : 'face';
  return text('turned', {
    move: move[0],
    layers: text(key, { face: text(`face${FACES[turn.face]}`), from: from + 1, to }),
    way: text(['fullTurn', 'clockwise', 'halfTurn', 'anticlockwise'][amount & 3]),
  });
}

export const faceName = ({ text }: Host, face: number): string => text('face', { face: text(`face${FACES[face]}`) });

/** The colours of a face, row by row. */
export function tellFace(host: Host, shades: Uint16Array, face: number): string {
  const { size } = host.match.deal.options;
  const names = colourNames(host);
  const row = (at: number): string =>
    range(size)
      .map((column) => names[shades[(face * size + at) * size + column]])
      .join(', ');
  return `${faceName(host, face)}: ${range(size).map(row).join('; ')}.`;
}

export function renderFaces(host: Host, shades: Uint16Array): unknown {
  const { size } = host.match.deal.options;
  const names = colourNames(host);
  return range(6).map((face) => {
    const stickers = shades.subarray(face * size * size, (face + 1) * size * size);
    if (size <= LARGEST_GRID) {
      return renderGrid(faceName(host, face), { columns: size, rows: size }, (cell) => names[stickers[cell]]);
    }
    const counts = names.map(() => 0);
    for (const shade of stickers) counts[shade]++;
    const told = counts.flatMap((count, shade) => (count ? `${names[shade]} ${count}` : []));
    return html`<p>${faceName(host, face)}: ${told.join(', ')}</p>`;
  });
}
