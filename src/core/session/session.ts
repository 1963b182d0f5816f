// A session decides which game a tag shows.
//
// Whatever may bring another game is an `OpenRequest` with a reason. The player's come through `request()`. The page's
// come from `check()`, which compares the attributes, the place, the link, the room and the day with those in play.
// Requests run one at a time in `queue`. Each goes through the `Opener`, which resolves it to a `PuzzleConfig`, chooses
// among that puzzle's saves, and restores one or deals. Only then does the session change anything: it shows the result,
// and tells the tag through its ports. So a request that fails leaves the game in play as it was.
//
// New game, Restart and `load()` keep their puzzle or bring their own, and need no search. A room brings its own table.
import type { Choices, Settings } from '../attributes/settings.js';
import type { Actor } from '../game/game.js';
import type { Match } from '../game/match.js';
import type { Puzzle, PuzzleTypes } from '../puzzle.js';
import { nextTask, same } from '../util/data.js';
import { InputError, type Problem, problemOf } from '../util/errors.js';
import { TaskQueue } from '../util/task-queue.js';
import { newerSaves, savesAtAnySize, savesToOffer } from './choose-save.js';
import { type Dealt, type PictureInfo, type PuzzleConfig, dateFor, deal } from './config.js';
import { HelpedDeals } from './helped-deals.js';
import { LastLocation, type LocationPorts } from './last-location.js';
import type { NewMatch, Origin } from './new-match.js';
import { chosenOptions } from './next-deal.js';
import { type Opened, Opener, type OpenerPorts } from './opener.js';
import { choicesIn } from './picks.js';
import { isSaveOf, labelOf } from './puzzle-key.js';
import { type OpenRequest, actorOf, comesFromPage } from './request.js';
import { Resolver, type ResolverPorts } from './resolver.js';
import { changesNothing, onlySourcesChanged } from './rule-changes.js';
import { EMPTY_INDEX, type SaveIndex, type SaveSummary } from './saves.js';

/** What a session needs from the tag. */
export interface SessionPorts<T extends PuzzleTypes, Picture>
  extends ResolverPorts<Picture>, OpenerPorts<Picture>, Omit<LocationPorts, 'saves'> {
  /** Resolves when the tag is wanted, which a lazy one is only near the viewport. */
  wanted(): Promise<unknown>;
  /** Resolves once the room has given its table to `showRoom`. */
  enterRoom(signal: AbortSignal): Promise<void>;
  indexRead(index: SaveIndex): void;
  dealt(deal: NewMatch<T>): void;
  /** `problem`, `offer` or the config may have changed. */
  settled(): void;
}

export class Session<T extends PuzzleTypes, Picture extends PictureInfo> {
  /** Why the last request failed. */
  problem?: Problem;
  /** Another unfinished game that the player may want: of this puzzle, or of an earlier day. */
  offer?: SaveSummary;
  /** Goes up with each call that may bring another game. */
  requestCount = 0;
  readonly queue = new TaskQueue();
  readonly resolver: Resolver<T, Picture>;
  readonly helpedDeals = new HelpedDeals();
  readonly #opener: Opener<T, Picture>;
  readonly #location: LastLocation;
  readonly #reported = new WeakSet<Problem>();
  readonly #declinedOffers = new Set<string | undefined>();
  #current?: Dealt<T, Picture>;
  #matchAbort = new AbortController();
  #index = EMPTY_INDEX;
  #earlierGameHadMoves = false;
  #failedRequest?: OpenRequest<Picture>;
  #checkQueued = false;
  #rulesChanged = true;
  /** Aborts the page's request that is under way, once the rules have changed again. */
  #pageRequest = new AbortController();

  constructor(
    private readonly puzzle: Puzzle<T>,
    private readonly settings: Settings,
    private readonly ports: SessionPorts<T, Picture>,
  ) {
    this.resolver = new Resolver(puzzle, ports);
    this.#opener = new Opener(this.resolver, ports);
    this.#location = new LastLocation(ports);
    this.check();
  }

  get match(): Match<T> | undefined {
    return this.#current?.match;
  }

  get config(): PuzzleConfig<T, Picture> | undefined {
    return this.#current?.config;
  }

