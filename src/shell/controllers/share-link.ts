// How a link stands in the page's address.
import { digest } from '../../core/game/random.js';
import { isObject } from '../../core/util/data.js';
import { InputError } from '../../core/util/errors.js';
import type { LinkedDeal } from '../../core/session/link.js';

/** Every token starts with these letters, which tells ours from a parameter of the page's own. */
const IN_ADDRESS = /[?&#]puzzle=(eyJ[\w-]*)/;

/** An invitation to a room: a code for its tag, and its secret. It is in the fragment, after any route. */
export const INVITATION = /[#?&]together=(\w*)\.?([\w-]*)/;

/** Tells a tag's invitations from those of another jigsaw on the page. */
export const invitationCode = (nameOnPage: string): string => digest(nameOnPage).slice(0, 4);

/** The page round an iframe keeps its address, so a link that was left there is only passed over. */
let leftOutside: string | undefined;

function decode(token: string): LinkedDeal | undefined {
  try {
    const bytes = Uint8Array.from(atob(token.replace(/-/g, '+').replace(/_/g, '/')), (byte) => byte.charCodeAt(0));
    const deal: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return isObject(deal) ? deal : undefined;
  } catch {
    return undefined;
  }
}

/** The address of the page round this iframe, as far as the browser tells it. */
export function addressOutside(): string {
  try {
    return parent === window ? '' : parent.location.href;
  } catch {
    // It is on another origin.
    return document.referrer;
  }
}

const linkOutside = (): string | undefined => IN_ADDRESS.exec(addressOutside())?.[1];

/**
 * The page round this iframe, where a link to it would be read here. By default a browser tells a frame from another
 * site only the origin, and a site builder's frame within a frame has no address that people could open.
 */
export function pageOutside(): { url: URL; hidesFragment: boolean } | undefined {
  const address = addressOutside();
  const isKnown = /^https?:/.test(address) && (frameElement || new URL(address).pathname !== '/');
  return isKnown && parent === top ? { url: withoutLink(address), hidesFragment: !frameElement } : undefined;
}

let invitationTaken = false;

/** Copies an invitation from the address of the page round this iframe into its own, once. */
export function takeInvitationOutside(): void {
  const found = invitationTaken ? undefined : INVITATION.exec(addressOutside())?.[0];
  invitationTaken = true;
  if (found && !INVITATION.test(location.hash)) location.replace(`${location.href.split('#')[0]}#${found.slice(1)}`);
}

export function withoutLink(address = location.href): URL {
  const url = new URL(address, location.href);
  if (IN_ADDRESS.test(url.search)) url.searchParams.delete('puzzle');
  if (/[?&]together=\w+\.[\w-]{20}/.test(url.search)) url.searchParams.delete('together');
  if (url.hash.startsWith('#puzzle=')) url.hash = '';
  if (INVITATION.test(url.hash)) url.hash = url.hash.replace(INVITATION, '');
  return url;
}

/** Takes the link out of the page's address. */
export function dropLink(): void {
  leftOutside = linkOutside();
  try {
    history.replaceState(history.state, '', withoutLink());
  } catch {
    // A sandboxed frame may not, and has no saved game to bring back either.
    leftOutside = IN_ADDRESS.exec(location.href)?.[1] ?? leftOutside;
  }
}

/** The link in the page's address, if it is for the tag of this name or too damaged to tell. */
export function linkFor(nameOnPage: string, looksOutside: boolean): string | undefined {
  const token = IN_ADDRESS.exec(location.href)?.[1] ?? (looksOutside ? linkOutside() : undefined);
  return token && token !== leftOutside && (decode(token)?.place ?? nameOnPage) === nameOnPage ? token : undefined;
}

export function readLink(token: string): LinkedDeal {
  const deal = decode(token);
  if (!deal) throw new InputError('The link to this puzzle is cut short or damaged. Ask for it again.', 'record');
  return deal;
}
