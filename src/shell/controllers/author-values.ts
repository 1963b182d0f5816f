const isBlank = (value: unknown): boolean => value == null || (typeof value === 'string' && !value.trim());

/** The author's value for each attribute: the one that was set, or else the one that the tag's content implies. */
export class AuthorValues {
  readonly #given = new Map<string, unknown>();
  readonly #implied = new Map<string, unknown>();

  constructor(private readonly take: (name: string, value: unknown) => void) {}

  set(name: string, value: unknown): void {
    this.#given.set(name, value);
    this.take(name, isBlank(value) ? (this.#implied.get(name) ?? value) : value);
  }

  imply(name: string, value: unknown): void {
    this.#implied.set(name, value);
    this.set(name, this.#given.get(name));
  }
}
