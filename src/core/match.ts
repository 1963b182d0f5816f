import { Clock } from './clock.js';
import { deepFreeze } from './data.js';
import type { Actor, Difficulty, Ending, Game, GameTypes, Options, Status } from './game.js';
import { History } from './history.js';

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

/** Each is called once the state has changed, so a listener may act on the match at once. */
export interface MatchListener<T extends GameTypes> {
  /** For every step on the board, automatic ones too. This one alone must not act on the match. */
  stepped(change: Change<T>): void;
  /** The board is at another point of its sequence. */
  jumped(): void;
  started(): void;
  moved(move: unknown, moves: number, by: Actor): void;
  ended(ending: Ending): void;
  paused(paused: boolean): void;
  /** After anything that a record or the status would show. */
  changed(): void;
}

/** One game from its deal on: history, clock and status. */
export class Match<T extends GameTypes> {
  readonly history: History<T>;
  /** The moves to show, if this match is a demonstration. */
  readonly sequence?: readonly T['move'][];
  listener?: MatchListener<T>;
  readonly #clock = new Clock();
  #assisted = false;
  #started = false;
  #paused = false;
  #unseen = false;
  #timedOut = false;
  #continued = false;
  /** The cursor just after the winning move. */
  #wonAt?: number;
  /** How far the log agrees with the sequence. */
  #onSequence = Infinity;

