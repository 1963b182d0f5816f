// What anybody may read of a published puzzle.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { LiveView } from '../../shared/types.js';
import { editorOf } from '../editors/session.js';
import type { Services } from '../services.js';
import { CARD, typeOfFile } from '../pictures/copies.js';
import { plainCard } from '../published/card.js';
import { liveViewOf } from '../published/live.js';
import { livePage, missingPage, oembedOf, puzzlePage } from '../published/page.js';
import type { Published } from '../published/published.js';
import { pictureList, subjectOf, viewOf } from '../published/view.js';
import { Refused, missing } from '../refusal.js';
import { CACHE_IMMUTABLE, readBuilt, serveFolder } from './files.js';
import { asJson, cachedAnswers } from './response-cache.js';

const HTML = 'text/html; charset=utf-8';
const LIVE_TTL_MS = 500;

type Request = FastifyRequest<{ Params: Record<string, string>; Querystring: Record<string, unknown> }>;

function serveOembed(app: FastifyInstance, { puzzles, base }: Services): void {
  app.get('/oembed', async ({ query }: Request, reply) => {
    const { url, format = 'json', maxwidth, maxheight } = query;
    if (format !== 'json') return reply.code(501).send(new Refused('malformed', 'The only format is json.').data);
    const asked = typeof url === 'string' && URL.canParse(url) ? new URL(url) : undefined;
    const [, start, slug] = /^(.*)\/p\/([^/]+)\/?$/.exec(asked ? asked.origin + asked.pathname : '') ?? [];
    if (start !== base()) throw missing('puzzle');
    const published = await puzzles.findPublished(slug);
    const [width, height] = [maxwidth, maxheight].map((given) =>
      Number(given) >= 1 ? Math.floor(Number(given)) : Infinity,
    );
    return oembedOf(start, published, subjectOf(published, Object.fromEntries(asked!.searchParams)), { width, height });
  });
}

function servePictures(app: FastifyInstance, services: Services): void {
  app.get('/p/:slug/pictures/:picture/:file', async (request: Request, reply) => {
    const { slug, picture, file } = request.params;
    const published = await services.puzzles.find(slug);
    const isPublic = published?.definition.published && published.shows(picture);
    if (!isPublic && !(await editorOf(request, services))) throw missing('picture');
    const bytes = await services.pictures.read(picture, file);
    return reply
      .type(typeOfFile(file))
      .header('cache-control', isPublic ? CACHE_IMMUTABLE : 'private, no-store')
      .send(bytes);
  });
}

export async function servePages(app: FastifyInstance, services: Services): Promise<void> {
  const { puzzles, pictures, rates, gate, base } = services;
  const answer = cachedAnswers();
  const embedScript = readBuilt('embed.js');
  const liveViews = new LRUCache<string, LiveView, Published>({
    max: 1000,
    ttl: LIVE_TTL_MS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _old, { context }) => liveViewOf(services, context),
  });
  const get = (
    path: string,
    handle: (published: Published, request: Request, reply: FastifyReply) => unknown,
  ): unknown =>
    app.get(`/p/:slug${path}`, async (request: Request, reply) => {
      await rates.spend('address-polls', gate.addressOf(request.raw));
      const published = await puzzles.find(request.params.slug);
      if (published?.definition.published) return handle(published, request, reply);
      if (path.includes('.')) throw missing('puzzle');
      return reply
        .code(404)
        .type(HTML)
        .header('cache-control', 'no-store')
        .send(missingPage(base(), request.headers['accept-language']));
    });
  const viewFor = (published: Published, { query }: Request) => viewOf(base(), published, subjectOf(published, query));

  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header('x-content-type-options', 'nosniff');
    done();
  });
  await serveFolder(app, 'dist');
  serveOembed(app, services);
  servePictures(app, services);
  app.get('/p/:slug/', ({ params, url }: Request, reply) =>
    reply.redirect(`../${encodeURIComponent(params.slug)}${new URL(url, base()).search}`),
  );
  get('', (published, request, reply) => {
    const [subject, framed] = [subjectOf(published, request.query), 'frame' in request.query];
    return answer(request, reply, [published.cacheKey, subject, framed], () => ({
      ...puzzlePage(base(), published, subject, framed),
      type: HTML,
    }));
  });
  get('/live', (published, request, reply) =>
    answer(request, reply, [published.cacheKey, 'live'], () => ({ ...livePage(base(), published), type: HTML })),
  );
  for (const copy of ['large', 'small'] as const)
    get(`/pictures-${copy}.json`, (published, request, reply) =>
      answer(request, reply, [published.cacheKey, copy], () => asJson(pictureList(published, copy))),
    );
  get(`/${CARD.name}`, (published, request, reply) =>
    answer(request, reply, [published.cacheKey, 'card'], async () => {
      const logo = published.uploadedLogo;
      const body = await plainCard(
        viewOf(base(), published).colors,
        logo ? await pictures.read(logo, 'thumbnail.webp') : undefined,
      );
      return { body, type: 'image/jpeg' };
    }),
  );
  // These three have the server's time in them.
  get('/puzzle.json', (published, request, reply) =>
    reply.header('cache-control', 'no-store').send(viewFor(published, request)),
  );
  get('/embed.js', (published, request, reply) => {
    const script = embedScript.replace('PUZZLE_VIEW', () => JSON.stringify(viewFor(published, request)));
    return reply.type('text/javascript; charset=utf-8').header('cache-control', 'no-store').send(script);
  });
  get('/live.json', async (published, _request, reply) =>
    reply
      .header('cache-control', 'no-store')
      .send(await liveViews.forceFetch(published.cacheKey, { context: published })),
  );
}
