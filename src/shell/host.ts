import type { ReactiveControllerHost } from 'lit';
import type { GameTypes } from '../core/game/game.js';
import type { NewMatch } from '../core/session/new-match.js';

/** The tag, as far as a controller knows it. */
export type Host = HTMLElement & ReactiveControllerHost;

/** Asks to be told of each match as it comes into play, before it is drawn and before the page hears of it. */
export type OnNewMatch<T extends GameTypes> = (listener: (deal: NewMatch<T>) => void) => void;

/** Calls `connect` each time that the tag enters a document. Its signal aborts when the tag leaves. */
export function whileConnected(host: ReactiveControllerHost, connect: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      connection = new AbortController();
      connect(connection.signal);
    },
    hostDisconnected: () => connection?.abort(),
  });
}

/** Where an author without a script finds the cause of a problem. */
export const warn = (host: Element, message: string): void => console.warn(`<${host.localName}> ${message}`);

/** The window that a node is in now. A page may move a tag into an iframe or a window of its own. */
export const windowOf = (node: Node): Window & typeof globalThis => node.ownerDocument?.defaultView ?? window;

/** Gives undefined if `work` throws, as localStorage does when it is blocked or full. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Whether the browser lets the page store nothing. IndexedDB doesn't always tell that from a passing fault. */
export const isStorageForbidden = (): boolean => !attempt(() => localStorage);

/** Whether the page is in a frame without `allow-same-origin`. A page from `file://` has no origin either, but can store. */
export const isSandboxed = (): boolean => origin === 'null' && isStorageForbidden();

/** A tag's shadow tree. */
export class Shadow {
  /** Until this `performance.now()`, only `renderNow` renders. */
  renderAfter = 0;

  constructor(
    private readonly host: HTMLElement,
    /** Renders a pending update at once. */
    readonly renderNow: () => void,
  ) {}

  get activeElement(): Element | null {
    return this.host.shadowRoot?.activeElement ?? null;
  }

  /** Nothing is found before the first render. */
  find<Found extends HTMLElement = HTMLElement>(selector: string): Found {
    return this.host.shadowRoot?.querySelector(selector) as Found;
  }

  focusBoard(options?: FocusOptions): void {
    this.renderNow();
    this.find('.board')?.focus(options);
  }
}
