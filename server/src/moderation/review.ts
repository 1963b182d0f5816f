// What waits for an editor, on every site.
import { TAGS } from '../../../src/tags.js';
import type { Review, SiteItem } from '../../shared/types.js';
import type { Database } from '../database/schema.js';
import type { Puzzles } from '../published/puzzles.js';
import { VISIBILITY } from '../rankings/scores.js';
import { lineOf } from './lists.js';

const MAX_REVIEWED = 500;

interface Deps {
  readonly db: Database;
  readonly puzzles: Puzzles;
  readonly sites: readonly string[];
}

export async function listSites({ db, puzzles, sites }: Deps): Promise<SiteItem[]> {
  const stored = await db.selectFrom('boards').select('site').union(db.selectFrom('rooms').select('site')).execute();
  const origins = new Set([...sites, ...stored.map((row) => row.site).filter((one) => one.startsWith('http'))]);
  const published = (await puzzles.list()).map((one) => ({
    site: one.site,
    label: one.heading ?? `${TAGS[one.tag].title} ${one.slug}`,
  }));
  return [...[...origins].map((origin) => ({ site: origin, label: origin })), ...published];
}

export async function reviewOf(deps: Deps): Promise<Review> {
  const { db } = deps;
  const labels = new Map((await listSites(deps)).map((one) => [one.site, one.label]));
  const labelled = <Line extends { site: string }>(line: Line) => ({
    ...line,
    label: labels.get(line.site) ?? line.site,
  });
  const names = await db
    .selectFrom('puzzle_names')
    .selectAll()
    .orderBy('verdict', 'desc')
    .orderBy('name')
    .limit(MAX_REVIEWED * 2)
    .execute();
  const scores = await db
    .selectFrom('scores')
    .innerJoin('boards', 'boards.id', 'scores.board')
    .selectAll('scores')
    .select('boards.site')
    .where((row) => row('held', '=', row.lit(VISIBILITY.waiting)))
    .orderBy('won_at', 'desc')
    .limit(MAX_REVIEWED)
    .execute();
  const hidden = await db
    .selectFrom('puzzle_players')
    .select(['player', 'site'])
    .select((row) =>
      row
        .selectFrom('scores')
        .select('name')
        .whereRef('scores.player', '=', 'puzzle_players.player')
        .limit(1)
        .as('scored'),
    )
    .select((row) =>
      row
        .selectFrom('puzzle_racers')
        .select('name')
        .whereRef('puzzle_racers.player', '=', 'puzzle_players.player')
        .limit(1)
        .as('raced'),
    )
    .where('hidden', '=', 1)
    .limit(MAX_REVIEWED)
    .execute();
  return {
    names: names.map(labelled),
    scores: scores.map((score) => labelled({ ...lineOf(score, 0), site: score.site })),
    hidden: hidden.map(({ scored, raced, ...who }) => labelled({ ...who, name: scored || raced || '' })),
  };
}
