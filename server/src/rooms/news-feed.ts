import type { News } from '../../../src/core/online/protocol.js';
import type { Hands } from './hands.js';
import type { Peers } from './peers.js';
import type { Replica } from './replica.js';
import type { Roster } from './roster.js';
import type { Round } from './round.js';

interface Deps {
  readonly replica: Replica;
  readonly roster: Roster;
  readonly hands: Hands;
  readonly peers: Peers;
}

/** What a room's players, and the other processes, have yet to be told. */
export class NewsFeed {
  #lastTaken: { round: Round; count: number };

  constructor(
    private readonly room: string,
    private readonly deps: Deps,
  ) {
    const { round } = deps.replica;
    this.#lastTaken = { round, count: round.entries.length };
  }

  notifyPeers(hands = this.deps.hands.takeForPeers()): void {
    const { head, entries } = this.deps.replica.round;
    this.deps.peers.publish(this.room, { round: head.id, count: entries.length, hands });
  }

  /** What has happened since it was last asked, if anything has. */
  take(): News | undefined {
    const { round, result } = this.deps.replica;
    const { roster } = this.deps;
    // The winning move waits for its result.
    if (round.won && !result) return undefined;
    const forPeers = this.deps.hands.takeForPeers();
    if (forPeers.length && roster.isShared) this.notifyPeers(forPeers);
    const isNew = this.#lastTaken.round !== round;
    const from = isNew ? round.entries.length : this.#lastTaken.count;
    const [entries, players, hands] = [round.entries.slice(from), roster.takeNews(), this.deps.hands.takeForPlayers()];
    this.#lastTaken = { round, count: round.entries.length };
    if (!isNew && !entries.length && !players && !hands.length) return undefined;
    return {
      round: round.head.id,
      from,
      entries,
      elapsed: round.elapsed,
      idle: entries.length ? round.idle : undefined,
      ...players,
      result: entries.length || players ? result : undefined,
      ...(hands.length && { hands }),
    };
  }
}
