import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import { warn } from '../log.js';

// Every bigint here came from a JavaScript number.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

export const connectionTo = (url: string): pg.ClientConfig => ({
  connectionString: url,
  application_name: 'puzzle-server',
  keepAlive: true,
  // A database that has gone silent must fail a request, not hold it for ever.
  connectionTimeoutMillis: 5000,
  query_timeout: 30_000,
});

export function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool(connectionTo(url));
  const lost = (error: Error): void => warn('A connection to the database was lost.', error);
  // The pool reports for idle connections, and those in use report for themselves.
  pool.on('error', lost).on('connect', (client) => client.on('error', lost));
  return new PostgresDialect({ pool });
}
