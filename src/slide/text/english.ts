import { TILE_ENGLISH } from '../../shell/text/tile-english.js';

export const ENGLISH = {
  ...TILE_ENGLISH,
  name: 'Sliding puzzle',
  help: 'Put the tiles in order, with the gap last. Tap or drag any tile in line with the gap.',
  keys: 'The arrow keys, or W, A, S and D, slide a tile into the gap.',
  numbers: 'Numbers',
  slid: 'Tile {tile} {way}. Gap at {place}.',
  slidRun: 'Tiles {tiles} {way}. Gap at {place}.',
  offLine: 'Tile {tile} is not in line with the gap.',
  advice: 'Hint: move tile {tile} {way}.',
} as const;
