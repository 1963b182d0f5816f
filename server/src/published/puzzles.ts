import { LRUCache } from 'lru-cache';
import { quote } from '../../../src/core/util/errors.js';
import type { PuzzleDocument, PuzzleSummary } from '../../shared/types.js';
import { usedNow } from '../database/clock.js';
import { isConflict } from '../database/open.js';
import { removeBoard, removeRoom } from '../database/removal.js';
import { inChunks } from '../database/batches.js';
import type { Database, Row } from '../database/schema.js';
import type { Limits } from '../limits.js';
import { Refused, missing } from '../refusal.js';
import { randomId } from '../ids.js';
import { SLUG, uploadsIn } from './definition.js';
import { type Definition, Published, isPublishedSite, siteOf } from './published.js';
import { replaceCodes } from './rewards.js';

const MAX_SHAPES = 4;

type Summary = Omit<PuzzleSummary, 'slug' | 'url' | 'site' | 'editedAt'>;

export interface Edit {
  readonly by: string;
  /** The revision that the editor started from: `null` for a new puzzle, and nothing to overwrite whatever is there. */
  readonly from?: string | null;
}

function summaryOf(published: Published): Summary {
  const { tag, attributes, pictures, opens, closes } = published.definition;
  const dates = pictures.map(({ date }) => date).sort();
  const lastDay = published.isDaily && dates.every(Boolean) ? dates.at(-1) : undefined;
  const { kind } = published;
  return {
    tag,
    heading: attributes.heading,
    picture: pictures[0]?.picture,
    published: published.definition.published,
    kind,
    opens,
    closes,
    lastDay,
  };
}

const changedBy = ({ edited_by }: Pick<Row<'puzzle_published'>, 'edited_by'>): Refused =>
  new Refused('changed', `${edited_by} has saved this puzzle since you opened it.`);

