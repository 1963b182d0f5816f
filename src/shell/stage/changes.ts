/** Tells which parts of an update have anything to do, by what each last went by. */
export class ChangeTracker {
  readonly #seen = new Map<string, readonly unknown[]>();

  /** Whether `values` differ from the last that were given under this name. They are compared by identity. */
  isNew(name: string, ...values: unknown[]): boolean {
    const before = this.#seen.get(name);
    this.#seen.set(name, values);
    return before?.length !== values.length || values.some((value, index) => value !== before[index]);
  }

  /** The next values under this name count as new. */
  reset(name: string): void {
    this.#seen.delete(name);
  }
}
