import { canonical } from '../../core/data.js';
import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { digest } from '../../core/random.js';
import type { Outcome, Statistics } from '../../core/statistics.js';
import { loadChunk } from '../../core/chunks.js';
import type { OnNewMatch } from '../host.js';
import type { StorageQueue } from './storage-queue.js';
import type { PlaceKeys, StoredScore } from './types.js';

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly today: () => string;
  readonly saves: { readonly keys?: PlaceKeys; gameOf(match: Match<T>): string };
  readonly storage: StorageQueue;
  /** The score rows that are wins. The first release kept nothing else of them. */
  readonly wins: () => Promise<StoredScore[]>;
}

const loadStatistics = () => loadChunk('the statistics', () => import('../../core/statistics.js'));

/** Notes each game that is begun or won. The notes outlive the games, and the statistics come from them. */
export class Outcomes<T extends PuzzleTypes> {
  /** Those that are not in store, each with the key of its place. */
  readonly #unstored = new Map<Outcome, string | undefined>();
  /** Of the game in play. */
  #event?: string;

  constructor(private readonly needs: Needs<T>) {
    needs.onNewMatch(({ match, origin, label }) => {
      const { options } = match.deal;
      const event = (this.#event = options.inspection ? digest(canonical(options)) : undefined);
      if (match.sandbox || match.shared || match.completed) return;
      const day = label.series && label.picks.date;
      const about = () => ({ game: needs.saves.gameOf(match), at: Date.now(), day, image: label.picks.image });
      let begun = origin === 'restored';
      // With no end, so that a win still counts where a listener to its last move has dealt again.
      match.subscribe({
        stepped: ({ step }) => {
          if (begun || !step.count) return;
          begun = true;
          this.#note({ ...about(), kind: 'begun', onItsDay: !!day && day === needs.today() });
        },
        ended: (ending) => {
          if (ending === 'won')
            this.#note({ ...about(), kind: 'won', elapsed: match.elapsed, assisted: match.assisted, event });
        },
      });
    });
  }

  async all(): Promise<Outcome[]> {
    const { storage, saves, wins } = this.needs;
    const { keys } = saves;
    const unstored = [...this.#unstored].flatMap(([outcome, place]) => (place === keys?.key ? outcome : []));
    const noted = [...((keys && (await storage.read((store) => store.readOutcomes(keys)))) ?? []), ...unstored];
    return (await loadStatistics()).withOlderWins(noted, await wins());
  }

  async statistics(): Promise<Statistics> {
    const { statisticsOf } = await loadStatistics();
    return statisticsOf(await this.all(), this.needs.today(), this.#event);
  }

  forget(): void {
    this.#unstored.clear();
  }

  #note(outcome: Outcome): void {
    const { storage, saves } = this.needs;
    const place = saves.keys?.key;
    this.#unstored.set(outcome, place);
    if (!place) return;
    if (outcome.kind === 'won') storage.rush((store) => store.keepOutcome(place, outcome));
    void storage
      .write((store) => store.keepOutcome(place, outcome))
      .then((worked) => worked && this.#unstored.delete(outcome));
  }
}
