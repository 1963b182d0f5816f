import { TILE_ENGLISH } from '../../shell/text/tile-english.js';

export const ENGLISH = {
  ...TILE_ENGLISH,
  name: '2048',
  help: 'Swipe to slide every tile, or tap the board for arrows. Two equal tiles that meet become one.',
  keys: 'The arrow keys, or W, A, S and D, slide the tiles.',
  won: 'You win!',
  move: 'Move {way}',
  moved: 'Moved {way}.',
  merged: 'Merged into {tiles}. Score {score}.',
  spawned: 'New {tile} at {place}.',
  gain: '+{count}',
  advice: 'Hint: move {way}.',
  legend: 'The tiles in order',
} as const;
