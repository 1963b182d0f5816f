// Rankings and names, for published puzzles and allowed sites alike.
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { PAGE_SIZE, type ScoreItem } from '../../shared/types.js';
import { removeBoard } from '../database/removal.js';
import type { Database } from '../database/schema.js';
import { name, read, readJson } from '../messages.js';
import { SCORE_COLUMNS, listBoards, listScores } from '../moderation/lists.js';
import { foldName } from '../moderation/names.js';
import {
  type SiteScore,
  allowScore,
  findScore,
  removeName,
  removeScore,
  removeScoreAndName,
  setHidden,
} from '../moderation/players.js';
import { listSites, reviewOf } from '../moderation/review.js';
import type { Services } from '../services.js';
import { missing } from '../refusal.js';
import { type EditorRequest, sendCsv } from './editor-request.js';
import { site, RANGE, removeAllFromSource } from './api-helpers.js';

const SEARCH = z.object({ name: name.default('') });
const VERDICT = z.object({ site, name, verdict: z.enum(['allowed', 'blocked']) });

const SCORE_ACTIONS = {
  allow: allowScore,
  remove: removeScoreAndName,
  'remove-score': removeScore,
  'remove-name': removeName,
  'remove-address': removeAllFromSource,
  hide: (db: Database, score: SiteScore) => setHidden(db, score, true),
  show: (db: Database, score: SiteScore) => setHidden(db, score, false),
};
const SCORE_ACTION = z.object({ action: z.enum(Object.keys(SCORE_ACTIONS) as (keyof typeof SCORE_ACTIONS)[]) });

export function serveRankings(app: FastifyInstance, services: Services): void {
  const { db, names } = services;
  app.get('/sites', () => listSites(services));
  app.get('/review', () => reviewOf(services));
  app.get('/boards', ({ query }) => listBoards(db, read(RANGE, query)));
  app.get('/scores.csv', ({ query }, reply) =>
    sendCsv(reply, 'scores', listScores(db, read(RANGE, query)), SCORE_COLUMNS),
  );
  app.get('/boards/:id/scores.csv', ({ params: { id } }: EditorRequest, reply) =>
    sendCsv(reply, `scores-${id.slice(0, 8)}`, listScores(db, { board: id }), SCORE_COLUMNS),
  );

  app.get('/boards/:id/scores', async ({ params, query }: EditorRequest) => {
    const [{ offset }, wanted] = [read(RANGE, query), foldName(read(SEARCH, query).name)];
    const lines: ScoreItem[] = [];
    for await (const line of listScores(db, { board: params.id }))
      if ((!wanted || foldName(line.name).includes(wanted)) && lines.push(line) === offset + PAGE_SIZE) break;
    return lines.slice(offset);
  });

  app.delete('/boards/:id', async ({ params: { id }, query }: EditorRequest) => {
    if ('address' in query)
      return removeAllFromSource(
        db,
        await db.selectFrom('boards').select(['site', 'source']).where('id', '=', id).executeTakeFirst(),
      );
    if (!(await removeBoard(db, id))) throw missing('ranking');
    return {};
  });

  app.post('/scores/:id', async ({ params, body = '' }: EditorRequest) => {
    const score = await findScore(db, params.id);
    if (!score) throw missing('score');
    await SCORE_ACTIONS[readJson(SCORE_ACTION, body).action](db, score);
    return {};
  });

  app.delete('/hidden/:id', async ({ params }: EditorRequest) => {
    const who = await db.selectFrom('puzzle_players').selectAll().where('player', '=', params.id).executeTakeFirst();
    if (!who) throw missing('player');
    await setHidden(db, who, false);
    return {};
  });

  app.put('/names', async ({ body = '' }: EditorRequest) => {
    const given = readJson(VERDICT, body);
    await names.decide(given.site, given.name, given.verdict);
    return {};
  });
}
