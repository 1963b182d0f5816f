// What the server and its own pages say to each other.
import type { Result } from '../../src/core/online/protocol.js';

export interface PublishedPicture {
  /** The id that the upload was answered with. */
  readonly picture: string;
  readonly date?: string;
  readonly heading?: string;
  readonly caption?: string;
  readonly alt?: string;
}

export interface RewardSettings {
  readonly message?: string;
  readonly link?: string;
  /** All of them, given or not. Without it, a PUT leaves them as they are. */
  readonly codes?: readonly string[];
  /** What a winner reads when no code is left. */
  readonly noneLeft?: string;
  readonly codesPerAddress?: number;
}

/** A published puzzle, as an editor describes it. */
export interface PuzzleDocument {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly pictures: readonly PublishedPicture[];
  /** Text to show after the win. */
  readonly won?: string;
  readonly opens?: string;
  readonly closes?: string;
  readonly reward?: RewardSettings;
  readonly sites?: readonly string[];
  readonly published: boolean;
  /** Whether search engines may list its page. */
  readonly indexed?: boolean;
  /** Whether its race takes no new players. */
  readonly locked?: boolean;
}

export type PuzzleKind = 'single' | 'gallery' | 'daily' | 'campaign' | 'race' | 'room';

/** What a GET adds to that. */
export interface StoredPuzzle extends PuzzleDocument {
  readonly slug: string;
  readonly url: string;
  readonly site: string;
  readonly revision: string;
  readonly editedBy: string;
  readonly editedAt: string;
  /** The server's day, in the puzzle's time zone. */
  readonly today: string;
  /** The server's clock. */
  readonly now: string;
  readonly kind: PuzzleKind;
  readonly pictures: readonly (PublishedPicture & { readonly url: string })[];
  readonly reward?: RewardSettings & { readonly left: number; readonly given: number };
}

export interface PuzzleSummary extends Pick<
  StoredPuzzle,
  'slug' | 'url' | 'site' | 'tag' | 'published' | 'opens' | 'closes' | 'editedAt'
> {
  readonly heading?: string;
  readonly picture?: string;
  readonly kind: PuzzleKind;
  /** Of a series whose pictures all have dates. */
  readonly lastDay?: string;
}

export interface DayCounts {
  readonly date: string;
  readonly started: number;
  readonly finished: number;
  /** Milliseconds. */
  readonly median: number | null;
}

export const MAX_PICTURE_BYTES = 30_000_000;
/** An attribute names an uploaded picture as this and its id. */
export const UPLOAD_PREFIX = 'picture:';
/** The `opens` of a puzzle that waits for its editor. */
export const OPENS_MANUALLY = '9999-01-01T00:00:00.000Z';

/** What a reader's browser is told of a puzzle. Before it opens, there is no `tag`. */
export interface PuzzleView {
  readonly url: string;
  readonly gameVersion: string;
  /** The server's clock. */
  readonly now: number;
  readonly opens?: number;
  readonly closed?: boolean;
  readonly sites?: readonly string[];
  /** Whether players give their names before the start, and whether they then race. */
  readonly lobby?: 'room' | 'race';
  readonly heading?: string;
  readonly lang?: string;
  readonly colors: {
    readonly background: string;
    readonly text: string;
    readonly accent: string;
    readonly onAccent: string;
  };
  readonly font: string;
  readonly phrases: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly tag?: string;
  readonly attributes?: Readonly<Record<string, string>>;
  /** Those that differ on a phone, which gets smaller pictures. */
  readonly onPhone?: Readonly<Record<string, string>>;
  readonly won?: string;
  readonly hasReward: boolean;
}

export const PHONE_MEDIA_QUERY = '(max-width: 700px)';

export interface LiveRow {
  readonly name: string;
  /** From 0 to 1. */
  readonly progress?: number;
  readonly rank?: number;
  readonly elapsed?: number;
  readonly score?: number;
  /** The pieces that they joined in a room. */
  readonly count?: number;
  /** Their number in a room, by which a guest goes. */
  readonly member?: number;
}

/** What the projector shows. */
export interface LiveView {
  readonly state: 'waiting' | 'open' | 'closed';
  readonly rows: readonly LiveRow[];
  /** Whether newcomers are kept out. */
  readonly locked?: boolean;
  readonly room?: {
    readonly progress: number;
    readonly elapsed: number;
    readonly result?: Result;
    /** The time of the round before, if that was won. */
    readonly earlierWin?: number;
  };
}

// What the dashboard lists.

export interface EditorItem {
  readonly id: string;
  readonly kind: 'editor' | 'key';
  readonly name: string;
  readonly addedBy: string;
  readonly addedAt: string;
  /** Whether an editor has used their first link. */
  readonly joined: boolean;
}

export interface SiteItem {
  readonly site: string;
  /** Its origin, or the heading of a published puzzle. */
  readonly label: string;
}

export interface BoardItem {
  readonly board: string;
  readonly site: string;
  readonly game: string;
  /** JSON. */
  readonly options: string;
  readonly seed: string;
  readonly place: string;
  readonly picture: string;
  readonly scores: number;
  /** The name in its first row. */
  readonly leader: string;
  readonly played: string;
}

export interface ScoreItem {
  readonly id: string;
  /** Or why others don't see it. */
  readonly rank: number | 'waiting' | 'hidden';
  readonly name: string;
  readonly score: number;
  readonly seconds: number;
  readonly moves: number;
  readonly date: string;
}

export interface RoomItem {
  readonly id: string;
  readonly site: string;
  readonly name: string;
  readonly pieces: number;
  readonly opened: string;
}

export interface RoundResult extends Result {
  readonly endedAt: string;
  /** Not where a host started again. */
  readonly won: boolean;
}

export interface RoomView {
  readonly progress: number;
  readonly elapsed: number;
  readonly locked: boolean;
  readonly result?: Result;
  /** Those who are there or have joined pieces, the busiest first. `typed` is a name that others don't see. */
  readonly players: readonly (Result['credits'][number] & { readonly present: boolean; readonly typed?: string })[];
}

export interface RacerItem extends LiveRow {
  readonly id: string;
  /** Set where the name is hidden from other players. */
  readonly flagged?: boolean;
}

export interface NameItem extends SiteItem {
  readonly name: string;
  readonly verdict: 'waiting' | 'allowed' | 'blocked';
}

/** What an editor has yet to decide, and the names that they have. */
export interface Review {
  readonly names: readonly NameItem[];
  readonly scores: readonly (ScoreItem & SiteItem)[];
  readonly hidden: readonly (SiteItem & { readonly player: string; readonly name: string })[];
}

/** How many lines of a list the API gives at a time. */
export const PAGE_SIZE = 100;

/** What a list of rooms has in place of a private room's name. */
export const PRIVATE_NAME = '(private)';
