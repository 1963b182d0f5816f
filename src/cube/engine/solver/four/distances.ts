// Tables of how many moves a part of the cube is from its goal.
import type { Work } from '../progress.js';

/** Every value that one aspect of the cube can take, numbered, and the number that each move leads to. */
export interface Aspect {
  readonly numbers: Map<number, number>;
  /** By `number * moveCount + move`. */
  readonly next: Uint16Array;
  /** The numbers below this are goals. */
  readonly goals: number;
}

export function* explore(
  goals: Iterable<number>,
  moveCount: number,
  after: (value: number, move: number) => number,
): Generator<void, Aspect> {
  const numbers = new Map([...new Set(goals)].map((value, number) => [value, number]));
  const goalCount = numbers.size;
  const next: number[] = [];
  for (const [value, number] of numbers) {
    for (let move = 0; move < moveCount; move++) {
      const moved = after(value, move);
      if (!numbers.has(moved)) numbers.set(moved, numbers.size);
      next.push(numbers.get(moved)!);
    }
    if (number % 256 === 0) yield;
  }
  return { numbers, next: Uint16Array.from(next), goals: goalCount };
}

const UNKNOWN = 255;

/** The distances of two aspects together, by `first * second.numbers.size + second`. */
export function* jointDistances(first: Aspect, second: Aspect, goals: readonly number[]): Work<Uint8Array> {
  const [rows, columns] = [first.numbers.size, second.numbers.size];
  const moveCount = first.next.length / rows;
  const distances = new Uint8Array(rows * columns).fill(UNKNOWN);
  const queue = new Int32Array(distances.length);
  let end = 0;
  for (const goal of goals) distances[(queue[end++] = goal)] = 0;
  const expand = (state: number): void => {
    const row = ((state / columns) | 0) * moveCount;
    const column = (state % columns) * moveCount;
    for (let move = 0; move < moveCount; move++) {
      const moved = first.next[row + move] * columns + second.next[column + move];
      if (distances[moved] === UNKNOWN) distances[(queue[end++] = moved)] = distances[state] + 1;
    }
  };
  for (let at = 0; at < end && end < queue.length; at++) {
    expand(queue[at]);
    if (at % 4096 === 0) yield end / queue.length;
  }
  return distances;
}

/** The distances of the states nearest a goal, where all would be too many. Keys have 29 bits, and distances three. */
export class NearDistances {
  readonly #entries: Int32Array;
  readonly #shift: number;

  /** It has room for `2 ** bits` states, and gives `beyond` for those that it doesn't know. */
  constructor(
    bits: number,
    readonly beyond: number,
  ) {
    this.#entries = new Int32Array(1 << bits).fill(-1);
    this.#shift = 32 - bits;
  }

  get(key: number): number {
    const entry = this.#entries[this.#placeOf(key)];
    return entry === -1 ? this.beyond : entry & 7;
  }

  /** Whether the state is new. */
  add(key: number, distance: number): boolean {
    const place = this.#placeOf(key);
    if (this.#entries[place] !== -1) return false;
    this.#entries[place] = (key << 3) | distance;
    return true;
  }

  #placeOf(key: number): number {
    const entries = this.#entries;
    let place = Math.imul(key, 0x9e3779b1) >>> this.#shift;
    while (entries[place] !== -1 && entries[place] >>> 3 !== key) place = (place + 1) & (entries.length - 1);
    return place;
  }
}

interface Space<State> {
  readonly goal: State;
  readonly goalKey: number;
  readonly moveCount: number;
  readonly after: (state: State, move: number) => State;
  readonly keyAfter: (state: State, move: number) => number;
}

/** Searches outwards from the goal for `depth` moves, which is at most seven. */
export function* nearDistances<State>(
  space: Space<State>,
  { depth, bits, beyond }: Record<'depth' | 'bits' | 'beyond', number>,
): Work<NearDistances> {
  const table = new NearDistances(bits, beyond);
  table.add(space.goalKey, 0);
  let level = [space.goal];
  for (let distance = 1; distance <= depth; distance++) {
    const next: State[] = [];
    for (let at = 0; at < level.length; at++) {
      for (let move = 0; move < space.moveCount; move++) {
        const isNew = table.add(space.keyAfter(level[at], move), distance);
        if (isNew && distance < depth) next.push(space.after(level[at], move));
      }
      // The last level is nearly all of the work.
      if (at % 512 === 0) yield distance < depth ? 0 : at / level.length;
    }
    level = next;
  }
  return table;
}
