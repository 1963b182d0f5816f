/** The work that a tag's `ready` waits for, beside dealing. */
export class PendingWork {
  readonly #pending = new Set<Promise<unknown>>();

  get busy(): boolean {
    return this.#pending.size > 0;
  }

  /** `work` must not reject. */
  readonly waitFor = (work: Promise<unknown>): void => {
    const pending = work.finally(() => this.#pending.delete(pending));
    this.#pending.add(pending);
  };

  /** Resolves once what has been added so far is done. */
  async done(): Promise<void> {
    await Promise.all(this.#pending);
  }
}
