import type { PuzzleTypes } from '../../core/puzzle.js';
import type { SaveIndex, SaveSummary } from '../../core/session/saves.js';
import type { PlayerRequests } from '../controllers/player-requests.js';
import type { PuzzleDefinition } from '../element/definition.js';
import type { ScoreBook } from '../storage/score-book.js';
import type { Control } from '../ui/button.js';
import type { View } from '../stage/view.js';
import type { Services } from '../services.js';

/** What the screens round a game read and ask for. Each takes the part that it needs. */
export interface ScreenDeps<T extends PuzzleTypes> extends Pick<
  Services<T>,
  'state' | 'shadow' | 'translator' | 'button' | 'panels'
> {
  readonly requests: PlayerRequests<T>;
  readonly controls: () => Control[];
  readonly scores: ScoreBook<T>;
  readonly view: () => Pick<View<T>, 'renderHelp'> | undefined;
  readonly renderCaption: () => unknown;
  /** A copy of the finished picture. */
  readonly goal: () => HTMLCanvasElement | undefined;
  readonly emblem: PuzzleDefinition<T>['emblem'];
  readonly readIndex: () => Promise<SaveIndex>;
  /** The saved games of the day or picture in play, at every size. */
  readonly savesBySize: () => SaveSummary[];
  /** What a link calls this tag. */
  readonly nameOnPage: () => string;
  /** What a server adds to a win. `nameField` is for where it doesn't ask for the player's name itself. */
  readonly renderOnlineReward: (nameField: unknown) => unknown;
}
