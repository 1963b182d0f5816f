import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { EditorItem } from '../../shared/types.js';
import { addKey, invite, listEditors, removeEditor, signInLink, signOut } from '../editors/editors.js';
import { COOKIE, cookieOptions } from '../editors/session.js';
import { name, readJson } from '../messages.js';
import type { Services } from '../services.js';
import { Refused, missing } from '../refusal.js';
import type { EditorRequest } from './editor-request.js';

const NEW_EDITOR = z.object({ name, kind: z.enum(['editor', 'key']).default('editor') });

/** Keys are refused, so that a leaked key can't create another. */
function checkPerson({ editor }: EditorRequest): void {
  if (editor.kind === 'key') throw new Refused('forbidden', "A key can't list, add or remove editors and keys.");
}

export function serveEditors(app: FastifyInstance, { db, limits, base }: Services): void {
  app.get('/me', ({ editor: { id, name } }) => ({ id, name, url: base() }));

  app.post('/sign-out', async ({ cookies }, reply) => {
    await signOut(db, cookies[COOKIE] ?? '');
    return reply.clearCookie(COOKIE, cookieOptions(base())).send({});
  });

  app.get('/editors', async (request: EditorRequest): Promise<EditorItem[]> => {
    checkPerson(request);
    return (await listEditors(db)).map(({ id, kind, name, added_by, added_at, joined_at }) => ({
      ...{ id, kind, name },
      ...{ addedBy: added_by, addedAt: new Date(added_at).toISOString(), joined: !!joined_at },
    }));
  });

  app.post('/editors', async (request: EditorRequest) => {
    checkPerson(request);
    const given = readJson(NEW_EDITOR, request.body ?? '');
    return given.kind === 'key'
      ? { key: await addKey(db, given.name, limits.editors, request.editor) }
      : { link: signInLink(base(), await invite(db, given.name, limits.editors, request.editor)) };
  });

  app.delete('/editors/:id', async (request: EditorRequest) => {
    checkPerson(request);
    if (request.params.id === request.editor.id)
      throw new Refused('forbidden', 'Ask another editor to remove you, so that one is left.');
    if (!(await removeEditor(db, request.params.id))) throw missing('editor or key');
    return {};
  });
}
