import { html, nothing } from 'lit';
import type { Statistics } from '../../core/session/results.js';
import type { Host } from '../host.js';
import type { RenderRanking } from '../online/types.js';
import type { ScoreBook, ScoreRow, Table } from '../storage/score-book.js';
import type { Translator } from '../text/translator.js';
import { nameBoards } from './board-names.js';
import { renderNameField } from './name-field.js';
import { renderRankedTable } from './ranked-table.js';

/** The part of a score book that a table uses, whichever puzzle it is of. */
export type Scores = Pick<
  ScoreBook,
  | 'wake'
  | 'rows'
  | 'sign'
  | 'clear'
  | 'scored'
  | 'latest'
  | 'takesNames'
  | 'table'
  | 'statistics'
  | 'daily'
  | 'everyone'
  | keyof EventTarget
>;

/** One puzzle's scores and statistics, as `<puzzle-scores>` and the controls `scores` and `stats` show them. */
export class ScoreTable {
  view: 'ranking' | 'stats' | 'everyone' = 'ranking';
  sort: 'rank' | 'date' = 'rank';
  limit = 10;
  /** Resolves once the rows have been read. */
  loaded?: Promise<void>;
  #book?: Scores;
  /** Of every board, the best first. */
  #rows: ScoreRow[] = [];
  #statistics?: Statistics;
  /** Missing until it has been asked for, and `null` while it is on its way. */
  #everyone?: RenderRanking | null;
  /** What the visitor has switched to, and the row that they have asked to sign. */
  #board?: string;
  #player = '';
  #signing?: string;
  #boardInPlay?: string;
  #requestId = 0;

  constructor(
    private readonly host: Host,
    private readonly translator: Translator,
  ) {}

  get book(): Scores | undefined {
    return this.#book;
  }

