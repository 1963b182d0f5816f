import type { Dealer } from '../../core/dealer.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Holdings } from '../../core/shelf.js';
import type { Outcome } from '../../core/statistics.js';
import type { PlayState } from '../controllers/play-state.js';
import type { PlayerRequests } from '../controllers/player-requests.js';
import type { PuzzleDefinition } from '../definition.js';
import type { OnNewMatch, Shadow } from '../host.js';
import type { Picture } from '../pictures/decode.js';
import type { ScoreBook } from '../storage/score-book.js';
import type { Translator } from '../text/translator.js';
import type { Control, RenderButton } from '../ui/button.js';
import type { Panels } from './panels.js';
import type { View } from '../view.js';

/** What the screens round a game read and ask for. Each takes the part that it needs. */
export interface ScreenNeeds<T extends PuzzleTypes> {
  readonly state: PlayState<T>;
  readonly onNewMatch: OnNewMatch<T>;
  readonly shadow: Shadow;
  readonly translator: Translator;
  readonly button: RenderButton;
  readonly panels: Pick<Panels, 'show' | 'close' | 'menu' | 'pick'>;
  readonly requests: PlayerRequests<T>;
  readonly controls: () => Control[];
  readonly scores: ScoreBook<T>;
  readonly view: () => Pick<View<T>, 'renderHelp'> | undefined;
  /** A copy of the finished picture. */
  readonly goal: () => HTMLCanvasElement | undefined;
  readonly emblem: PuzzleDefinition<T>['emblem'];
  readonly holdings: () => Promise<Holdings>;
  readonly outcomes: () => Promise<Outcome[]>;
  readonly dealer: Dealer<T, Picture>;
  /** What a link calls this tag. */
  readonly nameOnPage: () => string;
  /** What a server adds to a win. It then asks for the player's name itself. */
  readonly renderOnlineReward: () => unknown;
}
