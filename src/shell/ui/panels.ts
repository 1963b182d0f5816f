import { html, nothing } from 'lit';
import { problemOf } from '../../core/errors.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { loadChunk } from '../chunks.js';
import type { Runtime } from '../runtime.js';
import { shareLink } from '../share-link.js';
import { type Control, labelOf, offeredControls, renderButton } from './controls.js';
import { ICONS } from './icons.js';

interface Panel {
  /** A `list` hangs from the toolbar. The others lie in the middle, under their title. */
  readonly kind: 'list' | 'sheet' | 'question';
  /** The key of its name. */
  readonly title: string;
  render(): unknown;
  closed?(): void;
}

/** The menu and the dialogs, of which one is open at a time. They stay inside the tag, and never block the page. */
export class Panels<T extends PuzzleTypes> {
  readonly #runtime: Runtime<T>;
  #panel?: Panel;
  #opener?: Element | null;

  constructor(runtime: Runtime<T>) {
    this.#runtime = runtime;
  }

  get open(): boolean {
    return !!this.#panel;
  }

  connect(signal: AbortSignal): void {
    const { element } = this.#runtime;
    const closeList = (): unknown => this.#panel?.kind === 'list' && this.close(false);
    document.addEventListener('pointerdown', (event) => event.composedPath().includes(element) || closeList(), {
      signal,
    });
    element.addEventListener('focusout', ({ relatedTarget }) => relatedTarget && closeList(), { signal });
    signal.addEventListener('abort', () => this.close(false));
  }

  close(restoreFocus = true): void {
    const runtime = this.#runtime;
    const panel = this.#panel;
    if (!panel) return;
    this.#panel = undefined;
    panel.closed?.();
    runtime.element.requestUpdate();
    if (!restoreFocus) return;
    runtime.renderNow();
    if (this.#opener?.isConnected) (this.#opener as HTMLElement).focus({ preventScroll: true });
    else runtime.focus({ preventScroll: true });
  }

  /** A question about a game makes no sense once that game has gone. */
  dropQuestion(): void {
    if (this.#panel?.kind === 'question') this.close(false);
  }

  menu(controls: () => Control[]): void {
    this.#show({ kind: 'list', title: 'menu', render: () => this.#buttons(controls()) });
  }

  pick<Name extends string>(title: string, names: readonly Name[], current: Name, choose: (name: Name) => void): void {
    const options = names.map((name) => ({
      name,
      pressed: name === current,
      icon: name === current ? ICONS.check : 'M0 0',
      run: () => choose(name),
    }));
    this.#show({ kind: 'list', title, render: () => this.#buttons(options) });
  }

  /** Runs an action that would end the game, after asking if there is anything to lose. `label` names it. */
  confirm(label: string, run: () => void): void {
    const { match } = this.#runtime;
    if (!match?.moves || match.ending || match.sequence) return run();
    // Cancel comes first and has the focus, so that one key pressed twice loses nothing.
    const buttons = [
      { name: 'cancel', run: () => undefined },
      { name: label, primary: true, run },
    ];
    this.#show({
      kind: 'question',
      title: 'abandon',
      render: () => html`<div class="actions">${this.#buttons(buttons)}</div>`,
    });
  }

  help(): void {
    const runtime = this.#runtime;
    const shortcut = (control: Control) =>
      html`<dt><kbd>${control.key}</kbd></dt>
        <dd>${labelOf(runtime, control)}</dd>`;
    const render = () =>
      html`<p>${runtime.text('help')}</p>
        <p>${runtime.text('keys')}</p>
        <dl>
          ${offeredControls(runtime)
            .filter(({ key }) => key)
            .map(shortcut)}
        </dl>`;
    this.#show({ kind: 'sheet', title: 'howToPlay', render });
  }

  share(): void {
    const { match, keeper, text, element } = this.#runtime;
    const url = shareLink(match!, keeper.home.place);
    let copied = false;
    const render = () =>
      html`<input
          readonly
          aria-label=${text('link')}
          .value=${url}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
        <p role="status">${copied ? text('copied') : nothing}</p>`;
    this.#show({ kind: 'sheet', title: 'share', render });
    // Where both are refused, the link is there to copy by hand.
    const refused = (): undefined => undefined;
    navigator.clipboard?.writeText(url).then(() => {
      copied = true;
      element.requestUpdate();
    }, refused);
    if (matchMedia('(pointer: coarse)').matches) navigator.share?.({ url }).catch(refused);
  }

  async scores(): Promise<void> {
    const runtime = this.#runtime;
    try {
      const { ScoreTable } = await loadChunk('the scores', () => import('./score-table.js'));
      const table = new ScoreTable(runtime.element, runtime.translator);
      table.book = runtime.scores;
      // Or the panel would open empty, and then jump.
      await table.loaded;
      this.#show({
        kind: 'sheet',
        title: 'scores',
        render: () => table.render(),
        closed: () => (table.book = undefined),
      });
    } catch (error) {
      runtime.failed(problemOf(error, 'load'), true);
    }
  }

  render(): unknown {
    const panel = this.#panel;
    if (!panel) return nothing;
    const { kind } = panel;
    const title = this.#runtime.text(panel.title);
    const close = { name: 'close', icon: ICONS.close, run: () => this.close() };
    return html`<div
      class="scrim ${kind}"
      @click=${({ target, currentTarget }: Event) => target === currentTarget && this.close()}
    >
      <div
        class="panel"
        part="panel"
        role=${kind === 'question' ? 'alertdialog' : 'dialog'}
        aria-label=${title}
        @keydown=${this.#walk}
      >
        ${kind === 'list' ? nothing : html`<header><b>${title}</b>${kind === 'sheet' ? renderButton(this.#runtime, close) : nothing}</header>`}
        ${panel.render()}
      </div>
    </div>`;
  }

  #buttons(controls: Control[]): unknown {
    return controls.map((control) => renderButton(this.#runtime, control, true));
  }

  get #enabledButtons(): HTMLElement[] {
    return [...this.#runtime.find('.panel').querySelectorAll<HTMLElement>('button:enabled')];
  }

  /** The arrow keys go through a list. */
  readonly #walk = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || this.#panel?.kind !== 'list') return;
    event.preventDefault();
    const buttons = this.#enabledButtons;
    buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
  };

  #show(panel: Panel): void {
    const runtime = this.#runtime;
    this.close();
    this.#opener = runtime.element.shadowRoot!.activeElement;
    this.#panel = panel;
    runtime.element.requestUpdate();
    runtime.renderNow();
    this.#enabledButtons[0]?.focus({ preventScroll: true });
  }
}
