// What the shared tests need to know of each puzzle. It runs in Node and in pages.

const anyWay = (puzzle) => ['left', 'up', 'right', 'down'].some((way) => puzzle.move(way));
const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const dragBetween = (from, to) => (puzzle) => [centre(puzzle.locate(from)), centre(puzzle.locate(to))];

/** The way from the first piece that is not at home to its place. */
function dragPieceHome(puzzle) {
  const { pieces, width, height } = puzzle.state;
  const id = pieces.findIndex(({ x, y, home }) => x !== home.x || y !== home.y);
  const [frame, { home }] = [puzzle.locate('frame'), pieces[id]];
  return [
    centre(puzzle.locate(id)),
    [frame.x + (home.x / width) * frame.width, frame.y + (home.y / height) * frame.height],
  ];
}

/**
 * `step` plays one legal move by script. `nearWin` deals a game that `nextDrag` wins, one drag after another.
 * `monkey` gives values to try for the puzzle's own attributes.
 */
export const PUZZLES = {
  'slide-puzzle': {
    step: anyWay,
    nearWin: { position: '1 2 3/4 5 6/7 0 8' },
    nextDrag(puzzle) {
      const tile = puzzle.locate(8);
      return [centre(tile), [tile.x - tile.width / 2, tile.y + tile.height / 2]];
    },
    monkey: {
      size: ['2', '3', '2x3'],
      shuffle: ['2', 'full'],
      numbers: ['on', 'off'],
      arrows: ['off'],
      fit: ['contain', 'fill'],
    },
  },
  'game-2048': {
    step: anyWay,
    nearWin: { position: '0 0 0/0 0 0/1024 0 1024' },
    nextDrag: dragBetween(8, 6),
    monkey: { size: ['2', '3x2', '6'], target: ['8', '16', 'none'], 'tile-labels': ['A, B'] },
  },
  'jigsaw-board': {
    step: (puzzle) => puzzle.move({ piece: puzzle.moves, ...puzzle.state.pieces[puzzle.moves].home, rotation: 0 }),
    nearWin: { size: '2x2', tray: 'off', seed: 'near' },
    nextDrag: dragPieceHome,
    monkey: {
      pieces: ['4', '12'],
      cut: ['square', 'hex', 'classic'],
      snap: ['grid', 'free'],
      rotation: ['on', 'off'],
      tray: ['on', 'off', 'auto'],
      ghost: ['on'],
      'edges-only': ['on'],
      zoom: ['2'],
      lock: ['off'],
      multitouch: ['on'],
    },
  },
  'magic-cube': {
    step: (puzzle) => puzzle.move('R'),
    nearWin: { scramble: 'R' },
    nextDrag: dragBetween(20, 26),
    monkey: {
      size: ['2', '3', '4'],
      scramble: ['R', 'none'],
      view: ['net', '3d'],
      alg: ["R U R'"],
      autoplay: ['on'],
      letters: ['on'],
      mask: ['oll'],
    },
  },
};

export const TAGS = Object.keys(PUZZLES);
export const THEMES = ['light', 'dark', 'zen', 'aluminum'];
export const TWO_FROM_SOLVED = '1 2 3/4 0 6/7 5 8';

export const markupOf = (tag, attributes = {}, content = '') =>
  `<${tag}${Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('')}>${content}</${tag}>`;
