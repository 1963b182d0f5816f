// Editors are the hosts of named and published rooms, and can step in at a private one.
import type { FastifyInstance } from 'fastify';
import { removeRoom } from '../database/removal.js';
import { REQUESTS, read, readJson } from '../messages.js';
import { listRooms } from '../moderation/lists.js';
import type { Services } from '../services.js';
import { missing } from '../refusal.js';
import { RESULT_COLUMNS, resultRows, resultsOf } from '../rooms/results.js';
import { privateRoomId } from '../rooms/deal.js';
import { removeAllFromSource, RANGE } from './api-helpers.js';
import { type EditorRequest, sendCsv } from './editor-request.js';

export function serveRooms(app: FastifyInstance, { db, rooms }: Services): void {
  app.get('/rooms', ({ query }) => listRooms(db, read(RANGE, query)));

  app.get('/rooms/:id', async ({ params: { id } }: EditorRequest) => ({
    ...(await (await rooms.withId(id)).snapshot()),
    results: await resultsOf(db, id),
  }));
  app.get('/rooms/:id/results.csv', async ({ params: { id } }: EditorRequest, reply) =>
    sendCsv(reply, `room-${id.slice(0, 8)}`, resultRows(await resultsOf(db, id)), RESULT_COLUMNS),
  );

  app.post('/rooms/:id', async ({ params, body = '' }: EditorRequest) => {
    await (await rooms.withId(params.id)).applyHostAction(readJson(REQUESTS.host, body));
    return {};
  });

  app.delete('/rooms/:id', async ({ params: { id }, query }: EditorRequest) => {
    if ('address' in query)
      return removeAllFromSource(
        db,
        await db.selectFrom('rooms').select(['site', 'source']).where('id', '=', id).executeTakeFirst(),
      );
    if (!(await removeRoom(db, id)) && !(await removeRoom(db, privateRoomId(id)))) throw missing('room');
    return {};
  });
}
