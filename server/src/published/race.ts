// Who is in a race or waits for a room, and how far each has come. A racer's time comes from the ranking, where it is checked.
import type { LiveRow } from '../../shared/types.js';
import type { Visitor } from '../caller.js';
import type { Database, Row } from '../database/schema.js';
import { moderationOf } from '../moderation/players.js';
import { VISIBILITY, RANK_COLUMNS, type Score } from '../rankings/scores.js';
import { Refused } from '../refusal.js';
import { hashOf } from '../ids.js';
import type { Published } from './published.js';

/** One who has made no move and hasn't been heard of for this long has left. */
const GONE_MS = 60_000;
/** Their row is written at least this often. */
const SEEN_MS = 20_000;

export interface Racer extends Row<'puzzle_racers'> {
  /** Set where an editor has chosen the name. */
  readonly given_name: string | null;
  readonly score?: Score;
  readonly rank?: number;
  /** Whether their race is one for points. */
  readonly scored?: boolean;
}

/** Each seed is another race. */
const raceOf = ({ rules }: Published): string => hashOf(rules.seed);

const hiddenPlayers = (db: Database, { site }: Published) =>
  db.selectFrom('puzzle_players').select('player').where('site', '=', site).where('hidden', '=', 1);

/** A locked race takes only those who were in it, or in an earlier race of its puzzle. */
export async function isLockedOut(db: Database, published: Published, player: string): Promise<boolean> {
  const { definition, kind } = published;
  return !!definition.locked && (kind === 'race' || kind === 'room') && !(await hasRacer(db, published, player));
}

async function checkCapacity(db: Database, published: Published, source: string, max: number): Promise<void> {
  const ofRace = { puzzle: published.row.id, race: raceOf(published) };
  await db
    .deleteFrom('puzzle_racers')
    .where((row) => row.and({ ...ofRace, progress: 0 }))
    .where('at', '<', Date.now() - GONE_MS)
    .execute();
  const racers = await db
    .selectFrom('puzzle_racers')
    .select('source')
    .where((row) => row.and(ofRace))
    .where('player', 'not in', hiddenPlayers(db, published))
    .execute();
  if (racers.length >= max || racers.filter((one) => one.source === source).length >= max / 2)
    throw new Refused('full', `A race takes ${max} players, and half as many from one address (puzzle-racers).`);
}

/** Resolves to the name that the player has in the race, and whether an editor gave it. */
export async function reportProgress(
  db: Database,
  visitor: Visitor,
  given: { name: string; progress: number; score?: number },
  max: number,
): Promise<{ name: string; isGiven: boolean }> {
  const { player, source } = visitor;
  const published = visitor.puzzle!;
  if (published.kind !== 'race' && published.kind !== 'room') throw new Refused('closed', 'This puzzle is no race.');
  const { hidden, name, isGiven } = await moderationOf(db, player, given.name);
  if (hidden) throw new Refused('removed', 'An editor has removed this player.');
  if (await isLockedOut(db, published, player)) throw new Refused('locked', 'This race takes no new players.');
  const key = { puzzle: published.row.id, race: raceOf(published), player };
  const known = await db
    .selectFrom('puzzle_racers')
    .selectAll()
    .where((row) => row.and(key))
    .executeTakeFirst();
  // The results of a race that is over stay as they are, but for a name.
  if (published.isClosed && (!known || known.name === name)) return { name, isGiven };
  if (!known) await checkCapacity(db, published, source, max);
  const { progress, points } =
    published.isOpen && !published.isClosed
      ? { progress: Math.floor(given.progress * 100), points: given.score ?? 0 }
      : (known ?? { progress: 0, points: 0 });
  const isSame = known?.name === name && known.progress === progress && known.points === points;
  if (isSame && Date.now() - known.at < SEEN_MS) return { name, isGiven };
  const row = { name, progress, points, source, at: published.isClosed ? known!.at : Date.now() };
  await db
    .insertInto('puzzle_racers')
    .values({ ...key, ...row })
    .onConflict((conflict) => conflict.columns(['puzzle', 'race', 'player']).doUpdateSet(row))
    .execute();
  return { name, isGiven };
}

