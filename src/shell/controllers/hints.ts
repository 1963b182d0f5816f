import { InputError } from '../../core/errors.js';
import { type MoveFinder, Planner, type Solution } from '../../core/planner.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { TaskQueue } from '../../core/task-queue.js';
import type { Host, OnNewMatch } from '../host.js';
import { SolverRunner } from '../solver-runner.js';
import type { View } from '../view.js';
import type { Notices } from './notices.js';
import type { PlayState } from './play-state.js';

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly moveFinder: MoveFinder<T>;
  readonly state: Pick<PlayState<T>, 'match' | 'covered' | 'values'>;
  /** The deals that are under way. */
  readonly dealing: Pick<TaskQueue, 'busy' | 'idle'>;
  readonly view: () => Pick<View<T>, 'hint' | 'speed'> | undefined;
  readonly announce: (words: string) => void;
  readonly showProgress: (fraction?: number) => void;
  readonly notices: Pick<Notices<T>, 'shown' | 'dismiss' | 'fail'>;
}

/** Hints, solutions and automatic play for the match in play. It shows them, and reports a solver that won't load. */
export class Hints<T extends PuzzleTypes> {
  /** The fewest moves that would have won, once the game is won and that is known. */
  fewestMoves?: number;
  readonly #runner: SolverRunner;
  #planner?: Planner<T>;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    // The search for the fewest moves must not put a bar over the finished picture.
    this.#runner = new SolverRunner((fraction) => needs.showProgress(needs.state.match?.ending ? undefined : fraction));
    // A tag that is only being moved is back by then.
    host.addController({ hostDisconnected: () => queueMicrotask(() => host.isConnected || this.stop()) });
    needs.onNewMatch(({ match, signal }) => {
      this.stop();
      this.fewestMoves = undefined;
      this.#planner = new Planner(match, needs.moveFinder, (search) => this.#runner.until(search));
      const ended = (): void => {
        this.stop();
        if (match.ending === 'won') void this.#findFewestMoves();
      };
      match.subscribe({ paused: () => this.stop(), ended }, signal);
    });
  }

  get solving(): boolean {
    return !!this.#planner?.solving;
  }

  stop(): void {
    this.#planner?.stop();
  }

  /** Also ends the workers that no other tag uses. */
  release(): void {
    this.stop();
    this.#runner.release();
  }

  hint(): Promise<T['move'] | null> {
    const { state, view, announce } = this.needs;
    return this.#ask(async (planner) => {
      const move = state.covered ? null : await planner.hint();
      if (planner !== this.#planner) return null;
      const told = move === null ? undefined : view()?.hint(move);
      if (told) announce(told);
      return move;
    });
  }

  solution(): Promise<Solution<T['move']> | null> {
    return this.#ask((planner) => planner.solution());
  }

  async solve(): Promise<void> {
    const { state, view } = this.needs;
    await this.#ask(async (planner) => {
      if (state.covered) return;
      this.host.requestUpdate();
      await planner.solve(() => view()?.speed ?? 1);
    });
    this.host.requestUpdate();
  }

  async #findFewestMoves(): Promise<void> {
    const planner = this.#planner;
    // The win message does without it, so a failure here is nobody's concern.
    const fewest = this.host.isConnected ? await planner?.fewestMoves().catch(() => undefined) : undefined;
    if (planner !== this.#planner) return;
    this.fewestMoves = fewest;
    this.host.requestUpdate();
  }

  async #ask<Result>(question: (planner: Planner<T>) => Promise<Result>): Promise<Result | null> {
    const { dealing, notices, view } = this.needs;
    if (dealing.busy) await dealing.idle();
    try {
      if (notices.shown?.code === 'load') notices.dismiss();
      this.#planner?.useMethod(this.needs.state.values.method);
      return this.#planner ? await question(this.#planner) : null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notices.fail(error, true);
      return null;
    } finally {
      if (!this.host.isConnected && !view()) this.#runner.release();
    }
  }
}
