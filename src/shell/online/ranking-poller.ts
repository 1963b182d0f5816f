const [POLL_MS, POLL_AFTER_CHANGE_MS] = [4000, 10_000];

/** Looks for news of a ranking for as long as somebody can see it. What shows it has the class `live`. */
export class RankingPoller {
  /** A crowded server asks for longer waits. */
  slowdown = 1;
  readonly #hosts = new Set<Element>();
  #running = false;

  /** `check` resolves to whether there was news. */
  constructor(private readonly check: () => Promise<boolean>) {}

  /** Call it whenever a tag draws the ranking. */
  shownBy(host: Element): void {
    this.#hosts.add(host);
    if (!this.#running) this.#checkIn(POLL_MS);
  }

  #checkIn(delay: number): void {
    const check = async (): Promise<void> => {
      for (const host of this.#hosts)
        if (!host.isConnected || !host.shadowRoot?.querySelector('.live')) this.#hosts.delete(host);
      this.#running = this.#hosts.size > 0;
      if (this.#running) this.#checkIn(!document.hidden && (await this.check()) ? POLL_AFTER_CHANGE_MS : POLL_MS);
    };
    this.#running = true;
    // Spread out, as all the readers of a ranking would otherwise ask for its rows together.
    setTimeout(() => void check(), delay * this.slowdown * (0.75 + Math.random() / 2));
  }
}
