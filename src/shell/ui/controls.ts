import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Fullscreen } from '../controllers/fullscreen.js';
import type { Hints } from '../controllers/hints.js';
import type { PlayState } from '../controllers/play-state.js';
import type { PlayerRequests } from '../controllers/player-requests.js';
import type { Sound } from '../controllers/sound.js';
import type { Translator } from '../text/translator.js';
import type { Control } from './button.js';
import { ICONS } from './icons.js';

type DialogName = 'help' | 'share' | 'scores' | 'stats' | 'archive' | 'gallery' | 'difficulty' | 'theme';

interface Needs<T extends PuzzleTypes> {
  readonly state: PlayState<T>;
  readonly text: Translator['text'];
  readonly requests: PlayerRequests<T>;
  readonly openDialog: (name: DialogName) => void;
  readonly hints: Pick<Hints<T>, 'hint' | 'solve' | 'solving' | 'stop'>;
  readonly sound: Pick<Sound<T>, 'present' | 'muted' | 'toggleMute'>;
  readonly fullscreen: Pick<Fullscreen, 'possible' | 'active' | 'toggle'>;
  readonly sizeIsFixed: () => boolean;
  readonly viewControls: () => Control[];
  readonly pictureControls: () => Control[];
  readonly roomControls: () => Control[];
}

/** Those that most deserve a place in the toolbar come first. A view's own stand at `view`. */
const ORDER =
  'undo sound together gallery archive hint new pause difficulty view redo preview image restart solve scores stats fullscreen theme share help'.split(
    ' ',
  );

const control = (name: keyof typeof ICONS, run: () => unknown, more?: Partial<Control>): Control => ({
  name,
  icon: ICONS[name],
  run,
  ...more,
});

const dialog = <T extends PuzzleTypes>({ openDialog }: Needs<T>, name: DialogName): Control =>
  control(name, () => openDialog(name), { opensPanel: true });

/** Those that make sense only where there is something to win. */
function gameControls<T extends PuzzleTypes>(needs: Needs<T>, match: Match<T>): (Control | false)[] {
  const { state, text, requests, hints } = needs;
  const { covered, justEnded, terms } = state;
  const paused = match.status === 'paused';
  const stopped = !match.open || covered;
  return [
    control('new', () => requests.newGame(), { key: 'N', waiting: justEnded }),
    control('restart', () => requests.restart(), { waiting: justEnded }),
    control('undo', () => match.undo('player'), { key: 'Ctrl+Z', disabled: !match.canUndo || covered }),
    control('redo', () => match.redo('player'), { key: 'Ctrl+Y', disabled: !match.canRedo || covered }),
    control('hint', () => hints.hint(), { key: 'H', disabled: stopped }),
    control('solve', () => (hints.solving ? hints.stop() : hints.solve()), {
      disabled: stopped,
      label: text(hints.solving ? 'stopSolving' : 'solve'),
    }),
    !needs.sizeIsFixed() && dialog(needs, 'difficulty'),
    !match.timed &&
      control('pause', () => (paused ? state.resume() : state.pause()), {
        key: 'P',
        disabled: stopped && !paused,
        ...(paused && { label: text('resume'), icon: ICONS.play }),
      }),
    dialog(needs, 'scores'),
    dialog(needs, 'stats'),
    !!terms?.date && !!terms.rules.since && dialog(needs, 'archive'),
    (state.gallery?.length ?? 0) > 1 && dialog(needs, 'gallery'),
  ];
}

function tagControls<T extends PuzzleTypes>(needs: Needs<T>): (Control | false)[] {
  const { text, sound, fullscreen } = needs;
  return [
    sound.present &&
      control('sound', () => sound.toggleMute(), {
        label: text('mute'),
        pressed: sound.muted,
        icon: sound.muted ? ICONS.muted : ICONS.sound,
      }),
    fullscreen.possible && control('fullscreen', () => fullscreen.toggle(), { pressed: fullscreen.active }),
    dialog(needs, 'theme'),
    dialog(needs, 'share'),
    { ...dialog(needs, 'help'), key: '?', label: text('howToPlay') },
  ];
}

/** The controls on offer, those that most deserve a place in the toolbar first. */
export function offeredControls<T extends PuzzleTypes>(needs: Needs<T>): Control[] {
  const { state } = needs;
  const { match } = state;
  // Whoever is made to listen must be able to stop it.
  const isOffered = ({ name }: Control): boolean => name === 'sound' || state.offers(name);
  // The player's own picture can stand in for one that is missing.
  if (!match)
    return needs.pictureControls().filter((one) => state.status === 'error' && one.name === 'image' && isOffered(one));
  const rank = ({ name }: Control): number => ORDER.indexOf(ORDER.includes(name) ? name : 'view');
  return [
    ...(match.sandbox ? [] : gameControls(needs, match)),
    ...tagControls(needs),
    ...needs.viewControls(),
    ...needs.roomControls(),
    ...needs.pictureControls(),
  ]
    .filter((one) => one !== false)
    .filter(isOffered)
    .sort((a, b) => rank(a) - rank(b));
}
