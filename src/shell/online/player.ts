import { Identity } from './identity.js';
import { publicationOf } from './publication.js';

/** Who a tag's player is to its server. Undefined where the tag has no place, and so keeps nobody. */
export async function storedPlayer(host: HTMLElement, server: string, place?: string): Promise<Identity | undefined> {
  return publicationOf(host)?.player ?? (place ? Identity.load(server) : undefined);
}
