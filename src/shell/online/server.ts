import { isObject } from '../../core/util/data.js';
import { type Changes, type Refusal, type Routes, VERSION, transferTime } from '../../core/online/protocol.js';

const REQUEST_TIMEOUT_MS = 20_000;

/** The value of `server` as a whole address, with no slash at its end. */
export function serverUrl(server: string): string {
  const { origin, pathname } = new URL(server, document.baseURI);
  return origin + pathname.replace(/\/+$/, '');
}

export const isRefusal = (answer: unknown): answer is Refusal => isObject(answer) && 'refused' in answer;

export const unreachable = (server: string): Refusal => ({
  refused: 'unavailable',
  message: `The puzzle server at ${server} can't be reached. Check that it runs, and was started with --allow ${origin}.`,
});

export const tooLargeForProxy = (server: string): Refusal => ({
  refused: 'too-large',
  message: `A proxy in front of ${server} refuses a request of this size. Raise its limit, such as nginx's client_max_body_size, to 5 MB.`,
});

async function request(url: string, body?: string): Promise<{ status: number; answer: unknown }> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), REQUEST_TIMEOUT_MS + transferTime(body?.length ?? 0));
  try {
    const response = await fetch(url, {
      ...(body && { method: 'POST', headers: { 'content-type': 'application/json' }, body }),
      credentials: 'omit',
      // The page's address may hold a link. With no referrer at all, a browser would withhold the origin too.
      referrerPolicy: 'origin',
      signal: controller.signal,
    });
    return { status: response.status, answer: await response.json().catch(() => undefined) };
  } catch {
    return { status: 0, answer: undefined };
  } finally {
    clearTimeout(timer);
  }
}

export const isHealthy = async (server: string): Promise<boolean> => (await request(`${server}/health`)).status === 200;

/** Empty while the server is out of reach. */
export async function changesOf(server: string, ranking: string): Promise<Changes> {
  const { answer } = await request(`${server}${VERSION}/changes/${ranking}`);
  return isObject(answer) ? answer : {};
}

/** Never rejects: a server that is down or slow, or is no puzzle server, gives a refusal. */
export async function post<Route extends keyof Routes>(
  server: string,
  route: Route,
  body: Routes[Route][0],
): Promise<Routes[Route][1] | Refusal> {
  const { status, answer } = await request(`${server}${VERSION}/${route}`, JSON.stringify(body));
  if (isRefusal(answer) || (status === 200 && isObject(answer))) return answer;
  return status === 413 ? tooLargeForProxy(server) : unreachable(server);
}
const REASONS: Partial<Record<Refusal['refused'], string>> = {
  closed: 'rankingClosed',
  missing: 'rankingClosed',
  removed: 'nameRemoved',
  busy: 'serverBusy',
  limit: 'serverBusy',
};

/** The key of what a player is told of a refusal. */
export const reasonFor = ({ refused }: Refusal): string => REASONS[refused] ?? 'noServer';
