import { html, nothing } from 'lit';
import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { PlayState } from '../controllers/play-state.js';
import type { PlayerRequests } from '../controllers/player-requests.js';
import type { Translator } from '../text/translator.js';
import type { Control, RenderButton } from './button.js';
import { ICONS } from './icons.js';
import type { Panels } from '../screens/panels.js';
import { menuOf } from './toolbar.js';

const HEADLINES = { won: 'won', stuck: 'lostStuck', time: 'lostTime', moves: 'lostMoves' };

export interface MessageNeeds<T extends PuzzleTypes> {
  readonly state: PlayState<T>;
  readonly translator: Translator;
  readonly button: RenderButton;
  readonly panels: Pick<Panels, 'menu'>;
  readonly requests: PlayerRequests<T>;
  readonly controls: () => Control[];
  readonly fewestMoves?: number;
  /** The streak, the time to the next puzzle and the field for a name. */
  readonly renderReward: () => unknown;
}

/** The headline and the figures of a game that has ended. */
export function endingText<T extends PuzzleTypes>(
  translator: Translator,
  match: Match<T>,
  fewestMoves?: number,
): [string, string] {
  const { text } = translator;
  const figures = [
    match.game.scored && text('pointCount', { count: match.score }),
    text('moveCount', { count: match.moves }),
    translator.time(match.elapsed, match.deal.options),
    fewestMoves && text('fewest', { count: fewestMoves }),
  ];
  return [text(HEADLINES[match.ending ?? 'won']), figures.filter(Boolean).join(' · ')];
}

/** What to do next, the likeliest first. */
function waysOn<T extends PuzzleTypes>(
  { state, requests, controls, translator }: MessageNeeds<T>,
  match: Match<T>,
): Control[] {
  const won = match.ending === 'won';
  const offered = (wanted: string): Control | undefined => controls().find(({ name }) => name === wanted);
  const share = won && offered('share');
  const sharing = share && { ...share, label: translator.text('shareResult') };
  const again = state.offers('new') ? () => requests.newGame() : state.offers('restart') && (() => requests.restart());
  const ways = [
    won && match.game.scored && { name: 'keepPlaying', run: () => match.keepPlaying() },
    won && offered('gallery') && { name: 'nextPicture', run: () => requests.nextPicture() },
    won && state.isPastDay && { name: 'today', run: () => requests.openDay() },
    state.terms?.date && sharing,
    won && offered('archive'),
    again && { name: 'playAgain', run: again },
    !state.terms?.date && sharing,
    match.canUndo && offered('undo') && { name: 'undo', icon: ICONS.undo, run: () => match.undo('player') },
  ];
  return ways.filter((way) => typeof way === 'object');
}

/** The card that tells of a win or a loss. At a win it stands in for the toolbar, so that the picture has the room. */
export function renderMessage<T extends PuzzleTypes>(needs: MessageNeeds<T>): unknown {
  const { state, translator, panels, button, controls } = needs;
  const { match, status, values, justEnded } = state;
  if (!match?.ending) return nothing;
  const [headline, figures] = endingText(translator, match, needs.fewestMoves);
  const ways = waysOn(needs, match);
  const hasMenu = status === 'won' && values.toolbar;
  const shown = ways.slice(0, hasMenu ? 2 : 3);
  // Its own buttons already stand for New game and Restart.
  const rest = (): Control[] => [
    ...waysOn(needs, match).slice(shown.length),
    ...controls().filter(({ name, disabled }) => !disabled && name !== 'new' && !ways.some((way) => way.name === name)),
  ];
  return html`<div class="message" part="message">
    <div class="verdict">
      <slot name=${status}><b>${headline}</b> <span>${figures}</span></slot>
      ${status === 'won' ? needs.renderReward() : nothing}
    </div>
    <div class="actions">
      ${shown.map((way, index) => button({ ...way, key: undefined, primary: !index, waiting: justEnded }, true))}
      ${hasMenu && rest().length ? button({ ...menuOf(panels, rest), waiting: justEnded }) : nothing}
    </div>
  </div>`;
}
