import type { ReactiveController } from 'lit';
import type { Host } from '../host.js';

/** How long a removed tag keeps its canvases and workers, so that moving it in the DOM costs nothing. */
const GRACE = 250;
const LAZY_MARGIN = '400px';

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
      {
        rootMargin: LAZY_MARGIN,
      },
    );
    this.#nearness.observe(this.host);
  }
}
