// What a page and a puzzle server say to each other. Pages keep old scripts for years, so a version only ever gains
// optional fields, and each side passes over those that it doesn't know. Any other change takes a new version.
import type { Difficulty } from '../game/game.js';

/** The start of each HTTP path, and the namespace of the socket. */
export const VERSION = '/v1';

export const MAX_PLAYERS = 100;
export const RANKING_LENGTH = 100;
/** Of a board, or of a room's picture. */
export const MAX_ALIASES = 32;
/** In one `moves` message. */
export const MAX_MOVES = 50;
/** In one hand, as a touch table has ten fingers. */
export const MAX_CARRIED = 10;
/** A page sends its hand no more often than this. */
export const HAND_INTERVAL_MS = 100;
/** A hand that isn't sent again within this time lets go. */
export const HOLD_MS = 6000;

/** A room's clock stands once nobody has moved for this long. */
export const MAX_IDLE_MS = 60_000;

/** A socket that has been silent for this long is dead, unless a large message is on its way. */
export const SILENCE_TIMEOUT_MS = 20_000;
export const LARGE_MESSAGE_BYTES = 16_000;
export const MAX_TRANSFER_MS = 30 * 60_000;
const SLOWEST_BYTES_PER_SECOND = 4000;

/** How many milliseconds a message may take on the slowest line that is supported. */
export const transferTime = (bytes: number): number => (bytes / SLOWEST_BYTES_PER_SECOND) * 1000;

/** Of these, `busy`, `full` and `unavailable` are temporary, so the same request is worth sending again. */
export type RefusalCode =
  | 'site'
  | 'version'
  | 'malformed'
  | 'too-large'
  | 'limit'
  | 'record'
  | 'unstarted'
  | 'missing'
  | 'no-room'
  | 'round'
  | 'closed'
  | 'locked'
  | 'removed'
  | 'not-host'
  | 'busy'
  | 'full'
  | 'unavailable';

/** The body of an HTTP error, the `data` of a socket's `connect_error`, or the answer to a message. */
export interface Refusal {
  readonly refused: RefusalCode;
  /** For the author, in English. */
  readonly message: string;
}

export const isTemporary = ({ refused }: Refusal): boolean => ['busy', 'full', 'unavailable'].includes(refused);

// Rankings. Each request is a POST of JSON, and its site is its Origin header.

export interface RankingBoard {
  readonly game: string;
  /** Digests, as the server has no use for the addresses themselves. */
  readonly place: string;
  readonly picture?: string;
  /** As a record has them. A jigsaw's `width` and `height` don't count. */
  readonly options: object;
  /** Given where the author has fixed it. The options `position` and `scramble` fix the deal as well. */
  readonly seed?: string;
  /** Other places and pictures under which the server may have this ranking. It joins them into one. */
  readonly aliases?: readonly Pick<RankingBoard, 'place' | 'picture'>[];
  /** Whether the author has named the picture. Two named ones never share a ranking, whatever their addresses. */
  readonly named?: boolean;
}

export interface RankingRow {
  readonly rank: number;
  /** Empty until a name is published. */
  readonly player: string;
  /** Milliseconds, by the server's clock. */
  readonly elapsed: number;
  readonly moves: number;
  readonly score: number;
  readonly date: string;
  readonly self: boolean;
  /** Set on the player's own row while others don't see it, or its name, until an editor has allowed that. */
  readonly waiting?: 'time' | 'name';
}

/** What a published puzzle gives its winners. */
export interface Reward {
  readonly message?: string;
  readonly link?: string;
  readonly code?: string;
  /** Why there is no code: none is left, or this address has had its share for today. */
  readonly noCode?: 'none-left' | 'later';
}

interface Signed {
  /** The player's secret: 22 to 64 letters, digits, `-` and `_`. */
  readonly token: string;
}

export interface Standings {
  readonly rows: readonly RankingRow[];
  readonly own?: RankingRow;
  readonly id?: string;
  readonly version?: number;
}

/** The answer to a GET of `changes/ID`, which is far cheaper than asking for the rows again. */
export interface Changes {
  readonly version?: number;
  /** Set by a server that many are asking: how many times as long to wait before the next time. */
  readonly slowdown?: number;
}

/** By path, what is sent and what comes back. */
export interface Routes {
  /** `ago` is how many milliseconds before the sending the game began. */
  starts: [Signed & { board: RankingBoard; seed: string; ago: number }, object];
  /** Sending one again changes nothing. `waited` is `ago` for the win. `own` is the player's row, which may be of another game. */
  wins: [
    Signed & { board: RankingBoard; record: object; name: string; waited?: number },
    { own?: RankingRow; reward?: Reward },
  ];
  rankings: [Partial<Signed> & { board: RankingBoard }, Standings];
  names: [Signed & { board: RankingBoard; name: string }, { own?: RankingRow }];
  /** Removes the player's rows from every board of the site. */
  removals: [Signed, { removed: number }];
  // Only the address of a published puzzle has the rest.
  /** A game has begun, or with `elapsed` has been won. */
  counts: [{ elapsed?: number }, object];
  rewards: [Signed, { reward?: Reward }];
  /** Enters a race, or tells how far the player has come. The answer has the name that others see. */
  racers: [Signed & { name: string; progress: number; score?: number }, { name: string; waiting?: 'name' }];
}

