import { quote } from '../core/errors.js';
import type { PuzzleTypes } from '../core/puzzle.js';
import type { Runtime } from './runtime.js';

/** Each effect as its notes in hertz, the seconds from one to the next, and how long each rings. */
const EFFECTS = {
  move: [[300], 0, 0.06],
  join: [[520, 780], 0.045, 0.12],
  refuse: [[150, 120], 0.07, 0.1],
  win: [[523, 659, 784, 1047], 0.1, 0.5],
  lose: [[330, 262, 196], 0.16, 0.4],
} as const;

export type Effect = keyof typeof EFFECTS;

/** Seconds. Moves in a burst would otherwise pile up into a blast. */
const SHORTEST_GAP = 0.04;

/** Synthesised effects, and the author's music. Nothing sounds before the player acts. */
export class Sound<T extends PuzzleTypes> {
  muted = false;
  readonly #runtime: Runtime<T>;
  #playerActed = false;
  #context?: AudioContext;
  #lastEffect = -Infinity;
  #music?: { url: string; audio: HTMLAudioElement };

  constructor(runtime: Runtime<T>) {
    this.#runtime = runtime;
  }

  /** Whether there is anything to mute. */
  get present(): boolean {
    const { sound, music } = this.#runtime.values;
    return sound || !!music;
  }

  playerActed(): void {
    this.#playerActed = true;
    this.follow();
  }

  play(effect: Effect): void {
    if (!this.#audible || !this.#runtime.values.sound) return;
    const context = (this.#context ??= new AudioContext());
    const now = performance.now() / 1000;
    const [notes, gap, ring] = EFFECTS[effect];
    if (notes.length < 3 && now - this.#lastEffect < SHORTEST_GAP) return;
    this.#lastEffect = now;
    if (context.state === 'suspended') context.resume().catch(() => undefined);
    notes.forEach((frequency, index) => {
      const start = context.currentTime + index * gap;
      const tone = new OscillatorNode(context, { type: 'triangle', frequency });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(0.18, start + 0.005)
        .exponentialRampToValueAtTime(0.001, start + ring);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + ring);
    });
  }

  /** Starts or stops the music, to suit the game. */
  follow(): void {
    const { values, status } = this.#runtime;
    const url = values.music;
    const wanted = !!url && this.#audible && status === 'playing';
    if (!wanted || url !== this.#music?.url) this.#music?.audio.pause();
    if (!wanted) return;
    if (url !== this.#music?.url) {
      const audio = new Audio(url);
      audio.loop = true;
      audio.volume = 0.5;
      audio.onerror = () =>
        this.#runtime.failed({
          code: 'attribute',
          message: `music=${quote(url)} didn't load. Give the address of an audio file.`,
        });
      this.#music = { url, audio };
    }
    const { audio } = this.#music;
    // The browser may refuse until the next tap, when this is tried again.
    if (audio.paused && !audio.error) audio.play().catch(() => undefined);
  }

  release(): void {
    this.#music?.audio.pause();
    void this.#context?.close();
    this.#music = this.#context = undefined;
  }

  get #audible(): boolean {
    return this.#playerActed && !this.muted && !document.hidden && this.#runtime.element.isConnected;
  }
}
