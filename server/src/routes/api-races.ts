// What an editor does while a class plays.
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { OPENS_MANUALLY, type PuzzleDocument, type RacerItem } from '../../shared/types.js';
import { name, readJson } from '../messages.js';
import { renamePlayer, setHidden } from '../moderation/players.js';
import type { Services } from '../services.js';
import type { Published } from '../published/published.js';
import { hasRacer, racersOf, racesOf, sharingAddress, standingOf } from '../published/race.js';
import { missing } from '../refusal.js';
import { randomId } from '../ids.js';
import { sendPuzzle, puzzleAt } from './api-helpers.js';
import { type EditorRequest, sendCsv } from './editor-request.js';

const CSV_COLUMNS = ['rank', 'name', 'seconds', 'score', 'percent'];
const RACE_ACTION = z.object({ action: z.enum(['start', 'end', 'again', 'lock', 'unlock']) });
const RACER_ACTION = z.discriminatedUnion('action', [
  z.object({ action: z.literal('rename'), name }),
  z.object({ action: z.literal('remove'), address: z.boolean().optional() }),
]);

/** By the server's clock, as the editor's may be off. */
function changeFor(
  action: z.output<typeof RACE_ACTION>['action'],
  { definition, kind }: Published,
): Partial<PuzzleDocument> {
  const now = new Date().toISOString();
  const attributes = { ...definition.attributes, ...(kind === 'race' && { seed: randomId() }) };
  return {
    start: { opens: now, closes: definition.closes! > now ? definition.closes : undefined },
    end: { closes: now, opens: definition.opens! < now ? definition.opens : undefined },
    again: { opens: OPENS_MANUALLY, closes: undefined, attributes },
    lock: { locked: true },
    unlock: { locked: false },
  }[action];
}

export function serveRaces(app: FastifyInstance, services: Services): void {
  const { db, puzzles, names } = services;
  const linesOf = async (published: Published, race?: string): Promise<RacerItem[]> => {
    const shown = await names.filterFor(published.site);
    return (await racersOf(db, published, race)).map((racer) => ({
      ...{ id: racer.player, name: racer.name, flagged: !racer.given_name && shown(racer.name) !== racer.name },
      ...standingOf(racer),
    }));
  };
  const csvRowsOf = async (published: Published, race?: string): Promise<object[]> =>
    (await linesOf(published, race)).map((line) => ({
      ...line,
      seconds: line.elapsed && line.elapsed / 1000,
      percent: Math.round(line.progress! * 100),
    }));

  app.post('/puzzles/:slug/race', async (request: EditorRequest, reply) => {
    const published = await puzzleAt(request, services);
    const document = {
      ...published.definition,
      ...changeFor(readJson(RACE_ACTION, request.body ?? '').action, published),
    };
    const edit = { by: request.editor.name, from: published.row.revision };
    return sendPuzzle(reply, await puzzles.save(published.row.slug, document, edit), services);
  });

  app.get('/puzzles/:slug/racers', async (request: EditorRequest) => linesOf(await puzzleAt(request, services)));
  app.get('/puzzles/:slug/racers.csv', async (request: EditorRequest, reply) => {
    const published = await puzzleAt(request, services);
    return sendCsv(reply, `${published.row.slug}-race`, await csvRowsOf(published), CSV_COLUMNS);
  });
  app.get('/puzzles/:slug/races.csv', async (request: EditorRequest, reply) => {
    const published = await puzzleAt(request, services);
    const rows = [];
    for (const [index, race] of (await racesOf(db, published)).entries())
      rows.push(...(await csvRowsOf(published, race)).map((row) => ({ ...row, race: index + 1 })));
    return sendCsv(reply, `${published.row.slug}-races`, rows, ['race', ...CSV_COLUMNS]);
  });

  app.post('/puzzles/:slug/racers/:id', async (request: EditorRequest) => {
    const [published, given] = [await puzzleAt(request, services), readJson(RACER_ACTION, request.body ?? '')];
    const { id } = request.params;
    if (!(await hasRacer(db, published, id))) throw missing('racer');
    if (given.action === 'rename') await renamePlayer(db, { player: id, site: published.site }, given.name);
    else
      for (const player of given.address ? await sharingAddress(db, published, id) : [id])
        await setHidden(db, { player, site: published.site }, true);
    return {};
  });
}
