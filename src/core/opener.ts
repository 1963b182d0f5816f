import { loadChunk } from './chunks.js';
import { nextTask } from './data.js';
import type { Dealer } from './dealer.js';
import { InputError, type Problem, problemOf } from './errors.js';
import type { GameFinder, Restored } from './game-finder.js';
import { lastingPicks } from './lasting.js';
import type { LinkedDeal } from './link.js';
import type { PuzzleTypes } from './puzzle.js';
import type { RememberedTerms } from './remembered.js';
import type { Values } from './settings.js';
import { type Holdings, NO_HOLDINGS, type Shelf } from './shelf.js';
import { type Dealt, type Picks, type PictureInfo, type Terms, standsFor } from './terms.js';

export interface OpenerPorts<Picture> {
  readonly shelf: Shelf;
  /** The deal of a link. Throws on a damaged one. */
  readLink(link: string): LinkedDeal;
  linkFailed(problem: Problem): void;
  loadPicture(source: unknown): Promise<Picture>;
  offersWayOn(): boolean;
  /** Whether the rules could ever have a saved game. */
  mayHaveSaves(rules: Values): boolean;
}

/** What to open. */
export interface Destination<T extends PuzzleTypes, Picture> {
  readonly rules: Values;
  /** The terms in play. Their files are used again, and with `continues` their picks and own picture too. */
  readonly before?: Terms<T, Picture>;
  readonly continues: boolean;
  /** What the player has just picked. */
  readonly picks?: Picks;
  readonly link?: string;
  /** Whether it is as good as a reload, so that a game that has ended may come back. */
  readonly arriving: boolean;
  /** A game that was offered, to open in place of the longest. */
  readonly game?: string;
  readonly signal?: AbortSignal;
}

export interface Opened<T extends PuzzleTypes, Picture> {
  readonly terms: Terms<T, Picture>;
  readonly holdings: Holdings;
  /** The link that the terms are of. */
  readonly link?: string;
  readonly restored?: Restored<T, Picture>;
  /** Set where the game to come back to is the one in play. */
  readonly inPlay?: boolean;
  /** A deal that was made ahead, where no game waits. */
  readonly fresh?: Dealt<T, Picture>;
}

const defined = (picks: Picks): Picks => Object.fromEntries(Object.entries(picks).filter(([, value]) => value));

/** Works out the terms of a destination, and finds the game that waits there. It changes nothing. */
export class Opener<T extends PuzzleTypes, Picture extends PictureInfo> {
  /** Both are missing until the shelf has had something to look through. */
  finder?: GameFinder<T, Picture>;
  #remembered?: RememberedTerms<T, Picture>;

  constructor(
    private readonly dealer: Dealer<T, Picture>,
    private readonly ports: OpenerPorts<Picture>,
  ) {}

  /** What the place has, with the scripts that it takes to read that. */
  async look(): Promise<Holdings> {
    const { dealer, ports } = this;
    const holdings = await ports.shelf.look();
    if (this.finder || holdings === NO_HOLDINGS) return holdings;
    const load = () => Promise.all([import('./game-finder.js'), import('./remembered.js')]);
    const [{ GameFinder }, { RememberedTerms }] = await loadChunk('opening a game', load);
    this.finder = new GameFinder(dealer, ports.shelf, () => ports.offersWayOn());
    this.#remembered = new RememberedTerms(dealer, this.finder, ports.shelf, (file) => ports.loadPicture(file));
    return holdings;
  }

  async open(destination: Destination<T, Picture>): Promise<Opened<T, Picture>> {
    const { rules, arriving, game, picks } = destination;
    const holdings = this.ports.mayHaveSaves(rules) ? await this.look() : NO_HOLDINGS;
    const { finder } = this;
    const linked = await this.#linkedTerms(destination);
    const terms = linked ?? (await this.#ownTerms(destination, holdings));
    const link = linked && destination.link;
    const loaded = arriving && !linked && !picks ? await this.#remembered?.loadedGame(holdings, terms) : undefined;
    if (loaded) return { terms, holdings, restored: loaded };

    const games =
      finder
        ?.gamesOf(terms, holdings, link)
        .filter((one) => (game ? one.id === game : finder.comesBack(one, terms, arriving))) ?? [];
    if (games[0]?.inPlay) return { terms, holdings, link, inPlay: true };
    // Copying a picture and replaying a large game would together make one long task.
    if (games.length) await nextTask();
    return { terms, holdings, link, restored: await finder?.restore(games, terms) };
  }

  /** Nothing where the link can't be followed, so that the visitor gets the page's own puzzle. */
  async #linkedTerms({ link, rules, before, signal }: Destination<T, Picture>): Promise<Terms<T, Picture> | undefined> {
    if (!link) return undefined;
    const { termsOfLink } = await loadChunk('opening a link', () => import('./link-terms.js'));
    try {
      return await termsOfLink(this.dealer, this.ports.readLink(link), rules, before, signal);
    } catch (error) {
      if (!(error instanceof InputError) || error.code !== 'record') throw error;
      return void this.ports.linkFailed(problemOf(error, 'record'));
    }
  }

  async #ownTerms(destination: Destination<T, Picture>, holdings: Holdings): Promise<Terms<T, Picture>> {
    const [finder, remembered] = [this.finder, this.#remembered];
    const { rules, before, continues, arriving, signal } = destination;
    const kept = before && continues ? before : undefined;
    const leftAt = Number(holdings.choices.leftDay?.value ?? 0);
    const interrupted = arriving && !destination.picks ? finder?.interruptedDay(rules, holdings, leftAt) : undefined;
    // A choice may be remembered for an attribute that a script has set only now.
    const unchanged = (name: keyof Picks | 'picture'): boolean =>
      !!kept && standsFor(name, kept.rules) === standsFor(name, rules);
    const recalled = Object.entries(remembered?.picksIn(holdings, rules) ?? {}).filter(
      ([name]) => kept?.loaded || !unchanged(name as keyof Picks),
    );
    const picks: Picks = {
      ...defined(Object.fromEntries(recalled)),
      ...defined(interrupted?.picks ?? {}),
      ...defined(kept ? lastingPicks(kept, rules) : {}),
      ...destination.picks,
    };
    const terms = await this.dealer.termsFor(rules, picks, before, signal);
    // Whoever goes to another of the author's pictures wants to see it.
    if (destination.picks && ('image' in destination.picks || 'date' in destination.picks)) return terms;
    const keepsPicture = kept && !kept.loaded && unchanged('picture');
    return { ...terms, picture: keepsPicture ? kept.picture : await remembered?.pictureIn(holdings, rules) };
  }
}