  /** What the place should store of the config in play. A link's or a room's is not the player's choice. */
  get choices(): Choices {
    return this.config && !this.#location.followedLink && !this.match?.shared ? choicesIn(this.config) : {};
  }

  /** The saved games of the day or picture in play, at every size. */
  get savesBySize(): SaveSummary[] {
    return this.config ? savesAtAnySize(this.config, this.#index, this.ports.offered()) : [];
  }

  /** Takes the author's value for an attribute. Returns whether it changed. */
  set(name: string, value: unknown): boolean {
    if (!this.settings.set(name, value)) return false;
    if (this.settings.isRule(name)) {
      this.requestCount++;
      this.#rulesChanged = true;
      this.#pageRequest.abort();
    }
    this.check();
    return true;
  }

  /** Opens another game if the page asks for one. Changes within one task are taken together. */
  check(): void {
    if (this.#checkQueued) return;
    this.#checkQueued = true;
    void this.queue.add(async () => {
      await this.ports.wanted();
      await nextTask();
      this.#checkQueued = false;
      await this.#followPage();
      this.ports.settled();
    });
  }

  /** For the player's requests. Nobody can leave a room's table by one. */
  request(request: OpenRequest<Picture>): void {
    this.requestCount++;
    void this.queue.add(async () => {
      if (!this.match?.shared) await this.#open(request);
      this.ports.settled();
    });
  }

  /** Tries again what `problem` has held up. */
  retry(): void {
    const failed = this.#failedRequest;
    this.#failedRequest = this.problem = undefined;
    if (failed && !comesFromPage(failed)) return this.request(failed);
    this.#rulesChanged = true;
    this.check();
  }

  newGame(by: Actor): void {
    if (this.match?.completed) this.match.shared?.nextRound();
    this.#replaceGame(({ config }) => {
      const isPastDay = config.date !== dateFor(config.rules, config.picks, this.ports.today());
      if (this.#location.followedLink || isPastDay || config.picks.unlisted) this.request({ reason: 'new-game', by });
      else this.#show(this.#deal(config), 'new', by, { replaces: true });
    });
    // The picture may load this time.
    this.whenIdle(() => this.#current ?? this.retry());
  }

  restart(by: Actor): void {
    this.#replaceGame(({ config, match }) =>
      this.#show(this.#deal(config, match.deal.seed), 'restarted', by, { replaces: true }),
    );
  }

  load(record: unknown): Promise<void> {
    const requestCount = ++this.requestCount;
    const { rules } = this.settings;
    return this.queue.add(async () => {
      if (this.match?.shared) return;
      try {
        const match = await this.resolver.replay(record);
        const loaded = await this.resolver.fromRecord(match, this.config ?? this.resolver.withoutPicture({}));
        // A rule that was set after this call wins, even if its game was dealt before the record's turn came.
        if (requestCount !== this.requestCount && !same(rules, this.settings.rules) && !this.#rulesChanged) return;
        this.#location.leaveLink();
        this.#location.followedLink = undefined;
        this.#location.seen = { ...this.#location.seen, link: undefined };
        this.#show(loaded, 'loaded', 'script', { replaces: true });
      } catch (error) {
        this.ports.failed(problemOf(error, 'record'));
        throw error;
      }
    });
  }

  /** Deals a room's table, and returns the function that shows it. */
  dealForRoom(
    config: PuzzleConfig<T, Picture>,
    seed?: string,
  ): { match: Match<T>; show: (origin: Origin, view?: unknown) => void } {
    const dealt = deal(config, seed);
    const show = (origin: Origin, view?: unknown): void => {
      this.#show(dealt, origin, 'script', { view });
      this.ports.settled();
    };
    return { match: dealt.match, show };
  }

  /** The game stays in storage, and is offered again at the next visit. */
  declineOffer(): void {
    this.#declinedOffers.add(this.offer?.id);
    this.offer = undefined;
  }

  /** Storage answers again after it had failed, or games have been imported into it. */
  storageRecovered(): void {
    // An untouched tag opens as if for the first time, so that it also gets the player's picks.
    if (!this.match?.moves) this.#location.seen = { ...this.#location.seen, place: undefined };
    this.syncWithOtherTabs();
  }

  syncWithOtherTabs(): void {
    this.check();
    void this.queue.add(async () => {
      const current = this.#current;
      if (!current || current.match.sandbox || current.match.shared) return;
      const { config, match } = current;
      this.#useIndex(await this.#opener.readIndex(config.rules));
      const newer = this.ports.saves.unsaved ? [] : newerSaves(config, match, this.#index, this.ports.offered());
      const restored = await this.#opener.restore(newer, config);
      if (current !== this.#current) return;
      if (restored) this.#show(restored, 'restored', 'script', { saved: restored.saved });
      this.#findOffer(restored?.saved.summary);
      this.ports.settled();
    });
  }

  /** After saves have been deleted, so that none of them is still offered. */
  rereadIndex(): Promise<void> {
    return this.queue.add(async () => {
      if (this.config) this.#useIndex(await this.#opener.readIndex(this.config.rules));
      this.#findOffer();
      this.ports.settled();
    });
  }

  /** Runs `action` at once, or after the requests that are under way. */
  whenIdle(action: () => void): void {
    // A check that will open nothing is not worth waiting for.
    const idleCheck = this.#checkQueued && !this.#rulesChanged && !this.#location.changed('place');
    if (this.queue.waiting > Number(idleCheck)) void this.queue.add(action);
    else action();
  }

  get #played(): boolean {
    return this.#earlierGameHadMoves || !!this.match?.moves;
  }

  async #followPage(): Promise<void> {
    const { settings } = this;
    const rulesChanged = this.#rulesChanged;
    const ruleProblem = settings.problems.find(([name]) => settings.isRule(name))?.[1];
    this.#pageRequest = new AbortController();
    this.#rulesChanged = false;
    if (rulesChanged) this.problem = ruleProblem;
    for (const [, problem] of settings.problems) this.#report(problem);
    if (ruleProblem) return;

    const { rules } = settings;
    const current = this.#current;
    const keepsGame = !rulesChanged || (!!current && changesNothing(current, rules));
    if (current && keepsGame && rulesChanged) this.#current = { ...current, config: { ...current.config, rules } };
    const edited = !keepsGame || this.#dayHasPassed();
    if (this.ports.room()) return edited || this.#location.changed('room') ? this.#enterRoom() : undefined;
    const reason = this.#reasonToOpen(edited);
    // An author's edit ends a link, as the link's rules would override it.
    if (!keepsGame && reason !== 'visit' && this.#played) this.#location.leaveLink();
    if (reason) await this.#open({ reason }, this.#pageRequest.signal);
  }

  /** Whether an untouched deal is of a day that is over. */
  #dayHasPassed(): boolean {
    const { config, match } = this;
    if (!config || match?.status !== 'ready' || match.moves) return false;
    return config.date !== dateFor(config.rules, config.picks, this.ports.today());
  }

  #reasonToOpen(edited: boolean): 'visit' | 'setup' | 'edit' | undefined {
    const location = this.#location;
    if (location.changed('link') || location.changed('room')) return 'visit';
    if (location.changed('place')) return this.ports.saves.carriesOver ? 'setup' : 'visit';
    return edited ? (this.#played ? 'edit' : 'setup') : undefined;
  }

  async #open(request: OpenRequest<Picture>, signal?: AbortSignal): Promise<void> {
    const location = this.#location;
    const fromPage = comesFromPage(request);
    const staysInLink = request.reason === 'offer' && request.picks.date === this.config?.date;
    const leavesLink = !fromPage && !staysInLink && !!location.followedLink;
    if (leavesLink) location.leaveLink();
    const { present } = location;
    const link = fromPage ? present.link : staysInLink ? location.followedLink : undefined;
    const rules = (fromPage ? undefined : this.config?.rules) ?? this.settings.rules;
    try {
      const { choices } = this.settings;
      const opened = await this.#opener.open(request, {
        rules,
        link,
        before: this.config,
        leavesLink,
        choices,
        signal,
      });
      if (signal?.aborted) return;
      const placeChanged = present.place !== location.seen.place;
      const keepsMatch = opened.game
        ? fromPage && this.#keepsUnsavedMatch(opened, placeChanged)
        : request.reason !== 'new-game';
      location.seen = present;
      location.followedLink = opened.link;
      if (fromPage || this.#failedRequest) this.#failedRequest = this.problem = undefined;
      this.#useIndex(opened.index);
      if (keepsMatch)
        this.#current = { match: this.match!, config: { ...opened.config, ownPicture: this.config?.ownPicture } };
      else this.#showOpened(request, opened);
      this.#findOffer(opened.game?.saved?.summary);
    } catch (error) {
      if (!signal?.aborted) this.#fail(error, request);
    }
  }

