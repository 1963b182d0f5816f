// The rows under the board: what the picture is, what else waits, and what has gone wrong.
import { html, nothing } from 'lit';
import type { Problem } from '../../core/errors.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { ShelvedGame } from '../../core/shelf.js';
import type { Notices } from '../controllers/notices.js';
import type { PlayState } from '../controllers/play-state.js';
import type { PlayerRequests } from '../controllers/player-requests.js';
import type { Translator } from '../text/translator.js';
import type { RenderButton } from './button.js';
import { ICONS } from './icons.js';

/** What a reader is told of each kind of problem. */
const PLAIN_WORDS = {
  image: 'noPicture',
  load: 'noScript',
  server: 'noScript',
  attribute: 'noPuzzle',
  record: 'noPuzzle',
  storage: 'notKept',
};

export interface NoteNeeds<T extends PuzzleTypes> {
  readonly state: PlayState<T>;
  readonly translator: Translator;
  readonly button: RenderButton;
  readonly requests: PlayerRequests<T>;
  readonly notices: Pick<Notices<T>, 'shown' | 'dismiss'>;
  /** What is wrong with the author's rules. */
  readonly problem?: Problem;
  readonly offer?: ShelvedGame;
  /** Who is in the room and how the connection stands, or the way back to one. */
  readonly roomRow?: unknown;
  readonly screens?: { renderOffer(offer: ShelvedGame): unknown };
  readonly storage: { readonly unkept: boolean; readonly unread: boolean };
}

export const renderCaption = (caption?: string): unknown => html`<slot name="caption">${caption}</slot>`;

/** The picture's title and caption, and for a day that has passed, which it is and the way to today's. */
export function renderAbout<T extends PuzzleTypes>(
  { state, translator, button, requests }: NoteNeeds<T>,
  slotted: boolean,
): unknown {
  const { match, covered, caption, entry, isPastDay, terms, status } = state;
  const won = status === 'won';
  const day =
    terms?.date && (won || terms.date !== state.today)
      ? translator.day(terms.date, won ? 'medium' : 'full')
      : undefined;
  const title = [won ? state.heading : entry?.heading, day].filter(Boolean).join(' · ');
  if (!match || covered || !(title || caption || slotted)) return nothing;
  return html`<div class="about" part="caption">
    <p dir="auto"><b>${title}</b> ${renderCaption(caption)}</p>
    ${isPastDay && !won ? button({ name: 'today', run: () => requests.openDay() }) : nothing}
  </div>`;
}

export const noteRow = (words: string, buttons?: unknown): unknown =>
  html`<div class="note" part="note">
    <p role="status">${words}</p>
    ${buttons}
  </div>`;

export function renderNote<T extends PuzzleTypes>({
  state,
  translator,
  offer,
  storage,
  screens,
  roomRow,
}: NoteNeeds<T>): unknown {
  if (roomRow) return roomRow;
  if (storage.unread) return noteRow(translator.text('notRead'));
  if (storage.unkept && state.match?.moves) return noteRow(translator.text('notKept'));
  return offer && !state.justEnded ? screens?.renderOffer(offer) : nothing;
}

/** What keeps the author's puzzle from being dealt, or else a notice that can be closed. The words are the reader's. */
export function renderError<T extends PuzzleTypes>({
  problem,
  notices,
  button,
  translator,
  requests,
  state,
}: NoteNeeds<T>): unknown {
  const shown = problem ?? notices.shown;
  if (!shown) return nothing;
  const close = { name: 'close', icon: ICONS.close, run: () => notices.dismiss() };
  const retry = { name: 'retry', primary: !state.match, run: () => requests.retry() };
  return html`<div class="error" part="error message">
    <p role="alert" dir="auto">${shown.forPlayer ?? translator.text(PLAIN_WORDS[shown.code])}</p>
    ${problem ? (problem.code === 'attribute' ? nothing : button(retry)) : button(close)}
  </div>`;
}
