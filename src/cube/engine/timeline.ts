import { clamp } from '../../core/data.js';
import type { Match } from '../../core/match.js';
import { expand } from './algorithm.js';
import type { CubeTypes } from './game.js';
import { parse } from './notation.js';
import type { CubeOptions } from './options.js';
import { spellAsWritten } from './turn.js';

/** The turns of `alg`, one by one as its author wrote them. */
export const turnsOf = (options: CubeOptions): string[] =>
  options.alg ? expand(parse(options.alg, options)).map(spellAsWritten) : [];

/** The turns of `alg`, and how far along them a match is. The learner may leave them by turns of their own. */
export class Timeline {
  readonly turns: readonly string[];
  readonly #match: Match<CubeTypes>;
  /** How many moves at the start of the match's log are the timeline's. */
  #shared = 0;

  constructor(match: Match<CubeTypes>) {
    const { history } = match;
    const turns = (this.turns = turnsOf(match.deal.options));
    this.#match = match;
    while (this.#shared < turns.length && history.log[this.#shared] === turns[this.#shared]) this.#shared++;
    if (turns.length && this.#shared === history.log.length) this.seek(history.cursor);
    match.subscribe({
      stepped: ({ kind, by, step }) => {
        if (kind !== 'play') return;
        const before = history.cursor - 1;
        const due = by === 'player' && before <= this.#shared ? turns[before] : undefined;
        // A learner who makes the very turn that is due is following the lesson.
        this.#shared = due && match.board.stepOf(due).move === step.move ? before + 1 : Math.min(this.#shared, before);
      },
    });
  }

  /** How many of the turns the cube shows. */
  get step(): number {
    return Math.min(this.#match.history.cursor, this.#shared);
  }

  /** Whether the learner has left them by turns of their own. */
  get strayed(): boolean {
    return this.turns.length > 0 && this.#match.history.cursor > this.#shared;
  }

  /** Shows the first `step` turns, and drops any that the learner made. */
  seek(step: number): void {
    const { turns } = this;
    const shared = this.#shared;
    if (!turns.length) return;
    this.#shared = turns.length;
    this.#match.jumpTo(turns, clamp(step, 0, turns.length), shared);
  }
}
