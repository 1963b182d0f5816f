import { same, sleep } from '../util/data.js';
import type { GameTypes } from '../game/game.js';
import type { Change, Match } from '../game/match.js';
import type { Ask } from './solver.js';

export interface Solution<Move> {
  moves: Move[];
  optimal: boolean;
}

/** A hint should come quickly. A solution may take its time to be short. */
export type Purpose = 'hint' | 'solution';

/** How a puzzle finds good moves. */
export interface MoveFinder<T extends GameTypes> {
  /** Moves from the present position. They may stop short of the end where the future is unknown, or for a hint. */
  find(
    match: Match<T>,
    purpose: Purpose,
    ask: Ask,
    method?: string,
  ): Solution<T['move']> | Promise<Solution<T['move']>>;
  /**
   * What takes the place of the `planned` move after another step was played instead, such as the
   * second half of a half turn. Without an answer the plan is dropped.
   */
  repairPlan?(planned: T['move'], step: T['step'], match: Match<T>): T['move'][] | undefined;
  /** The moves that a step amounts to, where a solution would take several for it. */
  split?(step: T['step']): readonly T['move'][];
  /** The fewest moves that win the deal, where that can be known. */
  fewestMoves?(match: Match<T>, ask: Ask): Promise<number | undefined>;
  /** Milliseconds between the moves of a short solution, as it is played. */
  readonly pace: number;
}

/** A long solution is hurried, so as to be played in about this time. */
const LONGEST_AUTOPLAY = 15_000;
const FRAME = 16;

interface Plan<Move> {
  /** The moves still to play, the next one last. */
  readonly stack: Move[];
  readonly purpose: Purpose;
  optimal: boolean;
}

/** Keeps a plan of good moves for one match, and gives it as hints, as a solution or by playing it. */
export class Planner<T extends GameTypes> {
  readonly #match: Match<T>;
  readonly #moveFinder: MoveFinder<T>;
  readonly #askUntil: (signal: AbortSignal) => Ask;
  // Solving afresh for every hint can go round in circles, so a plan is kept while the player follows it.
  #plan?: Plan<T['move']>;
  #searches: Partial<Record<Purpose, Promise<Plan<T['move']> | undefined>>> = {};
  #searchAbort = new AbortController();
  #autoplay?: symbol;
  #method?: string;

  constructor(match: Match<T>, moveFinder: MoveFinder<T>, askUntil: (signal: AbortSignal) => Ask) {
    this.#match = match;
    this.#moveFinder = moveFinder;
    this.#askUntil = askUntil;
    match.subscribe({ stepped: (change) => this.#boardChanged(change), jumped: () => this.#boardChanged() });
  }

  get solving(): boolean {
    return !!this.#autoplay;
  }

  /** Says how moves are to be found, where a puzzle has several ways. A plan made another way is dropped. */
  useMethod(method?: string): void {
    if (method === this.#method) return;
    this.#method = method;
    this.#plan = undefined;
    this.#cancelSearches();
  }

  async hint(): Promise<T['move'] | null> {
    if (!this.#match.open) return null;
    const plan = await this.#planFor('hint');
    return (this.#match.open && plan === this.#plan ? plan?.stack.at(-1) : null) ?? null;
  }

  /** Resolves to null if the game changes first. */
  async solution(): Promise<Solution<T['move']> | null> {
    if (this.#match.status === 'won') return { moves: [], optimal: true };
    const plan = await this.#planFor('solution');
    return plan && plan === this.#plan ? { moves: [...plan.stack].reverse(), optimal: plan.optimal } : null;
  }

  /** `speed` gives how many times the puzzle's pace to play at, which may change on the way. */
  async solve(speed = (): number => 1): Promise<void> {
    const autoplay = (this.#autoplay = Symbol());
    const continues = (): boolean => this.#autoplay === autoplay && this.#match.open;
    let interval = this.#moveFinder.pace;
    try {
      while (continues()) {
        const plan = await this.#planFor('solution');
        if (!plan) continue;
        if (!plan.stack.length) break;
        interval = Math.min(interval, LONGEST_AUTOPLAY / plan.stack.length);
        // No speed may crowd so many moves into a frame that the page stalls.
        const gap = Math.max(interval / speed(), Math.min(interval, 1));
        for (let due = 0; due < FRAME && continues() && this.#plan === plan && plan.stack.length; due += gap) {
          if (!this.#match.play(plan.stack.at(-1), 'solver')) return;
        }
        if (continues()) await sleep(Math.max(gap, FRAME));
      }
    } finally {
      if (this.#autoplay === autoplay) this.#autoplay = undefined;
    }
  }

  async fewestMoves(): Promise<number | undefined> {
    const { signal } = this.#searchAbort;
    return this.#unlessAborted(signal, () => this.#moveFinder.fewestMoves?.(this.#match, this.#askUntil(signal)));
  }

  /** Ends automatic play and every search. */
  stop(): void {
    this.#autoplay = undefined;
    this.#cancelSearches();
  }

  /** Keeps the plan if `change` was its next move, or can be made up for. */
  #boardChanged(change?: Change<T>): void {
    if (change?.by === 'solver' || change?.step.automatic) this.#cancelSearches();
    else this.stop();
    const plan = this.#plan;
    this.#plan = undefined;
    if (!plan || !change || change.kind === 'undo') return;
    for (const move of this.#moveFinder.split?.(change.step) ?? [change.step.move]) {
      const planned = plan.stack.pop();
      if (planned === undefined) return;
      if (same(planned, move)) continue;
      const instead = this.#moveFinder.repairPlan?.(planned, change.step, this.#match);
      if (!instead) return;
      plan.stack.push(...[...instead].reverse());
      plan.optimal = false;
    }
    if (plan.stack.length) this.#plan = plan;
  }

  #cancelSearches(): void {
    this.#searchAbort.abort();
    this.#searchAbort = new AbortController();
    this.#searches = {};
  }

  async #planFor(purpose: Purpose): Promise<Plan<T['move']> | undefined> {
    this.#match.assist();
    const { signal } = this.#searchAbort;
    const kept = this.#plan;
    if (kept && (purpose === 'hint' || kept.purpose === 'solution' || kept.optimal)) return kept;
    const search = (this.#searches[purpose] ??= this.#unlessAborted(signal, async () => {
      const { moves, optimal } = await this.#moveFinder.find(
        this.#match,
        purpose,
        this.#askUntil(signal),
        this.#method,
      );
      signal.throwIfAborted();
      this.#match.noteHelp();
      return (this.#plan = { stack: [...moves].reverse(), purpose, optimal });
    }));
    try {
      return await search;
    } finally {
      if (this.#searches[purpose] === search) delete this.#searches[purpose];
    }
  }

  async #unlessAborted<Result>(
    signal: AbortSignal,
    work: () => Promise<Result> | undefined,
  ): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}
