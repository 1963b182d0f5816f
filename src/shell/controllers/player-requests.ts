import type { Difficulty } from '../../core/game.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Session } from '../../core/session.js';
import type { ShelvedGame } from '../../core/shelf.js';
import type { Picture } from '../pictures/decode.js';
import type { Panels } from '../screens/panels.js';
import type { PlayState } from './play-state.js';

interface Needs<T extends PuzzleTypes> {
  readonly state: Pick<PlayState<T>, 'match' | 'gallery' | 'pick' | 'choice'>;
  readonly session: Pick<Session<T, Picture>, 'newGame' | 'restart' | 'pick' | 'retry' | 'declineOffer'>;
  readonly panels: () => Pick<Panels, 'confirm'>;
  /** Whether a game that is left stays on the shelf. */
  readonly keepsGames: () => boolean;
  readonly choose: (name: string, value: unknown) => void;
  readonly leftDay: () => void;
}

/** What the player may ask for that leaves a game or needs an answer. Buttons only make these requests. */
export class PlayerRequests<T extends PuzzleTypes> {
  constructor(private readonly needs: Needs<T>) {}

  newGame(): void {
    this.#giveUp('new', () => this.needs.session.newGame('player'));
  }

  restart(): void {
    this.#giveUp('restart', () => this.needs.session.restart('player'));
  }

  retry(): void {
    this.needs.session.retry();
  }

  /** `null` is for the author's picture again. */
  usePicture(picture: Picture | null): void {
    this.#giveUp(picture ? 'image' : 'originalPicture', () => this.needs.session.newGame('player', picture));
  }

  chooseSize(choice: string): void {
    if (choice !== this.needs.state.choice) this.#leave({ choice });
  }

  chooseDifficulty(difficulty: Difficulty): void {
    this.#leave({ difficulty });
  }

  chooseTheme(theme: string): void {
    this.needs.choose('theme', theme);
  }

  /** With no day, it goes to today's. */
  openDay(date?: string): void {
    if (!date) this.needs.leftDay();
    this.#leave({ date });
  }

  openPicture(image: string): void {
    this.#leave({ image });
  }

  nextPicture(): void {
    const { gallery = [], pick = 0 } = this.needs.state;
    this.openPicture(gallery[pick % gallery.length].image);
  }

  openSaved({ picks, id }: ShelvedGame): void {
    this.needs.session.pick(picks, id);
  }

  declineOffer(): void {
    this.needs.session.declineOffer();
  }

  /** Goes to another puzzle. The game in play waits on the shelf, where there is one. */
  #leave(picks: Parameters<Session<T, Picture>['pick']>[0]): void {
    const go = (): void => this.needs.session.pick(picks);
    if (this.needs.keepsGames()) go();
    else this.#giveUp('new', go);
  }

  /** Runs an action that would end the game, after asking if there is anything to lose. `label` names it. */
  #giveUp(label: string, run: () => void): void {
    const { match } = this.needs.state;
    const goesOn = !match?.ending || (match.ending === 'won' && match.game.scored);
    if (match?.moves && goesOn) this.needs.panels().confirm(label, run);
    else run();
  }
}
