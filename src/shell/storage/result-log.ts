import type { PuzzleTypes } from '../../core/puzzle.js';
import { type BegunDay, dayPictureOf } from '../../core/session/day-picture.js';
import { dealId } from '../../core/session/helped-deals.js';
import { type NewMatch, hasScoreRow } from '../../core/session/new-match.js';
import { eventId, tableOf } from '../../core/session/puzzle-key.js';
import { type GameResult, type ScoreEntry, mergeResult } from '../../core/session/results.js';
import type { StorageQueue } from './storage-queue.js';

interface Deps {
  readonly storage: StorageQueue;
  readonly today: () => string;
  readonly player: () => string;
  /** Tells this tag from any other that has the same place. */
  readonly tagId: () => string;
  /** A game has a new row in the score table. */
  readonly scored: (game: string) => void;
}

/** The results of a tag's games. A `GameWriter` stores each with its game. Until then, or without storage, they are here. */
export class ResultLog {
  readonly #unsaved = new Map<string, { readonly place?: string; readonly result: GameResult }>();

  constructor(private readonly deps: Deps) {}

  /**
   * Records that a match is begun, won or scored. `place` is asked each time. Returns a function that records it as begun
   * without a move.
   */
  track<T extends PuzzleTypes>(
    { match, config, label, origin }: NewMatch<T>,
    game: string,
    place: () => string | undefined,
  ): () => void {
    const { today, player, scored } = this.deps;
    const { options } = match.deal;
    // Its win was made elsewhere, or has been recorded already.
    if (origin === 'loaded' && hasScoreRow(match)) return () => {};

    const day = label.series && label.picks.date;
    const solve = options.inspection
      ? { deal: dealId(match, config.puzzle.fixedBy), event: eventId(config.puzzle, options) }
      : {};
    const picture = day ? dayPictureOf(config) : undefined;
    const dayPicture = picture && { ...picture, tag: this.deps.tagId() };
    const record = (facts: Partial<GameResult>): void => {
      const table = tableOf(config, options);
      const { choice, image } = label.picks;
      const update = { game, table, choice, image, day, dayPicture, ...facts };
      const known = this.unsaved(game);
      this.#unsaved.set(game, { place: place(), result: mergeResult(known, { ...update, ...solve }) });
    };
    const row = (): ScoreEntry => {
      const { moves, elapsed, score, assisted } = match;
      return { moves, elapsed, score, assisted, options, player: player(), date: new Date().toISOString() };
    };
    let begun = origin === 'restored' && match.moves > 0;
    const begin = (): void => {
      if (!begun) record({ begunAt: Date.now(), onItsDay: !!day && day === today() });
      begun = true;
    };
    // With no signal, so that a win still counts where a listener to its last move has dealt again.
    match.subscribe({
      stepped: ({ step }) => {
        if (step.count) begin();
        // The row of a game that is played on after the win follows its score.
        if (match.continued) record({ score: row() });
      },
      ended: (ending) => {
        if (!hasScoreRow(match) || match.continued) return;
        const win = ending === 'won' ? { at: Date.now(), elapsed: match.elapsed, assisted: match.assisted } : undefined;
        record({ begunAt: Date.now(), win, score: row() });
        scored(game);
      },
    });
    return begin;
  }

  unsaved(game: string): GameResult | undefined {
    return this.#unsaved.get(game)?.result;
  }

  markSaved(result: GameResult): void {
    if (this.unsaved(result.game) === result) this.#unsaved.delete(result.game);
  }

  /** Every result of a place, or with `day` of one day. */
  async read(place: string | undefined, day?: string): Promise<GameResult[]> {
    const unsaved = [...this.#unsaved.values()].flatMap((one) => (one.place === place ? one.result : []));
    const stored = place ? await this.deps.storage.read((database) => database.readResults(place, day)) : undefined;
    const results = new Map(stored?.map((result) => [result.game, result]));
    for (const result of unsaved) results.set(result.game, mergeResult(results.get(result.game), result));
    return [...results.values()].filter((result) => result.begunAt !== undefined && (!day || result.day === day));
  }

  async readDayPictures(place: string | undefined, day: string): Promise<BegunDay[]> {
    const results = await this.read(place, day);
    const pictures = results.sort((a, b) => a.begunAt! - b.begunAt!).flatMap(({ dayPicture }) => dayPicture ?? []);
    return pictures.map((picture) => ({ ...picture, inThisTag: picture.tag === this.deps.tagId() }));
  }

  /** Changes the row of one game, or with none every row of the place. `change` may remove a row. */
  async changeScores(
    place: string | undefined,
    game: string | undefined,
    change: (row: ScoreEntry) => ScoreEntry | undefined,
  ): Promise<void> {
    for (const [id, { result, ...where }] of this.#unsaved) {
      if (result.score && id === (game ?? id))
        this.#unsaved.set(id, { ...where, result: { ...result, score: change(result.score) } });
    }
    if (place) await this.deps.storage.remove((database) => database.changeScores(place, game, change));
  }

  forget(): void {
    this.#unsaved.clear();
  }
}
