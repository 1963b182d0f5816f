import { type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames, openDB } from 'idb';

export type Transaction<Schema extends DBSchema> = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

/** What browsers say of a connection that they have closed, as iOS does without an event. */
const LOST_CONNECTION = ['InvalidStateError', 'UnknownError'];

const unfinished = new Set<{ abort(): void }>();
/** While the page is frozen in the back/forward cache, a promise of its return. */
let away: Promise<void> | undefined;

function abandon(transaction: { abort(): void }): void {
  unfinished.delete(transaction);
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed, which needs no more of this page.
  }
}

/** In Safari, a transaction that a frozen page has left open blocks the database for every other page of the site. */
export function freeze(): void {
  if (away) return;
  away = new Promise((resume) => addEventListener('pageshow', () => resume((away = undefined)), { once: true }));
  unfinished.forEach(abandon);
}

/** Commits now, so that the `requests` are finished even if the page is unloaded before it hears back. */
export function committed(transaction: { commit(): void }, requests: Promise<unknown>[]): Promise<unknown> {
  transaction.commit();
  return Promise.all(requests);
}

/** One database. It stays at version 1, as a page with an older script can't open a later one. */
export class Connection<Schema extends DBSchema> {
  #opening?: Promise<IDBPDatabase<Schema>>;

  constructor(
    private readonly name: string,
    private readonly create: (database: IDBPDatabase<Schema>) => void,
  ) {}

  /** Runs `work` in one transaction. It runs again after a lost connection, and after the page has been frozen. */
  async transact<Result>(
    names: StoreNames<Schema>[],
    work: (transaction: Transaction<Schema>) => Promise<Result>,
  ): Promise<Result> {
    for (let reconnected = false; ;) {
      let transaction: Transaction<Schema> | undefined;
      try {
        const database = await this.open();
        while (away) await away;
        transaction = database.transaction(names, 'readwrite');
        unfinished.add(transaction);
        return (await Promise.all([transaction.done, Promise.resolve(transaction).then(work)]))[1];
      } catch (error) {
        if (transaction && !unfinished.has(transaction)) continue;
        // Work that threw half-way must not be committed.
        if (transaction) abandon(transaction);
        if (reconnected || !LOST_CONNECTION.includes((error as Error | null)?.name ?? '')) throw error;
        reconnected = true;
        this.#close();
      } finally {
        if (transaction) unfinished.delete(transaction);
      }
    }
  }

  /** As `transact`, unless there is no such database: a visitor who only looks has nothing stored. */
  async transactIfAny<Result>(
    names: StoreNames<Schema>[],
    work: (transaction: Transaction<Schema>) => Promise<Result>,
  ): Promise<Result | undefined> {
    const existing = this.#opening ? undefined : await indexedDB.databases?.();
    return existing?.every(({ name }) => name !== this.name) ? undefined : this.transact(names, work);
  }

  open(): Promise<IDBPDatabase<Schema>> {
    const close = (): void => this.#close();
    // It is `blocking` when another tab wants to delete it.
    this.#opening ??= openDB<Schema>(this.name, 1, { upgrade: this.create, blocking: close, terminated: close });
    this.#opening.catch(close);
    return this.#opening;
  }

  #close(): void {
    this.#opening?.then((database) => database.close()).catch(() => undefined);
    this.#opening = undefined;
  }
}