  /** Whether the match in play goes on in place of a new deal, although it isn't saved: it is still the same puzzle. */
  #keepsUnsavedMatch({ config, game }: Opened<T, Picture>, placeChanged: boolean): boolean {
    const current = this.#current;
    if (!current || game?.saved || current.match.shared) return false;
    if (placeChanged && !this.ports.saves.carriesOver && current.match.moves) return false;
    return onlySourcesChanged(current.config.rules, config.rules) && isSaveOf(config)(labelOf(current.config));
  }

  #showOpened(request: OpenRequest<Picture>, { config, link, game }: Opened<T, Picture>): void {
    const by = actorOf(request);
    // For the player, leaving a link or a past day opens another puzzle, so restore its save instead of dealing.
    const deals = request.reason === 'new-game' && (by !== 'player' || isSaveOf(config)(labelOf(this.config!)));
    if (deals || request.reason === 'reset') this.#show(this.#deal(config), 'new', by, { replaces: true });
    else if (game!.saved) this.#show(game!, 'restored', by, { saved: game!.saved });
    else this.#show(game!, this.#current && !link ? 'new' : 'first', by);
  }

  async #enterRoom(): Promise<void> {
    const { signal } = this.#pageRequest;
    const { room } = this.#location.present;
    this.#location.seen = {};
    try {
      this.#useIndex(await this.#opener.readIndex(this.settings.rules));
      this.#location.followedLink = this.#failedRequest = this.problem = undefined;
      await this.ports.enterRoom(signal);
      if (!signal.aborted) this.#location.seen = { room };
    } catch (error) {
      if (!signal.aborted) this.#fail(error, { reason: 'visit' });
    }
  }

  #deal(config: PuzzleConfig<T, Picture>, seed?: string): Dealt<T, Picture> {
    return deal(config, seed, this.#location.followedLink ? {} : chosenOptions(config, this.settings.choices));
  }

  /** Nobody can replace a room's table. */
  #replaceGame(replace: (current: Dealt<T, Picture>) => void): void {
    this.requestCount++;
    this.whenIdle(() => {
      try {
        if (this.#current && !this.#current.match.shared) replace(this.#current);
      } catch (error) {
        this.ports.failed(problemOf(error, 'attribute'));
      }
    });
  }

  #show({ match, config }: Dealt<T, Picture>, origin: Origin, by: Actor, more?: Partial<NewMatch<T>>): void {
    this.#earlierGameHadMoves = this.#played || match.moves > 0;
    this.#matchAbort.abort();
    this.#matchAbort = new AbortController();
    this.#current = { match, config };
    this.offer = undefined;
    this.helpedDeals.watch(match, this.puzzle.fixedBy);
    this.ports.dealt({ match, config, label: labelOf(config), origin, by, signal: this.#matchAbort.signal, ...more });
  }

  #useIndex(index: SaveIndex): void {
    this.#index = index;
    for (const id of index.helped) this.helpedDeals.add(id);
    this.ports.indexRead(index);
  }

  #findOffer(restored?: SaveSummary): void {
    const saves = this.config ? savesToOffer(this.config, this.#index, this.ports.offered(), this.ports.today()) : [];
    this.offer = saves.find(({ id }) => id !== restored?.id && !this.#declinedOffers.has(id));
  }

  #fail(error: unknown, request: OpenRequest<Picture>): void {
    this.#failedRequest = request;
    this.problem = problemOf(error, 'attribute');
    this.#report(this.problem);
    // A fault of our own belongs in the console too.
    if (!(error instanceof InputError)) throw error;
  }

  #report(problem: Problem): void {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    this.ports.failed(problem);
  }
}
