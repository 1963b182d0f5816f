// What the shell and its parts that talk to a server know of each other. The single script fetches those parts as a
// file of their own, with their own copies of what they import, so whatever keeps state is handed to them.
import type { CSSResult } from 'lit';
import type { Match } from '../../core/match.js';
import type { Puzzle, PuzzleTypes } from '../../core/puzzle.js';
import type { Session } from '../../core/session.js';
import type { Settings } from '../../core/settings.js';
import type { Fail } from '../controllers/notices.js';
import type { PlayState } from '../controllers/play-state.js';
import type { OnNewMatch } from '../host.js';
import type { Picture } from '../pictures/decode.js';
import type { Panels } from '../screens/panels.js';
import type { Display } from '../stage/display.js';
import type { ChoiceKeeper } from '../storage/choice-keeper.js';
import type { Place } from '../storage/place.js';
import type { ScoreEntry } from '../storage/types.js';
import type { Strings, Translations } from '../text/phrases.js';
import type { Translator } from '../text/translator.js';
import type { Control, RenderButton } from '../ui/button.js';

export interface OnlineNeeds<T extends PuzzleTypes> {
  readonly definition: Pick<Puzzle<T>, 'game' | 'fixedBy'>;
  readonly settings: Pick<Settings, 'authored' | 'rules'>;
  readonly state: PlayState<T>;
  readonly session: Pick<Session<T, Picture>, 'dealer' | 'seat' | 'check'>;
  readonly onNewMatch: OnNewMatch<T>;
  readonly place: Place;
  readonly saves: { readonly place?: string; gameOf(match: Match<T>): string };
  readonly choices: Pick<ChoiceKeeper, 'get' | 'set'>;
  readonly scores: { changed(): void; sign(name: string): Promise<void> };
  readonly display: Pick<Display<T>, 'memory' | 'viewChanged'>;
  readonly panels: Pick<Panels, 'show' | 'close'>;
  readonly translator: Translator;
  readonly button: RenderButton;
  readonly announce: (words: string) => void;
  readonly fail: Fail;
  readonly ready: () => Promise<void>;
  readonly addPhrases: (english: Strings, translations: Translations) => void;
  readonly adoptStyles: (host: HTMLElement, styles: CSSResult) => void;
}

/** Draws the rows that have been read, for the tag that owns `translator`. */
export type RenderRanking = (translator: Translator, limit: number) => unknown;

/** The ranking of all players, on the board in play. */
export interface Everyone {
  entries(): Promise<ScoreEntry[]>;
  /** `host` is the tag that will show it. */
  table(host: HTMLElement): Promise<RenderRanking>;
}

/** Playing together, as far as the shell has to do with it. */
export interface Rooms {
  /** The secret in the page's address, if it is for this tag. */
  invitation(): string | undefined;
  /** Names the room that the page asks for. */
  wanted(): string | undefined;
  enter(signal: AbortSignal): Promise<void>;
  controls(): Control[];
  /** Missing until the tag has had a use for a room. */
  readonly loaded?: { readonly status: { renderRow(): unknown; renderCredits(): unknown } };
}
