import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import { warn } from '../log.js';

const PATIENCE_MILLISECONDS = 20_000;

// Every bigint here came from a JavaScript number.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

export const connectionTo = (url: string): pg.ClientConfig => ({
  connectionString: url,
  application_name: 'puzzle-server',
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  connectionTimeoutMillis: 5000,
  // A process that is cut off must not keep a room locked.
  idle_in_transaction_session_timeout: PATIENCE_MILLISECONDS,
});

/**
 * Ends a connection whose query gets no answer. With pg's own timeout it would go back to the pool, perhaps in the
 * middle of a transaction, where later writes would seem to be stored and not be.
 */
export async function withDeadline<Result>(client: pg.Client, query: Promise<Result>): Promise<Result> {
  const timer = setTimeout(() => void client.end(), PATIENCE_MILLISECONDS);
  try {
    return await query;
  } finally {
    clearTimeout(timer);
  }
}

export function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool(connectionTo(url));
  const lost = (error: Error): void => warn('A connection to the database was lost.', error);
  // The pool reports for idle connections, and those in use report for themselves.
  pool.on('error', lost).on('connect', (client) => {
    const query = client.query.bind(client);
    client.on('error', lost);
    // Kysely uses no other form of it.
    client.query = ((text: string, values: unknown[]) => withDeadline(client, query(text, values))) as typeof query;
  });
  return new PostgresDialect({ pool });
}
