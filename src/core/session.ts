import { nextTask, same } from './data.js';
import { Dealer, type Dealt, type PictureInfo, type Terms, fingerprint, pictureOf } from './dealer.js';
import { InputError, type Problem, problemOf } from './errors.js';
import type { Actor, Difficulty, GameTypes } from './game.js';
import { Match } from './match.js';
import type { Puzzle, PuzzleTypes } from './puzzle.js';
import type { Settings, Values } from './settings.js';
import { TaskQueue } from './task-queue.js';

export interface SavedGame {
  /** The `fingerprint` of the author's rules when it was played. */
  readonly rules: string;
  readonly record: unknown;
  /** The player's own picture. */
  readonly file?: unknown;
}

/** `new` and `loaded` games were asked for. The `first` is simply there, and a `restored` one comes from storage. */
export type Origin = 'first' | 'new' | 'restarted' | 'loaded' | 'restored';

/** A match that has just come into play. */
export interface NewMatch<T extends GameTypes> {
  readonly match: Match<T>;
  readonly origin: Origin;
  readonly by: Actor;
  /** Aborts when the next one takes its place. */
  readonly signal: AbortSignal;
}

/** What a session needs from the page. */
export interface SessionPorts<T extends PuzzleTypes, Picture> {
  /** Resolves when the first deal may go ahead. */
  readonly wanted: Promise<void>;
  loadPicture(source: unknown, signal?: AbortSignal): Promise<Picture>;
  /** Never rejects. */
  savedGame(): Promise<SavedGame | undefined>;
  /** The saved game turned out to be damaged. */
  setAside(problem: Problem): void;
  /** The record, without moves, of a deal that the page's address links to. */
  linkedDeal(): unknown;
  dealt(deal: NewMatch<T>): void;
  failed(problem: Problem): void;
  /** `problem` may have changed. */
  settled(): void;
}

/** Decides which match a tag shows: it follows the attributes, restores, loads and deals. */
export class Session<T extends PuzzleTypes, Picture extends PictureInfo> {
  /** Why the author's rules are not the ones in play. */
  problem?: Problem;
  readonly queue = new TaskQueue();
  readonly #dealer: Dealer<T, Picture>;
  readonly #reported = new WeakSet<Problem>();
  #dealt?: Dealt<T, Picture>;
  #updatePending = false;
  #rulesChanged = true;
  #updating = new AbortController();
  #inPlay = new AbortController();
  /** Scripts often set attributes late, so a saved game is looked for until some game has been played here. */
  #mayRestore = true;

  constructor(
    private readonly puzzle: Puzzle<T>,
    private readonly settings: Settings,
    private readonly ports: SessionPorts<T, Picture>,
  ) {
    this.#dealer = new Dealer(puzzle, settings, (source, signal) => ports.loadPicture(source, signal));
    this.#updateSoon();
  }

  get match(): Match<T> | undefined {
    return this.#dealt?.match;
  }

  get picture(): Picture | undefined {
    return this.#dealt && pictureOf(this.#dealt.terms);
  }

  /** The picture, where it is not the author's. */
  get ownPicture(): Picture | undefined {
    return this.#dealt?.terms.picture;
  }

  get fingerprint(): string | undefined {
    return this.#dealt && fingerprint(this.#dealt.terms);
  }

