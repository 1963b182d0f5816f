// What tags ask: at /v1/ from an allowed site, and under the address of a published puzzle.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Changes, type Routes, VERSION } from '../../../src/core/online/protocol.js';
import type { Caller, Visitor } from '../caller.js';
import { LARGEST_BODY } from '../limits.js';
import { BODIES, readJson } from '../messages.js';
import type { Services } from '../services.js';
import { countGame } from '../published/counts.js';
import { reportProgress } from '../published/race.js';
import { rewardFor } from '../published/rewards.js';
import { PollPace } from '../rankings/poll-pace.js';
import type { Answer } from '../rankings/rankings.js';
import { missing } from '../refusal.js';
import { playerOf } from '../ids.js';

type Request = FastifyRequest<{ Body?: string; Params: { slug?: string; board: string } }>;
type Handlers = { [Route in keyof Routes]?: (caller: Caller, body: string) => Answer<Route> };

const RANKING_ROUTES = ['starts', 'wins', 'rankings', 'names', 'removals'] as const;

function publishedHandlers({ db, limits, rates, names }: Services): Handlers {
  const visitorOf = async (caller: Caller, token: string): Promise<Visitor> => {
    const player = playerOf(caller.site, token);
    await rates.spend('player-requests', player);
    return { ...caller, player };
  };
  return {
    async counts({ puzzle, address }, body) {
      const { elapsed } = readJson(BODIES.counts, body);
      puzzle!.checkOpen();
      await rates.spend('address-counts', address);
      await countGame(db, puzzle!, elapsed);
      return {};
    },
    rewards: async (caller, body) => ({
      reward: await rewardFor(db, await visitorOf(caller, readJson(BODIES.rewards, body).token)),
    }),
    async racers(caller, body) {
      const { token, ...given } = readJson(BODIES.racers, body);
      const { name, isGiven } = await reportProgress(
        db,
        await visitorOf(caller, token),
        given,
        limits['puzzle-racers'],
      );
      const shown = await names.filterFor(caller.site);
      return { name, waiting: isGiven || shown(name) === name ? undefined : 'name' };
    },
  };
}

export function servePlayers(app: FastifyInstance, services: Services): void {
  const { gate, limits, rates, rankings } = services;
  const callers = new WeakMap<FastifyRequest, Caller>();
  const pace = new PollPace();
  // Before the body is read.
  const admit = async (request: Request): Promise<void> => {
    const caller = await gate.callerOf(request.raw, request.params.slug);
    callers.set(request, caller);
    await rates.spend('address-requests', caller.address);
  };
  const serve = (prefix: string, handlers: Handlers): void => {
    for (const [route, handle] of Object.entries(handlers)) {
      const bodyLimit = route === 'wins' ? limits['record-bytes'] : LARGEST_BODY;
      app.post(`${prefix}${VERSION}/${route}`, { bodyLimit, onRequest: admit }, async (request: Request) => {
        const [caller, body] = [callers.get(request)!, request.body ?? ''];
        await rates.spend('address-megabytes', caller.address, body.length);
        return handle(caller, body);
      });
    }
    // Every open ranking asks this every few seconds. It tells only a number, so it needs no check of the site.
    app.get(`${prefix}${VERSION}/changes/:board`, async ({ params: { board }, raw }: Request, reply) => {
      if (!/^[\da-f]{32}$/.test(board)) throw missing('board');
      await rates.spend('address-polls', gate.addressOf(raw));
      const changes: Changes = { version: await rankings.top.version(board), slowdown: pace.next() };
      return reply.header('cache-control', 'no-store').send(changes);
    });
  };
  const ofRankings: Handlers = Object.fromEntries(
    RANKING_ROUTES.map((route) => [route, rankings[route].bind(rankings)]),
  );
  serve('', ofRankings);
  serve('/p/:slug', { ...ofRankings, ...publishedHandlers(services) });
  app.get('/p/:slug/health', (_request, reply) => reply.redirect('../../health'));
}
