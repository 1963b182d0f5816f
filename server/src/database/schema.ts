import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970, and a `player` is the hash of a token. */
export interface Tables {
  /** `about` is the JSON of its game, place, picture, options and seed. */
  boards: { id: string; site: string; about: string; starts: number; played_at: number };
  /** `deal` is the player on a fixed deal, and otherwise the hash of the seed, which only one player can have. */
  starts: {
    board: string;
    deal: string;
    player: string;
    started_at: number;
    /** Set by the win that uses it. */
    elapsed: number | null;
    /** Of the log that was entered, while a longer one may still raise its score. */
    log_length: number | null;
    log_hash: string | null;
  };
  /** The score is negated, so that one ascending index gives the whole order. */
  scores: {
    id: string;
    board: string;
    player: string;
    name: string;
    minus_score: number;
    elapsed: number;
    moves: number;
    won_at: number;
  };
  /** `deal` is the JSON of a `StoredDeal`. A private room has no name. */
  rooms: { id: string; site: string; name: string | null; deal: string; opened_at: number };
  /** `seed` is JSON, as PostgreSQL's text can't hold every character. */
  rounds: { id: string; room: string; number: number; seed: string; assisted: number };
  /** `elapsed` and `work` are the totals of the log so far. */
  entries: {
    round: string;
    number: number;
    id: string;
    member: number;
    move: string;
    played_at: number;
    elapsed: number;
    work: number;
  };
  members: { room: string; member: number; player: string; name: string };
  /** Who is in a room through each process, as a JSON list of members. */
  attendance: { room: string; process: string; members: string; expires_at: number };
  health: { id: number; checked_at: number };
}

export type Database = Kysely<Tables>;
