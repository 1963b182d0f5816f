import type { Member } from '../../../src/core/online/protocol.js';
import type { Database } from '../database/schema.js';
import type { KnownHand } from './hands.js';

/** What one process tells the others about a room. It may be lost: moves and players are read from the database. */
export interface Notice {
  readonly round?: string;
  /** How long that round's log is. */
  readonly count?: number;
  readonly hands?: readonly KnownHand[];
  /** Set where somebody has come, gone or taken another name. */
  readonly roster?: boolean;
}

/** The other processes that serve the same database. */
export interface Peers {
  watch(room: string, listener: (notice: Notice) => void): Promise<void>;
  unwatch(room: string): void;
  publish(room: string, notice: Notice): void;
  /** Stores who is in a room through this process. It must be said again every few seconds. */
  storePresence(db: Database, room: string, members: readonly Member[]): Promise<void>;
  /** Who is in a room through the others. */
  remoteMembers(db: Database, room: string): Promise<Member[]>;
  stop(): Promise<void>;
}

export const NO_PEERS: Peers = {
  watch: () => Promise.resolve(),
  unwatch() {},
  publish() {},
  storePresence: () => Promise.resolve(),
  remoteMembers: () => Promise.resolve([]),
  stop: () => Promise.resolve(),
};
