// The turns of the 4×4×4, and what they do to its 24 centres and 24 wings. A slot of either kind has its side's number,
// and a set of slots is a mask with a bit for each.
import { range } from '../../../../core/data.js';
import { Cube } from '../../cube.js';
import { type Slots, slotsOf } from '../../pieces.js';
import type { Turn } from '../../turn.js';

export const CENTRES = slotsOf(4, [1, 1]);
export const WINGS = slotsOf(4, [0, 1]);

/** The last of the three phases that may use a turn. The others would undo what the phases before have done. */
const lastPhaseOf = ({ face, to, amount }: Turn): number => (amount === 2 ? 3 : face % 3 === 1 ? 2 : to === 2 ? 1 : 3);

/** A move is an index into this. The six faces turn, and Uw, Rw and Fw: the other wide turns are these, held otherwise. */
export const TURNS: readonly Turn[] = range(27)
  .map((index) => ({ face: ((index / 3) | 0) % 6, from: 0, to: index < 18 ? 1 : 2, amount: (index % 3) + 1 }))
  .sort((a, b) => lastPhaseOf(b) - lastPhaseOf(a));

/** Each phase may use the moves below its number here. */
export const [FIRST_MOVES, SECOND_MOVES, THIRD_MOVES] = [1, 2, 3].map(
  (phase) => TURNS.filter((turn) => lastPhaseOf(turn) >= phase).length,
);

/** Stands for the move before the first. */
export const NO_MOVE = TURNS.length;

/** For each move, the moves below `count` that are worth trying next. Parallel turns come in one order only. */
export function followersOf(count: number): number[][] {
  const order = ({ face, to }: Turn): number => face + to * 6;
  const follows = (last: Turn, next: Turn): boolean => last.face % 3 !== next.face % 3 || order(next) > order(last);
  return [...TURNS.map((last) => range(count).filter((move) => follows(last, TURNS[move]))), range(count)];
}

/** For each move, the slot that the piece in each slot came from. */
const originsOf = (slots: Slots): number[][] =>
  TURNS.map((turn) => {
    const { stickers } = new Cube(4).play([turn]);
    return slots.map(([facelet]) => slots.findIndex(([home]) => home === stickers[facelet]));
  });

export const maskOf = (has: (slot: number) => boolean): number =>
  range(24).reduce((mask, slot) => mask | (+has(slot) << slot), 0);

/** Moves a mask's bits a byte at a time. `targetOf` says where a move takes a bit. */
function maskMover(targetOf: (move: number, slot: number) => number): (mask: number, move: number) => number {
  const table = new Int32Array(TURNS.length * 768);
  for (let row = 0; row < TURNS.length * 3; row++) {
    for (let bit = 0; bit < 8; bit++) {
      const target = 1 << targetOf((row / 3) | 0, (row % 3) * 8 + bit);
      for (let byte = 0; byte < 1 << bit; byte++)
        table[row * 256 + (1 << bit) + byte] = table[row * 256 + byte] | target;
    }
  }
  return (mask, move) =>
    table[move * 768 + (mask & 255)] |
    table[move * 768 + 256 + ((mask >> 8) & 255)] |
    table[move * 768 + 512 + ((mask >> 16) & 255)];
}

export interface Moves {
  /** For each move, the slot that the wing in each slot came from. */
  readonly wingOrigins: readonly number[][];
  /** The third phase's moves keep the wings in two sets of twelve, with one slot of each edge in either. This is one. */
  readonly leading: readonly number[];
  /** Where a move takes some centres. */
  readonly centresAfter: (mask: number, move: number) => number;
  /** Where some wings were before a move. */
  readonly wingsBefore: (mask: number, move: number) => number;
}

export function tabulateMoves(): Moves {
  const [centreOrigins, wingOrigins] = [CENTRES, WINGS].map(originsOf);
  const leading = new Set([0]);
  for (const slot of leading) for (const origins of wingOrigins.slice(0, THIRD_MOVES)) leading.add(origins[slot]);
  return {
    wingOrigins,
    leading: [...leading],
    centresAfter: maskMover((move, slot) => centreOrigins[move].indexOf(slot)),
    wingsBefore: maskMover((move, slot) => wingOrigins[move][slot]),
  };
}
