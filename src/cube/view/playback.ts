import type { ReactiveController } from 'lit';
import { clamp } from '../../core/data.js';
import type { Match } from '../../core/match.js';
import { fire } from '../../shell/events.js';
import type { Runtime } from '../../shell/runtime.js';
import type { CubeTypes } from '../engine/game.js';

/** From one turn to the next, at a speed of 1. */
const STEP_MILLISECONDS = 600;

/** Steps through the sequence of `alg`. It belongs to the tag, and so outlasts a view. */
export class Playback implements ReactiveController {
  readonly #runtime: Runtime<CubeTypes>;
  #match?: Match<CubeTypes>;
  #playing = false;
  #autoplay = false;
  #told = 0;
  /** A step that was set while a deal was on its way. */
  #wanted?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(runtime: Runtime<CubeTypes>) {
    this.#runtime = runtime;
    runtime.element.addController(this);
  }

  get playing(): boolean {
    return this.#playing;
  }

  get stepCount(): number {
    return this.#runtime.match?.sequence?.length ?? 0;
  }

  get step(): number {
    return this.#wanted ?? this.#place;
  }

  set step(given: number) {
    const step = (this.#wanted = Math.max(0, Math.trunc(Number(given)) || 0));
    this.#whenDealt(() => {
      if (this.#wanted === step) this.#wanted = undefined;
      this.#seek(step);
    });
  }

  get #place(): number {
    const { match } = this.#runtime;
    return match?.sequence ? match.place : 0;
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
    this.#wait();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Takes up a new deal, and whatever else has moved the board, such as undo(). */
  hostUpdated(): void {
    const { match, values } = this.#runtime;
    if (match !== this.#match) {
      this.#match = match;
      this.#told = this.#place;
      this.#autoplay = false;
      if (this.#playing) this.#setPlaying(false);
    }
    const switchedOn = values.autoplay && !this.#autoplay;
    this.#autoplay = values.autoplay;
    // The first position gets its moment too.
    if (switchedOn && this.#place < this.stepCount) this.#setPlaying(true);
    this.#tell();
  }

  #whenDealt(action: () => void): void {
    this.#runtime.session.whenIdle(() => {
      this.hostUpdated();
      action();
    });
  }

  #start(): void {
    if (this.#playing || !this.stepCount) return;
    this.#setPlaying(true);
    this.#seek(this.#place < this.stepCount ? this.#place + 1 : 0);
  }

  #seek(step: number): void {
    const place = clamp(step, 0, this.stepCount);
    this.#runtime.match?.seek(place);
    this.#setPlaying(this.#playing && place < this.stepCount);
    this.#tell();
  }

  #setPlaying(playing: boolean): void {
    this.#playing = playing;
    this.#wait();
    this.#runtime.element.requestUpdate();
  }

  #wait(): void {
    const runtime = this.#runtime;
    clearTimeout(this.#timer);
    if (!this.#playing || !runtime.element.isConnected) return;
    const next = (): void => (runtime.status === 'paused' ? this.stop() : this.#seek(this.#place + 1));
    this.#timer = setTimeout(next, STEP_MILLISECONDS / runtime.values.speed);
  }

  #tell(): void {
    const step = this.#place;
    if (step === this.#told) return;
    this.#told = step;
    fire(this.#runtime.element, 'puzzle-step', { step, move: this.#runtime.match?.sequence?.[step - 1] ?? null });
  }
}
