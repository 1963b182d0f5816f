import { Assistant, type Solution } from '../core/assistant.js';
import { InputError } from '../core/errors.js';
import type { Change, Match } from '../core/match.js';
import type { PuzzleTypes } from '../core/puzzle.js';
import type { Runtime } from './runtime.js';
import { SolverRunner } from './solver-runner.js';

/** Puts the assistant of the match in play on the page: it shows hints, and reports a solver that won't load. */
export class Helper<T extends PuzzleTypes> {
  /** The fewest moves that would have won, once the game is won and that is known. */
  fewestMoves?: number;
  readonly runner: SolverRunner;
  readonly #runtime: Runtime<T>;
  #assistant?: Assistant<T>;

  constructor(runtime: Runtime<T>) {
    this.#runtime = runtime;
    // The search for the fewest moves must not put a bar over the finished picture.
    this.runner = new SolverRunner((progress) => runtime.showProgress(runtime.match?.ending ? undefined : progress));
  }

  get solving(): boolean {
    return !!this.#assistant?.solving;
  }

  follow(match: Match<T>): void {
    this.stop();
    this.fewestMoves = undefined;
    this.#assistant = new Assistant(match, this.#runtime.definition.advisor, (signal) => this.runner.until(signal));
  }

  boardChanged(change?: Change<T>): void {
    this.#assistant?.boardChanged(change);
  }

  stop(): void {
    this.#assistant?.stop();
  }

  hint(): Promise<T['move'] | null> {
    const runtime = this.#runtime;
    return this.#ask(async (assistant) => {
      const move = runtime.covered ? null : await assistant.hint();
      if (assistant !== this.#assistant) return null;
      const told = move === null ? undefined : runtime.surface?.view?.hint(move);
      if (told) runtime.announce(() => told);
      return move;
    });
  }

  solution(): Promise<Solution<T['move']> | null> {
    return this.#ask((assistant) => assistant.solution());
  }

  async solve(): Promise<void> {
    const { element } = this.#runtime;
    await this.#ask(async (assistant) => {
      if (this.#runtime.covered) return;
      element.requestUpdate();
      await assistant.solve(() => this.#runtime.surface?.view?.speed ?? 1);
    });
    element.requestUpdate();
  }

  async findFewestMoves(): Promise<void> {
    const assistant = this.#assistant;
    // The win message does without it, so a failure here is nobody's concern.
    const fewest = this.#runtime.element.isConnected
      ? await assistant?.fewestMoves().catch(() => undefined)
      : undefined;
    if (assistant !== this.#assistant) return;
    this.fewestMoves = fewest;
    this.#runtime.element.requestUpdate();
  }

  async #ask<Result>(question: (assistant: Assistant<T>) => Promise<Result>): Promise<Result | null> {
    const { session, element } = this.#runtime;
    if (session.queue.busy) await session.queue.idle();
    try {
      if (this.#runtime.notice?.code === 'load') this.#runtime.notice = undefined;
      return this.#assistant ? await question(this.#assistant) : null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#runtime.failed(error, true);
      return null;
    } finally {
      if (!element.isConnected && !this.#runtime.surface) this.runner.release();
    }
  }
}
