/** The text that the puzzles of square tiles share. A direction goes into the `{way}` of other phrases. */
export const TILE_ENGLISH = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  empty: 'empty',
  place: 'row {row}, column {column}',
  blocked: 'Nothing can move {way}.',
} as const;
