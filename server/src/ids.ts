import { createHash, randomBytes } from 'node:crypto';
import { canonical } from '../../src/core/util/data.js';

/** A name for some data, from which it can't be worked out. */
export const hashOf = (...parts: unknown[]): string =>
  createHash('sha256').update(canonical(parts)).digest('hex').slice(0, 32);

/** All that is kept of a token. It differs from site to site. */
export const playerOf = (site: string, token: string): string => hashOf('player', site, token);

export const randomId = (bytes = 8): string => randomBytes(bytes).toString('hex');
