// What a host's actions on players change in the database. Each process then finds that, as it reads who is there.
import type { HostAction } from '../../../src/core/online/protocol.js';
import type { Database } from '../database/schema.js';
import { setHidden } from '../moderation/players.js';
import { isPublishedSite } from '../published/published.js';
import { Refused } from '../refusal.js';
import { rowsOf } from './members.js';
import { type RoomHead, accessOf } from './room-store.js';

const MAX_BANNED = 200;

/** Those whom an editor removed while they waited for a published room to open. */
async function readmitFromLobby(db: Database, site: string): Promise<void> {
  const hidden = db.selectFrom('puzzle_players').select('player').where('site', '=', site).where('hidden', '=', 1);
  const removed = await hidden.where('player', 'in', db.selectFrom('puzzle_racers').select('player')).execute();
  for (const { player } of removed) await setHidden(db, { player, site }, false);
}

export async function actOnPlayers(db: Database, { id, host, site, name }: RoomHead, given: HostAction): Promise<void> {
  const [room, members] = [
    db.updateTable('rooms').where('id', '=', id),
    db.updateTable('members').where('room', '=', id),
  ];
  if (given.action === 'lock') await room.set({ locked: Number(given.locked) }).execute();
  if (given.action === 'readmit') {
    await room.set({ banned: null }).execute();
    await members.set({ removed: 0 }).where('removed', '=', 1).execute();
    if (isPublishedSite(site) && name !== null) await readmitFromLobby(db, site);
  }
  if (!('member' in given)) return;

  const [row] = await rowsOf(db, id, [given.member]);
  if (!row) throw new Refused('malformed', 'The room has no such player.');
  const theirs = members.where('member', '=', row.member);
  if (given.action === 'rename')
    return void (await theirs.set({ name: given.name, renamed: Number(row.player !== host) }).execute());
  if (row.player === host) throw new Refused('not-host', "The host can't be removed. Remove the room instead.");
  await theirs.set({ removed: 1, name: '', renamed: 0 }).execute();
  if (!given.address || !row.source) return;
  const banned = [...(await accessOf(db, id)).banned, row.source].slice(-MAX_BANNED);
  await room.set({ banned: JSON.stringify(banned) }).execute();
}
