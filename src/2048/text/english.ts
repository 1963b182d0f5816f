export const ENGLISH = {
  name: '2048',
  help: 'Swipe to slide every tile. Two equal tiles that meet become one.',
  keys: 'Play with the arrow keys, or W, A, S and D.',
  won: 'You win!',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
} as const;
