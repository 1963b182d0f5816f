import type { IDBPDatabase } from 'idb';
import { transact } from '../connection.js';

const isFrame = (key: string): boolean => /^[\w-]+=frame\s/.test(key);

/** The keys that the first release gave a place: with its path as it was spelled, and for an iframe with its whole query. */
export function firstKeysOf(key: string): string[] {
  if (isFrame(key)) return [key, `${key.split('=')[0]}=embed ${location.search.slice(0, 2000)}`];
  const name = /^[\w-]+=/.test(key) ? undefined : /^(.*) \S*$/s.exec(key)?.[1];
  const path = location.pathname.replace(/\/index\.html$/, '/');
  const paths = name ? [path, ...(path.endsWith('/') ? [`${path}index.html`] : [])] : [];
  return [...new Set([key, ...paths.map((one) => `${name} ${one}`)])];
}

/**
 * The second release had an iframe's pictures in its place's name, so this gathers the places that differ only in those.
 * Those of a series may be other series'. It takes them only if it finds nothing under its own names, old or new.
 */
export async function shelfKeysOf(key: string, former: readonly string[], shelf?: IDBPDatabase): Promise<string[]> {
  if (!isFrame(key) || !shelf) return [key];
  const prefix = key.slice(0, key.indexOf(' ') + 1);
  const outcomes = (await shelf.getAllKeys('outcomes', IDBKeyRange.bound([prefix], [`${prefix}\uffff`]))) as string[][];
  const withoutPictures = (old: string): string => old.replace(/\b(image|gallery)=[^&]*&/g, '');
  const alike = outcomes.map(([old]) => old).filter((old) => withoutPictures(old) === key);
  if (alike.length && /\bseed=daily\b/i.test(key)) {
    const isKnown = await transact((tx) => tx.objectStore('places').getKey(key));
    if (isKnown || former.some((name) => alike.includes(name))) return [key];
  }
  return [...new Set([key, ...alike])];
}
