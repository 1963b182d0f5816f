import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Limits } from './limits.js';
import { Refused } from './refusal.js';

/** For each limit: the seconds that it is counted over, how many units make one, and what it counts. */
const RATES = {
  'player-requests': [60, 1, 'requests a minute from one player'],
  'player-moves': [10, 1, 'moves in ten seconds from one player'],
  'player-pieces': [60, 1, 'pieces of selections a minute from one player'],
  'player-rooms': [3600, 1, 'new rooms an hour from one player'],
  'socket-messages': [10, 1, 'messages in ten seconds on one connection'],
  'address-requests': [60, 1, 'requests a minute from one address'],
  'address-polls': [60, 1, 'looks for news a minute from one address'],
  'address-megabytes': [60, 1e6, 'megabytes a minute for one address'],
  'address-replay-seconds': [60, 1000, 'seconds of replay a minute for one address'],
  'address-pieces': [60, 1, 'pieces of selections a minute from one address'],
  'address-rooms': [3600, 1, 'new rooms an hour from one address'],
  'address-boards': [3600, 1, 'new boards an hour from one address'],
  'address-copied-moves': [86_400, 1, 'moves a day that one address brings into new rooms'],
  'address-counts': [86_400, 1, 'counted games a day from one address'],
  'address-sign-ins': [3600, 1, 'failed sign-ins an hour from one address'],
} as const satisfies Partial<Record<keyof Limits, unknown>>;

type Rate = keyof typeof RATES;

/** How much each player and address has asked of this process lately. */
export class Rates {
  readonly #counters = new Map<string, RateLimiterMemory>();

  constructor(private readonly limits: Limits) {
    for (const [rate, [duration, units]] of Object.entries(RATES))
      this.#counters.set(rate, new RateLimiterMemory({ duration, points: limits[rate as Rate] * units }));
  }

  /** Counts what has been done already. Resolves to the total so far. */
  async charge(rate: Rate, key: string, cost: number): Promise<number> {
    return (await this.#counters.get(rate)!.penalty(key, Math.ceil(cost))).consumedPoints;
  }

  /** Like `spend`, but resolves to whether it could. */
  trySpend(rate: Rate, key: string, cost = 1): Promise<boolean> {
    return this.spend(rate, key, cost).then(
      () => true,
      () => false,
    );
  }

  /** Refuses once the limit is used up. Any remaining allowance admits a request of any cost, or a large one could never pass. */
  async spend(rate: Rate, key: string, cost = 1): Promise<void> {
    const [, units, what] = RATES[rate];
    const before = (await this.charge(rate, key, cost)) - Math.ceil(cost);
    if (before >= this.limits[rate] * units)
      throw new Refused('busy', `The limit is ${this.limits[rate]} ${what} (${rate}). Try again later.`);
  }
}
