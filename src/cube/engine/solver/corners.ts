// The fewest face turns that solve the corners, by iterative deepening. The corner at DBL stays, so U, R and F will do.
import { range } from '../../../core/util/data.js';
import { Cube } from '../cube.js';
import { ORIENTATIONS } from '../geometry.js';
import { type Arrangement, arrangementOf, cornersOf } from '../pieces.js';
import type { Turn } from '../turn.js';

const TURNS: Turn[] = range(9).map((index) => ({ face: (index / 3) | 0, from: 0, to: 1, amount: (index % 3) + 1 }));
const FIXED_CORNER = 7;

/** Every value of one aspect of the corners: its number by its text, where each turn takes it, and how far it is. */
interface Table {
  readonly numbers: Map<string, number>;
  readonly next: number[];
  readonly distances: number[];
}

function* tabulate(
  solved: number[],
  after: (value: number[], effect: Arrangement) => number[],
): Generator<void, Table> {
  const effects = TURNS.map((turn) =>
    arrangementOf(
      cornersOf(2),
      new Cube(2).play([turn]).stickers.map((home) => home >> 2),
      3,
    ),
  );
  const table: Table = { numbers: new Map([[solved.join(''), 0]]), next: [], distances: [0] };
  const values = [solved];
  for (const [number, value] of values.entries()) {
    for (const effect of effects) {
      const turned = after(value, effect);
      const key = turned.join('');
      if (!table.numbers.has(key)) {
        table.numbers.set(key, values.push(turned) - 1);
        table.distances.push(table.distances[number] + 1);
      }
      table.next.push(table.numbers.get(key)!);
    }
    yield;
  }
  return table;
}

let orders: Table | undefined;
let twistings: Table | undefined;

export function* solveCorners(size: number, colours: Uint16Array): Generator<void, Turn[]> {
  const order = (orders ??= yield* tabulate(range(8), (value, { pieces }) => pieces.map((from) => value[from])));
  const twisting = (twistings ??= yield* tabulate(range(8).fill(0), (value, { pieces, twists }) =>
    pieces.map((from, at) => (value[from] + twists[at]) % 3),
  ));
  const slots = cornersOf(size);
  const hold = ORIENTATIONS.find((faces) =>
    slots[FIXED_CORNER].every((at) => faces[(at / size ** 2) | 0] === colours[at]),
  )!;
  const { pieces, twists } = arrangementOf(
    slots,
    colours.map((colour) => hold.indexOf(colour)),
    3,
  );

  const path: Turn[] = [];
  const search = (place: number, twist: number, left: number, lastFace: number): boolean => {
    if (order.distances[place] > left || twisting.distances[twist] > left) return false;
    if (!left) return true;
    for (let index = 0; index < 9; index++) {
      const { face } = TURNS[index];
      if (
        face !== lastFace &&
        search(order.next[place * 9 + index], twisting.next[twist * 9 + index], left - 1, face)
      ) {
        path.unshift(TURNS[index]);
        return true;
      }
    }
    return false;
  };
  const [place, twist] = [order.numbers.get(pieces.join(''))!, twisting.numbers.get(twists.join(''))!];
  for (let length = 0; !search(place, twist, length, -1); length++) yield;
  return path;
}
