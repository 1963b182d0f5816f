import { type Problem, messageOf } from '../../core/errors.js';
import { LoadOnce } from '../../core/load-once.js';
import { TaskQueue } from '../../core/task-queue.js';
import { type Host, whileConnected } from '../host.js';
import { leftCopies } from './stopgap.js';
import { FIRST_DATABASE, SHELF_DATABASE } from './types.js';

export type Store = typeof import('./store/store.js');

/** Storage that doesn't answer must not keep a puzzle from being dealt. */
const PATIENCE = 4000;

const script = new LoadOnce<Store>(() => import('./store/store.js'));

async function isAnythingStored(): Promise<boolean> {
  // In a sandboxed frame, Chromium's databases() leaves a rejection that can't be caught.
  if (origin === 'null') throw new DOMException('The page has no origin.', 'SecurityError');
  if (leftCopies().length) await (await script.load()).collectCopies();
  const databases = await indexedDB.databases?.();
  return databases?.some(({ name }) => name === FIRST_DATABASE || name === SHELF_DATABASE) ?? true;
}

interface Needs {
  readonly fail: (problem: Problem) => void;
  /** What could not be read in time, or at all, may be there now. */
  readonly recovered: () => void;
}

/** Runs one tag's storage work in turn. Nothing here rejects: the first failure is reported, and play goes on. */
export class StorageQueue {
  /** Set from a failed write until a game has been written. */
  unkept = false;
  /** Set from a failed or late read until one works. */
  unread = false;
  readonly #queue = new TaskQueue();
  #warmed = false;
  #overdue = false;
  #recoveries = 0;
  #complained = false;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs,
  ) {
    whileConnected(host, (signal) => {
      // After the listeners that have something to write at the last moment.
      const listen = (): void =>
        addEventListener('pagehide', ({ persisted }) => persisted && script.value?.freeze(), { signal });
      queueMicrotask(listen);
    });
  }

  /** Fetches the script, so that it is there for the first move. */
  prepare(): void {
    void script.tryLoading();
  }

  /** Opens the databases ahead of a win, which must be written at once. */
  warmUp(): void {
    if (this.#warmed) return;
    this.#warmed = true;
    script
      .load()
      .then((store) => store.openAll())
      .catch(() => undefined);
  }

  /** Resolves to nothing where nothing is stored, and where storage fails or takes too long. */
  read<Result>(work: (store: Store) => Promise<Result>): Promise<Result | undefined> {
    if (this.#overdue) return Promise.resolve(undefined);
    const reading = this.#queue.add(async () => ((await isAnythingStored()) ? work(await script.load()) : undefined));
    return new Promise((resolve) => {
      const failed = (error: unknown): void => {
        // Storage that is forbidden or full holds nothing back that is worth waiting for.
        const refuses = ['SecurityError', 'QuotaExceededError'].includes((error as Error | null)?.name ?? '');
        this.#failed(error, refuses ? 'unkept' : 'unread');
        resolve(undefined);
      };
      const timer = setTimeout(() => {
        this.#overdue = true;
        failed(new Error('It did not answer.'));
      }, PATIENCE);
      const answered = (result?: Result): void => {
        this.#readAgain();
        resolve(result);
      };
      void reading.then(answered, failed).finally(() => {
        clearTimeout(timer);
        this.#overdue = false;
      });
    });
  }

  /** For work that only takes away. Like a read, and unlike a write, it makes no database where there is none. */
  async remove(work: (store: Store) => Promise<unknown>): Promise<void> {
    await this.read(work);
  }

  /** Resolves to whether it worked. Only a write `ofMoves` shows that there is room: others may have nothing to put. */
  write(work: (store: Store) => Promise<unknown>, ofMoves = false): Promise<boolean> {
    return this.#queue
      .add(async () => work(await script.load()))
      .then(
        () => {
          if (this.unkept) this.host.requestUpdate();
          this.unkept &&= !ofMoves;
          this.#readAgain();
          return true;
        },
        (error: unknown) => {
          this.#failed(error, 'unkept');
          return false;
        },
      );
  }

  /** Starts a write without waiting its turn, for a page that may be about to leave. One that waits must follow. */
  rush(work: (store: Store) => Promise<unknown>): void {
    if (script.value) work(script.value).catch(() => undefined);
  }

  #readAgain(): void {
    if (!this.unread) return;
    this.unread = this.#overdue = false;
    this.host.requestUpdate();
    // Ever later, as one part of storage may answer while another goes on failing.
    setTimeout(this.needs.recovered, 2 ** this.#recoveries++ * 100 - 100);
  }

  #failed(error: unknown, trouble: 'unkept' | 'unread'): void {
    const message = `This browser's storage is blocked or full, so games and scores are not kept. ${messageOf(error)}`;
    this[trouble] = true;
    this.host.requestUpdate();
    if (!this.#complained) this.needs.fail({ code: 'storage', message });
    this.#complained = true;
  }
}
