import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Host } from '../host.js';
import type { Effect } from '../sound/effects.js';
import type { GameSounds, SoundNeeds } from '../sound/game-sounds.js';
import { optional } from './optional.js';

interface Needs<T extends PuzzleTypes> extends Omit<SoundNeeds<T>, 'isAllowed'> {
  /** Where the player's choice to mute is kept. */
  readonly mute: { get(): boolean; set(muted: boolean): void };
  readonly waitFor: (work: Promise<unknown>) => void;
}

/** Whether a tag may sound: not before the player acts, nor once they have muted it. The rest loads on demand. */
export class Sound<T extends PuzzleTypes> {
  readonly #sounds: { readonly value?: GameSounds<T> };
  #playerActed = false;

  constructor(
    host: Host,
    private readonly needs: Needs<T>,
  ) {
    const isAllowed = (): boolean => this.#playerActed && !this.muted;
    this.#sounds = optional(host, {
      isWanted: () => this.present,
      make: async () => new (await import('../sound/game-sounds.js')).GameSounds(host, { ...needs, isAllowed }),
      waitFor: needs.waitFor,
    });
  }

  /** Whether there is anything to mute. */
  get present(): boolean {
    const { sound, music } = this.needs.state.values;
    return sound || !!music;
  }

  get muted(): boolean {
    return this.needs.mute.get();
  }

  playerActed(): void {
    this.#playerActed = true;
    this.#sounds.value?.updateMusic();
  }

  toggleMute(): void {
    this.needs.mute.set(!this.muted);
    this.#sounds.value?.updateMusic();
  }

  play(effect: Effect): void {
    this.#sounds.value?.play(effect);
  }

  release(): void {
    this.#sounds.value?.release();
  }
}
