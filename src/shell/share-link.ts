// A link holds the rules and the seed of a deal. It never holds a picture's address: a stranger must not be
// able to make the author's page show one.
import { isObject } from '../core/data.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';

/** Every token starts with these letters, which tells ours from a parameter of the page's own. */
const IN_ADDRESS = /[?&#]puzzle=(eyJ[\w-]*)/;

function decode(token: string): Record<string, unknown> | undefined {
  try {
    const bytes = Uint8Array.from(atob(token.replace(/-/g, '+').replace(/_/g, '/')), (byte) => byte.charCodeAt(0));
    const deal: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return isObject(deal) ? deal : undefined;
  } catch {
    return undefined;
  }
}

function withoutLink(): URL {
  const url = new URL(location.href);
  if (IN_ADDRESS.test(url.search)) url.searchParams.delete('puzzle');
  if (url.hash.startsWith('#puzzle=')) url.hash = '';
  return url;
}

/** Takes the link out of the page's address. */
export function dropLink(): void {
  try {
    history.replaceState(history.state, '', withoutLink());
  } catch {
    // A sandboxed frame may not, and has no saved game to bring back either.
  }
}

/** The address of this page, with the deal of `match` for the tag at `place`. */
export function shareLink({ game, deal: { options, seed, difficulty } }: Match<GameTypes>, place: string): string {
  const json = JSON.stringify({ format: game.formatFor(options), game: game.name, options, seed, difficulty, place });
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte)).join('');
  const token = btoa(bytes).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
  const url = withoutLink();
  // The fragment stays out of server logs and caches, but some sites keep their route there.
  if (/^#[/!]/.test(url.hash)) url.searchParams.set('puzzle', token);
  else url.hash = `puzzle=${token}`;
  return url.href;
}

/** The link in the page's address, if it is for the tag at `place`, or too damaged to tell. */
export function linkFor(place: string): string | undefined {
  const token = IN_ADDRESS.exec(location.href)?.[1];
  return token && (decode(token)?.place ?? place) === place ? token : undefined;
}

/** The record of a link's deal, before any move. */
export function linkedRecord(token: string): object {
  const deal = decode(token);
  if (!deal) throw new Error('The link to this puzzle is cut short or damaged. Ask for it again.');
  const { format, game, options, seed, difficulty } = deal;
  return { format, game, options, seed, difficulty, log: [], cursor: 0, elapsed: 0 };
}
