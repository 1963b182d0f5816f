// What the projector shows: a race's standings, a room's progress, or else the ranking that was played last.
import type { LiveView } from '../../shared/types.js';
import type { Database } from '../database/schema.js';
import type { Names } from '../moderation/names.js';
import { type Score, scoresOn } from '../rankings/scores.js';
import { keyedRoom } from '../rooms/named-room.js';
import { latestWin } from '../rooms/results.js';
import type { Rooms } from '../rooms/rooms.js';
import { roomOf } from './boards.js';
import type { Published } from './published.js';
import { racersOf, standingOf } from './race.js';

interface Deps {
  readonly db: Database;
  readonly names: Names;
  readonly rooms: Rooms;
}

async function latestScores(db: Database, { site, isDaily, today }: Published): Promise<Score[]> {
  const boards = await db
    .selectFrom('boards')
    .select(['id', 'about', 'starts'])
    .where('site', '=', site)
    .orderBy('played_at', 'desc')
    .limit(20)
    .execute();
  const current = boards.filter(({ about }) => !isDaily || (JSON.parse(about) as { seed?: string }).seed === today);
  // The board with the most starts, so that the projector doesn't switch between boards.
  const [board] = current.sort((a, b) => b.starts - a.starts);
  return board ? scoresOn(db, board.id) : [];
}

export async function liveViewOf({ db, names, rooms }: Deps, published: Published): Promise<LiveView> {
  const { kind, isOpen, isClosed, site } = published;
  const state = isClosed ? 'closed' : isOpen ? 'open' : 'waiting';
  const shown = await names.filterFor(site);

  if (kind === 'race' || (kind === 'room' && !isOpen)) {
    const racers = await racersOf(db, published);
    return {
      state,
      locked: published.definition.locked,
      rows: racers.map((racer) => ({ name: racer.given_name ?? shown(racer.name), ...standingOf(racer) })),
    };
  }
  if (kind !== 'room') {
    const scores = isOpen ? await latestScores(db, published) : [];
    return {
      state,
      rows: scores.map((score, index) => ({
        name: shown(score.name),
        rank: index + 1,
        elapsed: score.elapsed,
        score: published.puzzle.game.scored ? 0 - score.minus_score : undefined,
      })),
    };
  }
  const id = await keyedRoom(db, site, roomOf(published)!);
  if (!id) return { state, rows: [], room: { progress: 0, elapsed: 0 } };
  const { progress, elapsed, result, players, locked } = await (await rooms.withId(id)).snapshot();
  // Any one player may deal again, so the result stays until the next game has begun, and its time after that.
  const earlier = result ? undefined : await latestWin(db, id);
  if (earlier && !progress) {
    const names = new Map(players.map(({ member, name }) => [member, name]));
    const rows = earlier.credits.map(({ member, count }) => ({ name: names.get(member) ?? '', member, count }));
    return {
      state,
      locked,
      rows,
      room: { progress: 1, elapsed: earlier.elapsed, result: { ...earlier, credits: [] } },
    };
  }
  const rows = players.map(({ name, member, count }) => ({ name, member, count }));
  return { state, locked, rows, room: { progress, elapsed, result, earlierWin: earlier?.elapsed } };
}
