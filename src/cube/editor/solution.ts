import { Match } from '../../core/match.js';
import { type RecordOf, toRecord } from '../../core/record.js';
import type { Ask } from '../../core/solver.js';
import type { ViewHost } from '../../shell/view.js';
import { type CubeTypes, cubeGame } from '../engine/game.js';
import { restOfLesson } from '../engine/lesson.js';
import { moveFinder } from '../engine/move-finder.js';
import { sizeOf } from '../engine/position.js';
import { wordsOf } from '../view/coach.js';

/**
 * The record of a lesson that solves some facelets, or nothing if they are solved. With its `alg` it is a sandbox, and
 * so can neither win nor rank. Under the beginner's method each line has its reason as a comment.
 */
export async function lessonFor(
  host: ViewHost<CubeTypes>,
  position: string,
  ask: Ask,
): Promise<RecordOf<CubeTypes> | undefined> {
  const deal = { ...host.match.deal, options: { size: sizeOf(position), position } };
  const match = new Match(cubeGame, deal);
  if (match.board.solved) return undefined;
  const { moves } = await moveFinder.find(match, 'solution', ask, host.values.method);
  let left = moves.length;
  const lines = restOfLesson(match)?.flatMap((step, index, steps) => {
    const turns = step.moves.slice(0, Math.max(0, left));
    const [stage, piece, why] = wordsOf(host, step).map((words) => words.replace(/\s+/g, ' '));
    const heading = step.stage === steps[index - 1]?.stage ? '' : `// ${stage}\n`;
    left -= turns.length;
    return turns.length ? `${heading}${turns.join(' ')} // ${step.pieces.length === 1 ? `${piece}: ` : ''}${why}` : [];
  });
  const alg = lines?.join('\n') ?? moves.join(' ');
  return toRecord(new Match(cubeGame, { ...deal, options: { ...deal.options, alg } }));
}
