import { css, html, nothing } from 'lit';
import type { Host } from '../host.js';
import type { StoredScore } from '../storage/database.js';
import type { ScoreBook } from '../storage/score-book.js';
import type { Translator } from '../text/translator.js';

/** The part of a score book that a table uses, whichever puzzle it is of. */
export type Scores = Pick<
  ScoreBook,
  'wake' | 'rows' | 'sign' | 'clear' | 'scored' | 'latest' | 'asksName' | keyof EventTarget
>;

export const scoreStyles = css`
  .scores {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    outline: 0;
  }
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .scores :is(input, select) {
    flex: 1;
    width: 6em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  th,
  small {
    color: var(--p-muted);
    font-size: 12px;
    font-weight: 600;
  }
  small {
    display: block;
    font-weight: 400;
  }
  th,
  td {
    padding: 7px 5px;
    text-align: end;
    white-space: nowrap;
  }
  td {
    border-top: 1px solid var(--p-line);
  }
  :is(th, td):nth-child(2) {
    width: 100%;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .latest {
    background: var(--p-wash);
    font-weight: 600;
  }
`;

/** The table of one puzzle's scores, as `<puzzle-scores>` and the `scores` control show it. */
export class ScoreTable {
  sort: 'rank' | 'date' = 'rank';
  limit = 10;
  /** Resolves once the rows have been read. */
  loaded?: Promise<void>;
  readonly #host: Host;
  readonly #translator: Translator;
  #book?: Scores;
  #ranked: StoredScore[] = [];
  #player = '';
  #turn = 0;

  constructor(host: Host, translator: Translator) {
    this.#host = host;
    this.#translator = translator;
  }

  get book(): Scores | undefined {
    return this.#book;
  }

  set book(book: Scores | undefined) {
    if (book === this.#book) return;
    this.#book?.removeEventListener('change', this.#reload);
    (this.#book = book)?.addEventListener('change', this.#reload);
    this.#reload();
    // A puzzle gets these styles only now, so that a page that never shows scores never loads them.
    const root = this.#host.shadowRoot;
    const sheet = scoreStyles.styleSheet;
    if (root && sheet && !root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  render(): unknown {
    const { text } = this.#translator;
    const players = [...new Set(this.#ranked.map(({ player }) => player))].filter(Boolean).sort();
    const chosen = players.includes(this.#player) ? this.#player : '';
    const rows = this.#ranked.filter(({ player }) => !chosen || player === chosen);
    if (this.sort === 'date') rows.sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
    const columns = ['rank', 'player', this.#book?.scored ? 'score' : 'time', 'moves'];
    return html`<div class="scores" tabindex="-1">
      ${this.#book?.asksName ? this.#renderNameEntry() : nothing}
      ${
        rows.length
          ? html`${this.#renderFilters(players, chosen)}
              <table part="table" aria-label=${text('scores')}>
                <thead>
                  <tr>
                    ${columns.map((key) => html`<th scope="col">${text(key)}</th>`)}
                  </tr>
                </thead>
                <tbody>
                  ${rows.slice(0, this.limit).map((row) => this.#renderRow(row))}
                </tbody>
              </table>`
          : html`<p>${text('noScores')}</p>`
      }
    </div>`;
  }

  #renderRow(row: StoredScore): unknown {
    const translator = this.#translator;
    const { text, locale } = translator;
    const date = new Date(row.date).toLocaleDateString(locale, { dateStyle: 'medium' });
    return html`<tr class=${row.id === this.#book?.latest ? 'latest' : nothing}>
      <td>${translator.number(this.#ranked.indexOf(row) + 1)}</td>
      <td>
        <bdi>${row.player || text('anonymous')}</bdi
        ><small>${date}${row.assisted ? ` · ${text('assisted')}` : ''}</small>
      </td>
      <td>${this.#book?.scored ? translator.number(row.score) : translator.time(row.elapsed)}</td>
      <td>${translator.number(row.moves)}</td>
    </tr>`;
  }

  #renderFilters(players: string[], chosen: string): unknown {
    const { text } = this.#translator;
    const sortButton = (sort: 'rank' | 'date', label: string) => {
      const choose = (): void => {
        this.sort = sort;
        this.#host.requestUpdate();
      };
      return html`<button type="button" part="button" class="plain" aria-pressed=${this.sort === sort} @click=${choose}>
        ${text(label)}
      </button>`;
    };
    const filter = ({ target }: Event): void => {
      this.#player = (target as HTMLSelectElement).value;
      this.#host.requestUpdate();
    };
    const option = (player: string) =>
      html`<option value=${player} .selected=${player === chosen}>${player || text('everyone')}</option>`;
    return html`<div class="filters">
      ${sortButton('rank', 'ranking')}${sortButton('date', 'history')}
      ${
        players.length
          ? html`<select aria-label=${text('player')} @change=${filter}>
              ${['', ...players].map(option)}
            </select>`
          : nothing
      }
    </div>`;
  }

  #renderNameEntry(): unknown {
    const { text } = this.#translator;
    // No <form> is submitted, as a sandboxed frame forbids that.
    const sign = (event: Event): void => {
      if (event instanceof KeyboardEvent && (event.key !== 'Enter' || event.isComposing)) return;
      event.preventDefault();
      const table = (event.currentTarget as HTMLElement).closest<HTMLElement>('.scores')!;
      const name = table.querySelector('input')!.value;
      // The field is about to go, and would take the focus with it.
      if (name.trim()) table.focus({ preventScroll: true });
      void this.#book?.sign(name);
    };
    return html`<div class="filters">
      <input
        maxlength="60"
        autocomplete="nickname"
        placeholder=${text('yourName')}
        aria-label=${text('yourName')}
        @keydown=${sign}
      />
      <button type="button" part="button" class="primary" @click=${sign}>${text('save')}</button>
    </div>`;
  }

  readonly #reload = (): void => {
    const turn = ++this.#turn;
    this.loaded = Promise.resolve(this.#book?.rows()).then((rows = []) => {
      if (turn !== this.#turn) return;
      this.#ranked = rows;
      this.#host.requestUpdate();
    });
  };
}
