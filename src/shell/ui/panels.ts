import { html, nothing } from 'lit';
import { type Host, type Shadow, whileConnected } from '../host.js';
import type { Translator } from '../text/translator.js';
import type { Control, RenderButton } from './button.js';
import { ICONS } from './icons.js';

/** The second tap of two must not answer the question that the first has asked. */
const DOUBLE_TAP_MS = 400;

interface Panel {
  /** A `list` hangs from the toolbar. The others lie in the middle, under their title. */
  readonly kind: 'list' | 'sheet' | 'question';
  /** The key of its name. */
  readonly title: string;
  /** Takes all the room that the tag has. */
  readonly wide?: boolean;
  render(): unknown;
  closed?(): void;
}

interface Deps {
  readonly onNewMatch: (listener: () => void) => void;
  readonly shadow: Shadow;
  readonly text: Translator['text'];
  readonly button: RenderButton;
}

/** The menu and the dialogs, of which one is open at a time. They stay inside the tag, and never block the page. */
export class Panels {
  #panel?: Panel;
  #opener?: Element | null;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps,
  ) {
    const closeIf = (kind: Panel['kind']): unknown => this.#panel?.kind === kind && this.close(false);
    // A question about a game makes no sense once that game has gone.
    deps.onNewMatch(() => closeIf('question'));
    whileConnected(host, (signal) => {
      const pressed = (event: Event): unknown => event.composedPath().includes(host) || closeIf('list');
      host.ownerDocument.addEventListener('pointerdown', pressed, { signal, capture: true });
      host.addEventListener('focusout', ({ relatedTarget }) => relatedTarget && closeIf('list'), { signal });
      signal.addEventListener('abort', () => this.close(false));
    });
  }

  get open(): boolean {
    return !!this.#panel;
  }

  get sheetOpen(): boolean {
    return this.#panel?.kind === 'sheet';
  }

  show(panel: Panel): void {
    const { shadow } = this.deps;
    this.close();
    this.#opener = shadow.activeElement;
    this.#panel = panel;
    this.host.requestUpdate();
    shadow.renderNow();
    // A sheet is there to be read, and a screen reader would name only its Close button.
    (panel.kind === 'sheet' ? shadow.find('.panel') : this.#enabledButtons[0])?.focus({ preventScroll: true });
  }

  close(restoreFocus = true): void {
    const { shadow } = this.deps;
    const panel = this.#panel;
    if (!panel) return;
    this.#panel = undefined;
    panel.closed?.();
    this.host.requestUpdate();
    if (!restoreFocus) return;
    shadow.renderNow();
    if (this.#opener?.isConnected) (this.#opener as HTMLElement).focus({ preventScroll: true });
    else shadow.focusBoard({ preventScroll: true });
  }

  menu(controls: () => Control[]): void {
    this.show({ kind: 'list', title: 'menu', render: () => this.#buttons(controls()) });
  }

  /** A list to pick from, in which the `pressed` one has a tick. */
  pick(title: string, options: readonly Control[]): void {
    const ticked = options.map((option) => ({ ...option, icon: option.pressed ? ICONS.check : 'M0 0' }));
    this.show({ kind: 'list', title, render: () => this.#buttons(ticked) });
  }

  /** Asks whether to give up the game. `label` names the button that does. */
  confirm(label: string, run: () => void): void {
    // Cancel comes first and has the focus, so that one key pressed twice loses nothing.
    let waiting = true;
    const buttons = () => [
      { name: 'cancel', run: () => undefined },
      { name: label, primary: true, waiting, run },
    ];
    setTimeout(() => {
      waiting = false;
      this.host.requestUpdate();
    }, DOUBLE_TAP_MS);
    this.show({
      kind: 'question',
      title: 'abandon',
      render: () => html`<div class="actions">${this.#buttons(buttons())}</div>`,
    });
  }

  render(): unknown {
    const panel = this.#panel;
    if (!panel) return nothing;
    const { kind } = panel;
    const title = this.deps.text(panel.title);
    const close = { name: 'close', icon: ICONS.close, run: () => this.close() };
    return html`<div
      class="scrim ${kind} ${panel.wide ? 'wide' : ''}"
      @click=${({ target, currentTarget }: Event) => target === currentTarget && this.close()}
    >
      <div
        class="panel"
        part="panel"
        role=${kind === 'question' ? 'alertdialog' : 'dialog'}
        tabindex="-1"
        aria-label=${title}
        @keydown=${this.#onArrowKey}
      >
        ${kind === 'list' ? nothing : html`<header role="none"><b>${title}</b>${kind === 'sheet' ? this.deps.button(close) : nothing}</header>`}
        ${panel.render()}
      </div>
    </div>`;
  }

  #buttons(controls: Control[]): unknown {
    const closing = (control: Control): Control => ({
      ...control,
      run: () => {
        this.close();
        control.run();
      },
    });
    return controls.map((control) => this.deps.button(closing(control), true));
  }

  get #enabledButtons(): HTMLElement[] {
    return [...this.deps.shadow.find('.panel').querySelectorAll<HTMLElement>('button:enabled')];
  }

  /** The arrow keys go through a list. */
  readonly #onArrowKey = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || this.#panel?.kind !== 'list') return;
    event.preventDefault();
    const buttons = this.#enabledButtons;
    buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
  };
}
