// What several files of routes need.
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { PAGE_SIZE, type StoredPuzzle } from '../../shared/types.js';
import type { Published } from '../published/published.js';
import { codesOf } from '../published/rewards.js';
import { puzzleUrl, pictureUrl } from '../published/view.js';
import { missing, Refused } from '../refusal.js';
import type { Services } from '../services.js';
import type { EditorRequest } from './editor-request.js';
import { text } from '../messages.js';
import { withoutControls } from '../text.js';
import type { Database } from '../database/schema.js';
import { removeSource } from '../moderation/sources.js';

export async function puzzleAt({ params }: EditorRequest, { puzzles }: Services): Promise<Published> {
  const found = await puzzles.find(params.slug);
  if (!found) throw missing('puzzle');
  return found;
}

export async function sendPuzzle(
  reply: FastifyReply,
  published: Published,
  { db, base }: Services,
): Promise<FastifyReply> {
  const { row, definition, site, today, kind } = published;
  const url = puzzleUrl(base(), published);
  const codes = definition.reward ? await codesOf(db, row.id) : [];
  const given = codes.filter((one) => one.given).length;
  const puzzle: StoredPuzzle = {
    ...{ ...definition, slug: row.slug, url, site, today, kind, revision: row.revision },
    ...{ editedBy: row.edited_by, editedAt: new Date(row.edited_at).toISOString(), now: new Date().toISOString() },
    pictures: definition.pictures.map(({ shapes, ...entry }) => ({
      ...entry,
      url: pictureUrl(url, entry.picture, 'large.webp'),
    })),
    reward: definition.reward && {
      ...definition.reward,
      codes: codes.map(({ code }) => code),
      given,
      left: codes.length - given,
    },
  };
  return reply.header('etag', `"${row.revision}"`).send(puzzle);
}
export const site = text(300).transform(withoutControls);
export const RANGE = z
  .object({ site: site.optional(), offset: z.coerce.number().int().min(0).max(1e9).default(0) })
  .transform((given) => ({ ...given, limit: PAGE_SIZE }));

/** Undoes what the address of a score, a board or a room has done on its site. */
export async function removeAllFromSource(
  db: Database,
  row?: { site: string; source: string | null },
): Promise<object> {
  if (!row) throw missing('thing');
  if (!row.source) throw new Refused('missing', 'The server no longer knows where that came from.');
  await removeSource(db, row.site, row.source);
  return {};
}
