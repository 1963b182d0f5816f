// The third phase pairs the wings and solves the centres together, with the edges in an order that a 3×3×3 can have.
// An exact search would need the distances of all 240 million pairings. A beam search does with those of the nearest.
import { range } from '../../../../core/util/data.js';
import { Cube } from '../../cube.js';
import { ACROSS, ORIENTATIONS } from '../../geometry.js';
import { arrangementOf, cornersOf, parityOf } from '../../pieces.js';
import type { Turn } from '../../turn.js';
import { type Work, between } from '../progress.js';
import { type Aspect, distancesIn, explore, jointSpace } from '../distances.js';
import { type NearDistances, nearDistances } from './near-distances.js';
import { AXES } from './gather.js';
import { CENTRES, type Moves, NO_MOVE, THIRD_MOVES, TURNS, WINGS, followersOf, maskOf } from './moves.js';
import { ODD } from './separate.js';

const WIDTH = 5000;
/** The table has the 620,000 pairings within seven moves. The rest are about eleven away. */
const NEAR_WINGS = { depth: 7, bits: 21, beyond: 11 };
/** The moves that the phase usually takes, for the progress bar. */
const USUAL_LENGTH = 14;

/** For each edge, the edge where the partner of its leading wing is. */
type Partners = readonly number[];

export interface PairingTables {
  /** The centres round the R and L axis that have the colour of U or F. */
  readonly ring: Aspect;
  /** The centres that have R's colour, and whether the orders of the corners and the edges differ in parity. */
  readonly sides: Aspect;
  readonly centreDistances: Uint8Array;
  readonly wingDistances: NearDistances;
  readonly partnersAfter: (partners: Partners, move: number) => Partners;
  /** The place of those partners among all orders of twelve. */
  readonly rankAfter: (partners: Partners, move: number) => number;
}

const edgeOf = (leading: readonly number[], wing: number): number =>
  Math.max(leading.indexOf(wing), leading.indexOf(ACROSS[wing]));

function partnerMovers({ leading, wingOrigins }: Moves): Pick<PairingTables, 'partnersAfter' | 'rankAfter'> {
  const origins = wingOrigins.slice(0, THIRD_MOVES);
  const sources = Uint8Array.from(origins.flatMap((from) => leading.map((slot) => edgeOf(leading, from[slot]))));
  const targets = Uint8Array.from(
    origins.flatMap((from) => leading.map((slot) => edgeOf(leading, from.indexOf(ACROSS[slot])))),
  );
  const bitCounts = new Uint8Array(1 << 12);
  for (let bits = 1; bits < bitCounts.length; bits++) bitCounts[bits] = bitCounts[bits >> 1] + (bits & 1);
  return {
    partnersAfter: (partners, move) =>
      partners.map((_, edge) => targets[move * 12 + partners[sources[move * 12 + edge]]]),
    rankAfter(partners, move) {
      let rank = 0;
      for (let edge = 0, used = 0; edge < 11; edge++) {
        const partner = targets[move * 12 + partners[sources[move * 12 + edge]]];
        rank = rank * (12 - edge) + partner - bitCounts[used & ((1 << partner) - 1)];
        used |= 1 << partner;
      }
      return rank;
    },
  };
}

/** The values of `ring` and `sides`, less the parity, from the colour in each slot. */
const centreMasks = (colourAt: (slot: number) => number): number[] => {
  const mask = maskOf((slot) => colourAt(slot) < 3);
  return [mask & ~AXES[1], mask & AXES[1]];
};

export function* tabulatePairing(moves: Moves): Work<PairingTables> {
  const { centresAfter } = moves;
  // The cube may end up turned over, about any axis.
  const goals = ORIENTATIONS.filter((hold) => hold.every((colour, face) => colour % 3 === face % 3)).map((hold) =>
    centreMasks((slot) => hold[slot >> 2]),
  );
  const ring = yield* explore([goals[0][0]], THIRD_MOVES, centresAfter);
  // A wide half turn swaps two leading wings more than its face alone does.
  const sidesAfter = (value: number, move: number): number =>
    centresAfter(value, move) | ((value & ODD) ^ (TURNS[move].to === 2 ? ODD : 0));
  const sides = yield* explore([goals[0][1]], THIRD_MOVES, sidesAfter);
  const states = goals.map(([a, b]) => ring.numbers.get(a)! * sides.numbers.size + sides.numbers.get(b)!);
  const centreDistances = yield* between(0, 0.2, distancesIn(jointSpace(ring, sides), states));
  const movers = partnerMovers(moves);
  const { partnersAfter: after, rankAfter: keyAfter } = movers;
  const space = { goal: range(12), goalKey: 0, moveCount: THIRD_MOVES, after, keyAfter };
  const wingDistances = yield* between(0.2, 1, nearDistances<Partners>(space, NEAR_WINGS));
  return { ring, sides, centreDistances, wingDistances, ...movers };
}

