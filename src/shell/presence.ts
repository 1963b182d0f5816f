/** How long a removed tag keeps its canvases and workers, so that moving it in the DOM costs nothing. */
const GRACE = 250;
const LAZY_MARGIN = '400px';

interface Resident {
  /** Sets up what listens to the page. `signal` aborts when the tag leaves. */
  connect(signal: AbortSignal): void;
  /** The tag has left, and has not come straight back. */
  dispose(): void;
  isLazy(): boolean;
}

/** Whether a tag is in a document, and whether it is wanted yet. */
export class Presence {
  /** Resolves once the tag is in a document and, if lazy, near the viewport. */
  readonly wanted: Promise<void>;
  readonly #element: HTMLElement;
  readonly #resident: Resident;
  #want?: () => void;
  #connection?: AbortController;
  #nearness?: IntersectionObserver;
  #disposal?: ReturnType<typeof setTimeout>;

  constructor(element: HTMLElement, resident: Resident) {
    this.#element = element;
    this.#resident = resident;
    this.wanted = new Promise((resolve) => (this.#want = resolve));
  }

  enter(): void {
    clearTimeout(this.#disposal);
    this.#connection = new AbortController();
    this.#resident.connect(this.#connection.signal);
    // Not yet, as the script that added the tag may still be setting its attributes.
    queueMicrotask(() => this.check());
  }

  leave(): void {
    this.#connection?.abort();
    this.#nearness?.disconnect();
    this.#disposal = setTimeout(() => this.#resident.dispose(), GRACE);
  }

  /** Wants the tag now, wherever it is. */
  wake(): void {
    this.#nearness?.disconnect();
    this.#want?.();
    this.#want = this.#nearness = undefined;
  }

  /** Looks again at whether the tag is wanted. */
  check(): void {
    if (!this.#want || !this.#element.isConnected) return;
    if (!this.#resident.isLazy()) return this.wake();
    this.#nearness ??= new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.wake(),
      {
        rootMargin: LAZY_MARGIN,
      },
    );
    this.#nearness.observe(this.#element);
  }
}