  constructor(
    readonly game: Game<T>,
    readonly deal: Deal<T>,
  ) {
    deepFreeze(deal);
    this.history = new History(game.deal(deal.options, deal.seed));
    this.sequence = game.sequence?.(deal.options);
    if (this.sequence) this.history.follow(this.sequence);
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

  get elapsed(): number {
    return Math.min(this.#clock.elapsed, this.#timeLimit);
  }

  get timed(): boolean {
    return this.#timeLimit < Infinity;
  }

  /** Milliseconds until the clock next needs a look: its next whole second, or its limit. Nothing while it stands. */
  get nextTick(): number | undefined {
    const { elapsed } = this;
    return this.#clock.running ? Math.min(1000 - (elapsed % 1000), this.#timeLimit - elapsed) : undefined;
  }

  get assisted(): boolean {
    return this.#assisted;
  }

  get completed(): boolean {
    return this.#wonAt !== undefined;
  }

  get continued(): boolean {
    return this.#continued;
  }

  get ending(): Ending | undefined {
    if (this.sequence) return undefined;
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
    const final = this.#paused || this.#timedOut || this.ending === 'won';
    return !final && this.history.undoPoint >= (this.#wonAt ?? 0);
  }

  get canRedo(): boolean {
    return this.open && this.history.cursor < this.history.log.length;
  }

  /** How many moves of the sequence the board shows. */
  get place(): number {
    return Math.min(this.history.cursor, this.#onSequence);
  }

  /** Set while nobody can see the game. That holds the clock, unless there is a time limit. */
  set unseen(unseen: boolean) {
    this.#unseen = unseen;
    this.#settle();
  }

  get #timeLimit(): number {
    return Math.round((this.deal.options.timeLimit ?? Infinity) * 1000);
  }

  /** Throws on a malformed move. */
  play(given: unknown, by: Actor): boolean {
    const move = this.game.readMove(given, this.deal.options);
    this.#checkTime();
    const { cursor } = this.history;
    const step = this.open ? this.history.play(move) : undefined;
    if (!step) return false;
    this.#onSequence = Math.min(this.#onSequence, cursor);
    if (by !== 'player' && !step.automatic) this.#assisted = true;
    this.#noteWin(step);
    this.listener?.stepped({ kind: 'play', step, by });
    if (step.automatic) this.#settle();
    else this.#acted(given, step.count > 0, by);
    return true;
  }

  undo(by: Actor): boolean {
    this.#checkTime();
    if (!this.canUndo) return false;
    const { history, moves } = this;
    for (const point = history.undoPoint; history.cursor > point;) {
      const step = history.back()!;
      this.listener?.stepped({ kind: 'undo', step, by });
    }
    this.#acted('undo', this.moves !== moves, by);
    return true;
  }

  redo(by: Actor): boolean {
    this.#checkTime();
    if (!this.canRedo) return false;
    const { moves } = this;
    // The automatic steps after a move went with its undo, so they come back with it.
    for (let step, redone = false; (!redone || this.history.automaticAhead) && (step = this.history.forward());) {
      this.#noteWin(step);
      this.listener?.stepped({ kind: 'redo', step, by });
      redone ||= !step.automatic;
    }
    this.#acted('redo', this.moves !== moves, by);
    return true;
  }

  /** Shows the first `place` moves of the sequence, and drops any moves made off it. */
  seek(place: number): void {
    const { history, sequence } = this;
    if (!sequence) return;
    const from = history.cursor;
    let step: T['step'] | undefined;
    while (history.cursor > Math.min(place, this.#onSequence)) step = history.back();
    const strayed = history.cursor < from && history.cursor < place;
    if (this.#onSequence < Infinity) history.follow(sequence);
    this.#onSequence = Infinity;
    while (history.cursor < Math.min(place, sequence.length)) step = history.forward();
    if (!step) return;
    const distance = history.cursor - from;
    if (strayed || Math.abs(distance) !== 1) this.listener?.jumped();
    else this.listener?.stepped({ kind: distance > 0 ? 'redo' : 'undo', step, by: 'script' });
    this.#settle();
  }

  /** Starts the clock without a move. */
  begin(): void {
    if (this.status !== 'ready' || this.sequence) return;
    this.#started = true;
    this.#settle(() => this.listener?.started());
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused || this.ending || this.timed) return;
    this.#paused = paused;
    this.#settle(() => this.listener?.paused(paused));
  }

  keepPlaying(): boolean {
    if (this.ending !== 'won' || !this.game.scored) return false;
    this.#continued = true;
    const { ending } = this;
    this.#settle(() => ending && this.listener?.ended(ending));
    this.begin();
    return true;
  }

  assist(): void {
    if (this.#assisted) return;
    this.#assisted = true;
    this.#settle();
  }

  /** Looks at the clock. */
  tick(): void {
    this.#checkTime();
    this.listener?.changed();
  }

  /** Plays a move from a record, with no clock and no events. Returns whether it was legal. */
  replay(move: T['move']): boolean {
    if (this.ending === 'won' && this.game.scored) this.#continued = true;
    const { cursor, log } = this.history;
    if (this.sequence && cursor < this.#onSequence && log[cursor] === move) return !!this.history.forward();
    const step = this.ending ? undefined : this.history.play(move);
    if (step) this.#noteWin(step);
    this.#onSequence = Math.min(this.#onSequence, cursor);
    return !!step;
  }

  /** Ends a replay, with what its moves could not tell. */
  resumeAt(past: { cursor: number; elapsed: number; assisted: boolean; continued: boolean; timedOut: boolean }): void {
    while (this.history.cursor > past.cursor) this.history.back();
    if (this.#wonAt! > past.cursor) this.#wonAt = undefined;
    this.#continued = this.completed && (this.#continued || (past.continued && !!this.game.scored));
    this.#timedOut = past.timedOut && this.timed && !this.ending;
    this.#assisted = past.assisted;
    this.#clock.elapsed = past.elapsed;
  }

  #noteWin(step: T['step']): void {
    const inLimit = this.moves <= (this.deal.options.moveLimit ?? Infinity);
    if (step.count && inLimit && !this.sequence && this.board.solved) this.#wonAt ??= this.history.cursor;
  }

  #checkTime(): void {
    if (!this.#clock.running || this.#clock.elapsed < this.#timeLimit) return;
    this.#timedOut = true;
    this.#settle(() => this.listener?.ended('time'));
  }

  #acted(move: unknown, counted: boolean, by: Actor): void {
    const starts = counted && !this.#started && !this.sequence;
    if (starts) this.#started = true;
    // Read now, as a listener may make the next move before the last one has heard of this.
    const { ending, moves, listener } = this;
    this.#settle(() => {
      if (starts) listener?.started();
      listener?.moved(move, moves, by);
      // A listener may have undone the losing move.
      if (ending === 'won' || (ending && this.ending)) listener?.ended(ending);
    });
  }

  #settle(tell?: () => void): void {
    this.#clock.running = this.status === 'playing' && (this.timed || !this.#unseen);
    tell?.();
    this.listener?.changed();
  }
}
