import { html, nothing } from 'lit';
import type { Match } from '../../core/game/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Control } from '../ui/button.js';
import { ICONS } from '../ui/icons.js';
import { menuOf } from '../ui/toolbar.js';
import { hasAuthorsForm } from './authors-form.js';
import type { ScreenDeps } from './deps.js';
import { hasNextScramble } from './solve-times.js';

/** What to do next, the likeliest first. */
function endActions<T extends PuzzleTypes>(
  { state, requests, controls, translator }: ScreenDeps<T>,
  match: Match<T>,
): Control[] {
  const won = match.ending === 'won';
  const offered = (wanted: string): Control | undefined => controls().find(({ name }) => name === wanted);
  const share = won && offered('share');
  const sharing = share && { ...share, label: translator.text('shareResult') };
  const again = state.offers('new') ? () => requests.newGame() : state.offers('restart') && (() => requests.restart());
  const actions = [
    won && match.game.scored && { name: 'keepPlaying', run: () => match.keepPlaying() },
    won && offered('gallery') && { name: 'nextPicture', run: () => requests.nextPicture() },
    won && state.isPastDay && { name: 'today', run: () => requests.openDay() },
    state.config?.date && sharing,
    won && offered('archive'),
    again && {
      name: 'playAgain',
      label: translator.text(hasNextScramble(state) ? 'nextScramble' : 'playAgain'),
      run: again,
    },
    !state.config?.date && sharing,
    match.canUndo && offered('undo') && { name: 'undo', icon: ICONS.undo, run: () => match.undo('player') },
  ];
  return actions.filter((action) => typeof action === 'object');
}

/** The buttons after a win or a loss. At a win they stand in for the toolbar, so that the picture has the room. */
export function renderEndActions<T extends PuzzleTypes>(host: Element, deps: ScreenDeps<T>, match: Match<T>): unknown {
  const { state, panels, button, controls } = deps;
  const { status, values, justEnded } = state;
  const actions = endActions(deps, match);
  const hasMenu = status === 'won' && values.toolbar;
  const shown = actions.slice(0, hasMenu ? 2 : 3);
  // Its own buttons already stand for New game and Restart.
  const rest = (): Control[] => [
    ...endActions(deps, match).slice(shown.length),
    ...controls().filter(
      ({ name, disabled }) => !disabled && name !== 'new' && !actions.some((action) => action.name === name),
    ),
  ];
  // A button that stood out more than the author's own would be taken for the action to send their form.
  const leads = !hasAuthorsForm(host, status) && !(status === 'won' && values.wonLink);
  return html`<div class="actions">
    ${shown.map((action, index) => button({ ...action, key: undefined, primary: leads && !index, waiting: justEnded }, true))}
    ${hasMenu && rest().length ? button({ ...menuOf(panels, rest), waiting: justEnded }) : nothing}
  </div>`;
}
