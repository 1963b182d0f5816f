import type { FastifyInstance } from 'fastify';
import { MAX_PICTURE_BYTES, type PuzzleSummary } from '../../shared/types.js';
import { MAX_PUZZLE_BYTES } from '../limits.js';
import type { Services } from '../services.js';
import { typeOfFile } from '../pictures/copies.js';
import { countsOf } from '../published/counts.js';
import { readDocument } from '../published/definition.js';
import { codesOf } from '../published/rewards.js';
import { type EditorRequest, sendCsv } from './editor-request.js';
import { puzzleAt, sendPuzzle } from './api-helpers.js';

function servePictures(app: FastifyInstance, { pictures }: Services): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  app.post('/pictures', { bodyLimit: MAX_PICTURE_BYTES }, async ({ body }: EditorRequest<Buffer>) => ({
    picture: await pictures.add(body ?? Buffer.alloc(0)),
  }));
  app.get('/pictures/:id/:file', async ({ params: { id, file } }: EditorRequest, reply) => {
    const bytes = await pictures.read(id, file);
    return reply.type(typeOfFile(file)).header('cache-control', 'private, max-age=86400').send(bytes);
  });
}

export async function servePuzzles(app: FastifyInstance, services: Services): Promise<void> {
  const { db, limits, puzzles, base } = services;
  await app.register((scope, _options, done) => done(void servePictures(scope, services)));

  app.get('/puzzles', async (): Promise<PuzzleSummary[]> =>
    (await puzzles.list()).map((one) => ({ ...one, url: `${base()}/p/${one.slug}` })),
  );
  app.get('/puzzles/:slug', async (request: EditorRequest, reply) =>
    sendPuzzle(reply, await puzzleAt(request, services), services),
  );

  app.put(
    '/puzzles/:slug',
    { bodyLimit: MAX_PUZZLE_BYTES },
    async ({ params, body = '', headers, editor }: EditorRequest, reply) => {
      // The pattern skips the quotation marks, and the W/ that a proxy may add.
      const from = headers['if-none-match'] === '*' ? null : /\w{2,}/.exec(headers['if-match'] ?? '')?.[0];
      return sendPuzzle(
        reply,
        await puzzles.save(params.slug, readDocument(body, limits), { by: editor.name, from }),
        services,
      );
    },
  );

  app.delete('/puzzles/:slug', async (request: EditorRequest) => {
    await puzzles.remove(await puzzleAt(request, services));
    return {};
  });

  app.get('/puzzles/:slug/stats', async (request: EditorRequest) => countsOf(db, await puzzleAt(request, services)));
  app.get('/puzzles/:slug/stats.csv', async (request: EditorRequest, reply) => {
    const published = await puzzleAt(request, services);
    const days = (await countsOf(db, published)).map((day) => ({
      ...day,
      'median seconds': day.median && day.median / 1000,
    }));
    return sendCsv(reply, `${published.row.slug}-counts`, days, ['date', 'started', 'finished', 'median seconds']);
  });

  app.get('/puzzles/:slug/codes.csv', async (request: EditorRequest, reply) => {
    const { row } = await puzzleAt(request, services);
    const codes = (await codesOf(db, row.id)).map(({ code, given }) => ({ code, given: given ? 'yes' : 'no' }));
    return sendCsv(reply, `${row.slug}-codes`, codes, ['code', 'given']);
  });
}
