import { loadChunk } from './chunks.js';
import { nextTask, same } from './data.js';
import { Dealer, type DealerPorts } from './dealer.js';
import { InputError, type Problem, problemOf } from './errors.js';
import { GameInPlay, type PlayPorts } from './game-in-play.js';
import type { Actor } from './game.js';
import { choicesIn } from './lasting.js';
import type { Match } from './match.js';
import type { Origin } from './new-match.js';
import { type Destination, type Opened, Opener, type OpenerPorts } from './opener.js';
import type { Puzzle, PuzzleTypes } from './puzzle.js';
import { onlyListsChanged, underRules } from './rule-changes.js';
import type { Settings, Values } from './settings.js';
import type { Holdings, SavedGame, ShelvedGame } from './shelf.js';
import { TaskQueue } from './task-queue.js';
import type { Dealt, Picks, PictureInfo, Terms } from './terms.js';
import { type AddressPorts, Whereabouts } from './whereabouts.js';

/** What a session needs from the page. */
export interface SessionPorts<T extends PuzzleTypes, Picture>
  extends
    Omit<DealerPorts<Picture>, 'pictureFailed'>,
    Omit<OpenerPorts<Picture>, 'loadPicture' | 'mayHaveSaves'>,
    Omit<AddressPorts, 'shelf'>,
    PlayPorts<T> {
  /** Resolves when a deal may go ahead. */
  wanted(): Promise<unknown>;
  /** Resolves once the room has given its table to `seat`. */
  enterRoom(signal: AbortSignal): Promise<void>;
  /** The place has been looked at. */
  looked(holdings: Holdings): void;
  /** `problem`, `offer` or the terms may have changed. */
  settled(): void;
}

type Where<T extends PuzzleTypes, Picture> = Omit<Destination<T, Picture>, 'rules' | 'before'>;

/** Decides which match a tag shows: it follows the attributes and the address, and deals, restores and loads. */
export class Session<T extends PuzzleTypes, Picture extends PictureInfo> {
  /** Why the author's rules are not the ones in play. */
  problem?: Problem;
  /** Another unfinished game that the player may want: of this puzzle, or of an earlier day. */
  offer?: ShelvedGame;
  /** Goes up with each request that may bring another game. */
  requests = 0;
  readonly queue = new TaskQueue();
  readonly dealer: Dealer<T, Picture>;
  readonly #opener: Opener<T, Picture>;
  readonly #game: GameInPlay<T, Picture>;
  readonly #where: Whereabouts;
  readonly #reported = new WeakSet<Problem>();
  readonly #declined = new Set<string | undefined>();
  /** What the player asked for, where that failed for now. */
  #retry?: () => void;
  #updatePending = false;
  #rulesChanged = true;
  #updating = new AbortController();

