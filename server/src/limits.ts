/** What clients may ask of a server. `--limit NAME=NUMBER` changes one, and docs/server.md explains each. */
export const DEFAULT_LIMITS = {
  'record-bytes': 4_000_000,
  'replay-seconds': 20,
  'replay-megabytes': 256,
  'waiting-megabytes': 64,

  'player-requests': 240,
  'player-moves': 3000,
  'player-rooms': 60,
  'player-tabs': 8,
  'socket-messages': 4000,

  'address-requests': 12_000,
  'address-sockets': 2000,
  'address-megabytes': 300,
  'address-replay-seconds': 30,
  'address-rooms': 1000,
  'address-boards': 2000,

  'room-moves': 100_000,
  'room-members': 50_000,
  'board-rows': 200_000,
  'board-starts': 5_000_000,
  'site-rooms': 100_000,
  'site-boards': 200_000,

  connections: 20_000,
  'open-rooms': 2000,
  'open-size': 2_000_000,

  'room-days': 90,
  'start-days': 90,
  'board-days': 730,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** Any HTTP body but a win's. */
export const LARGEST_BODY = 256_000;
/** A message this much larger than the largest record still gets an answer. Beyond that its connection is closed. */
export const MESSAGE_MARGIN = 2_000_000;
export const LONGEST_SEED = 1000;
/** The pieces that one hand holds. Any more are carried unseen. */
export const MOST_HELD = 500;

export const DAY = 86_400_000;
