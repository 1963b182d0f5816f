import { html, nothing } from 'lit';
import { nextDayStart } from '../../core/util/days.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Statistics } from '../../core/session/results.js';
import type { Host } from '../host.js';
import { renderLink, renderLogo } from '../ui/brand.js';
import { ICONS, renderIcon } from '../ui/icons.js';
import { hasAuthorsForm } from './authors-form.js';
import { renderNameField, renderSignature } from './name-field.js';
import { SolveTimes } from './solve-times.js';
import type { ScreenDeps } from './deps.js';

const MINUTE = 60_000;
const FLAME = 'M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3.5 2.5-4.5C9 11 9.5 11.5 10 11.5 11 9 10.5 6 12 3z';

/** What a win brings beside its figures: the streak, when the next puzzle comes, and a place to sign. */
export class WinDetails<T extends PuzzleTypes> {
  statistics?: Statistics;
  #statisticsOf?: object;
  readonly #times: SolveTimes<T>;
  /** The win whose name is being typed. */
  #editing?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly deps: Pick<ScreenDeps<T>, 'state' | 'translator' | 'scores' | 'renderOnlineReward'>,
  ) {
    this.#times = new SolveTimes(host, deps);
    host.addController({
      hostUpdate: () => this.#update(),
      hostConnected: () => host.requestUpdate(),
      hostDisconnected: () => clearTimeout(this.#timer),
    });
  }

  render(): unknown {
    const { state, translator, scores, renderOnlineReward } = this.deps;
    const { text } = translator;
    const { wonLink, wonLinkText } = state.values;
    const { streak = 0 } = this.statistics ?? {};
    const badge = (icon: string, words: string): unknown =>
      html`<span class="badge">${renderIcon(icon)}${words}</span>`;
    const badges = [
      streak > 0 && badge(FLAME, text('streakCount', { count: streak })),
      this.#countsDown && badge(ICONS.archive, text('nextPuzzle', { time: this.#wait() })),
    ].filter(Boolean);
    // The author's own form needs the room. The win can still be signed in the scores.
    const signs =
      scores.latest &&
      scores.takesNames &&
      state.offers('scores') &&
      !state.disabled &&
      !hasAuthorsForm(this.host, 'won');
    return html`<div class="reward" tabindex="-1" ?inert=${state.justEnded}>
      ${this.#times.render()} ${badges.length ? html`<p class="badges">${badges}</p>` : nothing}
      ${wonLink ? renderLink(wonLink, wonLinkText) : nothing}
      ${renderOnlineReward(signs ? this.#renderName() : nothing)} ${renderLogo(state.values)}
    </div>`;
  }

  #renderName(): unknown {
    const { state, translator, scores } = this.deps;
    const { player: name } = state.values;
    const edit = (win?: string): void => {
      this.#editing = win;
      this.host.requestUpdate();
    };
    if (name && this.#editing !== scores.latest)
      return renderSignature(translator.text, name, () => edit(scores.latest));
    const typed = (given: string): void => {
      edit(scores.latest);
      void scores.sign(given);
    };
    return renderNameField(translator.text, { key: scores.latest, name, typed, submit: () => edit() });
  }

  get #countsDown(): boolean {
    const { config, status, today } = this.deps.state;
    return status === 'won' && !!config?.date && !config.rules.date && config.date === today;
  }

  /** As "5 hr 12 min". */
  #wait(): string {
    const { state, translator } = this.deps;
    const minutes = Math.ceil((nextDayStart(state.values.timeZone, state.now) - state.now) / MINUTE);
    const parts = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 }).filter(([, count]) => count);
    return parts.map(([unit, count]) => translator.number(count, { style: 'unit', unit })).join(' ');
  }

  #update(): void {
    const { state, scores } = this.deps;
    const won = state.status === 'won' && state.config?.date ? state.match : undefined;
    clearTimeout(this.#timer);
    if (this.#countsDown && this.host.isConnected)
      this.#timer = setTimeout(() => this.host.requestUpdate(), MINUTE - (Date.now() % MINUTE));
    if (won === this.#statisticsOf) return;
    this.#statisticsOf = won;
    this.statistics = undefined;
    if (!won) return;
    const show = (statistics: Statistics): void => {
      if (won === this.#statisticsOf) this.statistics = statistics;
      this.host.requestUpdate();
    };
    void scores.statistics().then(show);
  }
}
