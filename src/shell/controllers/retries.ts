import type { Problem } from '../../core/errors.js';
import { type Host, whileConnected } from '../host.js';

/** Tries again for a picture or a script that didn't load, when the browser comes back online. */
export function retryWhenOnline(host: Host, session: { readonly problem?: Problem; retry(): void }): void {
  const retry = (): void => {
    if (session.problem && session.problem.code !== 'attribute') session.retry();
  };
  whileConnected(host, (signal) => addEventListener('online', retry, { signal }));
}
