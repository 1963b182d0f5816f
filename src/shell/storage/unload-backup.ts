// A page that leaves just after a move may abort its write, or have no database yet. So it also puts the write in
// localStorage, which is synchronous, and the next visit completes it.
import { type GameWrite, STORAGE_PREFIX } from './types.js';
import { attempt } from '../host.js';

const PREFIX = `${STORAGE_PREFIX}-backup `;
/** Of the starts and wins that are on their way to a server. */
export const OUTBOX_PREFIX = `${STORAGE_PREFIX}-outbox `;
/** The quota is the site's, so a longer game leaves only its result here. */
const MAX_LENGTH = 100_000;

/** The keys that this page has written. */
const own = new Set<string>();

export function keepUntilStored(key: string, text: string): void {
  own.add(key);
  if (text.length <= MAX_LENGTH) attempt(() => localStorage.setItem(key, text));
}

export function markStored(key: string): void {
  if (own.delete(key)) attempt(() => localStorage.removeItem(key));
}

export function writeBackup(write: GameWrite): void {
  const whole = JSON.stringify(write);
  const text = whole.length > MAX_LENGTH ? JSON.stringify({ ...write, game: undefined }) : whole;
  keepUntilStored(PREFIX + write.revision.writer, text);
}

export const dropBackup = (writer: string): void => markStored(PREFIX + writer);

/** The keys in localStorage that other pages have left. */
export const keysLeftBehind = (prefix = PREFIX): string[] =>
  attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix) && !own.has(key))) ?? [];
