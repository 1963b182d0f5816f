import { sleep } from '../../core/data.js';
import type { Problem } from '../../core/errors.js';
import type { Change } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { type Host, type OnNewMatch, whileConnected } from '../host.js';
import type { Effect } from '../sound-effects.js';
import type { Speakers } from '../speakers.js';
import type { View } from '../view.js';
import type { PlayState } from './play-state.js';

/** `ready` waits this long for their script, so that the first tap can start the sound. */
const PATIENCE = 2000;

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly state: Pick<PlayState<T>, 'values' | 'status'>;
  readonly view: () => Pick<View<T>, 'soundOf'> | undefined;
  /** Where the player's choice to mute is kept. */
  readonly mute: { get(): boolean; set(muted: boolean): void };
  readonly fail: (problem: Problem) => void;
  readonly waitFor: (work: Promise<unknown>) => void;
}

/** The sounds of a game, and the author's music. Nothing sounds before the player acts. */
export class Sound<T extends PuzzleTypes> {
  #speakers?: Speakers;
  #askedForSpeakers = false;
  #playerActed = false;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    const updateMusic = (): void => this.#updateMusic();
    host.addController({
      hostUpdate: () => this.#loadSpeakers(),
      hostUpdated: updateMusic,
      hostConnected: updateMusic,
      hostDisconnected: updateMusic,
    });
    whileConnected(host, (signal) => {
      const wake = (): void => this.#wake();
      // A swipe makes its move too early: an iPhone lets sound begin only as the finger lifts.
      for (const type of ['pointerup', 'touchend', 'click', 'keydown']) host.addEventListener(type, wake, { signal });
      host.ownerDocument.addEventListener('visibilitychange', wake, { signal });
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
    if (this.#audible && this.needs.state.values.sound) this.#speakers?.play(effect);
  }

  release(): void {
    this.#speakers?.release();
  }

  get #audible(): boolean {
    return this.#playerActed && !this.muted && !this.host.ownerDocument.hidden && this.host.isConnected;
  }

  #loadSpeakers(): void {
    if (!this.present || this.#askedForSpeakers) return;
    this.#askedForSpeakers = true;
    // A game does without them, if their script doesn't load.
    const loading = import('../speakers.js').then(
      ({ Speakers }) => {
        this.#speakers = new Speakers(this.needs.fail);
        this.#updateMusic();
      },
      () => undefined,
    );
    this.needs.waitFor(Promise.race([loading, sleep(PATIENCE)]));
  }

  #stepped({ kind, step, by }: Change<T>): void {
    const effect = (kind !== 'undo' && this.needs.view()?.soundOf?.(step)) || 'move';
    // Every move of a full room would be a din.
    if (!step.automatic && (by !== 'peer' || effect !== 'move')) this.play(effect);
  }

  /** Starts or stops the music, to suit the game. */
  #updateMusic(): void {
    const { values, status } = this.needs.state;
    this.#speakers?.playMusic(this.#audible && status === 'playing' ? values.music : undefined);
  }

  #wake(): void {
    if (this.#audible && this.needs.state.values.sound) this.#speakers?.wake();
    this.#updateMusic();
  }
}
