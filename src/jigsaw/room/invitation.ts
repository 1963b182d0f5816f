// How a private room stands in the page's address, and how one is made.
import type { Refusal, Requests } from '../../core/protocol.js';
import { withoutLink } from '../../shell/share-link.js';
import { Line } from './line.js';

/** The page's address with a room's secret in its fragment, after any route of the page's own. */
export function invitationTo(tagCode: string, secret: string): string {
  const url = withoutLink();
  const route = /^#[/!]/.test(url.hash) ? url.hash + (url.hash.includes('?') ? '&' : '?') : '';
  url.hash = `${route}together=${tagCode}.${secret}`;
  return url.href;
}

/** Goes to an address that differs from the page's in little more than its fragment, without a load. */
export function goTo(address: string, how: 'pushState' | 'replaceState'): void {
  try {
    history[how](history.state, '', address);
  } catch {
    // A sandboxed frame may change only its fragment.
    location.hash = new URL(address).hash;
  }
}

export function openRoom(
  server: string,
  token: string,
  game: Requests['open'][0],
): Promise<Requests['open'][1] | Refusal> {
  return new Promise((resolve) => {
    const end = (answer: Requests['open'][1] | Refusal): void => {
      line.close();
      resolve(answer);
    };
    const line = new Line(server, token, {
      up: () => void line.ask('open', game).then(end),
      down: end,
      news: () => undefined,
    });
    line.open();
  });
}
