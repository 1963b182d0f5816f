// A Kysely driver for libsql. libsql doesn't reset a prepared statement that failed with SQLITE_BUSY, and later writes
// on that connection then seem to work but never commit. So the write lock is only ever taken by `exec`, each write is
// committed explicitly, and a connection is replaced after any unexpected failure.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';

const MAX_CACHED_STATEMENTS = 200;
const LOCK_TIMEOUT_MS = 3000;
/** Other processes may be migrating a large database. */
const OPEN_TIMEOUT_MS = 60_000;
const LOCK_RETRY_MS = 2;

const hasCode = (error: unknown, prefix: string): boolean =>
  String((error as { code?: unknown }).code).startsWith(prefix);

/** Waits for a lock with timers. SQLite's own `busy_timeout` would block the event loop. */
async function execWhenFree(database: Libsql.Database, sql: string, timeout: number): Promise<void> {
  for (const deadline = performance.now() + timeout; ; await sleep(LOCK_RETRY_MS)) {
    try {
      return void database.exec(sql);
    } catch (error) {
      if (!hasCode(error, 'SQLITE_BUSY') || performance.now() > deadline) throw error;
    }
  }
}

class SqliteConnection implements DatabaseConnection {
  /** Set after a failure that may have left a statement active. */
  broken = false;
  readonly #database: Libsql.Database;
  /** Kysely prepares each query anew, and the garbage collector doesn't see the memory that a statement holds. */
  readonly #statements = new Map<string, Libsql.Statement>();
  #lockTimeout: number;

  /** `firstTimeout` is for its first transaction. */
  constructor(file: string, firstTimeout: number) {
    this.#lockTimeout = firstTimeout;
    this.#database = new Libsql(file, { timeout: 0 });
  }

  async configure(): Promise<void> {
    const pragmas = ['journal_mode = wal', 'journal_size_limit = 16000000', 'synchronous = full', 'foreign_keys = on'];
    for (const pragma of pragmas) await execWhenFree(this.#database, `pragma ${pragma}`, OPEN_TIMEOUT_MS);
  }

  async begin(readOnly: boolean): Promise<void> {
    const timeout = this.#lockTimeout;
    this.#lockTimeout = LOCK_TIMEOUT_MS;
    await execWhenFree(this.#database, readOnly ? 'begin' : 'begin immediate', timeout);
  }

  commit(): void {
    if (this.broken) throw new Error('A statement of this transaction failed.');
    this.#guarded(() => this.#database.exec('commit'));
  }

  rollback(): void {
    // SQLite rolls back by itself after some errors, such as a full disk.
    if (this.#database.inTransaction) this.#guarded(() => this.#database.exec('rollback'));
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    // Outside a transaction, raw SQL is used only for pragmas, which can't run in one.
    const writes = !['SelectQueryNode', 'RawNode'].includes(query.query.kind);
    if (!writes || this.#database.inTransaction) return this.#run(query);
    await this.begin(false);
    try {
      const result = this.#run<Row>(query);
      this.commit();
      return result;
    } finally {
      this.rollback();
    }
  }

  streamQuery(): never {
    throw new Error('Streaming is not supported.');
  }

  close(): void {
    this.#statements.clear();
    try {
      // Statements that await garbage collection keep SQLite from doing this itself.
      this.#database.exec('pragma wal_checkpoint(truncate)');
    } catch {
      // On a full disk the log stays, and is read at the next start.
    }
    this.#database.close();
  }

  #run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    return this.#guarded(() => {
      const statement = this.#prepare(sql);
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    });
  }

  #prepare(sql: string): Libsql.Statement {
    const statements = this.#statements;
    const statement = statements.get(sql) ?? this.#database.prepare(sql);
    // The least recently used comes first.
    statements.delete(sql);
    statements.set(sql, statement);
    if (statements.size > MAX_CACHED_STATEMENTS) statements.delete(statements.keys().next().value!);
    return statement;
  }

  #guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      this.broken ||= !hasCode(error, 'SQLITE_CONSTRAINT');
      throw error;
    }
  }
}

/** One connection, which its users take in turn. */
class SqliteDriver implements Driver {
  #connection?: SqliteConnection;
  #queue = Promise.resolve();
  #release?: () => void;
  /** Only the process's first transaction, which is the migration's, waits long. */
  #firstTimeout = OPEN_TIMEOUT_MS;

  constructor(private readonly file: string) {}

  async init(): Promise<void> {}

  async acquireConnection(): Promise<SqliteConnection> {
    const previous = this.#queue;
    let release!: () => void;
    this.#queue = new Promise((resolve) => (release = resolve));
    await previous;
    this.#release = release;
    try {
      return this.#connection ?? (await this.#connect());
    } catch (error) {
      release();
      throw error;
    }
  }

  beginTransaction(connection: SqliteConnection, { accessMode }: TransactionSettings): Promise<void> {
    return connection.begin(accessMode === 'read only');
  }

  async commitTransaction(connection: SqliteConnection): Promise<void> {
    return Promise.resolve(connection.commit());
  }

  async rollbackTransaction(connection: SqliteConnection): Promise<void> {
    return Promise.resolve(connection.rollback());
  }

  async releaseConnection(connection: SqliteConnection): Promise<void> {
    try {
      if (connection.broken) await this.destroy();
    } finally {
      this.#release?.();
    }
  }

  destroy(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    return Promise.resolve(connection?.close());
  }

  async #connect(): Promise<SqliteConnection> {
    const connection = new SqliteConnection(this.file, this.#firstTimeout);
    this.#firstTimeout = LOCK_TIMEOUT_MS;
    await connection.configure().catch((error: unknown) => {
      connection.close();
      throw error;
    });
    return (this.#connection = connection);
  }
}

export const sqliteDialect = (file: string): Dialect => ({
  createDriver: () => new SqliteDriver(file),
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
