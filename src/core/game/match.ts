import { Clock } from './clock.js';
import { deepFreeze } from '../util/data.js';
import type { Actor, Difficulty, Ending, Game, GameTypes, Options, Status } from './game.js';
import { History } from './history.js';
import { Subscribers } from '../util/subscribers.js';

/** What fixes a game before its first move, and the labels that a record keeps with it. */
export interface Deal<T extends GameTypes> {
  readonly options: Options<T>;
  readonly seed: string;
  readonly difficulty: Difficulty;
  /** The picture's URL or content hash. */
  readonly picture?: string;
}

export interface Change<T extends GameTypes> {
  readonly kind: 'play' | 'undo' | 'redo';
  readonly step: T['step'];
  readonly by: Actor;
}

/** Each is called once the state has changed. Listeners hear in the order that they subscribed. */
export interface MatchListener<T extends GameTypes> {
  /** For every step on the board, automatic ones too. It must not act on the match, which may be in mid-undo. */
  stepped?(change: Change<T>): void;
  /** The board has changed by more than can be told step by step. It must not act on the match either. */
  jumped?(): void;
  started?(): void;
  moved?(move: unknown, moves: number, by: Actor): void;
  ended?(ending: Ending): void;
  paused?(paused: boolean): void;
  /** The player has been shown a good move. */
  helped?(): void;
  /** After anything that a record or the status would show. */
  changed?(): void;
}

/** What a match needs from the room that it is played in. The room orders its history, and says when it is won. */
export interface SharedPlay<T extends GameTypes> {
  /** The room's clock, which is the same for all its players. */
  readonly elapsed: number;
  allows(move: T['move']): boolean;
  nextRound(): void;
}

/** A match for those who only look at it. */
export type ReadonlyMatch<T extends GameTypes> = Readonly<
  Pick<
    Match<T>,
    | 'game'
    | 'deal'
    | 'board'
    | 'sandbox'
    | 'shared'
    | 'moves'
    | 'score'
    | 'status'
    | 'ending'
    | 'completed'
    | 'open'
    | 'elapsed'
    | 'progress'
  >
>;

const ALMOST_WON = 0.9999;
const MIN_ROOM_TICK_MS = 250;

/** One game from its deal on: history, clock and status. */
export class Match<T extends GameTypes> {
  readonly history: History<T>;
  /** Whether nothing is at stake, so that it has no clock and no ending. */
  readonly sandbox: boolean;
  /** Set in a room, where there is no undo, pause or save. */
  shared?: SharedPlay<T>;
  readonly #listeners = new Subscribers<MatchListener<T>>();
  readonly #clock = new Clock();
  /** What listeners have yet to be told. One of them may make a move before the others have heard of the last. */
  readonly #pendingEvents: (() => void)[] = [];
  #assisted = false;
  #helped = false;
  #started = false;
  #paused = false;
  #unseen = false;
  #timedOut = false;
  #continued = false;
  /** The cursor just after the winning move. */
  #wonAt?: number;

  constructor(
    readonly game: Game<T>,
    readonly deal: Deal<T>,
  ) {
    deepFreeze(deal);
    this.history = new History(() => game.deal(deal.options, deal.seed));
    this.sandbox = !!game.isSandbox?.(deal.options);
  }

  get board(): T['board'] {
    return this.history.board;
  }

  get moves(): number {
    return this.history.count;
  }

  get score(): number {
    return this.board.score ?? 0;
  }

  /** From 0 to 1, and 1 only at a win. */
  get progress(): number {
    return this.completed ? 1 : Math.min(this.board.progress, ALMOST_WON);
  }