  set book(book: Scores | undefined) {
    if (book === this.#book) return;
    this.#book?.removeEventListener('change', this.#reload);
    this.#book = book;
    book?.addEventListener('change', this.#reload);
    this.#reload();
  }

  render(): unknown {
    return html`<div class="scores" tabindex="-1">${this.#renderTabs()}${this.#renderView()}</div>`;
  }

  #renderView(): unknown {
    if (this.view === 'stats') return this.#renderStatistics();
    if (this.view !== 'everyone' || !this.#book?.everyone) return this.#renderRanking();
    if (this.#everyone === undefined) this.#readEveryone();
    return (
      this.#everyone?.(this.translator, this.limit) ?? html`<p role="status">${this.translator.text('working')}…</p>`
    );
  }

  #readEveryone(): void {
    const requestId = this.#requestId;
    const show = (render: RenderRanking): unknown =>
      requestId === this.#requestId && this.#change(() => (this.#everyone = render));
    this.#everyone ??= null;
    this.#book?.everyone
      ?.table(this.host)
      .then(show, () => show(({ text }) => html`<p role="alert">${text('noScript')}</p>`));
  }

  #renderTabs(): unknown {
    const hasEveryone = !!this.#book?.everyone;
    const shown = this.view === 'everyone' && !hasEveryone ? 'ranking' : this.view;
    const tab = (label: string, view: ScoreTable['view'], sort = this.sort) =>
      html`<button
        type="button"
        part="button"
        class="plain"
        aria-pressed=${shown === view && this.sort === sort}
        @click=${() => this.#change(() => Object.assign(this, { view, sort }))}
      >
        ${this.translator.text(label)}
      </button>`;
    return html`<div class="filters tabs">
      ${tab('ranking', 'ranking', 'rank')}${hasEveryone ? tab('everyone', 'everyone') : nothing}
      ${tab('history', 'ranking', 'date')}${tab('stats', 'stats')}
    </div>`;
  }

  #renderStatistics(): unknown {
    const { translator } = this;
    const inPlay = this.#book?.table;
    if (!this.#statistics) return nothing;
    const { played, won, streak, longestStreak, best, average, ao5, ao12 } = this.#statistics;
    const counts = { played, wins: won, ...((this.#book?.daily || longestStreak > 0) && { streak, longestStreak }) };
    const figures = [
      ...Object.entries(counts).map(([key, count]) => [key, translator.number(count)]),
      ...Object.entries({
        bestTime: best,
        averageTime: average,
        ...(ao5 !== undefined && { ao5, ao12: ao12 ?? null }),
      }).map(([key, time]) => [key, time === null ? '–' : translator.time(time, inPlay?.options)]),
    ];
    return html`<dl class="figures" part="stats">
        ${figures.map(
          ([key, value]) =>
            html`<div>
              <dt>${translator.text(key)}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${inPlay ? html`<p class="board-name">${translator.text('timesAt', { size: nameBoards([inPlay], translator)[0] })}</p>` : nothing}`;
  }

  #renderRanking(): unknown {
    const { text } = this.translator;
    const book = this.#book;
    const inPlay = book?.table;
    if (!book || !inPlay) return html`<p>${text('noScores')}</p>`;
    const boards = new Map<string, Table>();
    for (const one of [inPlay, ...this.#rows]) if (!boards.has(one.table)) boards.set(one.table, one);
    const board = boards.has(this.#board!) ? this.#board! : inPlay.table;
    const ranked = this.#rows.filter(({ table }) => table === board);
    const players = [...new Set(ranked.map(({ player }) => player))].filter(Boolean).sort();
    const chosen = players.includes(this.#player) ? this.#player : '';
    const rows = ranked.filter(({ player }) => !chosen || player === chosen);
    if (this.sort === 'date') rows.sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
    const signed = book.takesNames
      ? ranked.find(({ game, player }) => (this.#signing ? game === this.#signing : game === book.latest && !player))
      : undefined;
    const names = nameBoards([...boards.values()], this.translator);
    const boardOptions = [...boards.keys()].map((key, index): [string, string] => [key, names[index]]);
    const playerOptions = ['', ...players].map((player): [string, string] => [
      player,
      player || text(book.everyone ? 'player' : 'everyone'),
    ]);
    const shown = rows.slice(0, this.limit).map((row) => this.#renderRow(row, ranked.indexOf(row) + 1, row === signed));
    const table = renderRankedTable(this.translator, 'scores', book.scored, shown);
    return html`<div class="filters">
        ${boards.size > 1 ? this.#renderSelect('board', boardOptions, board, (key) => (this.#board = key)) : html`<p class="board-name">${names[0]}</p>`}
        ${players.length ? this.#renderSelect('player', playerOptions, chosen, (player) => (this.#player = player)) : nothing}
      </div>
      ${signed ? this.#renderNameField(book, signed) : nothing}
      ${rows.length ? table : html`<p>${text('noScores')}</p>`}`;
  }

  #renderNameField(book: Scores, { game: id, player }: ScoreRow): unknown {
    const typed = (name: string): void => {
      this.#signing = id;
      void book.sign(name, id);
    };
    const submit = (): void => this.#change(() => (this.#signing = undefined));
    return renderNameField(this.translator.text, { key: id, name: player, typed, submit });
  }

  #renderRow(row: ScoreRow, rank: number, beingSigned: boolean): unknown {
    const { translator } = this;
    const { text, locale } = translator;
    const date = new Date(row.date).toLocaleDateString(locale, { dateStyle: 'medium' });
    const sign = (): void => {
      this.#change(() => (this.#signing = row.game));
      void this.host.updateComplete.then(() =>
        this.host.shadowRoot?.querySelector<HTMLElement>('.scores input')?.focus(),
      );
    };
    const signable = !beingSigned && this.#book?.takesNames;
    return html`<tr class=${beingSigned || row.game === this.#book?.latest ? 'latest' : nothing}>
      <td>${translator.number(rank)}</td>
      <td>
        <bdi>${row.player || text('anonymous')}</bdi>
        ${signable ? html`<button type="button" @click=${sign}>${text(row.player ? 'changeName' : 'addName')}</button>` : nothing}
        <small>${date}${row.assisted ? ` · ${text('assisted')}` : ''}</small>
      </td>
      <td>${this.#book?.scored ? translator.number(row.score) : translator.time(row.elapsed, row.options)}</td>
      <td>${translator.number(row.moves)}</td>
    </tr>`;
  }

  #renderSelect(
    label: string,
    options: [value: string, name: string][],
    chosen: string,
    choose: (value: string) => unknown,
  ): unknown {
    const changed = ({ target }: Event): void => this.#change(() => choose((target as HTMLSelectElement).value));
    return html`<select aria-label=${this.translator.text(label)} @change=${changed}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
    </select>`;
  }

  #change(change: () => unknown): void {
    change();
    this.host.requestUpdate();
  }

  readonly #reload = (): void => {
    const requestId = ++this.#requestId;
    const book = this.#book;
    // What is on show stays until the newer rows are there.
    if (this.view === 'everyone') this.#readEveryone();
    else this.#everyone = undefined;
    const reading = Promise.all([book?.rows({ all: true }), book?.statistics()]);
    this.loaded = reading.then(([rows = [], statistics]) => {
      if (requestId !== this.#requestId) return;
      const inPlay = book?.table?.table;
      if (inPlay !== this.#boardInPlay) this.#board = undefined;
      this.#boardInPlay = inPlay;
      this.#rows = rows;
      this.#statistics = statistics;
      this.host.requestUpdate();
    });
  };
}
