import type { ReactiveController } from 'lit';
import { type Host, whileConnected, windowOf } from '../host.js';

/** How long a removed tag keeps its canvases and workers, so that moving it in the DOM costs nothing. */
const GRACE = 250;
const LAZY_MARGIN = '600px';

interface Needs {
  readonly isLazy: () => boolean;
  /** The tag has left, and has not come straight back. */
  readonly removed: () => void;
}

/** Whether a tag is wanted yet, and whether it has gone for good. */
export class Presence implements ReactiveController {
  /** Resolves once the tag is in a document and, if lazy, near the viewport. */
  readonly wanted: Promise<void>;
  #want?: () => void;
  #nearness?: IntersectionObserver;
  #removal?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs,
  ) {
    this.wanted = new Promise((resolve) => (this.#want = resolve));
    host.addController(this);
    whileConnected(host, (signal) => windowOf(host).addEventListener('beforeprint', () => this.wake(), { signal }));
  }

  hostConnected(): void {
    clearTimeout(this.#removal);
    // Not yet, as the script that added the tag may still be setting its attributes.
    queueMicrotask(() => this.check());
  }

  hostDisconnected(): void {
    this.#nearness?.disconnect();
    this.#removal = setTimeout(this.needs.removed, GRACE);
  }

  /** Wants the tag now, wherever it is. */
  wake(): void {
    this.#nearness?.disconnect();
    this.#want?.();
    this.#want = this.#nearness = undefined;
  }

  /** Looks again at whether the tag is wanted. */
  check(): void {
    if (!this.#want || !this.host.isConnected) return;
    if (!this.needs.isLazy()) return this.wake();
    this.#nearness ??= new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.wake(),
      // The second is for a carousel or any other box that scrolls.
      { rootMargin: LAZY_MARGIN, scrollMargin: LAZY_MARGIN },
    );
    this.#nearness.observe(this.host);
  }
}
