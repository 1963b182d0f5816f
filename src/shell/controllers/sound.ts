import { type Problem, quote } from '../../core/errors.js';
import type { Change } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Host, OnNewMatch } from '../host.js';
import type { Effect, EffectPlayer } from '../sound-effects.js';
import type { View } from '../view.js';
import type { PlayState } from './play-state.js';

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly state: Pick<PlayState<T>, 'values' | 'status'>;
  readonly view: () => Pick<View<T>, 'soundOf'> | undefined;
  /** Where the player's choice to mute is kept. */
  readonly mute: { get(): boolean; set(muted: boolean): void };
  readonly fail: (problem: Problem) => void;
}

/** The sounds of a game, and the author's music. Nothing sounds before the player acts. */
export class Sound<T extends PuzzleTypes> {
  #effects?: EffectPlayer;
  #askedForEffects = false;
  #playerActed = false;
  #music?: { url: string; audio: HTMLAudioElement };

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    const updateMusic = (): void => this.#updateMusic();
    host.addController({
      hostUpdate: () => this.#loadEffects(),
      hostUpdated: updateMusic,
      hostConnected: updateMusic,
      hostDisconnected: updateMusic,
    });
    needs.onNewMatch(({ match, signal }) =>
      match.subscribe(
        { stepped: (change) => this.#stepped(change), ended: (ending) => this.play(ending === 'won' ? 'win' : 'lose') },
        signal,
      ),
    );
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
    this.#updateMusic();
  }

  toggleMute(): void {
    this.needs.mute.set(!this.muted);
    this.#updateMusic();
  }

  play(effect: Effect): void {
    if (this.#audible && this.needs.state.values.sound) this.#effects?.play(effect);
  }

  release(): void {
    this.#music?.audio.pause();
    this.#music = undefined;
    this.#effects?.release();
  }

  get #audible(): boolean {
    return this.#playerActed && !this.muted && !document.hidden && this.host.isConnected;
  }

  #loadEffects(): void {
    if (!this.needs.state.values.sound || this.#askedForEffects) return;
    this.#askedForEffects = true;
    // A game does without them, if their script doesn't load.
    void import('../sound-effects.js').then(
      ({ EffectPlayer }) => (this.#effects = new EffectPlayer()),
      () => undefined,
    );
  }

  #stepped({ kind, step, by }: Change<T>): void {
    const effect = (kind !== 'undo' && this.needs.view()?.soundOf?.(step)) || 'move';
    // Every move of a full room would be a din.
    if (!step.automatic && (by !== 'peer' || effect !== 'move')) this.play(effect);
  }

  /** Starts or stops the music, to suit the game. */
  #updateMusic(): void {
    const { values, status } = this.needs.state;
    const url = values.music;
    const wanted = !!url && this.#audible && status === 'playing';
    if (!wanted || url !== this.#music?.url) this.#music?.audio.pause();
    if (!wanted) return;
    if (url !== this.#music?.url) {
      const audio = new Audio(url);
      audio.loop = true;
      audio.volume = 0.5;
      audio.onerror = () =>
        this.needs.fail({
          code: 'attribute',
          message: `music=${quote(url)} didn't load. Give the address of an audio file.`,
        });
      this.#music = { url, audio };
    }
    const { audio } = this.#music;
    // The browser may refuse until the next tap, when this is tried again.
    if (audio.paused && !audio.error) audio.play().catch(() => undefined);
  }
}
