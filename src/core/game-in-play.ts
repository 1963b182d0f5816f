import type { Dealer } from './dealer.js';
import { type Problem, problemOf } from './errors.js';
import type { Actor } from './game.js';
import { HelpedDeals } from './helped-deals.js';
import type { NewMatch, Origin } from './new-match.js';
import type { Opened } from './opener.js';
import type { PuzzleTypes } from './puzzle.js';
import { type Dealt, type PictureInfo, type Terms, seriesOf } from './terms.js';

export interface PlayPorts<T extends PuzzleTypes> {
  dealt(deal: NewMatch<T>): void;
  failed(problem: Problem): void;
}

/** The game that a tag shows. It puts the next in its place, and tells the page's controllers. */
export class GameInPlay<T extends PuzzleTypes, Picture extends PictureInfo> {
  dealt?: Dealt<T, Picture>;
  readonly helped: HelpedDeals;
  #life = new AbortController();
  #hadMoves = false;

  constructor(
    private readonly dealer: Dealer<T, Picture>,
    private readonly ports: PlayPorts<T>,
  ) {
    this.helped = new HelpedDeals(dealer.puzzle.fixedBy);
  }

  /** Whether this game or an earlier one has had moves. */
  get played(): boolean {
    return this.#hadMoves || !!this.dealt?.match.moves;
  }

  /** Shows the game that waits, or else deals beside whatever is on the shelf. */
  show({ terms, restored, inPlay, fresh, link }: Opened<T, Picture>, by: Actor): void {
    const { dealt } = this;
    if (restored) this.take(restored, 'restored', by, { saved: restored.saved });
    else if (!inPlay) this.take(fresh ?? this.dealer.deal(terms), dealt && !link ? 'new' : 'first', by);
    else this.dealt = { match: dealt!.match, terms: { ...terms, picture: dealt!.terms.picture } };
  }

  /** Deals in place of the game that the puzzle has. */
  deal(terms: Terms<T, Picture>, by: Actor): void {
    try {
      this.take(this.dealer.deal(terms), 'new', by, { replaces: true });
    } catch (error) {
      this.ports.failed(problemOf(error, 'attribute'));
    }
  }

  take({ match, terms }: Dealt<T, Picture>, origin: Origin, by: Actor, more?: Partial<NewMatch<T>>): void {
    this.#hadMoves = this.played || match.moves > 0;
    this.#life.abort();
    this.#life = new AbortController();
    this.dealt = { match, terms };
    this.helped.watch(match);
    const daily = terms.date && !terms.loaded && !terms.seed && !terms.options;
    const label = {
      puzzle: this.dealer.puzzleOf(terms),
      deal: this.helped.nameOf(match),
      picks: { ...terms.picks, date: terms.date, image: terms.date ? undefined : terms.entry?.image },
      series: daily ? seriesOf(terms.rules) : undefined,
    };
    this.ports.dealt({ match, origin, by, signal: this.#life.signal, label, ...more });
  }
}
