import { isObject } from '../../core/data.js';
import { type Refusal, type Routes, VERSION } from '../../core/protocol.js';

const PATIENCE = 20_000;

/** The value of `server` as a whole address, with no slash at its end. */
export function addressOf(server: string): string {
  const { origin, pathname } = new URL(server, document.baseURI);
  return origin + pathname.replace(/\/+$/, '');
}

export const isRefusal = (answer: unknown): answer is Refusal => isObject(answer) && 'refused' in answer;

export const unreachable = (server: string): Refusal => ({
  refused: 'unavailable',
  message: `The puzzle server at ${server} can't be reached. Check that it runs, and was started with --allow ${origin}.`,
});

/** Never rejects: a server that is down or slow, or is no puzzle server, gives a refusal. */
export async function post<Route extends keyof Routes>(
  server: string,
  route: Route,
  body: Routes[Route][0],
): Promise<Routes[Route][1] | Refusal> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const response = await fetch(`${server}${VERSION}/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      credentials: 'omit',
      // The page's address may hold a link. With no referrer at all, a browser would withhold the origin too.
      referrerPolicy: 'origin',
      signal: giveUp.signal,
    });
    const answer: unknown = await response.json();
    return isRefusal(answer) || (response.ok && isObject(answer)) ? answer : unreachable(server);
  } catch {
    return unreachable(server);
  } finally {
    clearTimeout(timer);
  }
}
