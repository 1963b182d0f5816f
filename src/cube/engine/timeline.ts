import { clamp } from '../../core/util/data.js';
import type { Match } from '../../core/game/match.js';
import { expand } from './algorithm.js';
import { REACH, isPartOf, stepsGained } from './following.js';
import type { CubeTypes } from './game.js';
import { turnsPlayed } from './lesson.js';
import { parse } from './notation.js';
import type { CubeOptions } from './options.js';
import { type Turn, spellAsWritten } from './turn.js';

/** After so many moves away from the algorithm, only undo or a step leads back, so that a move stays cheap. */
const MAX_STRAY_MOVES = 500;

/** The turns of `alg`, one by one as its author wrote them. */
export const turnsOf = (options: CubeOptions): string[] =>
  options.alg ? expand(parse(options.alg, options)).map(spellAsWritten) : [];

/** Where the learner stands after a move of their own. */
interface LearnerProgress {
  readonly step: number;
  /** The match's cursor when the cube last showed that step. */
  readonly reachedAt: number;
  readonly strayed: boolean;
}

/** The turns of `alg`, and how far along them a match is. The learner may follow or leave them by turns of their own. */
export class Timeline {
  readonly turns: readonly string[];
  readonly #match: Match<CubeTypes>;
  /** How many moves at the start of the match's log are the timeline's. */
  #shared = 0;
  /** By cursor, for the moves after those. */
  readonly #positions = new Map<number, LearnerProgress>();

  constructor(match: Match<CubeTypes>) {
    const { history } = match;
    const turns = (this.turns = turnsOf(match.deal.options));
    this.#match = match;
    if (!turns.length) return;
    while (this.#shared < turns.length && history.log[this.#shared] === turns[this.#shared]) this.#shared++;
    if (this.#shared === history.log.length) this.seek(history.cursor);
    else if (history.cursor > this.#shared) this.#follow();
    match.subscribe({
      stepped: ({ kind, step }) => {
        if (kind !== 'play') return;
        const before = history.cursor - 1;
        const due = before <= this.#shared ? turns[before] : undefined;
        this.#shared = due && match.board.stepOf(due).move === step.move ? before + 1 : Math.min(this.#shared, before);
        if (history.cursor > this.#shared) this.#follow();
      },
    });
  }

  /** How many of the turns the cube shows. */
  get step(): number {
    return this.#positionAt(this.#match.history.cursor).step;
  }

  /** Whether the learner has left them by turns of their own. Part of the turn that is due doesn't count. */
  get strayed(): boolean {
    return this.turns.length > 0 && this.#positionAt(this.#match.history.cursor).strayed;
  }

  /** The turn that comes next, unless the learner has left. */
  get due(): Turn | undefined {
    return this.strayed ? undefined : this.#turnsBetween(this.step, this.step + 1)[0];
  }

  /** Shows the first `step` turns, and drops any that the learner made. */
  seek(step: number): void {
    const { cursor } = this.#match.history;
    if (!this.turns.length) return;
    // The learner's own way to the present step is replaced first, so that the next one is shown as a turn.
    if (cursor > this.#shared && this.#positionAt(cursor).reachedAt === cursor) this.#jumpTo(this.step);
    this.#jumpTo(clamp(step, 0, this.turns.length));
  }

  #jumpTo(step: number): void {
    const shared = this.#shared;
    this.#shared = this.turns.length;
    this.#positions.clear();
    this.#match.jumpTo(this.turns, step, shared);
  }

  #positionAt(cursor: number): LearnerProgress {
    const step = Math.min(cursor, this.#shared);
    const own = cursor > step ? this.#positions.get(cursor) : undefined;
    return own ?? { step, reachedAt: step, strayed: cursor > step };
  }

  #turnsBetween(from: number, to: number): Turn[] {
    return this.turns.slice(Math.max(0, from), to).flatMap((move) => this.#match.board.stepOf(move).turns);
  }

  /** Notes where the latest move has led. */
  #follow(): void {
    const { history, board } = this.#match;
    const { cursor } = history;
    const { step, reachedAt } = this.#positionAt(cursor - 1);
    const made = cursor - reachedAt > MAX_STRAY_MOVES ? undefined : turnsPlayed(this.#match, reachedAt);
    const ahead = this.#turnsBetween(step, step + REACH);
    const gained = made && stepsGained(board.cube, made, ahead, this.#turnsBetween(step - REACH, step));
    this.#positions.set(
      cursor,
      gained === undefined
        ? { step, reachedAt, strayed: !made || !isPartOf(made, ahead, board.cube.size) }
        : { step: step + gained, reachedAt: cursor, strayed: false },
    );
  }
}
