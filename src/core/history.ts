import { deepFreeze } from './data.js';
import type { GameTypes } from './game.js';

/** A board and the moves played on it, with those taken back kept for redo. */
export class History<T extends GameTypes> {
  /** Moves past the cursor are the redo. */
  readonly log: T['move'][] = [];
  readonly #steps: T['step'][] = [];
  /** For each place in the log, whether its step was automatic when it was last played. */
  readonly #automatic: boolean[] = [];
  #count = 0;
  #state?: T['state'];

  constructor(readonly board: T['board']) {}

  get cursor(): number {
    return this.#steps.length;
  }

  get count(): number {
    return this.#count;
  }

  get state(): T['state'] {
    return (this.#state ??= deepFreeze(this.board.snapshot()));
  }

  /** Where an undo would leave the cursor: before the latest step that somebody asked for, or -1. */
  get undoPoint(): number {
    let point = this.cursor - 1;
    while (this.#steps[point]?.automatic) point--;
    return point;
  }

  /** Whether the next step of the redo is one that nobody asked for. */
  get automaticAhead(): boolean {
    return this.cursor < this.log.length && this.#automatic[this.cursor];
  }

  /** Plays a new move. That discards the redo, unless nobody asked for the move. */
  play(move: T['move']): T['step'] | undefined {
    const { cursor, automaticAhead } = this;
    const step = this.#apply(move);
    if (!step) return undefined;
    const redo = this.log.splice(cursor, Infinity, deepFreeze(step.move));
    // The new step has already overwritten what was known of the first of them.
    const wasAutomatic = (index: number): boolean => (index === 0 ? automaticAhead : this.#automatic[cursor + index]);
    if (step.automatic) this.#keepAsRedo(redo.filter((_, index) => !wasAutomatic(index)));
    return step;
  }

  forward(): T['step'] | undefined {
    return this.cursor < this.log.length ? this.#apply(this.log[this.cursor]) : undefined;
  }

  back(): T['step'] | undefined {
    const step = this.#steps.pop();
    if (step) {
      this.board.revert(step);
      this.#count -= step.count;
      this.#state = undefined;
    }
    return step;
  }

  setRedo(moves: readonly T['move'][]): void {
    this.log.length = this.cursor;
    for (const move of moves) this.log.push(move);
  }

  /** Makes a redo of as many of `moves` as can still be played. */
  #keepAsRedo(moves: T['move'][]): void {
    const { cursor } = this;
    for (const move of moves) if (!this.play(move) || this.board.solved) break;
    while (this.cursor > cursor) this.back();
  }

  #apply(move: T['move']): T['step'] | undefined {
    const step = this.board.play(move);
    if (step) {
      this.#automatic[this.cursor] = !!step.automatic;
      this.#steps.push(step);
      this.#count += step.count;
      this.#state = undefined;
    }
    return step;
  }
}
