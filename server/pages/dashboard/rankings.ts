import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isDay } from '../../../src/core/util/days.js';
import { TAGS } from '../../../src/tags.js';
import { clockTime } from '../../shared/format.js';
import type { BoardItem, ScoreItem } from '../../shared/types.js';
import { call } from './api.js';
import { confirmed, confirmAddress } from './dialogs.js';
import { button, download, empty, menu, nameOr, pager } from './parts.js';
import { textField } from './fields.js';
import { dayInWords, formatDateTime, count } from './format.js';
import { Remote, type Screen, action } from './screen.js';

const POLL_MS = 10_000;

function nameOf({ game, options, seed, picture, site }: BoardItem): string {
  const { columns = 0, rows = 0, size = 0 } = JSON.parse(options) as Record<string, number | undefined>;
  const extent = game === 'jigsaw-board' ? count(columns * rows, 'piece') : `${size || columns}×${size || rows}`;
  // A picture with no title of its own has only a digest.
  const title = !site.startsWith('http') && !/^[\da-f-]{10,}$/.test(picture) && picture;
  return [isDay(seed) && dayInWords(seed), title, TAGS[game].title, extent].filter(Boolean).join(' · ');
}

const confirmScore = (): Promise<boolean> =>
  confirmed('Remove this score?', "The same win can't be entered again.", 'Remove');

/** One score, and all that can be done to it. `about` follows the name. */
export function renderScore(
  list: Remote<unknown>,
  { id, rank, name, score, seconds, moves, date }: ScoreItem,
  about = '',
): unknown {
  const act = (action: string, ask?: () => Promise<boolean>) =>
    list.mutation(() => call('POST', `scores/${id}`, { action }), ask);
  const figures = [
    score && count(score, 'point'),
    clockTime(Math.round(seconds * 1000), true),
    count(moves, 'move'),
    formatDateTime(date),
    about,
  ];
  return html`<li>
    <b class="rank">${typeof rank === 'number' ? rank : nothing}</b>
    <span class="grow"
      >${nameOr(name, 'Anonymous')} ${rank === 'hidden' ? html`<span class="status">Hidden</span>` : nothing}<small
        >${figures.filter(Boolean).join(' · ')}</small
      ></span
    >
    ${rank === 'waiting' ? button('Allow', act('allow')) : nothing}
    ${menu(name || 'this score', {
      'Remove the name': !!name && act('remove-name'),
      'Remove the score': act('remove-score', confirmScore),
      'Remove the score and the name': !!name && act('remove', confirmScore),
      'Hide this player for good': rank !== 'hidden' && act('hide'),
      'Show this player again': rank === 'hidden' && act('show'),
      'Remove all from this address': act('remove-address', confirmAddress),
    })}
  </li>`;
}

function boardScreen(board: BoardItem, back: () => unknown): Screen {
  const path = `boards/${board.board}`;
  const scores = new Remote<ScoreItem[]>(`${path}/scores`, POLL_MS);
  let search = '';
  const find = (typed: string): unknown => {
    search = typed;
    scores.path = `${path}/scores?name=${encodeURIComponent(typed)}`;
    return scores.reload();
  };
  return () =>
    html`<div class="title">
        <h2>${nameOf(board)}</h2>
        <p class="buttons">
          ${button('All rankings', action(back))}${download('Download as CSV', `${path}/scores.csv`)}
        </p>
      </div>
      ${board.scores > 20 ? textField({ label: 'Find a name', type: 'search', value: search, set: find }) : nothing}
      ${scores.render((lines) =>
        lines.length
          ? html`<ul class="lines">
              ${repeat(
                lines,
                ({ id }) => id,
                (line) => renderScore(scores, line),
              )}
            </ul>`
          : empty('No scores.'),
      )}
      ${pager(scores)}`;
}

export function rankingsScreen(site: string): Screen {
  const query = `?site=${encodeURIComponent(site)}`;
  const boards = new Remote<BoardItem[]>(`boards${query}`);
  let opened: Screen | undefined;
  const back = (): unknown => {
    opened = undefined;
    return boards.reload();
  };
  const renderBoard = (board: BoardItem): unknown => {
    const remove = (how: string, ask: () => Promise<boolean>) =>
      boards.mutation(() => call('DELETE', `boards/${board.board}${how}`), ask);
    // The server doesn't know a site's pages, so this is what tells two puzzles of one size apart.
    const leader = board.leader && html` · led by <bdi>${board.leader}</bdi>`;
    return html`<li>
      <button type="button" class="grow link" @click=${action(() => (opened = boardScreen(board, back)))}>
        ${nameOf(board)}<small
          >${count(board.scores, 'score')}${leader} · last played ${formatDateTime(board.played)}</small
        >
      </button>
      ${menu(nameOf(board), {
        'Remove the ranking': remove('', () =>
          confirmed('Remove this ranking?', 'All its scores go, and everyone starts afresh.', 'Remove'),
        ),
        "Remove all from its maker's address": remove('?address', confirmAddress),
      })}
    </li>`;
  };
  const renderBoards = (lines: BoardItem[]): unknown =>
    html`<ul class="lines">
        ${repeat(lines, ({ board }) => board, renderBoard)}
      </ul>
      <p class="buttons">${download('Download all scores', `scores.csv${query}`)}</p>`;
  return () =>
    opened?.() ?? [
      boards.render((lines) => (lines.length ? renderBoards(lines) : empty('Nobody has played yet.'))),
      pager(boards),
    ];
}
