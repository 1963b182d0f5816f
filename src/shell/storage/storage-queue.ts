import { type Problem, messageOf } from '../../core/errors.js';
import { TaskQueue } from '../../core/task-queue.js';

/** Runs one tag's storage work in turn. The first failure is reported, and play goes on. */
export class StorageQueue {
  readonly #queue = new TaskQueue();
  #complained = false;

  constructor(private readonly fail: (problem: Problem) => void) {}

  attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    return this.#queue.add(work).catch((error: unknown) => {
      const message = `This browser's storage is blocked or full, so games and scores are not kept. ${messageOf(error)}`;
      if (!this.#complained) this.fail({ code: 'storage', message });
      this.#complained = true;
      return undefined;
    });
  }
}
