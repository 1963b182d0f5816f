import { svg } from 'lit';
import { BODY } from '../drawing/colors.js';

/** For each face in sight, where its stickers lie, and their colours row by row. */
const FACES = [
  ['matrix(12.6 7.3 -12.6 7.3 50 6)', 'wwrwwgyww'],
  ['matrix(12.6 7.3 0 14.6 12.2 27.9)', 'ggoggbrgg'],
  ['matrix(12.6 -7.3 0 14.6 50 49.8)', 'brrorrryr'],
];
const COLORS: Record<string, string> = {
  w: '#fdfdfb',
  r: '#e8212f',
  g: '#10bb55',
  y: '#ffdd1c',
  o: '#ff8a14',
  b: '#1766ee',
};

const sticker = (color: string, index: number): unknown =>
  svg`<rect x=${(index % 3) + 0.07} y=${Math.floor(index / 3) + 0.07} width=".86" height=".86" rx=".16" fill=${COLORS[color]}></rect>`;

/** The start screen's picture, on a square of 100. */
export const emblem = FACES.map(
  ([transform, colors]) => svg`<g transform=${transform}>
    <rect x="-.03" y="-.03" width="3.06" height="3.06" rx=".14" fill=${BODY}></rect>${[...colors].map(sticker)}
  </g>`,
);
