import { html, nothing } from 'lit';
import type { Problem } from '../../core/errors.js';
import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Notices } from '../controllers/notices.js';
import type { PlayState } from '../controllers/play-state.js';
import type { PlayerRequests } from '../controllers/player-requests.js';
import type { Translator } from '../text/translator.js';
import type { Control, RenderButton } from './button.js';
import type { Dialogs } from './dialogs.js';
import { ICONS } from './icons.js';

const HEADLINES = { won: 'won', stuck: 'lostStuck', time: 'lostTime', moves: 'lostMoves' };

export interface MessageNeeds<T extends PuzzleTypes> {
  readonly state: Pick<PlayState<T>, 'match' | 'status' | 'offers'>;
  readonly translator: Translator;
  readonly button: RenderButton;
  readonly requests: Pick<PlayerRequests<T>, 'newGame' | 'restart'>;
  readonly dialogs: Pick<Dialogs<T>, 'scores'>;
  readonly notices: Pick<Notices<T>, 'shown' | 'dismiss'>;
  /** What is wrong with the author's rules. */
  readonly problem?: Problem;
  readonly fewestMoves?: number;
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
    translator.time(match.elapsed),
    fewestMoves && text('fewest', { count: fewestMoves }),
  ];
  return [text(HEADLINES[match.ending ?? 'won']), figures.filter(Boolean).join(' · ')];
}

/** The row under the board that tells of a win or a loss. */
export function renderMessage<T extends PuzzleTypes>(needs: MessageNeeds<T>): unknown {
  const { state, translator, requests, dialogs, button } = needs;
  const { match, status } = state;
  if (!match?.ending) return nothing;
  const [headline, figures] = endingText(translator, match, needs.fewestMoves);
  const won = status === 'won';
  const buttons: (Control | false)[] = [
    won &&
      !match.game.scored &&
      state.offers('scores') && { name: 'scores', icon: ICONS.scores, opensPanel: true, run: () => dialogs.scores() },
    won && !!match.game.scored && { name: 'keepPlaying', run: () => match.keepPlaying() },
    match.canUndo && state.offers('undo') && { name: 'undo', icon: ICONS.undo, run: () => match.undo('player') },
    state.offers('new')
      ? { name: 'playAgain', primary: true, run: () => requests.newGame() }
      : state.offers('restart') && { name: 'playAgain', primary: true, run: () => requests.restart() },
  ];
  return html`<div class="message" part="message">
    <div class="verdict">
      <slot name=${status}><b>${headline}</b> <span>${figures}</span></slot>
    </div>
    <div class="actions">${buttons.map((control) => (control ? button(control) : nothing))}</div>
  </div>`;
}

/** What is wrong with the author's rules, which stays until it is mended, or else a notice that can be closed. */
export function renderError<T extends PuzzleTypes>({ problem, notices, button }: MessageNeeds<T>): unknown {
  const shown = problem ?? notices.shown;
  if (!shown) return nothing;
  const close = { name: 'close', icon: ICONS.close, run: () => notices.dismiss() };
  return html`<div class="error" part="error message">
    <p role="alert" dir="auto">${shown.message}</p>
    ${problem ? nothing : button(close)}
  </div>`;
}
