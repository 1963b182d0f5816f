// The rows under the board: what the picture is, what else waits, and what has gone wrong.
import { html, nothing } from 'lit';
import type { Problem } from '../../core/util/errors.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { SaveSummary } from '../../core/session/saves.js';
import type { Notices } from '../controllers/notices.js';
import type { PlayerRequests } from '../controllers/player-requests.js';
import { ICONS } from './icons.js';
import type { Services } from '../services.js';

/** What a reader is told of each kind of problem. */
const PLAIN_WORDS = {
  image: 'noPicture',
  load: 'noScript',
  server: 'noScript',
  attribute: 'noPuzzle',
  record: 'noPuzzle',
  storage: 'notKept',
};

export interface NoteDeps<T extends PuzzleTypes> extends Pick<Services<T>, 'state' | 'translator' | 'button'> {
  readonly requests: PlayerRequests<T>;
  readonly notices: Pick<Notices<T>, 'shown' | 'dismiss'>;
  /** Why the last request for a game failed. */
  readonly problem?: Problem;
  readonly offer?: SaveSummary;
  /** Who is in the room and how the connection stands, the way back to one, or a reward. */
  readonly onlineRow?: unknown;
  readonly screens?: { renderOffer(offer: SaveSummary): unknown };
  readonly storage: { readonly writeFailed: boolean; readonly readFailed: boolean };
}

/** `markup` is the caption as its author wrote it in a `<figcaption>`. */
export const renderCaption = (caption?: string, markup?: unknown): unknown =>
  html`<slot name="caption">${markup ?? html`<span class="lines">${caption}</span>`}</slot>`;

/** The picture's title and caption, and for a day that has passed, which it is and the way to today's. */
export function renderAbout<T extends PuzzleTypes>(
  { state, translator, button, requests }: NoteDeps<T>,
  slotted: boolean,
  markup?: unknown,
): unknown {
  const { match, covered, caption, entry, isPastDay, config, status } = state;
  const won = status === 'won';
  const day =
    config?.date && (won || config.date !== state.today)
      ? translator.day(config.date, won ? 'medium' : 'full')
      : undefined;
  const heading = won ? state.heading : entry?.heading;
  const title = heading && day ? html`${heading} · <bdi>${day}</bdi>` : heading || day;
  if (!match || covered || !(title || caption || slotted)) return nothing;
  return html`<div class="about" part="caption">
    <p dir="auto"><b>${title}</b> <span dir=${title ? 'auto' : nothing}>${renderCaption(caption, markup)}</span></p>
    ${isPastDay && !won ? button({ name: 'today', run: () => requests.openDay() }) : nothing}
  </div>`;
}

export const noteRow = (words: string, buttons?: unknown): unknown =>
  html`<div class="note" part="note">
    <p role="status">${words}</p>
    ${buttons}
  </div>`;

export function renderNote<T extends PuzzleTypes>(deps: NoteDeps<T>): unknown {
  const { state, translator, offer, storage, screens, onlineRow } = deps;
  if (onlineRow) return onlineRow;
  if (storage.readFailed) return noteRow(translator.text('notRead'));
  if (storage.writeFailed && state.match?.moves) return noteRow(translator.text('notKept'));
  return offer && !state.justEnded ? screens?.renderOffer(offer) : nothing;
}

/** What keeps the author's puzzle from being dealt, or else a notice that can be closed. The words are the reader's. */
export function renderError<T extends PuzzleTypes>(deps: NoteDeps<T>): unknown {
  const { problem, notices, button, translator, requests, state } = deps;
  const shown = problem ?? notices.shown;
  if (!shown) return nothing;
  const words = shown.beginsOn
    ? translator.text('beginsOn', { date: translator.day(shown.beginsOn) })
    : (shown.forPlayer ?? translator.text(PLAIN_WORDS[shown.code]));
  const canRetry = shown.code !== 'attribute' && !shown.beginsOn;
  const close = { name: 'close', icon: ICONS.close, run: () => notices.dismiss() };
  const retry = { name: 'retry', primary: !state.match, run: () => requests.retry() };
  return html`<div class="error" part="error message">
    <p role="alert" dir="auto">${words}</p>
    ${problem ? (canRetry ? button(retry) : nothing) : button(close)}
  </div>`;
}
