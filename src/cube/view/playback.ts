import type { ReactiveController } from 'lit';
import type { Session } from '../../core/session/session.js';
import { fire } from '../../shell/element/events.js';
import type { Host } from '../../shell/host.js';
import type { Picture } from '../../shell/pictures/decode.js';
import type { CubeTypes } from '../engine/game.js';
import { Timeline } from '../engine/timeline.js';
import type { Turn } from '../engine/turn.js';
import type { Services } from '../../shell/services.js';

/** From one turn to the next, at a speed of 1. */
const STEP_MS = 600;

interface Deps extends Pick<Services<CubeTypes>, 'onNewMatch' | 'state'> {
  readonly session: Pick<Session<CubeTypes, Picture>, 'whenIdle'>;
}

/** Plays the timeline of `alg`. It belongs to the tag, and so outlasts a view. */
export class Playback implements ReactiveController {
  #timeline?: Timeline;
  #playing = false;
  #autoplay = false;
  #lastFiredStep = 0;
  /** A step that was set while a deal was on its way. */
  #wanted?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps,
  ) {
    host.addController(this);
    deps.onNewMatch(({ match, signal }) => {
      this.#timeline = new Timeline(match);
      this.#lastFiredStep = this.shownStep;
      this.#autoplay = false;
      this.#setPlaying(false);
      match.subscribe({ stepped: ({ kind }) => kind === 'play' && this.#playing && this.stop() }, signal);
    });
  }

  get turns(): readonly string[] {
    return this.#timeline?.turns ?? [];
  }

  get playing(): boolean {
    return this.#playing;
  }

  get stepCount(): number {
    return this.turns.length;
  }

  get step(): number {
    return this.#wanted ?? this.shownStep;
  }

  set step(given: number) {
    const step = (this.#wanted = Math.max(0, Math.trunc(Number(given)) || 0));
    this.#whenDealt(() => {
      if (this.#wanted === step) this.#wanted = undefined;
      this.#seek(step);
    });
  }

  /** The step on the board, where `step` may be one that waits for a deal. */
  get shownStep(): number {
    return this.#timeline?.step ?? 0;
  }

  get strayed(): boolean {
    return !!this.#timeline?.strayed;
  }

  get due(): Turn | undefined {
    return this.#timeline?.due;
  }

  /** The player's own stepping, which ends any playing. */
  goTo(step: number): void {
    this.stop();
    this.step = step;
  }

  toggle(): void {
    if (this.#playing) this.stop();
    else this.play();
  }

  play(): void {
    this.#whenDealt(() => this.#start());
  }

  stop(): void {
    this.#setPlaying(false);
    // Again after any deal that is on its way, which a play() before this call may be waiting for.
    this.#whenDealt(() => this.#setPlaying(false));
  }

  hostConnected(): void {
    this.#scheduleNext();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Notices `autoplay`, and whatever else has moved the board, such as undo(). */
  hostUpdated(): void {
    const { values } = this.deps.state;
    const switchedOn = values.autoplay && !this.#autoplay;
    this.#autoplay = values.autoplay;
    // Unlike play(), autoplay shows the starting position for one step before the first turn.
    if (switchedOn && this.shownStep < this.stepCount) this.#setPlaying(true);
    this.#fireStep();
  }

  #whenDealt(action: () => void): void {
    this.deps.session.whenIdle(() => {
      this.hostUpdated();
      action();
    });
  }

  #start(): void {
    if (this.#playing || !this.stepCount) return;
    this.#setPlaying(true);
    this.#seek(this.shownStep < this.stepCount ? this.shownStep + 1 : 0);
  }

  #seek(step: number): void {
    this.#timeline?.seek(step);
    this.#setPlaying(this.#playing && step < this.stepCount);
    this.#fireStep();
  }

  #setPlaying(playing: boolean): void {
    this.#playing = playing;
    this.#scheduleNext();
    this.host.requestUpdate();
  }

  #scheduleNext(): void {
    const { state } = this.deps;
    clearTimeout(this.#timer);
    if (!this.#playing || !this.host.isConnected) return;
    const next = (): void => (state.status === 'paused' ? this.stop() : this.#seek(this.shownStep + 1));
    this.#timer = setTimeout(next, STEP_MS / state.values.speed);
  }

  #fireStep(): void {
    const step = this.shownStep;
    if (step === this.#lastFiredStep) return;
    this.#lastFiredStep = step;
    fire(this.host, 'puzzle-step', { step, move: this.turns[step - 1] ?? null });
  }
}
