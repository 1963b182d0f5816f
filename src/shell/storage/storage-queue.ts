import { type Problem, messageOf } from '../../core/util/errors.js';
import { Lazy } from '../../core/util/lazy.js';
import { TaskQueue } from '../../core/util/task-queue.js';
import { type Host, isSandboxed, isStorageForbidden } from '../host.js';
import { STORAGE_PREFIX } from './types.js';
import { keysLeftBehind } from './unload-backup.js';

export type Database = typeof import('./database/index.js');

/** Storage that doesn't answer must not keep a puzzle from being dealt. */
const READ_TIMEOUT_MS = 4000;

const database = new Lazy<Database>('saved games', () => import('./database/index.js'));

async function isAnythingStored(): Promise<boolean> {
  // In a sandboxed frame, Chromium's databases() leaves a rejection that can't be caught.
  if (isSandboxed()) throw new DOMException('The page has no origin.', 'SecurityError');
  if (keysLeftBehind(STORAGE_PREFIX).length) return true;
  return (await indexedDB.databases?.())?.some(({ name }) => name?.startsWith(STORAGE_PREFIX)) ?? true;
}

interface Deps {
  readonly fail: (problem: Problem) => void;
  /** What could not be read in time, or at all, may be there now. */
  readonly recovered: () => void;
}

/** Runs one tag's storage work in order. Nothing here rejects: the first failure is reported, and play goes on. */
export class StorageQueue {
  /** Set from a failed write until a game has been written. */
  writeFailed = false;
  /** Set from a failed or late read until one works. */
  readFailed = false;
  readonly #queue = new TaskQueue();
  #timedOut = false;
  #recoveries = 0;
  #reported = false;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps,
  ) {}

  /** Fetches the script, so that it is there for the first move. */
  prefetch(): void {
    void database.prefetch();
  }

  /** Resolves to undefined where nothing is stored, and where storage fails or takes too long. */
  read<Result>(work: (database: Database) => Promise<Result>): Promise<Result | undefined> {
    if (this.#timedOut) return Promise.resolve(undefined);
    const reading = this.#ifAnythingStored(work);
    return new Promise((resolve) => {
      const failed = (error: unknown): void => {
        // Storage that is forbidden or full holds nothing that is worth waiting for.
        const refuses =
          ['SecurityError', 'QuotaExceededError'].includes((error as Error | null)?.name ?? '') || isStorageForbidden();
        this.#failed(error, refuses ? 'writeFailed' : 'readFailed');
        resolve(undefined);
      };
      const timer = setTimeout(() => {
        this.#timedOut = true;
        failed(new Error('It did not answer.'));
      }, READ_TIMEOUT_MS);
      const answered = (result?: Result): void => {
        this.#recover();
        resolve(result);
      };
      void reading.then(answered, failed).finally(() => {
        clearTimeout(timer);
        this.#timedOut = false;
      });
    });
  }

  /** For work that only deletes. Like a read, and unlike a write, it creates no database. */
  async remove(work: (database: Database) => Promise<unknown>): Promise<void> {
    // Nobody waits for storage that has not answered, but the work must still be done when it does.
    if (this.#timedOut) this.#ifAnythingStored(work).catch((error: unknown) => this.#failed(error, 'writeFailed'));
    else await this.read(work);
  }

  /** Resolves to whether it worked. Only a write `ofMoves` shows that there is room, as others may have nothing to put. */
  async write(work: (database: Database) => Promise<unknown>, ofMoves = false): Promise<boolean> {
    try {
      await this.#queue.add(async () => work(await database.load()));
    } catch (error) {
      this.#failed(error, 'writeFailed');
      return false;
    }
    if (this.writeFailed) this.host.requestUpdate();
    this.writeFailed &&= !ofMoves;
    this.#recover();
    return true;
  }

  /** For work whose caller must know why it failed. Unlike the rest, it rejects. */
  run<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#queue.add(work);
  }

  /** Starts a write ahead of the queue, for a page that may be about to leave. A queued one must follow. */
  writeNow(work: (database: Database) => Promise<unknown>): void {
    if (database.value) work(database.value).catch(() => undefined);
  }

  #ifAnythingStored<Result>(work: (database: Database) => Promise<Result>): Promise<Result | undefined> {
    return this.#queue.add(async () => ((await isAnythingStored()) ? work(await database.load()) : undefined));
  }

  #recover(): void {
    if (!this.readFailed) return;
    this.readFailed = this.#timedOut = false;
    this.host.requestUpdate();
    // With backoff, as one part of storage may answer while another goes on failing.
    setTimeout(this.deps.recovered, 2 ** this.#recoveries++ * 100 - 100);
  }

  #failed(error: unknown, failure: 'writeFailed' | 'readFailed'): void {
    const message = `This browser's storage is blocked or full, so games and scores are not kept. ${messageOf(error)}`;
    this[failure] = true;
    this.host.requestUpdate();
    if (!this.#reported) this.deps.fail({ code: 'storage', message });
    this.#reported = true;
  }
}
