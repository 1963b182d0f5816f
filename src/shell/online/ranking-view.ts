import { css, html, nothing } from 'lit';
import type { RankingRow, Routes } from '../../core/protocol.js';
import { nameBoards } from '../screens/board-names.js';
import { renderNameField } from '../screens/name-field.js';
import { renderRankedTable } from '../screens/ranked-table.js';
import type { Translator } from '../text/translator.js';
import type { RenderRanking } from './types.js';

/** The player's row, or why there is none. */
export type Verdict = RankingRow | 'sending' | 'waiting' | 'unranked';

export const rankingStyles = css`
  .aside-note {
    color: var(--p-muted);
    font-size: 12px;
    line-height: 1.2;
  }
  /* Even a small tag asks, as this name is what the others will see. */
  .reward .name-field:has(+ .aside-note) {
    display: flex;
    margin-top: 2px;
  }
  .gap td {
    padding: 0;
    text-align: center;
  }
  .leave summary {
    width: fit-content;
    padding: 4px 0;
    cursor: pointer;
  }
  .leave button {
    margin-top: 6px;
  }
`;

const publishField = ({ text }: Translator, name: string | undefined, publish: (name: string) => void): unknown =>
  html`${renderNameField(text, publish, { label: 'publish', name })}
    <p class="aside-note">${text('nameIsPublic')}</p>`;

/** What the win says of the ranking. */
export function renderVerdict(
  translator: Translator,
  verdict: Verdict,
  name?: string,
  publish?: (name: string) => void,
): unknown {
  const { text } = translator;
  const words =
    typeof verdict === 'object'
      ? text('ownRank', { rank: verdict.rank })
      : text({ sending: 'sendingWin', waiting: 'winWaits', unranked: 'unranked' }[verdict]);
  return html`<p class="badges"><span class="badge" role="status">${words}</span></p>
    ${publish ? publishField(translator, name, publish) : nothing}`;
}

interface TableNeeds {
  /** Missing where the server gave none. */
  readonly standings?: Routes['rankings'][1];
  readonly scored: boolean;
  readonly options: object;
  /** The name that the player goes by in this browser. */
  readonly name?: string;
  /** Missing where the author names the player. */
  readonly publish?: (name: string) => void;
  readonly remove: () => void;
  readonly retry: () => void;
}

function renderRow(translator: Translator, { scored, options }: TableNeeds, row: RankingRow): unknown {
  const { text, locale } = translator;
  const date = new Date(row.date).toLocaleDateString(locale, { dateStyle: 'medium' });
  return html`<tr class=${row.self ? 'latest' : nothing}>
    <td>${translator.number(row.rank)}</td>
    <td><bdi>${row.player || text('anonymous')}</bdi> <small>${row.self ? `${text('you')} · ` : ''}${date}</small></td>
    <td>${scored ? translator.number(row.score) : translator.time(row.elapsed, options)}</td>
    <td>${translator.number(row.moves)}</td>
  </tr>`;
}

/** The Everyone table: the best rows, and the player's own wherever it stands. */
export const renderRanking =
  (needs: TableNeeds): RenderRanking =>
  (translator, limit) => {
    const { standings, scored, options, name, publish, remove, retry } = needs;
    const { text } = translator;
    const button = (label: string, run: () => void): unknown =>
      html`<button type="button" part="button" class="plain" @click=${run}>${text(label)}</button>`;
    if (!standings)
      return html`<p role="alert">${text('noServer')}</p>
        ${button('retry', retry)}`;
    const { own } = standings;
    const rows = standings.rows.slice(0, limit);
    const below = own && !rows.some(({ self }) => self) ? own : undefined;
    const gap = html`<tr class="gap" aria-hidden="true">
      <td colspan="4">⋯</td>
    </tr>`;
    const table = renderRankedTable(translator, 'everyone', scored, [
      rows.map((row) => renderRow(translator, needs, row)),
      below && below.rank > rows.length + 1 ? gap : nothing,
      below ? renderRow(translator, needs, below) : nothing,
    ]);
    // Two steps, as there is no way back.
    const leave = html`<details class="leave">
      <summary class="aside-note">${text('leaveRanking')}</summary>
      <p>${text('leaveRankingWarning')}</p>
      ${button('removeScores', remove)}
    </details>`;
    return html`<p class="board-name">${nameBoards([options], translator)[0]}</p>
      ${own && !own.player && publish ? publishField(translator, name, publish) : nothing}
      ${rows.length ? table : html`<p>${text('noScores')}</p>`} ${own ? leave : nothing}`;
  };
