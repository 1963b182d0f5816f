import { DIFFICULTIES } from '../../core/game.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Session } from '../../core/session.js';
import { THEMES } from '../attributes.js';
import type { Picture } from '../pictures/decode.js';
import type { Panels } from '../ui/panels.js';
import type { PlayState } from './play-state.js';

interface Needs<T extends PuzzleTypes> {
  readonly state: Pick<PlayState<T>, 'match' | 'values'>;
  readonly session: Pick<Session<T, Picture>, 'newGame' | 'restart'>;
  readonly panels: Pick<Panels, 'confirm' | 'pick'>;
  readonly choose: (name: string, value: unknown) => void;
}

/** What the player may ask for that ends a game or needs an answer. Buttons only make these requests. */
export class PlayerRequests<T extends PuzzleTypes> {
  constructor(private readonly needs: Needs<T>) {}

  newGame(): void {
    this.#giveUp('new', () => this.needs.session.newGame('player'));
  }

  restart(): void {
    this.#giveUp('restart', () => this.needs.session.restart('player'));
  }

  usePicture(picture: Picture): void {
    this.#giveUp('image', () => this.needs.session.newGame('player', { picture }));
  }

  chooseDifficulty(): void {
    const { panels, session, state } = this.needs;
    panels.pick('difficulty', DIFFICULTIES, state.match!.deal.difficulty, (difficulty) =>
      this.#giveUp('new', () => session.newGame('player', { difficulty })),
    );
  }

  chooseTheme(): void {
    const { panels, state, choose } = this.needs;
    panels.pick('theme', THEMES, state.values.theme, (theme) => choose('theme', theme));
  }

  /** Runs an action that would end the game, after asking if there is anything to lose. `label` names it. */
  #giveUp(label: string, run: () => void): void {
    const { match } = this.needs.state;
    if (match?.moves && !match.ending) this.needs.panels.confirm(label, run);
    else run();
  }
}
