/** The words of the `edit` control. */
export const EDITOR_ENGLISH = {
  editHelp:
    'Pick a colour, and tap the stickers that have it. This is your cube unfolded: left, front, right and back, with the top and bottom on the front.',
  sticker: '{face}, row {row}, column {column}: {colour}',
  clear: 'Clear',
  showSolution: 'Solve',
  faultNone: 'This cube is solved already.',
  faultBlank: 'Stickers without a colour: {count}.',
  faultCount:
    'There is too much {over} and too little {under}. The number on each colour says how many stickers have it.',
  faultPiece: 'No cube has the marked piece, or it is there twice. Compare its stickers with your cube.',
  faultTwisted:
    'A corner is twisted. If the stickers are right, twist any one corner of your cube by hand, and paint it again.',
  faultFlipped:
    'An edge is flipped. If the stickers are right, take any one edge out of your cube, turn it over, and paint it again.',
  faultSwapped:
    'Two edges or two corners are swapped. If the stickers are right, swap any two edges of your cube, and paint them again.',
  faultCentres: 'The centres are in an impossible order. Check that each face is in its own place on the net.',
} as const;
