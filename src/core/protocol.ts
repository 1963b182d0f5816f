// What a page and a puzzle server say to each other. Pages keep old scripts for years, so a version only ever gains
// optional fields, and each side passes over those that it doesn't know. Any other change takes a new version.
import type { Difficulty } from './game.js';

/** The start of each HTTP path, and the namespace of the socket. */
export const VERSION = '/v1';

export const MOST_PLAYERS = 100;
export const RANKING_LENGTH = 100;
/** In one `moves` message. */
export const MOST_MOVES = 50;
/** In one hand, as a touch table has ten fingers. */
export const MOST_CARRIED = 10;
/** A hand that isn't sent again within this time lets go. */
export const HOLD_MILLISECONDS = 6000;

/** Of these, `busy`, `full` and `unavailable` may pass, so the same request is worth sending again. */
export type RefusalCode =
  | 'site'
  | 'version'
  | 'malformed'
  | 'too-large'
  | 'limit'
  | 'record'
  | 'unstarted'
  | 'no-room'
  | 'round'
  | 'busy'
  | 'full'
  | 'unavailable';

/** The body of an HTTP error, the `data` of a socket's `connect_error`, or the answer to a message. */
export interface Refusal {
  readonly refused: RefusalCode;
  /** For the author, in English. */
  readonly message: string;
}

export const mayPass = ({ refused }: Refusal): boolean => ['busy', 'full', 'unavailable'].includes(refused);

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
}

interface Signed {
  /** The player's secret: 22 to 64 letters, digits, `-` and `_`. */
  readonly token: string;
}

/** By path, what is sent and what comes back. */
export interface Routes {
  /** `ago` is how many milliseconds before the sending the game began. */
  starts: [Signed & { board: RankingBoard; seed: string; ago: number }, object];
  /** Sending one again changes nothing. `own` is the player's row, which may be of another game. */
  wins: [Signed & { board: RankingBoard; record: object; name: string }, { own?: RankingRow }];
  rankings: [Partial<Signed> & { board: RankingBoard }, { rows: RankingRow[]; own?: RankingRow }];
  names: [Signed & { board: RankingBoard; name: string }, { own?: RankingRow }];
  /** Removes the player's rows from every board of the site. */
  removals: [Signed, { removed: number }];
}

// Rooms, over socket.io with WebSocket alone. A socket has `auth: {token}`, and is in one room at most.

export interface RoomDeal {
  readonly options: object;
  readonly difficulty: Difficulty;
  /** What leads a guest to the same day and picture: a few short texts, which the server only keeps. */
  readonly about: Readonly<Record<string, string>>;
}

/** Named by the author, with all that must be equal for two pages to share it, or else private. */
export type RoomAddress =
  | (RoomDeal & { readonly name: string; readonly picture?: string; readonly day?: string; readonly seed?: string })
  | { readonly secret: string };

/** A player's number in a room, from 0. It lasts as long as the room, and is shared by their tabs. */
export type Member = number;

/** A move of the log. */
export type Entry = readonly [id: string, by: Member, move: unknown];

export interface Player {
  readonly member: Member;
  readonly name: string;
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
  /** All who are there, where that has changed. */
  readonly players?: readonly Player[];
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
}

export interface SentMove {
  /** Up to 32 characters that nobody can predict. A move whose id is in the log is not played again. */
  readonly id: string;
  readonly move: unknown;
  /** How many moves of the log the player had been shown. */
  readonly seen: number;
}

/** Why one move wasn't taken. */
export type Objection = 'malformed' | 'not-allowed' | 'locked' | 'held' | 'overtaken' | 'illegal' | 'log-full' | 'won';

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
}

/** Messages that have no answer. */
export interface ToServer {
  hand: (hand: Hand) => void;
}

export interface ToClient {
  news: (news: News) => void;
  /** The socket is no longer in its room. */
  closed: (refusal: Refusal) => void;
}
