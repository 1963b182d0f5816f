import { isDay } from './days.js';
import type { Dealer } from './dealer.js';
import { problemOf } from './errors.js';
import type { PuzzleTypes } from './puzzle.js';
import { withPictureOf, withRulesOf } from './reopen.js';
import type { Values } from './settings.js';
import { type Holdings, type SavedGame, type Shelf, type ShelvedGame, latestFirst, longestFirst } from './shelf.js';
import { type Dealt, type PictureInfo, type Terms, fingerprint, seriesOf } from './terms.js';

/** For so long after its last move, a daily game comes back in place of the next day's. */
const LATE_NIGHT = 3 * 3_600_000;

export interface Restored<T extends PuzzleTypes, Picture> extends Dealt<T, Picture> {
  readonly saved: SavedGame;
}

/** Finds on the shelf the games that go with some terms, and opens them. */
export class GameFinder<T extends PuzzleTypes, Picture extends PictureInfo> {
  constructor(
    private readonly dealer: Dealer<T, Picture>,
    private readonly shelf: Shelf,
    /** Whether the player could leave a game that has ended, by New game or Restart. */
    private readonly offersWayOn: () => boolean,
  ) {}

  /** Every game of the puzzle, the longest first. `link` is the one in the page's address. */
  gamesOf(terms: Terms<T, Picture>, { games }: Holdings, link?: string): ShelvedGame[] {
    const { rules, picks, date, authorsPicture } = terms;
    const puzzle = this.dealer.puzzleOf(terms);
    const belongs = ({ legacy }: ShelvedGame): boolean =>
      !!legacy &&
      legacy.link === link &&
      legacy.rules === fingerprint(rules, authorsPicture?.picture.name, date) &&
      (picks.difficulty ?? legacy.difficulty) === legacy.difficulty;
    return games.filter((game) => game.puzzle === puzzle || belongs(game)).sort(longestFirst);
  }

  /** Whether a game comes back by itself. One that has ended does so only where the player is `arriving`. */
  comesBack({ state, passedOver }: ShelvedGame, terms: Terms<T, Picture>, arriving: boolean): boolean {
    if (passedOver || state === 'unfinished') return !passedOver;
    return arriving && (this.dealer.isFixed(terms) || (state === 'open-ended' && this.offersWayOn()));
  }

  /** The games that should take the place of the one in play, as another tab has got further with them. */
  newerThan({ match, terms }: Dealt<T, Picture>, holdings: Holdings, link?: string): ShelvedGame[] {
    const games = this.gamesOf(terms, holdings, link).filter(
      (game) => this.comesBack(game, terms, true) || game.behind,
    );
    const own = games.find((game) => game.inPlay || game.behind);
    const better = (game: ShelvedGame): boolean =>
      own ? game.moves > own.moves : game.state === 'unfinished' || !match.moves;
    return own?.behind ? [own] : match.ending ? [] : games.filter(better);
  }

  /** An unfinished game to offer beside the one in play: of its puzzle, or of an earlier day. `passed` are ids to leave out. */
  otherGame(
    terms: Terms<T, Picture>,
    holdings: Holdings,
    link: string | undefined,
    passed: readonly unknown[],
  ): ShelvedGame | undefined {
    const earlier = terms.date === this.dealer.today ? this.earlierDay(terms.rules, holdings) : undefined;
    return [...this.gamesOf(terms, holdings, link), ...(earlier ? [earlier] : [])].find(
      (game) => game.state === 'unfinished' && !game.inPlay && !game.behind && !passed.includes(game.id),
    );
  }

  /** Opens the first of `games` that will open. */
  async restore(games: readonly ShelvedGame[], terms: Terms<T, Picture>): Promise<Restored<T, Picture> | undefined> {
    const { dealer, shelf } = this;
    for (const game of games) {
      const saved = await shelf.read(game);
      if (!saved) continue;
      try {
        const match = await dealer.replay(saved.record, true);
        const shown = await withPictureOf(dealer, { match, terms }, saved.file);
        // The first release kept the player's difficulty only in the game.
        const { picks } = game.legacy ? withRulesOf(dealer, { match, terms: shown }) : shown;
        match.setPaused(!!saved.paused);
        return { match, terms: { ...shown, picks }, saved };
      } catch (error) {
        const problem = problemOf(error, 'record');
        // A script that didn't load says nothing about the game.
        if (problem.code === 'load') throw error;
        shelf.unreadable(game, problem);
      }
    }
    return undefined;
  }

  /** The unfinished game of an earlier day that was played last, if the rules follow the calendar. */
  earlierDay(rules: Values, { games }: Holdings): ShelvedGame | undefined {
    const today = rules.date ? undefined : this.dealer.dateFor(rules);
    if (!today) return undefined;
    const series = seriesOf(rules);
    const days = games.flatMap((game): ShelvedGame | [] => {
      const { legacy } = game;
      if (!legacy) return game.series === series ? game : [];
      const ofSeries =
        !legacy.link && isDay(legacy.seed) && legacy.rules === fingerprint(rules, legacy.picture, legacy.seed);
      return ofSeries ? { ...game, picks: { date: legacy.seed } } : [];
    });
    days.sort(latestFirst);
    // Where there is an archive, it leads to days that have been left for good.
    const candidates = rules.since ? days.slice(0, 1) : days;
    return candidates.find(({ state, picks }) => state === 'unfinished' && picks.date! < today);
  }

  /** The earlier day that the player was in the middle of, unless they have gone to today's since `leftAt`. */
  interruptedDay(rules: Values, holdings: Holdings, leftAt: number): ShelvedGame | undefined {
    const game = this.earlierDay(rules, holdings);
    if (!game || game.playedAt <= Math.max(leftAt, Date.now() - LATE_NIGHT)) return undefined;
    return holdings.games.some(({ series, playedAt }) => series === game.series && playedAt > game.playedAt)
      ? undefined
      : game;
  }
}
