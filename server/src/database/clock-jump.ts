// Data expires by the date, so a wrong system clock could delete all of it. A jump of the clock is therefore believed
// only as fast as the server's own running time bears it out.
import { DAY } from '../limits.js';

/** A server may simply have been off for this long. */
const MAX_TRUSTED_JUMP = 7 * DAY;
/** After a larger jump, the trusted time runs this many times as fast until it has caught up. */
const CATCH_UP_RATE = 2;

export class ClockJumpGuard {
  /** The last time that was beyond doubt, and the process's running time then. */
  #last?: { time: number; uptime: number };

  /** `stored` is the time that the database trusts, and `system` the clock's. */
  check(stored: number, system: number, uptime: number): { now: number; jumped: boolean } {
    const jumped = system - stored > MAX_TRUSTED_JUMP;
    if (!jumped || !this.#last) this.#last = { time: jumped ? stored : Math.max(stored, system), uptime };
    const caughtUp = this.#last.time + (uptime - this.#last.uptime) * CATCH_UP_RATE;
    return { now: Math.floor(Math.min(system, caughtUp)), jumped };
  }
}
