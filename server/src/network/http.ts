import { finished } from 'node:stream/promises';
import cors from '@fastify/cors';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { type RefusalCode, VERSION } from '../../../src/core/protocol.js';
import { LARGEST_BODY, type Limits } from '../limits.js';
import { asRefused } from '../log.js';
import { BODIES } from '../messages.js';
import type { Rankings } from '../rankings/rankings.js';
import type { Rates } from '../rates.js';
import { Refused, unavailable } from '../refusal.js';
import { type Gate, otherVersion } from './gate.js';

const STATUS: Partial<Record<RefusalCode, number>> = {
  malformed: 400,
  site: 403,
  version: 404,
  'too-large': 413,
  record: 422,
  busy: 429,
  unavailable: 503,
};
const CONFLICT = 409;
/** More than the largest record that `load()` takes. */
const LARGEST_HEARD_OUT = 40_000_000;

interface Needs {
  readonly gate: Gate;
  readonly limits: Limits;
  readonly rates: Rates;
  readonly rankings: Rankings;
  readonly isHealthy: () => Promise<boolean>;
}

const refuse = (reply: FastifyReply, { code, data }: Refused): FastifyReply =>
  reply.code(STATUS[code] ?? CONFLICT).send(data);

function refusalOf(error: FastifyError, largest: number): Refused {
  const { statusCode = 500 } = error;
  if (statusCode === 413) return new Refused('too-large', `The body can have up to ${largest} bytes.`);
  return statusCode < 500 ? new Refused('malformed', error.message) : asRefused(error);
}

export async function createHttp({ gate, limits, rates, rankings, isHealthy }: Needs): Promise<FastifyInstance> {
  // Fastify's own log would have addresses in it, and its own answer while closing is no refusal.
  const app = Fastify({ logger: false, requestTimeout: 60_000, bodyLimit: LARGEST_BODY, return503OnClosing: false });
  app.server.maxConnections = limits.connections;
  // Any page may read an answer, as one from another site must learn why it is refused. No cookie is ever used.
  await app.register(cors, { origin: '*', methods: ['GET', 'POST'], maxAge: 86_400 });
  // A body stays text, so that a large one is only ever parsed in the worker.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
  app.setErrorHandler(async (error: FastifyError, { raw, routeOptions }, reply) => {
    // A client that is cut off while it sends never reads the refusal, and would try again.
    if (Number(raw.headers['content-length']) <= LARGEST_HEARD_OUT) await finished(raw.resume()).catch(() => {});
    return refuse(reply, refusalOf(error, routeOptions.bodyLimit));
  });
  app.setNotFoundHandler((_request, reply) => refuse(reply, otherVersion()));

  app.get('/health', async (_request, reply) => {
    void reply.header('cache-control', 'no-store');
    return (await isHealthy()) ? { versions: [VERSION.slice(1)] } : refuse(reply, unavailable());
  });

  for (const route of Object.keys(BODIES) as (keyof typeof BODIES)[]) {
    app.post<{ Body?: string }>(`${VERSION}/${route}`, {
      bodyLimit: route === 'wins' ? limits['record-bytes'] : LARGEST_BODY,
      // Before the body is read.
      onRequest: async ({ raw }) => rates.spend('address-requests', gate.callerOf(raw).address),
      async handler({ raw, body = '' }) {
        const caller = gate.callerOf(raw);
        await rates.spend('address-megabytes', caller.address, body.length);
        return rankings[route](caller, body);
      },
    });
  }
  return app;
}
