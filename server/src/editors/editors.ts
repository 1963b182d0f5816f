// Editors and keys. Editors have no password: a link signs them in, once. Only hashes of secrets are stored.
import { randomBytes } from 'node:crypto';
import type { Database, Row, Tables } from '../database/schema.js';
import { DAY } from '../limits.js';
import { foldName } from '../moderation/names.js';
import { Refused } from '../refusal.js';
import { cleanName } from '../text.js';
import { randomId, hashOf } from '../ids.js';

export const SESSION_DAYS = 30;

export type Editor = Row<'puzzle_editors'>;
type Kind = Tables['puzzle_credentials']['kind'];

const LIFETIMES = { link: DAY, session: SESSION_DAYS * DAY, key: undefined };

const hashOfSecret = (kind: Kind, secret: string): string => hashOf('credential', kind, secret);

async function addSecret(db: Database, kind: Kind, editor: string | null, madeBy?: Editor): Promise<string> {
  // It begins with a letter, or a command line would take some for an option.
  const secret = kind[0] + randomBytes(32).toString('base64url');
  const expires_at = LIFETIMES[kind] && Date.now() + LIFETIMES[kind];
  await db
    .insertInto('puzzle_credentials')
    .values({ hash: hashOfSecret(kind, secret), kind, editor, made_by: madeBy?.id, expires_at })
    .execute();
  return secret;
}

export const listEditors = (db: Database): Promise<Editor[]> =>
  db.selectFrom('puzzle_editors').selectAll().orderBy('added_at').orderBy('id').execute();

const hasEditor = async (db: Database): Promise<boolean> =>
  (await listEditors(db)).some(({ kind, joined_at }) => kind === 'editor' && joined_at);

async function addEditor(db: Database, kind: Editor['kind'], typed: string, max: number, by?: Editor): Promise<Editor> {
  const name = cleanName(typed);
  if (!name) throw new Refused('malformed', 'Give a name.');
  const all = await listEditors(db);
  const known = all.find((one) => kind === 'editor' && one.kind === kind && foldName(one.name) === foldName(name));
  if (known) return known;
  if (all.length >= max) throw new Refused('limit', `There are ${max} editors and keys, which is the limit (editors).`);
  const editor = { id: randomId(), kind, name, added_by: by?.name ?? '', added_at: Date.now(), joined_at: null };
  await db.insertInto('puzzle_editors').values(editor).execute();
  return editor;
}

/** The secret is in the fragment, which a browser sends to nobody. */
export const signInLink = (url: string, secret: string): string => `${url}/admin/#sign-in=${secret}`;

/** Resolves to the secret of a link. With the name of an editor, it signs that one in on another device. */
export async function invite(db: Database, name: string, max: number, by?: Editor): Promise<string> {
  return addSecret(db, 'link', (await addEditor(db, 'editor', name, max, by)).id, by);
}

/** Resolves to the secret of a link that makes the first editor, unless there is one. */
export async function inviteFirst(db: Database): Promise<string | undefined> {
  return (await hasEditor(db)) ? undefined : addSecret(db, 'link', null);
}

export async function addKey(db: Database, name: string, max: number, by?: Editor): Promise<string> {
  return addSecret(db, 'key', (await addEditor(db, 'key', name, max, by)).id);
}

/** Spends a link, and resolves to the secret of a session. `name` is used only for the first editor. */
export function signIn(db: Database, link: string, name: string): Promise<string | undefined> {
  return db.transaction().execute(async (trx) => {
    const spent = await trx
      .deleteFrom('puzzle_credentials')
      .where('hash', '=', hashOfSecret('link', link))
      .where('expires_at', '>', Date.now())
      .returning('editor')
      .executeTakeFirst();
    if (!spent || (!spent.editor && (await hasEditor(trx)))) return undefined;
    const id = spent.editor ?? (await addEditor(trx, 'editor', name || 'First editor', Infinity)).id;
    await trx.updateTable('puzzle_editors').set({ joined_at: Date.now() }).where('id', '=', id).execute();
    await trx.deleteFrom('puzzle_credentials').where('editor', 'is', null).execute();
    return addSecret(trx, 'session', id);
  });
}

export async function signOut(db: Database, session: string): Promise<void> {
  await db.deleteFrom('puzzle_credentials').where('hash', '=', hashOfSecret('session', session)).execute();
}

/** It asks the database each time, so that a removal takes effect at once in every process. */
export const editorWith = (db: Database, kind: 'session' | 'key', secret: string): Promise<Editor | undefined> =>
  db
    .selectFrom('puzzle_credentials')
    .innerJoin('puzzle_editors', 'puzzle_editors.id', 'editor')
    .selectAll('puzzle_editors')
    .where('hash', '=', hashOfSecret(kind, secret))
    .where((row) => row.or([row('expires_at', 'is', null), row('expires_at', '>', Date.now())]))
    .executeTakeFirst();

/** Also deletes their credentials and the sign-in links that they made. Keys that they made keep working. */
export async function removeEditor(db: Database, id: string): Promise<boolean> {
  return !!(await db.deleteFrom('puzzle_editors').where('id', '=', id).executeTakeFirst()).numDeletedRows;
}