  constructor(
    puzzle: Puzzle<T>,
    private readonly settings: Settings,
    private readonly ports: SessionPorts<T, Picture>,
  ) {
    const pictureFailed = (error: unknown): void => ports.failed(problemOf(error, 'image'));
    const mayHaveSaves = (rules: Values): boolean => !this.dealer.isSandbox({ rules, picks: {} });
    this.dealer = new Dealer(puzzle, settings, { ...ports, pictureFailed });
    this.#opener = new Opener(this.dealer, { ...ports, mayHaveSaves });
    this.#where = new Whereabouts(ports);
    this.#game = new GameInPlay(this.dealer, {
      ...ports,
      dealt: (deal) => {
        this.offer = undefined;
        ports.dealt(deal);
      },
    });
    this.check();
  }

  get match(): Match<T> | undefined {
    return this.#game.dealt?.match;
  }

  get terms(): Terms<T, Picture> | undefined {
    return this.#game.dealt?.terms;
  }

  /** Whether the player has no say in the size. */
  get sizeIsFixed(): boolean {
    const { rules = {} } = this.terms ?? {};
    const { sizedBy, fixedBy } = this.dealer.puzzle;
    return sizedBy.some((name) => rules[name] !== undefined && (!rules.choices || fixedBy.includes(name)));
  }

  /** What the place should remember of the terms in play. A link's or a room's are not the player's choice. */
  get choices(): Holdings['choices'] {
    return this.terms && !this.#where.link && !this.match?.shared ? choicesIn(this.dealer, this.terms) : {};
  }

  /** Takes the author's value for an attribute. Returns whether that was news. */
  set(name: string, value: unknown): boolean {
    if (!this.settings.set(name, value)) return false;
    if (this.settings.isRule(name)) {
      this.requests++;
      this.#rulesChanged = true;
      this.#updating.abort();
    }
    this.check();
    return true;
  }

  /** Looks at the attributes, the place, the link and the day, and opens another game if they ask for one. */
  check(): void {
    if (this.#updatePending) return;
    this.#updatePending = true;
    void this.queue.add(async () => {
      await this.ports.wanted();
      await nextTask();
      this.#updatePending = false;
      await this.#update();
      this.ports.settled();
    });
  }

  /** Tries again what `problem` has held up. */
  retry(): void {
    const retry = this.#retry;
    this.#retry = this.problem = undefined;
    this.#rulesChanged ||= !retry;
    if (retry) retry();
    else this.check();
  }

  /** Deals in place of the game in play. `picture` is the player's own, or `null` for the author's again. */
  newGame(by: Actor, picture?: Picture | null): void {
    if (this.match?.completed) this.match.shared?.nextRound();
    this.#request(() => {
      const { rules } = this.settings;
      const standsIn = !this.terms && picture && this.problem?.code === 'image';
      const terms = standsIn ? { rules, picks: {}, date: this.dealer.dateFor(rules) } : this.terms;
      // The picture may be there this time.
      if (!terms) return this.retry();
      if (standsIn) this.problem = undefined;
      const chosen = (on: Terms<T, Picture>): Terms<T, Picture> =>
        picture === undefined ? on : { ...on, picture: picture ?? undefined, options: undefined, loaded: false };
      if (!this.#where.link && terms.date === this.dealer.dateFor(rules, terms.picks))
        return this.#game.deal(chosen(terms), by);

      // From a link or a day that has passed, the way leads to another puzzle, whose game is not the one being given up.
      const continues = !this.#where.link;
      this.#where.leaveLink();
      this.#go({ continues, arriving: false }, (opened) => {
        const elsewhere = this.dealer.puzzleOf(opened.terms) !== this.dealer.puzzleOf(terms);
        if (by === 'player' && picture === undefined && elsewhere) this.#game.show(opened, by);
        else this.#game.deal(chosen(opened.terms), by);
      });
    });
  }

  restart(by: Actor): void {
    this.#request(() => {
      const dealt = this.#game.dealt;
      if (dealt)
        this.#game.take(this.dealer.deal(dealt.terms, dealt.match.deal.seed), 'restarted', by, { replaces: true });
    });
  }

  load(record: unknown): Promise<void> {
    const requests = ++this.requests;
    const rules = this.settings.rules;
    return this.queue.add(async () => {
      if (this.match?.shared) return;
      try {
        const { loadRecord } = await loadChunk('opening a game', () => import('./reopen.js'));
        const loaded = await loadRecord(this.dealer, record, this.terms);
        // A rule that was set after this call has the last word, even if it was dealt from before the record's turn came.
        if (requests !== this.requests && !same(rules, this.settings.rules) && !this.#rulesChanged) return;
        this.#where.leaveLink();
        this.#where.forget('link');
        this.#where.link = undefined;
        this.#game.take(loaded, 'loaded', 'script', { replaces: true });
      } catch (error) {
        this.ports.failed(problemOf(error, 'record'));
        throw error;
      }
    });
  }

  /** Takes the player to another of the author's puzzles, and to its game or with `game` to that one. */
  pick(picks: Picks, game?: string): void {
    this.requests++;
    const arriving = 'date' in picks || 'image' in picks;
    void this.queue.add(() => {
      const { terms } = this;
      if (this.match?.shared) return;
      const staysInLink = game && !arriving ? this.#where.link : undefined;
      // A link's day and picture stay, when the player picks another size of it.
      const inLink = this.#where.link && { date: terms?.picks.date, image: terms?.picks.image };
      if (!staysInLink) this.#where.leaveLink();
      const destination = {
        picks: { ...inLink, ...picks },
        game,
        arriving,
        continues: !this.#where.link,
        link: staysInLink,
      };
      return this.#open(
        destination,
        (opened) => this.#game.show(opened, 'player'),
        () => this.pick(picks, game),
      );
    });
  }

  /** Shows a room's table. */
  seat(dealt: Dealt<T, Picture>, origin: Origin, view?: unknown): void {
    this.#game.take(dealt, origin, 'script', { view });
    this.ports.settled();
  }

  /** The game stays on the shelf, and is offered again at the next visit. */
  declineOffer(): void {
    this.#declined.add(this.offer?.id);
    this.offer = undefined;
  }

  /** Drops what the player has picked, and deals as for a first visitor. The place must have been emptied. */
  startAfresh(): void {
    this.forgetHelp();
    this.#request(() => {
      this.#where.leaveLink();
      this.#go({ continues: false, arriving: false }, ({ terms }) => this.#game.deal(terms, 'script'));
    });
  }

  forgetHelp(): void {
    this.#game.helped.clear();
  }

  /** Storage has something to give that it could not before. */
  lookAgain(): void {
    // An untouched tag opens as if it were new here, so that it also gets the player's choices.
    if (!this.match?.moves) this.#where.forget('place');
    this.catchUp();
  }

  /** Takes up what another tab has done with this puzzle. */
  catchUp(): void {
    this.check();
    void this.queue.add(async () => {
      const { shelf } = this.ports;
      const dealt = this.#game.dealt;
      if (!dealt || dealt.match.sandbox || dealt.match.shared) return;
      const holdings = this.#looked(await this.#opener.look());
      const { finder } = this.#opener;
      const wanted = finder?.newerThan(dealt, holdings, this.#where.link) ?? [];
      const restored = shelf.unsaved ? undefined : await finder?.restore(wanted, dealt.terms);
      if (dealt !== this.#game.dealt) return;
      if (restored) this.#game.take(restored, 'restored', 'script', { saved: restored.saved });
      this.#findOffer(holdings, restored?.saved);
      this.ports.settled();
    });
  }

  /** Runs `action` at once, or after the changes that are under way. */
  whenIdle(action: () => void): void {
    // A change that deals nothing is not worth waiting for.
    const idleCheck = this.#updatePending && !this.#rulesChanged && !this.#where.placeChanged;
    if (this.queue.waiting > Number(idleCheck)) void this.queue.add(action);
    else action();
  }

  get #ruleProblem(): Problem | undefined {
    return this.settings.problems.find(([name]) => this.settings.isRule(name))?.[1];
  }

  /** Nobody can wipe a room's table. */
  #request(action: () => void): void {
    this.requests++;
    this.whenIdle(() => this.match?.shared ?? action());
  }

  async #update(): Promise<void> {
    const { problems, rules } = this.settings;
    const { terms, match, ports } = this;
    const rulesChanged = this.#rulesChanged;
    this.#updating = new AbortController();
    this.#rulesChanged = false;
    if (rulesChanged) this.problem = this.#ruleProblem;
    for (const [, problem] of problems) this.#report(problem);
    if (this.#ruleProblem) return;

    const { placeChanged: moved, linkChanged, roomChanged } = this.#where;
    const room = ports.room();
    const relinked = linkChanged || roomChanged;
    const newDay =
      !!terms &&
      match?.status === 'ready' &&
      !match.moves &&
      terms.date !== this.dealer.dateFor(terms.rules, terms.picks);
    const kept = rulesChanged && this.#game.dealt ? underRules(this.dealer, this.#game.dealt, rules) : undefined;
    const ruled = rulesChanged && !kept;
    this.#game.dealt = kept ?? this.#game.dealt;
    if (room) return ruled || newDay || roomChanged ? this.#enter(room) : undefined;
    if (!ruled && !moved && !relinked && !newDay) return;
    // Scripts often set attributes late, so until some game has been played here, each deal is as good as the first.
    const { played } = this.#game;
    if (ruled && !relinked && played) this.#where.leaveLink();

    const { carriesOver } = ports.shelf;
    const continues = !relinked && (!moved || carriesOver);
    const arriving = !played || moved || relinked;
    const { signal } = this.#updating;
    await this.#open({ link: ports.link(), continues, arriving, signal }, (opened) => {
      const samePuzzle = terms && this.dealer.puzzleOf(opened.terms) === this.dealer.puzzleOf(terms);
      const dealStands = onlyListsChanged(terms?.rules ?? {}, rules) && (!moved || carriesOver || !match?.moves);
      if (samePuzzle && dealStands && !opened.restored && !match?.shared)
        this.#game.show({ ...opened, inPlay: true }, 'script');
      else this.#game.show(opened, 'script');
    });
  }

  #go(destination: Where<T, Picture>, arrive: (opened: Opened<T, Picture>) => void): void {
    void this.queue.add(() => this.#open(destination, arrive));
  }

  async #open(
    destination: Where<T, Picture>,
    arrive: (opened: Opened<T, Picture>) => void,
    retry?: () => void,
  ): Promise<void> {
    const { signal } = destination;
    const seen = this.#where.asked;
    const rules = signal ? this.settings.rules : (this.terms?.rules ?? this.settings.rules);
    try {
      const opened = await this.#opener.open({ ...destination, rules, before: this.terms });
      await nextTask();
      // Dealing a large game and showing it would together make one long task.
      const fresh = signal && !opened.restored && !opened.inPlay ? this.dealer.deal(opened.terms) : undefined;
      if (fresh) await nextTask();
      if (signal?.aborted) return;
      this.#where.arrive(seen, opened.link);
      if (signal || this.#retry) this.#retry = this.problem = undefined;
      this.#looked(opened.holdings);
      arrive({ ...opened, fresh });
      this.#findOffer(opened.holdings, opened.restored?.saved);
    } catch (error) {
      if (!signal?.aborted) this.#failed(error, retry);
    } finally {
      if (!signal) this.ports.settled();
    }
  }

  async #enter(room: string): Promise<void> {
    const { signal } = this.#updating;
    try {
      this.#looked(await this.#opener.look());
      this.#where.link = this.#retry = this.problem = undefined;
      await this.ports.enterRoom(signal);
      this.#where.arrive(signal.aborted ? {} : { room });
    } catch (error) {
      this.#where.arrive({});
      if (!signal.aborted) this.#failed(error);
    }
  }

  #failed(error: unknown, retry?: () => void): void {
    this.#retry = retry;
    this.problem = problemOf(error, 'attribute');
    this.#report(this.problem);
    // A fault of our own belongs in the console too.
    if (!(error instanceof InputError)) throw error;
  }

  #looked(holdings: Holdings): Holdings {
    this.#game.helped.add(holdings.helped);
    this.ports.looked(holdings);
    return holdings;
  }

  #findOffer(holdings: Holdings, taken?: SavedGame): void {
    const passed = [taken?.game.id, ...this.#declined];
    this.offer = this.terms && this.#opener.finder?.otherGame(this.terms, holdings, this.#where.link, passed);
  }

  #report(problem: Problem): void {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    this.ports.failed(problem);
  }
}
