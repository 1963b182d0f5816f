/** Keeps the lowest-scoring of the items offered, as many as it has room for. */
export class Shortlist<Item> {
  /** An item must score less than this to be worth making. */
  bar = Infinity;
  readonly #room: number;
  #entries: [score: number, item: Item][] = [];

  constructor(room: number) {
    this.#room = room;
  }

  add(score: number, item: Item): void {
    if (this.#entries.push([score, item]) > this.#room * 3) this.#trim();
  }

  /** The best first. */
  get items(): Item[] {
    this.#trim();
    return this.#entries.map(([, item]) => item);
  }

  #trim(): void {
    this.#entries = this.#entries.sort((a, b) => a[0] - b[0]).slice(0, this.#room);
    this.bar = this.#entries[this.#room - 1]?.[0] ?? Infinity;
  }
}

/** A number that tells arrays apart, nearly always. */
export function hashOf(values: ArrayLike<number>, hash = 0): number {
  for (let at = 0; at < values.length; at++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + values[at] + 1;
  return hash;
}
