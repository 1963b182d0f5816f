import { canonical } from './data.js';
import type { GameTypes } from './game.js';
import type { Match } from './match.js';
import { digest } from './random.js';

/** The deals on which the player has been shown the way. Starting one again doesn't make a win on it clean. */
export class HelpedDeals {
  readonly #deals = new Set<string>();

  /** `fixedBy` names the options that decide a deal whatever its seed. */
  constructor(private readonly fixedBy: readonly string[]) {}

  nameOf<T extends GameTypes>({ deal: { options, seed } }: Match<T>): string {
    return digest(canonical([options, this.fixedBy.some((name) => name in options) || seed]));
  }

  add(deals: readonly string[]): void {
    for (const deal of deals) this.#deals.add(deal);
  }

  clear(): void {
    this.#deals.clear();
  }

  /** Marks a match that is on such a deal, and notes its deal if it comes to be one. */
  watch<T extends GameTypes>(match: Match<T>): void {
    const deal = this.nameOf(match);
    // A win that stands is not spoilt by what the player looked at afterwards.
    if (this.#deals.has(deal) && !match.completed) match.noteHelp();
    match.subscribe({ helped: () => this.#deals.add(deal) });
  }
}