/** The published puzzles. */
export class Puzzles {
  /** By revision, which each request reads from the database. So an edit reaches every process at once. */
  readonly #cache = new LRUCache<string, Published>({
    maxSize: 200_000,
    sizeCalculation: ({ definition }) => 50 + definition.pictures.length,
  });
  readonly #revisionQuery: (slug: string) => Promise<string | undefined>;

  constructor(
    private readonly db: Database,
    private readonly limits: Limits,
  ) {
    // Building a query costs more than running this one.
    const compiled = db.selectFrom('puzzle_published').select('revision').where('slug', '=', '').compile();
    this.#revisionQuery = async (slug) =>
      (await db.executeQuery<{ revision: string }>({ ...compiled, parameters: [slug] })).rows[0]?.revision;
  }

  /** Whether or not it is published just now. */
  async find(slug: string): Promise<Published | undefined> {
    const revision = SLUG.test(slug) ? await this.#revisionQuery(slug) : undefined;
    const cached = revision && this.#cache.get(revision);
    if (cached || !revision) return cached || undefined;
    const row = await this.db.selectFrom('puzzle_published').selectAll().where('slug', '=', slug).executeTakeFirst();
    if (!row) return undefined;
    const { definition, summary, ...head } = row;
    const published = new Published(head, JSON.parse(definition) as Definition);
    this.#cache.set(row.revision, published);
    return published;
  }

  /** For readers. */
  async findPublished(slug: string): Promise<Published> {
    const found = await this.find(slug);
    if (!found?.definition.published) throw missing('puzzle');
    return found;
  }

  /** Whether a site is a puzzle that an editor has unpublished. */
  async isUnpublished(site: string): Promise<boolean> {
    if (!isPublishedSite(site)) return false;
    const rows = this.db.selectFrom('puzzle_published').select('slug');
    const row = await rows.where('id', '=', site.slice(siteOf('').length)).executeTakeFirst();
    return !!row && !(await this.find(row.slug))?.definition.published;
  }

  async list(): Promise<(Summary & { slug: string; site: string; editedAt: string })[]> {
    const rows = await this.db
      .selectFrom('puzzle_published')
      .select(['id', 'slug', 'summary', 'edited_at'])
      .orderBy('edited_at', 'desc')
      .execute();
    return rows.map(({ id, slug, summary, edited_at }) => ({
      slug,
      site: siteOf(id),
      ...(JSON.parse(summary) as Summary),
      editedAt: new Date(edited_at).toISOString(),
    }));
  }

  async save(slug: string, document: PuzzleDocument, { by, from }: Edit): Promise<Published> {
    if (!SLUG.test(slug))
      throw new Refused(
        'malformed',
        `The slug ${quote(slug)} can't be used. Use up to 80 lowercase letters, digits and hyphens.`,
      );
    const before = await this.find(slug);
    if (from === null && before) throw new Refused('changed', 'Another puzzle has that address. Choose another.');
    if (from && !before) throw new Refused('changed', 'This puzzle has been deleted since you opened it.');
    if (from && before && from !== before.row.revision) throw changedBy(before.row);
    if (!before) await this.#checkCount();

    const { reward } = document;
    const definition = {
      ...document,
      pictures: await this.#withShapes(document, before),
      reward: reward && { ...reward, codes: undefined },
    };
    const head = { id: before?.row.id ?? randomId(), slug, revision: randomId(), edited_by: by, edited_at: Date.now() };
    const published = new Published(head, definition);
    const row = { ...head, summary: JSON.stringify(summaryOf(published)), definition: JSON.stringify(definition) };
    const write = async (trx: Database): Promise<void> => {
      const stored = trx.updateTable('puzzle_published').set(row).where('id', '=', row.id);
      if (!before) await trx.insertInto('puzzle_published').values(row).execute();
      else if (!(await (from ? stored.where('revision', '=', from) : stored).executeTakeFirst()).numUpdatedRows)
        throw changedBy({ edited_by: 'Somebody' });
      await replaceUses(trx, row.id, [
        ...document.pictures.map(({ picture }) => picture),
        ...uploadsIn(document.attributes),
      ]);
      if (reward?.codes) await replaceCodes(trx, row.id, reward.codes);
    };
    await this.db
      .transaction()
      .execute(write)
      .catch((error) => {
        throw isConflict(error) ? changedBy({ edited_by: 'Somebody' }) : error;
      });
    return published;
  }

  /** With its rankings, rooms, counts and codes. */
  async remove({ row, site }: Published): Promise<void> {
    const { db } = this;
    await db.transaction().execute(async (trx) => {
      await replaceUses(trx, row.id, []);
      await trx.deleteFrom('puzzle_published').where('id', '=', row.id).execute();
      for (const table of ['puzzle_names', 'puzzle_players'] as const)
        await trx.deleteFrom(table).where('site', '=', site).execute();
    });
    for (const { id } of await db.selectFrom('boards').select('id').where('site', '=', site).execute())
      await removeBoard(db, id);
    for (const { id } of await db.selectFrom('rooms').select('id').where('site', '=', site).execute())
      await removeRoom(db, id);
  }

  async #checkCount(): Promise<void> {
    const { count } = await this.db
      .selectFrom('puzzle_published')
      .select(this.db.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    if (count >= this.limits.puzzles)
      throw new Refused('limit', `There are ${count} puzzles, which is the limit (puzzles).`);
  }

  /** Refuses a picture that was never uploaded. */
  async #withShapes({ pictures, attributes }: PuzzleDocument, before?: Published): Promise<Definition['pictures']> {
    const ids = [...new Set([...pictures.map(({ picture }) => picture), ...uploadsIn(attributes)])];
    const shapes = new Map<string, { width: number; height: number }>();
    for (const some of inChunks(ids.filter((id) => /^\w+$/.test(id)))) {
      const rows = await this.db
        .selectFrom('puzzle_pictures')
        .select(['id', 'width', 'height'])
        .where('id', 'in', some)
        .execute();
      for (const { id, ...shape } of rows) shapes.set(id, shape);
    }
    const unknown = ids.find((id) => !shapes.has(id));
    if (unknown !== undefined)
      throw new Refused('malformed', `There is no picture ${quote(unknown)}. Upload it first.`);
    const earlier = new Map(before?.pictures.map((entry) => [entry.id, entry.shapes]));
    return pictures.map((entry) => {
      const all = [shapes.get(entry.picture)!, ...(earlier.get(entry.date ?? '') ?? [])];
      const distinct = new Map(all.map((shape) => [`${shape.width} ${shape.height}`, shape]));
      return { ...entry, shapes: [...distinct.values()].slice(0, MAX_SHAPES) };
    });
  }
}

/** A picture that is no longer used is kept for `picture-days` from now. */
async function replaceUses(trx: Database, puzzle: string, pictures: readonly string[]): Promise<void> {
  const wanted = new Set(pictures);
  const uses = await trx.selectFrom('puzzle_picture_uses').select('picture').where('puzzle', '=', puzzle).execute();
  const dropped = uses.map(({ picture }) => picture).filter((picture) => !wanted.delete(picture));
  for (const some of inChunks(dropped)) {
    await trx.deleteFrom('puzzle_picture_uses').where('puzzle', '=', puzzle).where('picture', 'in', some).execute();
    await trx.updateTable('puzzle_pictures').set({ used_at: usedNow() }).where('id', 'in', some).execute();
  }
  for (const some of inChunks([...wanted]))
    await trx
      .insertInto('puzzle_picture_uses')
      .values(some.map((picture) => ({ puzzle, picture })))
      .execute();
}
