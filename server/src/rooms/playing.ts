import { inSlices } from '../../../src/core/util/data.js';
import type { Requests, SentMove } from '../../../src/core/online/protocol.js';
import { type JigsawMove, namedBy } from '../../../src/jigsaw/engine/moves.js';
import { Refused } from '../refusal.js';
import type { Hands, Occupant } from './hands.js';
import type { LogWriter } from './log-writer.js';
import type { Replica } from './replica.js';
import type { Round } from './round.js';

/** How often a process tries to store moves, when others keep getting there first. */
const MAX_TRIES = 20;

export interface Answer {
  readonly objections: Requests['moves'][1]['objections'];
  /** How long the moves took to play. */
  milliseconds: number;
}

export interface Submission {
  readonly guest: Occupant;
  readonly round: string;
  readonly moves: readonly SentMove[];
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/** Yields after each move, as one of 10,000 pieces takes milliseconds. It stops where the log is full, with fewer answers. */
function* attemptAll(round: Round, hands: Hands, submissions: readonly Submission[]): Generator<void, Answer[]> {
  const answers: Answer[] = [];
  for (const { guest, moves } of submissions) {
    const answer: Answer = { objections: [], milliseconds: 0 };
    for (const sent of moves) {
      if (round.isFull) return answers;
      const [joins, began] = [round.board.joins, performance.now()];
      const objection = round.attempt(sent, guest.member, (pieces) => hands.isHeldByOther(guest, pieces));
      if (objection) answer.objections.push([sent.id, objection]);
      if (round.board.joins > joins) hands.regroup();
      answer.milliseconds += performance.now() - began;
      yield;
    }
    answers.push(answer);
  }
  return answers;
}

/** Takes the pieces of the entries after the first `known` out of the hands that moved them. */
function putDown(round: Round, hands: Hands, submissions: readonly Submission[], known: number): void {
  const taken = new Map(round.entries.slice(known).map(([id, , move]) => [id, namedBy(move as JigsawMove)]));
  for (const { guest, moves } of submissions)
    for (const { id } of moves) hands.release(guest.seat, taken.get(id) ?? []);
}

/**
 * Plays moves, stores them, and only then answers. The key of the log settles a race between processes: the loser takes
 * its moves back, catches up, and tries again. Resolves to whether the log has grown.
 */
export async function commitMoves(
  replica: Replica,
  hands: Hands,
  writer: LogWriter,
  submissions: readonly Submission[],
): Promise<boolean> {
  const isCurrent = ({ round }: Submission): boolean => round === replica.round.head.id;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    // Read each time: a database that has gone back in time would take new moves after a gap.
    if (tries || !submissions.every(isCurrent)) await replica.readLatest();
    else await replica.readLog().catch(() => replica.readLatest());
    const { round } = replica;
    const [current, known] = [submissions.filter(isCurrent), round.entries.length];
    let answers: Answer[];
    try {
      answers = await inSlices(attemptAll(round, hands, current));
      const { tried } = round;
      if (tried.length && !(await writer.append(tried, tries > 0))) continue;
      round.keepTried();
    } finally {
      if (round.takeBackTried()) hands.regroup();
    }
    putDown(round, hands, current, known);
    await replica.storeResultIfWon();
    answers.forEach((answer, index) => current[index].resolve(answer));
    // To those that have been answered, this does nothing.
    if (answers.length < submissions.length)
      for (const late of submissions) late.reject(new Refused('round', 'That round is over. Enter the next.'));
    return round.entries.length > known;
  }
  throw new Refused('busy', 'Other processes kept changing that room. Send the moves again.');
}
