// The database keeps the latest time that it trusts, from which the ages of its data are measured.
import { type RawBuilder, sql } from 'kysely';
import { warn } from '../log.js';
import { ClockJumpGuard } from './clock-jump.js';
import type { Database } from './schema.js';

/** The time to store as "last used". A clock that is behind must not make a thing look old. */
export function usedNow(): RawBuilder<number> {
  const now = sql.lit(Date.now());
  return sql`(select case when trusted_at > ${now} then trusted_at else ${now} end from puzzle_clock)`;
}

export class TrustedClock {
  readonly #guard = new ClockJumpGuard();

  constructor(private readonly db: Database) {}

  /** The time to measure ages from. It is never ahead of the system clock. */
  async now(): Promise<number> {
    const { trusted_at } = await this.db.selectFrom('puzzle_clock').select('trusted_at').executeTakeFirstOrThrow();
    const { now, jumped } = this.#guard.check(trusted_at, Date.now(), performance.now());
    if (jumped)
      warn('The clock is over a week ahead of the last run. Old data is kept for longer, in case it is wrong.');
    await this.db.updateTable('puzzle_clock').set({ trusted_at: now }).where('trusted_at', '<', now).execute();
    return now;
  }
}
