import type { ReactiveController } from 'lit';
import type { Host } from '../host.js';

/** How long a removed tag keeps its canvases and workers, so that moving it in the DOM costs nothing. */
const RELEASE_DELAY_MS = 250;
const LAZY_MARGIN = '600px';

interface Deps {
  readonly isLazy: () => boolean;
  /** The tag has left, and has not come straight back. */
  readonly removed: () => void;
}

/** Whether a tag is wanted yet, and whether it has gone for good. */
export class LazyLoading implements ReactiveController {
  /** Resolves once the tag is in a document and, if lazy, near the viewport. It is a new one after `defer`. */
  wanted: Promise<void>;
  #want?: () => void;
  #deferred = false;
  /** How many scripts are waiting for the tag. */
  #waiting = 0;
  #viewportObserver?: IntersectionObserver;
  #removal?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps,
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
    this.#viewportObserver?.disconnect();
    this.#removal = setTimeout(this.deps.removed, RELEASE_DELAY_MS);
  }

  /** Wants the tag now, wherever it is. */
  wake(): void {
    this.#viewportObserver?.disconnect();
    this.#want?.();
    this.#want = this.#viewportObserver = undefined;
    this.#deferred = false;
  }

  /** Has a lazy tag that has woken wait again until it is near the viewport, as an `<img>` does with a new `src`. */
  defer(): void {
    if (this.#want || this.#waiting || !this.deps.isLazy() || !this.host.isConnected) return;
    this.wanted = new Promise((resolve) => (this.#want = resolve));
    this.#deferred = true;
    this.check();
  }

  /** For work that a script waits for. A tag that has woken once answers wherever it is. */
  async withoutDeferring(work: Promise<void>): Promise<void> {
    if (this.#deferred) this.wake();
    this.#waiting++;
    await work;
    this.#waiting--;
  }

  /** Looks again at whether the tag is wanted. */
  check(): void {
    if (!this.#want || !this.host.isConnected) return;
    if (!this.deps.isLazy()) return this.wake();
    this.#viewportObserver ??= new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.wake(),
      // The second is for a carousel or any other box that scrolls.
      { rootMargin: LAZY_MARGIN, scrollMargin: LAZY_MARGIN },
    );
    this.#viewportObserver.observe(this.host);
  }
}
