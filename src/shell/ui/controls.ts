import { html, nothing } from 'lit';
import { DIFFICULTIES } from '../../core/game.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { THEMES } from '../attributes.js';
import type { Runtime } from '../runtime.js';
import { ICONS, renderIcon } from './icons.js';

/** Something the player can do by a button. */
export interface Control {
  /** Its name in the `controls` attribute. */
  readonly name: string;
  /** Its text, if not the phrase of the same key as its name. */
  readonly label?: string;
  /** An SVG path, as in `ICONS`. Without one the button shows its label. */
  readonly icon?: string;
  /** The shortcut: a capital letter or a sign, perhaps after `Ctrl+`. */
  readonly key?: string;
  readonly disabled?: boolean;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  /** Makes it stand out. */
  readonly primary?: boolean;
  readonly opensPanel?: boolean;
  run(): unknown;
}

export const labelOf = (runtime: Pick<Runtime<PuzzleTypes>, 'text'>, { label, name }: Control): string =>
  label ?? runtime.text(name);

/** A button. One `inPanel` shows its label beside its icon, and closes the panel. */
export function renderButton<T extends PuzzleTypes>(runtime: Runtime<T>, control: Control, inPanel = false): unknown {
  const { name, icon, key, pressed, primary, opensPanel } = control;
  const label = labelOf(runtime, control);
  const bare = icon && !inPanel;
  const click = (event: MouseEvent): void => {
    const button = event.currentTarget as HTMLButtonElement;
    if (inPanel) runtime.panels.close();
    runtime.use(control);
    runtime.renderNow();
    // After a click, keys should play. After a key, the focus stays unless its button has gone.
    const focusLost = inPanel ? !runtime.element.shadowRoot!.activeElement : !button.isConnected || button.disabled;
    if (!runtime.panels.open && (event.detail || focusLost)) {
      runtime.focus({ preventScroll: true, focusVisible: !event.detail });
    }
  };
  return html`<button
    type="button"
    part="button"
    class=${primary ? 'primary' : bare ? 'icon' : 'plain'}
    data-control=${name}
    aria-label=${bare ? label : nothing}
    title=${bare ? (key ? `${label} (${key})` : label) : nothing}
    aria-keyshortcuts=${key?.replace('Ctrl', 'Control') ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-haspopup=${opensPanel ? 'dialog' : nothing}
    ?disabled=${control.disabled || runtime.form.disabled}
    @click=${click}
  >
    ${icon ? renderIcon(icon) : nothing}${bare ? nothing : label}
  </button>`;
}

/** The controls on offer, those that most deserve a place in the toolbar first. */
export function offeredControls<T extends PuzzleTypes>(runtime: Runtime<T>): Control[] {
  const { match, session, helper, panels, sound, fullscreen, text, covered } = runtime;
  const pictureControls = runtime.pictures?.controls() ?? [];
  if (!match)
    return pictureControls.filter(({ name }) => name === 'image' && runtime.offers(name) && runtime.status === 'error');
  const paused = match.status === 'paused';
  const stopped = !match.open || covered;
  const game = !match.sequence;
  const control = (name: keyof typeof ICONS, run: () => unknown, more?: Partial<Control>): Control => ({
    name,
    icon: ICONS[name],
    run,
    ...more,
  });
  const opensPanel = true;
  const chooseDifficulty = (): void =>
    panels.pick('difficulty', DIFFICULTIES, match.deal.difficulty, (difficulty) =>
      panels.confirm('new', () => session.newGame('player', { difficulty })),
    );
  const toggleMute = (): void => {
    sound.muted = !sound.muted;
    sound.follow();
  };

  const controls = [
    game && control('new', () => panels.confirm('new', () => session.newGame('player')), { key: 'N' }),
    game && control('undo', () => match.undo('player'), { key: 'Ctrl+Z', disabled: !match.canUndo || covered }),
    sound.present &&
      control('sound', toggleMute, {
        label: text('mute'),
        pressed: sound.muted,
        icon: sound.muted ? ICONS.muted : ICONS.sound,
      }),
    game && control('hint', () => helper.hint(), { key: 'H', disabled: stopped }),
    game && !session.sizeIsFixed && control('difficulty', chooseDifficulty, { opensPanel }),
    ...(runtime.surface?.view?.controls?.() ?? []),
    game &&
      !match.timed &&
      control('pause', () => (paused ? runtime.resume() : match.setPaused(true)), {
        key: 'P',
        disabled: stopped && !paused,
        ...(paused && { label: text('resume'), icon: ICONS.play }),
      }),
    game && control('redo', () => match.redo('player'), { key: 'Ctrl+Y', disabled: !match.canRedo || covered }),
    ...pictureControls,
    game && control('restart', () => panels.confirm('restart', () => session.restart('player'))),
    game &&
      control('solve', () => (helper.solving ? helper.stop() : helper.solve()), {
        disabled: stopped,
        label: text(helper.solving ? 'stopSolving' : 'solve'),
      }),
    game && control('scores', () => panels.scores(), { opensPanel }),
    fullscreen.possible &&
      control('fullscreen', () => fullscreen.toggle().then(() => runtime.element.requestUpdate()), {
        pressed: fullscreen.active,
      }),
    control(
      'theme',
      () => panels.pick('theme', THEMES, runtime.values.theme, (theme) => runtime.choose('theme', theme)),
      { opensPanel },
    ),
    control('share', () => panels.share(), { opensPanel }),
    control('help', () => panels.help(), { key: '?', label: text('howToPlay'), opensPanel }),
  ];
  // Whoever is made to listen must be able to stop it.
  return controls.filter((one): one is Control => !!one && (one.name === 'sound' || runtime.offers(one.name)));
}
