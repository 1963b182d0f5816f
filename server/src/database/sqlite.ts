import { type Dialect, SqliteAdapter, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';

const MOST_STATEMENTS = 200;

/** SQLite can take back a change of schema, so a crash needn't leave half a migration. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Kysely prepares each query anew, and the garbage collector doesn't see the memory that a statement holds. */
function reusingStatements(database: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close() {
      statements.clear();
      try {
        // Statements that await collection keep it from doing this itself. The one file is then all there is to copy.
        database.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // On a full disk the log stays, and is read at the next start.
      }
      database.close();
    },
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      // The one that has gone unused for longest comes first.
      statements.delete(sql);
      statements.set(sql, statement);
      if (statements.size > MOST_STATEMENTS) statements.delete(statements.keys().next().value!);
      return statement;
    },
  };
}

export function sqliteDialect(file: string): Dialect {
  const database = new Libsql(file);
  database.exec(`
    pragma busy_timeout = 3000;
    pragma journal_mode = wal;
    pragma journal_size_limit = 16000000;
    pragma synchronous = full;
    pragma foreign_keys = on;
  `);
  return new TransactionalDialect({ database: reusingStatements(database) });
}
