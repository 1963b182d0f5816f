import { finished } from 'node:stream/promises';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { MAX_TRANSFER_MS, VERSION } from '../../../src/core/online/protocol.js';
import { MAX_PICTURE_BYTES } from '../../shared/types.js';
import { healthCheck } from '../database/health.js';
import { LARGEST_BODY } from '../limits.js';
import { asRefused } from '../log.js';
import type { Services } from '../services.js';
import { Refused, missing, unavailable } from '../refusal.js';
import { serveAdmin } from '../routes/admin.js';
import { serveApi } from '../routes/api.js';
import { servePages } from '../routes/pages.js';
import { servePlayers } from '../routes/players.js';
import { otherVersion } from './gate.js';

const STATUS: Partial<Record<Refused['code'], number>> = {
  malformed: 400,
  'signed-out': 401,
  site: 403,
  forbidden: 403,
  version: 404,
  missing: 404,
  changed: 412,
  'too-large': 413,
  record: 422,
  busy: 429,
  unavailable: 503,
};
const CONFLICT = 409;
/** More than the largest record that `load()` takes. */
const MAX_DRAINED_BYTES = 40_000_000;
/** Any page may read these, as one from another site must learn why it is refused. Not so the editors' routes. */
const PUBLIC_PATHS = /^\/(v\d+\/|p\/|dist\/|oembed|health)/;

/** A cached refusal would hide a picture on its day. */
const refuse = (reply: FastifyReply, { code, data }: Refused): FastifyReply =>
  reply
    .code(STATUS[code] ?? CONFLICT)
    .header('cache-control', 'no-store')
    .type('application/json')
    .send(data);

function refusalOf(error: FastifyError, largest: number): Refused {
  const { statusCode = 500 } = error;
  if (statusCode !== 413) return statusCode < 500 ? new Refused('malformed', error.message) : asRefused(error);
  const ofPicture = `A picture can have up to ${largest / 1e6} MB. Save a smaller copy, as JPEG.`;
  return new Refused(
    'too-large',
    largest === MAX_PICTURE_BYTES ? ofPicture : `The body can have up to ${largest} bytes.`,
  );
}

export function createHttp({ connections }: Services['limits']): FastifyInstance {
  // Fastify's own log would have addresses in it, and its own answer while closing is no refusal.
  const app = Fastify({
    logger: false,
    // A slow upload may go on for as long as bytes keep coming.
    requestTimeout: MAX_TRANSFER_MS,
    connectionTimeout: 60_000,
    bodyLimit: LARGEST_BODY,
    return503OnClosing: false,
  });
  app.server.maxConnections = connections;
  // A body stays text, so that a large one is only ever parsed in the worker.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
  app.setErrorHandler(async (error: FastifyError, { raw, routeOptions }, reply) => {
    // A client that is cut off while it sends never reads the refusal, and would try again.
    if (Number(raw.headers['content-length']) <= MAX_DRAINED_BYTES) await finished(raw.resume()).catch(() => {});
    return refuse(reply, refusalOf(error, routeOptions.bodyLimit));
  });
  app.setNotFoundHandler(({ method }, reply) => refuse(reply, method === 'POST' ? otherVersion() : missing('page')));
  return app;
}

export async function addRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const everyone = { origin: '*', methods: ['GET', 'POST'], maxAge: 86_400 };
  const delegator = ({ url }: FastifyRequest) => Promise.resolve(PUBLIC_PATHS.test(url) ? everyone : { origin: false });
  await app.register(cors, { delegator });
  await app.register(cookie);
  const isHealthy = healthCheck(services.db);
  app.get('/health', async (_request, reply) => {
    void reply.header('cache-control', 'no-store');
    return (await isHealthy()) ? { versions: [VERSION.slice(1)] } : refuse(reply, unavailable());
  });
  for (const serve of [servePlayers, servePages, serveAdmin])
    await app.register((scope) => Promise.resolve(serve(scope, services)));
  await app.register((scope) => serveApi(scope, services), { prefix: '/api' });
}