// Rooms, over socket.io with WebSocket alone. A socket has `auth: {token}`, and is in one room at most.

export interface RoomDeal {
  readonly options: object;
  readonly difficulty: Difficulty;
  /** What leads a guest to the same day and picture: a few short texts, which the server only keeps. */
  readonly about: Readonly<Record<string, string>>;
}

/** A room that the author has named. Two pages share it if they agree on its name and `puzzle`, or on all the rest. */
export interface NamedRoom extends RoomDeal {
  readonly name: string;
  /** A digest of the address of the file on show. */
  readonly picture?: string;
  readonly day?: string;
  readonly seed?: string;
  /** The id of its puzzle's key, which is the same on every screen. */
  readonly puzzle?: string;
  /** Digests of the picture's other files, for which the server may have a room without a `puzzle`. */
  readonly aliases?: readonly string[];
}

export type RoomAddress = NamedRoom | { readonly secret: string };

/** A player's number in a room, from 0. Their tabs share it. It may go to another once they have left and none of their moves is kept. */
export type Member = number;

/** A move of the log. */
export type Entry = readonly [id: string, by: Member, move: unknown];

export interface Player {
  readonly member: Member;
  readonly name: string;
  readonly host?: boolean;
}

/** Where a piece is being carried, how many steps it has been turned, and a piece of each group that goes with it. */
export type Carried = readonly [piece: number, x: number, y: number, turns: number, ...others: number[]];

/** In whole units of the table. */
export interface Hand {
  readonly at?: readonly [x: number, y: number];
  readonly carried?: readonly Carried[];
}

/** A hand as others get it, without the pieces that someone else took first. One with neither field has gone. */
export interface SeenHand extends Hand {
  /** Names a socket within its room. */
  readonly seat: string;
  readonly member: Member;
}

export interface Result {
  readonly elapsed: number;
  /** The joins that each player made, or on the grid the pieces that they were the last to place. The most come first. */
  readonly credits: readonly (Player & { readonly count: number })[];
}

/** What has happened in a room since the last news. */
export interface News {
  /** Names one game of the room. After news of another round than its own, a client enters again. */
  readonly round: string;
  /** How many moves come before `entries`. A client that has fewer enters again. */
  readonly from: number;
  readonly entries: readonly Entry[];
  /** Milliseconds of play: the gaps between moves, of which each counts for a minute at most. */
  readonly elapsed: number;
  /** Milliseconds since the last move. */
  readonly idle?: number;
  /** All who are there and whether others may come, where either has changed. */
  readonly players?: readonly Player[];
  readonly locked?: boolean;
  /** Set by a crowded server: a hand that has only moved is to be sent no more often than this, in milliseconds. */
  readonly handInterval?: number;
  /** Those that have changed. The client's own may be among them. */
  readonly hands?: readonly SeenHand[];
  readonly result?: Result;
}

/** The answer to `enter`. Its `from` is 0 unless the client's log is the start of the server's. */
export interface Welcome extends News, RoomDeal {
  readonly seed: string;
  /** Whether the game that the room was made from had been assisted. */
  readonly assisted: boolean;
  readonly member: Member;
  readonly seat: string;
  readonly players: readonly Player[];
  /** Whether this round carries on the client's, with a shorter log. */
  readonly continues?: boolean;
  /** What came of the client's round, if that was won and the next has begun. */
  readonly missed?: Result;
}

export interface SentMove {
  /** Up to 32 characters that nobody can predict. A move whose id is in the log is not played again. */
  readonly id: string;
  readonly move: unknown;
  /** How many moves of the log the player had been shown. */
  readonly seen: number;
}

/** Why one move wasn't taken. */
export type Objection = 'malformed' | 'not-allowed' | 'locked' | 'held' | 'overtaken' | 'illegal' | 'too-many' | 'won';

/** What a host can do. With `address`, all who came from that player's address are removed, and the loose pieces laid out again. `readmit` lets all who were removed back in. */
export type HostAction =
  | { readonly action: 'rename'; readonly member: Member; readonly name: string }
  | { readonly action: 'remove'; readonly member: Member; readonly address?: boolean }
  | { readonly action: 'lock'; readonly locked: boolean }
  | { readonly action: 'tidy' | 'restart' | 'readmit' };

/** By name, what a client sends and what it is answered, unless that is a `Refusal`. */
export interface Requests {
  /** Makes a private room of a game, whose record may hold any move. The client then enters it. */
  open: [{ record: object; about: RoomDeal['about'] }, { secret: string }];
  enter: [{ room: RoomAddress; name: string; have?: { round: string; count: number; lastId?: string } }, Welcome];
  /** Played in order. Those that are taken are stored by the time of the answer, and come back as news. */
  moves: [{ round: string; moves: readonly SentMove[] }, { objections: [id: string, why: Objection][] }];
  name: [{ name: string }, object];
  /** Starts the next round, if this one is won and still the latest. */
  next: [{ round: string }, object];
  /** These two are for the host alone. */
  host: [HostAction, object];
  results: [object, { csv: string }];
}

/** Messages that have no answer. */
export interface ToServer {
  hand: (hand: Hand) => void;
}

export interface ToClient {
  news: (news: News) => void;
  /** The next answer is large, and heartbeats will wait behind it. */
  expect: (bytes: number) => void;
  /** The socket is no longer in its room. */
  closed: (refusal: Refusal) => void;
}