interface Node {
  readonly partners: Partners;
  /** The numbers of `ring` and `sides`. */
  readonly row: number;
  readonly column: number;
  readonly move: number;
  /** The node before, or for a first one the turns that lead to it. */
  readonly before: Node | Turn[];
}

const turnsTo = ({ before, move }: Node): Turn[] =>
  Array.isArray(before) ? before : [...turnsTo(before), TURNS[move]];

function nodeAfter({ leading }: Moves, { ring, sides }: PairingTables, start: Uint16Array, turns: Turn[]): Node {
  const { stickers } = new Cube(4, start).play(turns);
  // Each colour is renamed after a face of the axis that it is on.
  const hold = ORIENTATIONS.find((faces) => [0, 1].every((face) => faces[face] === stickers[CENTRES[face * 4][0]]))!;
  const colours = stickers.map((colour) => hold.indexOf(colour));
  const wings = arrangementOf(WINGS, colours).pieces;
  const edges = leading.map((slot) => edgeOf(leading, wings[slot]));
  const odd = parityOf(edges) ^ parityOf(arrangementOf(cornersOf(4), colours, 3).pieces);
  const [ringMask, sidesMask] = centreMasks((slot) => colours[CENTRES[slot][0]]);
  return {
    partners: leading.map((slot) => edgeOf(leading, wings.indexOf(ACROSS[wings[slot]]))),
    row: ring.numbers.get(ringMask)!,
    column: sides.numbers.get(sidesMask | (odd * ODD))!,
    move: NO_MOVE,
    before: turns,
  };
}

/** The whole reduction, by way of one of `separated`. Nothing if the beam loses its way. */
export function* pair(
  moves: Moves,
  tables: PairingTables,
  colours: Uint16Array,
  separated: readonly Turn[][],
): Work<Turn[] | undefined> {
  const { ring, sides, centreDistances, wingDistances, partnersAfter, rankAfter } = tables;
  const columns = sides.numbers.size;
  const followers = followersOf(THIRD_MOVES);
  const seen = new Set<number>();
  let beam: Node[] = [];
  for (let depth = 0; depth < 3 * USUAL_LENGTH; depth++) {
    const progress = Math.min(depth / USUAL_LENGTH, 1);
    // A longer way through the first phases joins later, so that all in the beam are of one length.
    for (const turns of separated.filter(({ length }) => length === separated[0].length + depth)) {
      const node = nodeAfter(moves, tables, colours, turns);
      const paired = node.partners.every((partner, edge) => partner === edge);
      if (paired && !centreDistances[node.row * columns + node.column]) return turns;
      beam.push(node);
      yield progress;
    }
    // Most children are dropped, so until then each is just a number, filed under its score.
    const byScore: number[][] = range(2 * NEAR_WINGS.beyond ** 2).map(() => []);
    for (let at = 0; at < beam.length; at++) {
      const { partners, row, column, move: last } = beam[at];
      for (const move of followers[last]) {
        const centres = ring.next[row * THIRD_MOVES + move] * columns + sides.next[column * THIRD_MOVES + move];
        const wings = wingDistances.get(rankAfter(partners, move));
        // Squares keep the two in step. Once either is solved, it takes many moves to mend the other alone.
        const score = wings ** 2 + centreDistances[centres] ** 2;
        if (!score) return [...turnsTo(beam[at]), TURNS[move]];
        byScore[score].push(at * THIRD_MOVES + move);
      }
      if (at % 256 === 255) yield progress;
    }
    const parents = beam;
    beam = [];
    for (const children of byScore) {
      for (let at = 0; at < children.length && beam.length < WIDTH; at++) {
        const before = parents[(children[at] / THIRD_MOVES) | 0];
        const move = children[at] % THIRD_MOVES;
        const row = ring.next[before.row * THIRD_MOVES + move];
        const column = sides.next[before.column * THIRD_MOVES + move];
        const key = rankAfter(before.partners, move) * centreDistances.length + row * columns + column;
        if (seen.has(key)) continue;
        seen.add(key);
        beam.push({ partners: partnersAfter(before.partners, move), row, column, move, before });
      }
    }
    yield progress;
  }
  return undefined;
}