  get elapsed(): number {
    return this.shared?.elapsed ?? Math.min(this.#clock.elapsed, this.#timeLimit);
  }

  get timed(): boolean {
    return this.#timeLimit < Infinity;
  }

  /** Milliseconds until the clock next needs a look: its next whole second, or its limit. Nothing while it stands. */
  get nextTick(): number | undefined {
    const { elapsed } = this;
    // A room's clock runs and stands by the others' moves.
    if (this.shared) return this.ending ? undefined : Math.max(MIN_ROOM_TICK_MS, 1000 - (elapsed % 1000));
    return this.#clock.running ? Math.min(1000 - (elapsed % 1000), this.#timeLimit - elapsed) : undefined;
  }

  get assisted(): boolean {
    return this.#assisted;
  }

  /** Whether a hint or the solver has shown the way on this deal. A script's moves are assistance, but not help. */
  get helped(): boolean {
    return this.#helped;
  }

  get completed(): boolean {
    return this.#wonAt !== undefined;
  }

  get continued(): boolean {
    return this.#continued;
  }

  get ending(): Ending | undefined {
    if (this.sandbox) return undefined;
    if (this.#timedOut) return 'time';
    if (this.completed && !this.#continued) return 'won';
    if (this.moves && this.board.stuck) return 'stuck';
    return this.moves >= (this.deal.options.moveLimit ?? Infinity) ? 'moves' : undefined;
  }

  get status(): Status {
    const { ending } = this;
    if (ending) return ending === 'won' ? 'won' : 'lost';
    return this.#paused ? 'paused' : this.#started ? 'playing' : 'ready';
  }

  /** Whether the status allows a move. */
  get open(): boolean {
    return !this.#paused && !this.ending;
  }

  get canUndo(): boolean {
    const final = this.#paused || this.#timedOut || this.ending === 'won' || !!this.shared;
    return !final && this.history.undoPoint >= (this.#wonAt ?? 0);
  }

  get canRedo(): boolean {
    return this.open && this.history.cursor < this.history.log.length;
  }

  /** Set while nobody can see the game. That holds the clock, unless there is a time limit. */
  set unseen(unseen: boolean) {
    this.#unseen = unseen;
    this.#notify();
  }

  get #timeLimit(): number {
    return Math.round((this.deal.options.timeLimit ?? Infinity) * 1000);
  }

  /** Tells `listener` what happens from now on, until `signal` aborts. */
  subscribe(listener: MatchListener<T>, signal?: AbortSignal): void {
    this.#listeners.add(listener, signal);
  }

  /** Throws on a malformed move. */
  play(given: unknown, by: Actor): boolean {
    const move = this.game.readMove(given, this.deal.options);
    this.#checkTime();
    const step = this.open && (this.shared?.allows(move) ?? true) ? this.history.play(move) : undefined;
    if (!step) return false;
    if (by !== 'player' && !step.automatic) this.#assisted = true;
    this.#noteWin(step);
    this.#stepped({ kind: 'play', step, by });
    if (step.automatic) this.#notify();
    else this.#acted(given, step.count > 0, by);
    return true;
  }

  undo(by: Actor): boolean {
    this.#checkTime();
    if (!this.canUndo) return false;
    const { history, moves } = this;
    for (const point = history.undoPoint; history.cursor > point;) {
      const step = history.back()!;
      this.#stepped({ kind: 'undo', step, by });
    }
    this.#acted('undo', this.moves !== moves, by);
    return true;
  }

  redo(by: Actor): boolean {
    this.#checkTime();
    if (!this.canRedo) return false;
    const { moves } = this;
    // The automatic steps after a move went with its undo, so they come back with it.
    let redone = false;
    while (!redone || this.history.automaticAhead) {
      const step = this.history.forward();
      if (!step) break;
      this.#noteWin(step);
      this.#stepped({ kind: 'redo', step, by });
      redone ||= !step.automatic;
    }
    this.#acted('redo', this.moves !== moves, by);
    return true;
  }

  /**
   * Takes a sandbox to `cursor` on another log, whose first `shared` moves are the ones that it has now.
   * That is no move: listeners hear of one step or of a jump.
   */
  jumpTo(log: readonly T['move'][], cursor: number, shared: number): void {
    const { history } = this;
    const steps: Change<T>[] = [];
    while (history.cursor > Math.min(cursor, shared)) steps.push({ kind: 'undo', step: history.back()!, by: 'script' });
    if (shared < log.length || history.log.length > log.length) history.setRedo(log.slice(history.cursor));
    while (history.cursor < cursor) steps.push({ kind: 'redo', step: history.forward()!, by: 'script' });
    if (!steps.length) return;
    if (steps.length === 1) this.#stepped(steps[0]);
    else this.#listeners.each((listener) => listener.jumped?.());
    this.#notify();
  }

  /** Tells of steps that a room has made on the history itself. */
  applyRoomSteps(changes: readonly Change<T>[], won: boolean): void {
    const wins = won && !this.completed;
    if (wins) this.#wonAt = this.history.cursor;
    for (const change of changes) this.#stepped(change);
    const { moves } = this;
    this.#notify(() => {
      for (const { kind, step, by } of changes)
        if (kind === 'play') this.#listeners.each((listener) => listener.moved?.(step.move, moves, by));
      if (wins) this.#ended('won');
    });
  }

  /** Starts the clock without a move. */
  begin(): void {
    if (this.status !== 'ready' || this.sandbox) return;
    this.#started = true;
    this.#notify(() => this.#emitStarted());
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused || this.ending || this.timed || this.shared) return;
    this.#paused = paused;
    this.#notify(() => this.#listeners.each((listener) => listener.paused?.(paused)));
  }

