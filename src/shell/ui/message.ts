import { html, nothing } from 'lit';
import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Runtime } from '../runtime.js';
import { type Control, renderButton } from './controls.js';
import { ICONS } from './icons.js';

const HEADLINES = { won: 'won', stuck: 'lostStuck', time: 'lostTime', moves: 'lostMoves' };

/** The headline and the figures of a game that has ended. */
export function endingText<T extends PuzzleTypes>(
  { text, translator, helper }: Runtime<T>,
  match: Match<T>,
): [string, string] {
  const figures = [
    match.game.scored && text('pointCount', { count: match.score }),
    text('moveCount', { count: match.moves }),
    translator.time(match.elapsed),
    helper.fewestMoves && text('fewest', { count: helper.fewestMoves }),
  ];
  return [text(HEADLINES[match.ending ?? 'won']), figures.filter(Boolean).join(' · ')];
}

/** The row under the board that tells of a win or a loss. */
export function renderMessage<T extends PuzzleTypes>(runtime: Runtime<T>): unknown {
  const { match, session, panels, status } = runtime;
  if (!match?.ending) return nothing;
  const [headline, figures] = endingText(runtime, match);
  const won = status === 'won';
  const buttons: (Control | false)[] = [
    won &&
      !match.game.scored &&
      runtime.offers('scores') && { name: 'scores', icon: ICONS.scores, opensPanel: true, run: () => panels.scores() },
    won && !!match.game.scored && { name: 'keepPlaying', run: () => match.keepPlaying() },
    match.canUndo && runtime.offers('undo') && { name: 'undo', icon: ICONS.undo, run: () => match.undo('player') },
    runtime.offers('new')
      ? { name: 'playAgain', primary: true, run: () => session.newGame('player') }
      : runtime.offers('restart') && { name: 'playAgain', primary: true, run: () => session.restart('player') },
  ];
  return html`<div class="message" part="message">
    <div class="verdict">
      <slot name=${status}><b>${headline}</b> <span>${figures}</span></slot>
    </div>
    <div class="actions">${buttons.map((control) => (control ? renderButton(runtime, control) : nothing))}</div>
  </div>`;
}

/** What is wrong with the author's rules, which stays until it is mended, or else a notice that can be closed. */
export function renderError<T extends PuzzleTypes>(runtime: Runtime<T>): unknown {
  const { problem } = runtime.session;
  const shown = problem ?? runtime.notice;
  if (!shown) return nothing;
  const close = { name: 'close', icon: ICONS.close, run: () => (runtime.notice = undefined) };
  return html`<div class="error" part="error message">
    <p role="alert" dir="auto">${shown.message}</p>
    ${problem ? nothing : renderButton(runtime, close)}
  </div>`;
}
