// What an editor or a command can do to a player and their scores.
import type { Database, Row } from '../database/schema.js';
import { VISIBILITY, markChanged, removeScores } from '../rankings/scores.js';
import { foldName } from './names.js';

type Marks = Pick<Row<'puzzle_players'>, 'hidden' | 'removed_name' | 'given_name'>;
export type SiteScore = Row<'scores'> & { readonly site: string };

const UNMARKED: Marks = { hidden: 0, removed_name: '', given_name: null };
const NAMED_ROWS = ['scores', 'puzzle_racers'] as const;

export const findScore = (db: Database, id: string): Promise<SiteScore | undefined> =>
  db
    .selectFrom('scores')
    .innerJoin('boards', 'boards.id', 'scores.board')
    .selectAll('scores')
    .select('boards.site')
    .where('scores.id', '=', id)
    .executeTakeFirst();

const marksOf = async (db: Database, player: string): Promise<Marks> =>
  (await db.selectFrom('puzzle_players').selectAll().where('player', '=', player).executeTakeFirst()) ?? UNMARKED;

/** The column has one on each line. A folded name has no line break. */
const removedNames = ({ removed_name }: Marks): string[] => removed_name.split('\n').filter(Boolean);

/** Whether a player is hidden, and their name: the one that an editor gave them, or else `typed` unless that was removed. */
export async function moderationOf(
  db: Database,
  player: string,
  typed: string,
): Promise<{ hidden: boolean; name: string; isGiven: boolean }> {
  const marks = await marksOf(db, player);
  const { hidden, given_name } = marks;
  const name = given_name ?? (removedNames(marks).includes(foldName(typed)) ? '' : typed);
  return { hidden: !!hidden, name, isGiven: given_name !== null };
}

async function mark(
  db: Database,
  { player, site }: { player: string; site: string },
  marks: Partial<Marks>,
): Promise<void> {
  await db
    .insertInto('puzzle_players')
    .values({ player, site, ...UNMARKED, ...marks })
    .onConflict((conflict) => conflict.column('player').doUpdateSet(marks))
    .execute();
  await markChanged(db, { player });
}

/** Their browser sends the name with every win, so the server has to remember it. */
export async function removeName(db: Database, score: SiteScore): Promise<void> {
  const { player, name } = score;
  if (!name) return;
  for (const table of NAMED_ROWS)
    await db.updateTable(table).set({ name: '' }).where('player', '=', player).where('name', '=', name).execute();
  const removed = new Set([...removedNames(await marksOf(db, player)), foldName(name)]);
  await mark(db, score, { removed_name: [...removed].join('\n'), given_name: null });
}

/** The player can't change it back. */
export async function renamePlayer(db: Database, who: { player: string; site: string }, name: string): Promise<void> {
  for (const table of NAMED_ROWS) await db.updateTable(table).set({ name }).where('player', '=', who.player).execute();
  await mark(db, who, { given_name: name });
}

export const removeScore = (db: Database, { player, board }: SiteScore): Promise<number> =>
  removeScores(db, player, board);

export async function removeScoreAndName(db: Database, score: SiteScore): Promise<void> {
  await removeName(db, score);
  await removeScore(db, score);
}

export async function setHidden(db: Database, who: { player: string; site: string }, hidden: boolean): Promise<void> {
  const theirs = db.updateTable('scores').where('player', '=', who.player);
  await (
    hidden
      ? theirs.set({ held: VISIBILITY.hidden })
      : theirs.set({ held: VISIBILITY.public }).where('held', '=', VISIBILITY.hidden)
  ).execute();
  await mark(db, who, { hidden: Number(hidden) });
}

export async function allowScore(db: Database, { id, player }: SiteScore): Promise<void> {
  await db
    .updateTable('scores')
    .set({ held: VISIBILITY.public })
    .where('id', '=', id)
    .where('held', '=', VISIBILITY.waiting)
    .execute();
  await markChanged(db, { player });
}