  keepPlaying(): boolean {
    if (this.ending !== 'won' || !this.game.scored) return false;
    this.#continued = true;
    const { ending } = this;
    this.#notify(() => ending && this.#ended(ending));
    this.begin();
    return true;
  }

  assist(): void {
    if (this.#assisted) return;
    this.#assisted = true;
    this.#notify();
  }

  noteHelp(): void {
    if (this.#helped) return;
    this.#helped = true;
    this.#listeners.each((listener) => listener.helped?.());
    this.assist();
  }

  /** Looks at the clock. */
  tick(): void {
    this.#checkTime();
    this.#notify();
  }

  /** Plays a move from a record, with no clock and no events. Returns whether it was legal. */
  replay(move: T['move']): boolean {
    if (this.ending === 'won' && this.game.scored) this.#continued = true;
    // A sandbox's log may be an author's own text, which keeps its spelling.
    if (this.sandbox) this.history.setRedo([move]);
    const step = this.ending ? undefined : this.sandbox ? this.history.forward() : this.history.play(move);
    if (step) this.#noteWin(step);
    return !!step;
  }

  /** Ends a replay, with what its moves could not tell. */
  resumeAt(past: { cursor: number; elapsed: number; assisted: boolean; continued: boolean; timedOut: boolean }): void {
    this.history.rewind(past.cursor);
    if (this.#wonAt! > past.cursor) this.#wonAt = undefined;
    this.#continued = this.completed && (this.#continued || (past.continued && !!this.game.scored));
    this.#timedOut = past.timedOut && this.timed && !this.ending;
    this.#assisted = past.assisted;
    this.#clock.elapsed = past.elapsed;
  }

  #noteWin(step: T['step']): void {
    const inLimit = this.moves <= (this.deal.options.moveLimit ?? Infinity);
    if (step.count && inLimit && !this.sandbox && !this.shared && this.board.solved)
      this.#wonAt ??= this.history.cursor;
  }

  #checkTime(): void {
    if (!this.#clock.running || this.#clock.elapsed < this.#timeLimit) return;
    this.#timedOut = true;
    this.#notify(() => this.#ended('time'));
  }

  #acted(move: unknown, counted: boolean, by: Actor): void {
    const starts = counted && !this.#started && !this.sandbox;
    if (starts) this.#started = true;
    // Read now, as a listener may make the next move before the last one has heard of this.
    const { ending, moves } = this;
    this.#notify(() => {
      if (starts) this.#emitStarted();
      this.#listeners.each((listener) => listener.moved?.(move, moves, by));
      // A listener may have undone the losing move.
      if (ending === 'won' || (ending && this.ending)) this.#ended(ending);
    });
  }

  #stepped(change: Change<T>): void {
    this.#listeners.each((listener) => listener.stepped?.(change));
  }

  #emitStarted(): void {
    this.#listeners.each((listener) => listener.started?.());
  }

  #ended(ending: Ending): void {
    this.#listeners.each((listener) => listener.ended?.(ending));
  }

  #notify(tell?: () => void): void {
    this.#clock.running = this.status === 'playing' && (this.timed || !this.#unseen);
    this.#pendingEvents.push(() => {
      tell?.();
      this.#listeners.each((listener) => listener.changed?.());
    });
    if (this.#pendingEvents.length > 1) return;
    try {
      // The list may grow while it is gone through.
      for (const emit of this.#pendingEvents) emit();
    } finally {
      this.#pendingEvents.length = 0;
    }
  }
}
