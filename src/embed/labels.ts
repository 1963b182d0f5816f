// The attributes in the words of people who don't program, for the WordPress block and the site's builder.

export interface Wording {
  readonly label: string;
  readonly help?: string;
  /** A name for each value of a list. */
  readonly values?: Readonly<Record<string, string>>;
}

const ONE_A_LINE = 'One web address on each line.';

/** By the attribute's name, or by `tag name` where one tag means something else by it. */
export const WORDINGS: Readonly<Record<string, Wording | undefined>> = {
  image: { label: 'Picture address', help: 'With {date} in it, each day has a picture of its own.' },
  alt: { label: 'Picture description', help: "For people who can't see it." },
  gallery: { label: 'Address of a list of pictures', help: 'A JSON file, for a long gallery.' },
  pick: { label: 'First picture of the gallery', help: 'Its number, from 1.' },
  heading: { label: 'Title', help: 'On the start screen, at the win and in a shared result.' },
  caption: { label: 'Caption or credit' },
  difficulty: { label: 'Difficulty', help: 'A size or a number of pieces overrules it.' },
  pieces: { label: 'Number of pieces', help: 'From 4 to 10,000. You get the nearest that suits the picture.' },
  size: { label: 'Size', help: 'Such as 4, or 5x4 for five across and four down.' },
  'jigsaw-board size': { label: 'Exact grid', help: 'Such as 8x6. It overrules the number of pieces.' },
  'magic-cube size': { label: 'Size', help: '3 is the usual cube. From 2 to 100.' },
  'cube-diagram size': { label: 'Size', help: '3 is the usual cube. From 2 to 100.' },
  choices: { label: 'Sizes to choose from', help: 'Such as 3 4 5. The player picks one.' },
  'jigsaw-board choices': { label: 'Piece counts to choose from', help: 'Such as 24 48 100. The player picks one.' },
  theme: {
    label: 'Look',
    values: { auto: 'Light or dark, as my page is', zen: 'Wood', aluminum: 'Brushed metal' },
  },
  lang: {
    label: 'Language',
    values: { en: 'English', es: 'Español', zh: '中文', de: 'Deutsch', fr: 'Français', ar: 'العربية' },
  },
  start: { label: 'Begin with', values: { move: 'The puzzle itself', button: 'A start screen' } },

  seed: { label: 'Same shuffle for everybody', help: 'Any word fixes it. The word daily gives a new one each day.' },
  since: { label: 'First day of the series', help: 'Players get a calendar of the days since then.' },
  date: { label: 'Show one day only', help: "Leave it empty for today's puzzle." },
  'time-zone': { label: 'Whose midnight starts the day', help: "Such as Europe/Paris. Otherwise each player's own." },
  'time-limit': { label: 'Time limit', help: 'Such as 90s, 2m or 1:30.' },
  'move-limit': { label: 'Most moves allowed' },

  server: { label: 'Puzzle server', help: 'The web address of your own, for playing together and one ranking.' },
  room: { label: 'Name of a shared table', help: 'All who open the page do one jigsaw. It needs a puzzle server.' },
  everyone: { label: "Open on everybody's ranking" },
  'share-text': {
    label: 'Words of a shared result',
    help: 'These are filled in: {heading} {date} {time} {moves} {score} {streak}',
  },
  'share-url': { label: 'Page that shared links lead to', help: 'Needed only for a puzzle in an iframe.' },
  player: { label: "Player's name", help: 'Leave it empty, and players give their own.' },

  controls: { label: 'Buttons and counters', help: 'Changes to the usual ones, such as -hint +share.' },
  toolbar: { label: 'Show the row of buttons' },
  sound: { label: 'Sound effects' },
  music: { label: 'Music', help: 'The web address of an MP3 file, which repeats during play.' },
  keys: { label: 'The keyboard plays', values: { focus: 'After a click on the puzzle', page: 'At once' } },
  loading: { label: 'Load the puzzle', values: { eager: 'With the page', lazy: 'When it is scrolled to' } },
  persist: { label: 'Keep games under this name', help: 'The word off keeps nothing.' },
  'persist-was': { label: 'Earlier name for kept games', help: 'After a change of name, players still find theirs.' },
  'idle-reset': { label: 'Start afresh when left alone for', help: 'For a kiosk. Such as 2m.' },
  name: { label: 'Name in a form', help: 'The form sends the game under this name.' },
  required: { label: "The form can't be sent before the win" },
  disabled: { label: "Show it, but don't let anybody play" },

  cut: { label: 'Shape of the pieces', values: { square: 'Squares', hex: 'Hexagons' } },
  rotation: { label: 'Pieces start turned', help: 'Otherwise only at Hard and Expert.' },
  snap: { label: 'Pieces snap', values: { free: 'To their true neighbours', grid: 'Into any place that they fit' } },
  'snap-distance': { label: 'How near a piece must come', help: 'In piece widths, from 0 to 2.' },
  tray: { label: 'Tray for loose pieces', values: { auto: 'On narrow screens', on: 'Always', off: 'Never' } },
  ghost: { label: 'Faint picture in the frame' },
  'edges-only': { label: 'Edge pieces first' },
  zoom: { label: 'Zoom at the start', help: '1 shows the whole table.' },
  lock: { label: 'Placed pieces stay put' },
  multitouch: { label: 'Several hands at once', help: 'For a touch table.' },
  thumbnail: { label: 'Keep a small copy of the goal in view' },

  position: { label: 'Starting position', help: 'Row by row, with 0 for an empty place: 1 2 3/4 5 6/7 0 8' },
  'game-2048 position': {
    label: 'Starting position',
    help: 'Row by row, with 0 for an empty place: 2 2 0/0 0 0/0 4 0',
  },
  shuffle: { label: 'Moves from solved', help: 'Such as 6 for small children, or full.' },
  fit: {
    label: 'A picture of another shape',
    values: { cover: 'Is cropped', contain: 'Stays whole', fill: 'Is stretched' },
  },
  numbers: { label: 'Numbers on the pictures' },
  arrows: { label: 'Arrows in the gap' },
  'tile-labels': { label: 'Words on the tiles', help: 'In solved order, with commas between them.' },
  'game-2048 tile-labels': { label: 'Words on the tiles', help: 'For 2, 4, 8 and on, such as Egg, Chick, Hen.' },
  'tile-images': { label: 'Pictures on the tiles', help: `For 2, 4, 8 and on. ${ONE_A_LINE}` },
  target: { label: 'Tile that wins', help: 'Such as 256, or none.' },

  alg: { label: 'Turns to show step by step', help: "Such as R U R' U'. After // a line may have a comment." },
  'cube-diagram alg': { label: 'Algorithm', help: 'With inverse as the scramble, you get the case that it solves.' },
  scramble: {
    label: 'Scramble',
    help: 'Turns to start from. The word inverse undoes the algorithm, and none is solved.',
  },
  'magic-cube position': { label: 'Starting position', help: 'A letter of U R F D L B for each sticker.' },
  'cube-diagram position': { label: 'Stickers', help: 'A letter of U R F D L B for each.' },
  'cube-diagram arrows': { label: 'Arrows for the top layer' },
  lowercase: { label: 'A small letter such as r turns', values: { wide: 'Two layers', slice: 'The second layer' } },
  view: { label: 'View', values: { '3d': 'Solid', net: 'Unfolded', plan: 'From above' } },
  camera: { label: 'Seen from', help: 'Degrees to the right, and degrees above.' },
  colors: { label: 'Colours', help: 'yellow-up, or six colours for top, right, front, bottom, left and back.' },
  mask: { label: 'Stickers in colour', help: 'cross, f2l or oll. The others are grey.' },
  goal: { label: 'To win, solve', values: { solved: 'The whole cube', mask: 'Only the stickers in colour' } },
  method: { label: 'Hints', values: { short: 'Take the short way', beginner: 'Teach layer by layer' } },
  inspection: { label: 'Seconds to look before the clock starts' },
  'face-images': { label: 'Pictures on the faces', help: `Top, right, front, bottom, left and back. ${ONE_A_LINE}` },
  speed: { label: 'Speed of turns', help: '2 is twice as fast.' },
  autoplay: { label: 'Play the turns at once' },
  letters: { label: 'Letters on the stickers', help: 'For colour-blind players.' },
};
