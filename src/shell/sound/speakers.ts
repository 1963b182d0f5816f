import { type Problem, quote } from '../../core/util/errors.js';
import { type Effect, EffectPlayer } from './effects.js';

const MUSIC_VOLUME = 0.5;

/** An iPhone plays media at the device's own volume. Some versions seem to take another, and then drop it. */
const isVolumeLocked = (audio: HTMLAudioElement): boolean =>
  audio.volume !== MUSIC_VOLUME || (CSS.supports('selector(:volume-locked)') && audio.matches(':volume-locked'));

/** Plays effects and music. Where a browser has no audio or refuses it, as in Lockdown Mode, the game goes on in silence. */
export class Speakers {
  readonly #effects = new EffectPlayer();
  #context?: AudioContext;
  #music?: { url: string; audio: HTMLAudioElement; usesGainNode: boolean };

  constructor(private readonly fail: (problem: Problem) => void) {}

  /** Starts the audio, or starts it again after a screen lock or a call. An iPhone allows that only during a tap. */
  wake(): AudioContext | undefined {
    try {
      const context = (this.#context ??= new AudioContext());
      // Safari has a state of its own, `interrupted`.
      if (context.state !== 'running') context.resume().catch(() => undefined);
      return context;
    } catch {
      return undefined;
    }
  }

  play(effect: Effect): void {
    const context = this.wake();
    try {
      if (context) this.#effects.play(context, effect);
    } catch {
      // The move must go on to the page.
    }
  }

  /** Loops the music at `url`, or with none pauses it. */
  playMusic(url?: string): void {
    if (url !== this.#music?.url) this.#music?.audio.pause();
    if (!url) return;
    if (url !== this.#music?.url) this.#loadMusic(url, true);
    const { audio, usesGainNode } = this.#music!;
    if (usesGainNode) this.wake();
    // The browser may refuse until the next tap, when this is tried again.
    if (audio.paused && !audio.error) audio.play().catch(() => undefined);
  }

  release(): void {
    this.#music?.audio.pause();
    this.#context?.close().catch(() => undefined);
    this.#music = this.#context = undefined;
  }

  /** Where the volume is locked, Web Audio can still lower it. That takes CORS, so music without it plays as it is. */
  #loadMusic(url: string, mayUseGainNode: boolean): void {
    const audio = Object.assign(new Audio(), { loop: true, volume: MUSIC_VOLUME });
    const context = mayUseGainNode && isVolumeLocked(audio) ? this.wake() : undefined;
    if (context) {
      audio.crossOrigin = '';
      const gain = new GainNode(context, { gain: MUSIC_VOLUME });
      context.createMediaElementSource(audio).connect(gain).connect(context.destination);
    }
    audio.onerror = () => {
      if (audio !== this.#music?.audio) return;
      // The next update of the tag, or else the next tap, plays it.
      if (context) return this.#loadMusic(url, false);
      this.fail({ code: 'attribute', message: `music=${quote(url)} didn't load. Give the address of an audio file.` });
    };
    audio.src = url;
    this.#music = { url, audio, usesGainNode: !!context };
  }
}
