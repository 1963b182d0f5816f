import { MAX_IDLE_MS } from '../../../src/core/online/protocol.js';
import type { RoomView } from '../../shared/types.js';
import type { Replica } from './replica.js';
import type { Roster } from './roster.js';

/** A room as the dashboard and the projector show it. Its players are those who are there, or have joined pieces. */
export async function viewOfRoom({ round, result }: Replica, roster: Roster): Promise<RoomView> {
  const { credits, won, board, elapsed, idle = 0 } = round;
  const present = new Set(roster.shown.players.map(({ member }) => member));
  const credited = [...credits].flatMap(([member, count]) => (count ? member : []));
  const described = await roster.describe([...new Set([...present, ...credited])]);
  const players = described.map(({ typed, ...player }) => ({
    ...player,
    count: credits.get(player.member) ?? 0,
    present: present.has(player.member),
    typed: typed === player.name ? undefined : typed,
  }));
  return {
    result,
    locked: roster.shown.locked,
    players: players.sort((a, b) => b.count - a.count),
    progress: won ? 1 : board.progress,
    elapsed: won ? elapsed : elapsed + Math.min(idle, MAX_IDLE_MS),
  };
}
