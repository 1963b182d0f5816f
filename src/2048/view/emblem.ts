import { svg } from 'lit';

const TILES = [
  ['2', '#fff3d6', '#3b2a10'],
  ['0', '#ffc247', '#3b2a10'],
  ['4', '#e8502e', '#fff'],
  ['8', '#7a1f86', '#fff'],
];

/** The start screen's picture, on a square of 100. */
export const emblem = TILES.map(([digit, fill, ink], index) => {
  const [x, y] = [8 + (index % 2) * 44, 8 + (index >> 1) * 44];
  return svg`<rect x=${x} y=${y} width="40" height="40" rx="8" fill=${fill}></rect>
    <text x=${x + 20} y=${y + 29} font-size="25" font-weight="800" text-anchor="middle" fill=${ink}>${digit}</text>`;
});
