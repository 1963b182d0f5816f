import type { Generated, Kysely, Selectable } from 'kysely';

/** Stands for the address that a row came from, for a month. See moderation/sources.ts. */
interface Sourced {
  source: string | null;
}

/** Times are milliseconds since 1970, and a `player` is the hash of a token. */
export interface Tables {
  /** `about` is the JSON of its game, place, picture, options and seed. It is `mergeable` if it was made without aliases. */
  boards: Sourced & {
    id: string;
    site: string;
    about: string;
    starts: number;
    played_at: number;
    mergeable: number;
    added_at: number;
    /** Goes up whenever what its ranking shows may have changed. */
    version: Generated<number>;
  };
  /** Other ids of a board. */
  puzzle_board_aliases: { id: string; board: string; name: string | null };
  /** `deal` is the player on a fixed deal, and otherwise the hash of the seed, which only one player can have. */
  starts: Sourced & {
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
  scores: Sourced & {
    id: string;
    board: string;
    player: string;
    name: string;
    minus_score: number;
    elapsed: number;
    moves: number;
    won_at: number;
    /** One of `VISIBILITY`. */
    held: number;
    /** The same for two wins whose records are the same. */
    fingerprint: string | null;
  };
  /** `deal` is the JSON of a `StoredDeal`. A private room has no name. `puzzle` is the key of a named one. */
  rooms: Sourced & {
    id: string;
    site: string;
    name: string | null;
    deal: string;
    opened_at: number;
    added_at: number;
    puzzle: string | null;
    /** The player who made a private one. */
    host: string | null;
    locked: Generated<number>;
    /** The JSON of the sources that are kept out. */
    banned: string | null;
  };
  /** `seed` is JSON, as PostgreSQL's text can't hold every character. `carried` is the JSON of a `CarriedOver`. */
  rounds: { id: string; room: string; number: number; seed: string; assisted: number; carried: string | null };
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
  /** `last_round` is the number of the latest round in which they moved. */
  members: Sourced & {
    room: string;
    member: number;
    player: string;
    name: string;
    last_round: number | null;
    added_at: number;
    /** By a host. */
    renamed: number;
    removed: number;
  };
  /** `result` is the JSON of a `Result`. A round that a host ended is not `won`. */
  puzzle_room_results: { round: string; room: string; ended_at: number; won: number; result: string };
  /** Names that the word list has flagged, or that an editor has blocked. */
  puzzle_names: { site: string; name: string; verdict: 'waiting' | 'allowed' | 'blocked' };
  /** Players whom an editor has dealt with. */
  puzzle_players: { player: string; site: string; hidden: number; removed_name: string; given_name: string | null };

  /** An editor has not `joined_at` until they have used their first link. */
  puzzle_editors: {
    id: string;
    kind: 'editor' | 'key';
    name: string;
    added_by: string;
    added_at: number;
    joined_at: number | null;
  };
  /** Hashes of secrets. A link with no editor makes the first one. */
  puzzle_credentials: {
    hash: string;
    kind: 'link' | 'session' | 'key';
    editor: string | null;
    made_by: string | null;
    expires_at: number | null;
  };
  /** `summary` and `definition` are JSON. `revision` is new at every change. */
  puzzle_published: {
    id: string;
    slug: string;
    revision: string;
    edited_by: string;
    edited_at: number;
    summary: string;
    definition: string;
  };
  puzzle_pictures: { id: string; width: number; height: number; used_at: number };
  puzzle_picture_files: { picture: string; name: string; bytes: Uint8Array };
  puzzle_picture_uses: { puzzle: string; picture: string };
  /** How many games of a day were won in about `elapsed` milliseconds, or with -1 there, begun. */
  puzzle_counts: { puzzle: string; date: string; elapsed: number; count: number };
  puzzle_codes: { puzzle: string; code: string; position: number; given: number };
  /** `at` is when they won, or got their code. */
  puzzle_winners: Sourced & { puzzle: string; player: string; code: string | null; at: number };
  /** `race` is a hash of the seed, `progress` a percentage, and `at` when they were last heard of. */
  puzzle_racers: Sourced & {
    puzzle: string;
    race: string;
    player: string;
    name: string;
    progress: number;
    /** The score so far, as their page tells it. */
    points: number;
    at: number;
  };

  /** Who is in a room through each process, as a JSON list of members. */
  attendance: { room: string; process: string; members: string; expires_at: number };
  health: { id: number; checked_at: number };
  /** These two have one row, and are in no backup. */
  puzzle_clock: { trusted_at: number };
  puzzle_server: { secret: string; url: string | null };
  puzzle_migrations: { name: string };
}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type Database = Kysely<Tables>;
