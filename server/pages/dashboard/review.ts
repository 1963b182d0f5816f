// The names and times that wait for an editor, and what has been decided.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { NameItem, Review } from '../../shared/types.js';
import { call } from './api.js';
import { button, empty, nameOr } from './parts.js';
import { renderScore } from './rankings.js';
import type { Remote, Screen } from './screen.js';

const isWaiting = ({ verdict }: NameItem): boolean => verdict === 'waiting';

export const waitingIn = (review?: Review): number =>
  review ? review.names.filter(isWaiting).length + review.scores.length : 0;

const section = (title: string, help: string, lines: readonly unknown[], list: unknown = lines): unknown =>
  lines.length
    ? html`<section>
        <h2>${title}</h2>
        <p class="note">${help}</p>
        <ul class="lines">
          ${list}
        </ul>
      </section>`
    : nothing;

export function reviewScreen(review: Remote<Review>): Screen {
  void review.reload();
  const renderName = ({ site, label, name, verdict }: NameItem): unknown => {
    const decide = (chosen: string) => review.mutation(() => call('PUT', 'names', { site, name, verdict: chosen }));
    return html`<li>
      <span class="grow"><bdi>${name}</bdi><small>${label}</small></span>
      ${verdict === 'allowed' ? nothing : button('Allow', decide('allowed'))}${verdict === 'blocked' ? nothing : button('Keep hidden', decide('blocked'))}
    </li>`;
  };
  const renderHidden = ({ player, name, label }: Review['hidden'][number]): unknown =>
    html`<li>
      <span class="grow">${nameOr(name, 'Anonymous')}<small>${label}</small></span>
      ${button(
        'Show again',
        review.mutation(() => call('DELETE', `hidden/${player}`)),
      )}
    </li>`;
  const renderAll = (all: Review): unknown => {
    const { names, scores, hidden } = all;
    return html`${waitingIn(all) ? nothing : empty('Nothing waits for you.')}
    ${section('Names that may be rude', 'Others see a guest until you allow one. The word list knows only English, and flags real names too.', names.filter(isWaiting).map(renderName))}
    ${section(
      'Times that no hand could make',
      'Under a tenth of a second a move, or the same game many times. Only its player sees one until you allow it.',
      scores,
      repeat(
        scores,
        ({ id }) => id,
        (line) => renderScore(review, line, line.label),
      ),
    )}
    ${section('Hidden players', 'They are in no ranking or race of that site.', hidden.map(renderHidden))}
    ${section('Names that you have decided on', '', names.filter((line) => !isWaiting(line)).map(renderName))}`;
  };
  return () =>
    html`<h1>Names and times</h1>
      ${review.render(renderAll)}`;
}