  get sizeIsFixed(): boolean {
    return this.puzzle.sizedBy.some((name) => this.#dealt?.terms.rules[name] !== undefined);
  }

  /** Takes the author's value for an attribute. */
  set(name: string, value: unknown): void {
    if (!this.settings.set(name, value)) return;
    if (this.settings.table[name].rule) {
      this.#rulesChanged = true;
      this.#updating.abort();
    }
    this.#updateSoon();
  }

  newGame(by: Actor, choice?: { difficulty?: Difficulty; picture?: Picture }): void {
    this.whenIdle(() => {
      let terms = this.#dealt?.terms;
      if (!terms && choice?.picture && this.problem?.code === 'image') {
        const { rules } = this.settings;
        this.problem = undefined;
        terms = { rules, date: this.#dealer.dateFor(rules) };
      } else if (!terms) {
        // The picture may be there this time.
        this.#rulesChanged = true;
        return this.#updateSoon();
      }
      const chosen = choice ? { ...terms, ...choice, options: undefined, loaded: false } : terms;
      const deal = (next: Terms<T, Picture>) => this.#take(this.#dealer.deal(next), 'new', by);
      const report = (error: unknown) => this.ports.failed(problemOf(error, 'attribute'));
      if (this.#dealer.dateFor(terms.rules) !== terms.date) {
        return void this.queue.add(() =>
          this.#dealer.termsFor(terms.rules, chosen, new AbortController().signal).then(deal).catch(report),
        );
      }
      try {
        deal(chosen);
      } catch (error) {
        report(error);
      }
    });
  }

  restart(by: Actor): void {
    this.whenIdle(() => {
      const dealt = this.#dealt;
      if (dealt) this.#take({ ...dealt, match: new Match(this.puzzle.game, dealt.match.deal) }, 'restarted', by);
    });
  }

  load(record: unknown): Promise<void> {
    return this.queue.add(async () => {
      try {
        const { match, terms } = await this.#open(record, this.#dealt?.terms ?? { rules: {} });
        this.#take({ match, terms: { ...terms, loaded: true } }, 'loaded', 'script');
      } catch (error) {
        this.ports.failed(problemOf(error, 'record'));
        throw error;
      }
    });
  }

  /** Takes up the saved game or the linked deal, now that the ports may give another. */
  lookAgain(): void {
    void this.queue.add(async () => {
      const found = this.#dealt && (await this.#find(this.#dealt.terms));
      if (found) this.#take(...found, 'script');
    });
  }

  /** Runs `action` at once, or after the changes that are under way. */
  whenIdle(action: () => void): void {
    // A change that deals nothing is not worth waiting for.
    if (this.queue.waiting > (this.#updatePending && !this.#rulesChanged ? 1 : 0)) void this.queue.add(action);
    else action();
  }

  #updateSoon(): void {
    if (this.#updatePending) return;
    this.#updatePending = true;
    void this.queue.add(async () => {
      await this.ports.wanted;
      await nextTask();
      this.#updatePending = false;
      await this.#update();
      this.ports.settled();
    });
  }

  async #update(): Promise<void> {
    const { problems, table, rules } = this.settings;
    const rulesChanged = this.#rulesChanged;
    const { signal } = (this.#updating = new AbortController());
    this.#rulesChanged = false;
    if (rulesChanged) this.problem = problems.find(([name]) => table[name].rule)?.[1];
    for (const [, problem] of problems) this.#report(problem);
    if (!rulesChanged || this.problem) return;

    const before = this.#dealt?.terms;
    if (this.#keepsGame(rules)) return;
    if (this.match?.moves) this.#mayRestore = false;
    try {
      const terms = await this.#dealer.termsFor(rules, before, signal);
      const found = this.#mayRestore ? await this.#find(terms, !before) : undefined;
      // Copying a picture, dealing a large game and showing it would together make one long task.
      await nextTask();
      if (signal.aborted) return;
      const [dealt, origin] = found ?? [this.#dealer.deal(terms), before ? 'new' : 'first'];
      await nextTask();
      if (!signal.aborted) this.#take(dealt, origin, 'script');
    } catch (error) {
      if (signal.aborted) return;
      this.#report((this.problem = problemOf(error, 'attribute')));
      // A fault of our own belongs in the console too.
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** Takes `rules` without a new deal if they are those in play, or only spell out a switch as the difficulty set it. */
  #keepsGame(rules: Values): boolean {
    const dealt = this.#dealt;
    if (!dealt) return false;
    const before = dealt.terms.rules;
    const changed = Object.keys(this.settings.table).filter((name) => !same(rules[name], before[name]));
    if (!changed.length) return true;
    const terms = { ...dealt.terms, rules };
    const onlySwitches = changed.every((name) => typeof (rules[name] ?? before[name]) === 'boolean');
    if (!onlySwitches || !this.#dealer.resolvesTo(terms, dealt.match.deal.options)) return false;
    this.#dealt = { ...dealt, terms };
    return true;
  }

  /** The saved game or the linked deal, if there is one to go on with. */
  async #find(terms: Terms<T, Picture>, takesLink = true): Promise<[Dealt<T, Picture>, Origin] | undefined> {
    const saved = this.#dealer.isSandbox(terms) ? undefined : await this.ports.savedGame();
    if (saved?.rules === fingerprint(terms)) {
      try {
        const dealt = await this.#open(saved.record, terms, saved.file);
        const fixed = ['seed', ...this.puzzle.fixedBy].some((name) => terms.rules[name] !== undefined);
        if (fixed || !dealt.match.ending) return [dealt, 'restored'];
      } catch (error) {
        this.ports.setAside(problemOf(error, 'record'));
      }
    }
    try {
      const linked = takesLink && this.ports.linkedDeal();
      return linked ? [await this.#open(linked, terms), 'first'] : undefined;
    } catch (error) {
      return void this.ports.failed(problemOf(error, 'record'));
    }
  }

  #open(record: unknown, terms: Terms<T, Picture>, file?: unknown): Promise<Dealt<T, Picture>> {
    return this.#dealer.open(record, terms, (error) => this.ports.failed(problemOf(error, 'image')), file);
  }

  #take(dealt: Dealt<T, Picture>, origin: Origin, by: Actor): void {
    if (this.match?.moves || dealt.match.moves) this.#mayRestore = false;
    this.#inPlay.abort();
    this.#inPlay = new AbortController();
    this.#dealt = dealt;
    this.ports.dealt({ match: dealt.match, origin, by, signal: this.#inPlay.signal });
  }

  #report(problem: Problem): void {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    this.ports.failed(problem);
  }
}
