import { css, html, nothing } from 'lit';
import type { GameTypes } from '../../core/game/game.js';
import type { Match } from '../../core/game/match.js';
import type { RankingRow, Refusal, Standings } from '../../core/online/protocol.js';
import { nameBoards } from '../screens/board-names.js';
import { renderNameField, renderSignature } from '../screens/name-field.js';
import { renderRankedTable } from '../screens/ranked-table.js';
import type { Translator } from '../text/translator.js';
import type { RenderRanking } from './types.js';
import { reasonFor } from './server.js';

/** The player's row, or why there is none. */
export type RankingOutcome =
  RankingRow | 'sendingWin' | 'winWaits' | 'unranked' | 'helpedWin' | 'rankingClosed' | 'puzzleChanged';

export const rankingStyles = css`
  .aside-note {
    color: var(--p-muted);
    font-size: 12px;
    line-height: 1.2;
  }
  .reward .name-field:has(+ .aside-note) {
    margin-top: 2px;
  }
  .prize {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 10px;
    margin-top: 8px;
    overflow-wrap: anywhere;
  }
  .prize p {
    white-space: pre-line;
  }
  .prize code {
    padding: 6px 14px;
    border: 2px dashed var(--p-accent);
    border-radius: 10px;
    font:
      700 19px ui-monospace,
      monospace;
    user-select: all;
    -webkit-user-select: all;
  }
  .prize .link-button {
    margin: 0;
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

/** The player's public name. Typing keeps a name in this browser, and only the button shows it to others. */
export interface Naming {
  /** What the field starts with. */
  readonly name?: string;
  readonly isEditing: () => boolean;
  readonly edit: () => void;
  readonly typed: (name: string) => void;
  readonly publish: (name: string) => void;
}

function renderNaming({ text }: Translator, published: string | undefined, naming: Naming): unknown {
  if (published && !naming.isEditing()) return renderSignature(text, published, naming.edit);
  const field = { label: 'publish', name: published || naming.name, typed: naming.typed, submit: naming.publish };
  return html`${renderNameField(text, field)}
    <p class="aside-note">${text('nameIsPublic')}</p>`;
}

const renderWaiting = ({ text }: Translator, row?: RankingRow): unknown =>
  row?.waiting ? html`<p class="aside-note">${text(row.waiting === 'time' ? 'timeWaits' : 'nameWaits')}</p>` : nothing;

/** The ranking's time also counts pauses, reloads and restarts, and may be of an earlier win. */
const NOTICEABLE_MS = 2000;

/** What the win says of the ranking. */
export function renderVerdict(
  translator: Translator,
  { elapsed, game, deal }: Pick<Match<GameTypes>, 'elapsed' | 'game' | 'deal'>,
  verdict: RankingOutcome,
  published?: string,
  naming?: Naming,
): unknown {
  const { text } = translator;
  const row = typeof verdict === 'object' ? verdict : undefined;
  const differs = row && !game.scored && Math.abs(row.elapsed - elapsed) > NOTICEABLE_MS;
  const time = differs ? ` · ${translator.time(row.elapsed, deal.options)}` : '';
  const words = row ? text('ownRank', { rank: row.rank }) + time : text(verdict as string);
  return html`<p class="badges ${row ? 'live' : ''}"><span class="badge" role="status">${words}</span></p>
    ${renderWaiting(translator, row)}${naming ? renderNaming(translator, published, naming) : nothing}`;
}

interface TableDeps {
  readonly standings: Standings | Refusal;
  readonly scored: boolean;
  readonly options: object;
  /** Missing where the author names the player. */
  readonly naming?: Naming;
  readonly remove: () => void;
  readonly retry: () => void;
}

function renderRow(translator: Translator, { scored, options }: TableDeps, row: RankingRow): unknown {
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
  (deps: TableDeps): RenderRanking =>
  (translator, limit) => {
    const { standings, scored, options, naming, remove, retry } = deps;
    const { text } = translator;
    const button = (label: string, run: () => void): unknown =>
      html`<button type="button" part="button" class="plain" @click=${run}>${text(label)}</button>`;
    if ('refused' in standings)
      return html`<p role="alert">${text(reasonFor(standings))}</p>
        ${button('retry', retry)}`;
    const { own } = standings;
    const rows = standings.rows.slice(0, limit);
    const below = own && !rows.some(({ self }) => self) ? own : undefined;
    const gap = html`<tr class="gap" aria-hidden="true">
      <td colspan="4">⋯</td>
    </tr>`;
    const table = renderRankedTable(translator, 'everyone', scored, [
      rows.map((row) => renderRow(translator, deps, row)),
      below && below.rank > rows.length + 1 ? gap : nothing,
      below ? renderRow(translator, deps, below) : nothing,
    ]);
    // Two steps, as there is no way back.
    const leave = html`<details class="leave">
      <summary class="aside-note">${text('leaveRanking')}</summary>
      <p>${text('leaveRankingWarning')}</p>
      ${button('removeScores', remove)}
    </details>`;
    return html`<p class="board-name live">${nameBoards([{ options }], translator)[0]}</p>
      ${renderWaiting(translator, own)} ${own && naming ? renderNaming(translator, own.player, naming) : nothing}
      ${rows.length ? table : html`<p>${text('noScores')}</p>`} ${own ? leave : nothing}`;
  };