export async function hasRacer(db: Database, { row }: Published, player: string): Promise<boolean> {
  const racers = db.selectFrom('puzzle_racers').select('race').where('puzzle', '=', row.id);
  return !!(await racers.where('player', '=', player).limit(1).executeTakeFirst());
}

/** A racer, and all who came from the same address. */
export async function sharingAddress(db: Database, { row }: Published, player: string): Promise<string[]> {
  const racers = db.selectFrom('puzzle_racers').where('puzzle', '=', row.id);
  const others = await racers
    .select('player')
    .where('source', 'in', racers.select('source').where('player', '=', player))
    .execute();
  return [...new Set([player, ...others.map((one) => one.player)])];
}

/** The races that a puzzle has had, the oldest first. */
export async function racesOf(db: Database, { row }: Published): Promise<string[]> {
  const races = db.selectFrom('puzzle_racers').select('race').where('puzzle', '=', row.id).groupBy('race');
  return (await races.orderBy((one) => one.fn.max('at')).execute()).map(({ race }) => race);
}

/** What a racer's line shows beside their name. In a game of points, one who hasn't finished has a score too. */
export const standingOf = ({ progress, points, rank, score, scored }: Racer): Omit<LiveRow, 'name'> => ({
  ...{ progress: progress / 100, rank, elapsed: score?.elapsed },
  score: scored ? (score ? 0 - score.minus_score : points) : undefined,
});

/** Those who have finished by their rank, and then the rest by how far they are. When it is over, points rank the rest. */
export async function racersOf(db: Database, published: Published, race = raceOf(published)): Promise<Racer[]> {
  const racers = await db
    .selectFrom('puzzle_racers')
    .selectAll()
    .select((row) =>
      row
        .selectFrom('puzzle_players')
        .select('given_name')
        .whereRef('puzzle_players.player', '=', 'puzzle_racers.player')
        .as('given_name'),
    )
    .where((row) => row.and({ puzzle: published.row.id, race }))
    .where('player', 'not in', hiddenPlayers(db, published))
    .orderBy('points', 'desc')
    .orderBy('progress', 'desc')
    .orderBy('name')
    .orderBy('player')
    .execute();
  const boards = await db.selectFrom('boards').select(['id', 'about']).where('site', '=', published.site).execute();
  const ids = boards
    .filter(({ about }) => hashOf((JSON.parse(about) as { seed?: string }).seed) === race)
    .map(({ id }) => id);
  const scores = ids.length
    ? await db
        .selectFrom('scores')
        .selectAll()
        .where('board', 'in', ids)
        .where('held', '=', VISIBILITY.public)
        .orderBy(RANK_COLUMNS)
        .limit(1000)
        .execute()
    : [];
  const left = new Map(racers.map((racer) => [racer.player, racer]));
  const finished: Racer[] = [];
  for (const score of scores) {
    const racer = left.get(score.player);
    left.delete(score.player);
    if (racer) finished.push({ ...racer, progress: 100, score, rank: finished.length + 1 });
  }
  const isCurrent = race === raceOf(published);
  const isOver = published.isClosed || !isCurrent;
  // An earlier race may have been of another puzzle.
  const scored = isCurrent ? published.puzzle.game.scored : racers.some(({ points }) => points > 0);
  // Those who had only waited are in a race that is over if they were there at its end.
  const end = isOver ? Math.max(...racers.map(({ at }) => at)) : Date.now();
  const rest: Racer[] = [...left.values()].filter(({ progress, at }) => progress > 0 || end - at < GONE_MS);
  return [...finished, ...rest].map((racer, index) => ({
    ...racer,
    scored,
    rank: scored && isOver ? index + 1 : racer.rank,
  }));
}
