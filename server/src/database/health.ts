import { warn } from '../log.js';
import type { Database } from './schema.js';

const HEALTH_MS = 500;

/** Makes a test of whether the database can store. Anybody may ask, so an answer lasts a moment. */
export function healthCheck(db: Database): () => Promise<boolean> {
  let answer: Promise<boolean> | undefined;
  const check = async (): Promise<boolean> => {
    const row = { id: 1, checked_at: Date.now() };
    try {
      await db
        .insertInto('health')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
      return true;
    } catch (error) {
      warn("The database can't store.", error);
      return false;
    } finally {
      setTimeout(() => (answer = undefined), HEALTH_MS).unref();
    }
  };
  return () => (answer ??= check());
}
