// The beam search of one phase. No table has the whole distance, so it follows the positions that are nearest in all of
// them together. A million positions are scored, so they are kept in typed arrays, one for each table.
import { range } from '../../../../core/util/data.js';
import type { Turn } from '../../turn.js';
import { followersAmong } from '../move-tables.js';
import type { Work } from '../progress.js';
import { TURNS } from './moves.js';
import type { PhaseTables, Table } from './tables.js';

/** Turns from the first position, and the states that they lead to in the next phase's tables. */
export interface Start {
  readonly turns: readonly Turn[];
  readonly states: readonly (readonly number[])[];
}

/** A phase that has found nothing after so many moves has lost its way. */
const MAX_DEPTH = 26;
/** A way that is longer than the shortest by more than this is not worth handing on. */
const MAX_SURPLUS = 2;
/** The depth at which the progress bar is half way. */
const HALFWAY_DEPTH = 6;
const MAX_SCORE = 0xffff;
const DISTANCE_CUBED = Int32Array.from(range(32), (distance) => distance ** 3);
const SEEN_BITS = 20;
const NO_MOVE = TURNS.length;

/** The positions of one depth. Those with `NO_MOVE` have just joined, and their `parents` are indices of starts. */
interface Level {
  count: number;
  readonly states: readonly Int32Array[];
  readonly parents: Int32Array;
  readonly moves: Uint8Array;
}

const createLevel = (tables: readonly Table[], room: number): Level => ({
  count: 0,
  states: tables.map(() => new Int32Array(room)),
  parents: new Int32Array(room),
  moves: new Uint8Array(room),
});

/** Adds the positions that one move leads to from `beam`. */
function addChildren(candidates: Level, beam: Level, tables: readonly Table[], followers: readonly number[][]): void {
  const neighbours = new Int32Array(NO_MOVE);
  for (let parent = 0; parent < beam.count; parent++) {
    const moves = followers[beam.moves[parent]];
    const { count } = candidates;
    for (let table = 0; table < tables.length; table++) {
      const states = candidates.states[table];
      tables[table].expand(beam.states[table][parent], neighbours, 0);
      for (let at = 0; at < moves.length; at++) states[count + at] = neighbours[moves[at]];
    }
    for (let at = 0; at < moves.length; at++) {
      candidates.parents[count + at] = parent;
      candidates.moves[count + at] = moves[at];
    }
    candidates.count += moves.length;
  }
}

function addStart(candidates: Level, { states }: Start, index: number): void {
  for (const way of states) {
    way.forEach((state, table) => (candidates.states[table][candidates.count] = state));
    candidates.parents[candidates.count] = index;
    candidates.moves[candidates.count++] = NO_MOVE;
  }
}

/** Cubed distances keep the tables in step. Once one is solved, it takes many moves to mend another alone. */
function scoresOf({ count, states }: Level, tables: readonly Table[]): Uint16Array {
  const scores = new Uint16Array(count);
  tables.forEach(({ distances }, table) => {
    const column = states[table];
    for (let at = 0; at < count; at++) scores[at] += DISTANCE_CUBED[distances[column[at]]];
  });
  return scores;
}

/** The indices of `scores`, the lowest score first, by a counting sort. */
function orderOf(scores: Uint16Array): Int32Array {
  const firsts = new Int32Array(MAX_SCORE + 2);
  for (let at = 0; at < scores.length; at++) firsts[scores[at] + 1]++;
  for (let score = 0; score <= MAX_SCORE; score++) firsts[score + 1] += firsts[score];
  const order = new Int32Array(scores.length);
  for (let at = 0; at < scores.length; at++) order[firsts[scores[at]]++] = at;
  return order;
}

/** Fills `beam` with the first candidates in `order` whose hashes are not in `seen`, which forgets on a collision. */
function select(beam: Level, candidates: Level, order: Int32Array, seen: Int32Array): void {
  const { states } = candidates;
  for (let at = 0; at < order.length && beam.count < beam.moves.length; at++) {
    const candidate = order[at];
    let hash = 1;
    for (const column of states) hash = Math.imul((hash ^ (hash >>> 15)) + column[candidate], 0x9e3779b1);
    if (seen[hash >>> (32 - SEEN_BITS)] === hash) continue;
    seen[hash >>> (32 - SEEN_BITS)] = hash;
    for (let table = 0; table < states.length; table++) beam.states[table][beam.count] = states[table][candidate];
    beam.parents[beam.count] = candidates.parents[candidate];
    beam.moves[beam.count++] = candidates.moves[candidate];
  }
}

/**
 * Up to `wanted` short ways through the phase, in order of length, as `starts` are. `next` makes the next phase's start
 * from one, or refuses it.
 */
export function* search(
  { tables, moveCount, width }: PhaseTables,
  starts: readonly Start[],
  wanted: number,
  next: (turns: Turn[]) => Start | undefined,
): Work<Start[]> {
  const found: Start[] = [];
  const followers = followersAmong(TURNS, moveCount);
  const seen = new Int32Array(1 << SEEN_BITS);
  const candidates = createLevel(
    tables,
    width * moveCount + starts.reduce((sum, { states }) => sum + states.length, 0),
  );
  const beams = [createLevel(tables, 0)];
  const turnsTo = ({ parents, moves }: Level, at: number, depth: number): Turn[] =>
    moves[at] === NO_MOVE
      ? [...starts[parents[at]].turns]
      : [...turnsTo(beams[depth], parents[at], depth - 1), TURNS[moves[at]]];

  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const progress = depth / (depth + HALFWAY_DEPTH);
    candidates.count = 0;
    // A longer way through the earlier phases joins later, so that all in the beam are of one length.
    for (const [index, start] of starts.entries()) {
      if (start.turns.length === starts[0].turns.length + depth) addStart(candidates, start, index);
    }
    addChildren(candidates, beams[depth], tables, followers);
    yield progress;
    const scores = scoresOf(candidates, tables);
    const order = orderOf(scores);
    let arrived = 0;
    for (; arrived < order.length && !scores[order[arrived]]; arrived++) {
      const start = next(turnsTo(candidates, order[arrived], depth));
      if (start && found.push(start) === wanted) return found;
      yield progress;
    }
    if (found.length && starts[0].turns.length + depth >= found[0].turns.length + MAX_SURPLUS) break;
    beams.push(createLevel(tables, width));
    select(beams[depth + 1], candidates, order.subarray(arrived), seen);
    yield progress;
  }
  return found;
}
