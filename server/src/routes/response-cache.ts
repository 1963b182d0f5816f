import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { hashOf } from '../ids.js';

interface Content {
  readonly body: Buffer;
  readonly type: string;
  /** Its Content Security Policy. */
  readonly policy?: string;
}

type Cached = Content & { readonly etag: string; readonly zipped?: Buffer };

export const asJson = (value: unknown): Content => ({
  body: Buffer.from(JSON.stringify(value)),
  type: 'application/json',
});

/** Answers with what `make` gives, which is worked out once for each key. Browsers check it at every use. */
export function cachedAnswers(): (
  request: FastifyRequest,
  reply: FastifyReply,
  key: unknown[],
  make: () => Content | Promise<Content>,
) => Promise<unknown> {
  const cache = new LRUCache<string, Cached, () => Content | Promise<Content>>({
    maxSize: 24_000_000,
    sizeCalculation: ({ body }) => body.length + 500,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _old, { context: make }) {
      const content = await make();
      const zipped = content.type.startsWith('image/') ? undefined : await promisify(gzip)(content.body);
      return { ...content, zipped, etag: `W/"${hashOf(content.body.toString('latin1'))}"` };
    },
  });
  return async ({ headers }, reply, key, make) => {
    const { body, zipped, type, policy, etag } = await cache.forceFetch(JSON.stringify(key), { context: make });
    void reply.type(type).headers({ etag, 'cache-control': 'no-cache', vary: 'accept-encoding' });
    if (policy) void reply.header('content-security-policy', policy);
    if (headers['if-none-match'] === etag) return reply.code(304).send();
    const zips = zipped && headers['accept-encoding']?.includes('gzip');
    return zips ? reply.header('content-encoding', 'gzip').send(zipped) : reply.send(body);
  };
}
