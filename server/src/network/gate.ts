import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { quote } from '../../../src/core/errors.js';
import type { Caller } from '../rates.js';
import { Refused } from '../refusal.js';

/** Says who a request is from, and whether their site is served. */
export class Gate {
  readonly #isTrusted: (address: string, hop: number) => boolean;

  constructor(
    private readonly sites: readonly string[],
    proxies: readonly string[],
  ) {
    try {
      this.#isTrusted = proxyAddr.compile([...proxies]);
    } catch (cause) {
      const advice = 'Give an address, a range such as 10.0.0.0/8, or loopback.';
      throw new Error(`--trust-proxy ${quote(proxies.join(' '))} can't be used. ${advice}`, { cause });
    }
  }

  /** With IPv6 one household has a whole network, so that counts as its address. */
  addressOf(request: IncomingMessage): string {
    // Some proxies add the port.
    const given = (proxyAddr(request, this.#isTrusted) ?? '').replace(/^([\d.]+):\d+$|^\[(.*)\](:\d+)?$/, '$1$2');
    if (!ipaddr.isValid(given)) return 'unknown';
    const address = ipaddr.process(given);
    return String(address.toByteArray().slice(0, 8));
  }

  callerOf(request: IncomingMessage): Caller {
    const { origin } = request.headers;
    if (origin && this.sites.includes(origin)) return { site: origin, address: this.addressOf(request) };
    const message = origin
      ? `The site ${quote(origin)} is not allowed. Start the server with --allow and that origin.`
      : 'The request has no Origin header, which names its site.';
    throw new Refused('site', message);
  }
}

export const otherVersion = (): Refused =>
  new Refused('version', "This server doesn't speak that version of the protocol. Check its address, or update it.");
