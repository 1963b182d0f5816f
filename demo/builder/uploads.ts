// Which files an author has to put on their own site.
import { digest } from '../../src/core/game/random.js';
import { fileName, isOnThisComputer, isOwn, isSample } from './addresses.js';
import { type Design, addressesOf, withAddresses } from './design.js';

/** The name that each such file has there, by its address in the design. */
export function uploadsOf(design: Design, folder?: string): Map<string, string> {
  const staysBehind = (address: string): boolean =>
    isSample(address) && isOnThisComputer(address) && !!folder && !isOnThisComputer(folder);
  const names = new Map<string, string>();
  for (const address of addressesOf(design).keys()) {
    if (!isOwn(address) && !staysBehind(address)) continue;
    const name = fileName(address);
    const taken = [...names.values()].some((other) => other.toLowerCase() === name.toLowerCase());
    names.set(address, taken ? `${names.size + 1}-${name}` : name);
  }
  return names;
}

/** The design with those files at `folder`. */
export const withUploads = (design: Design, uploads: Map<string, string>, folder = ''): Design =>
  withAddresses(design, (address) =>
    uploads.has(address) ? folder + encodeURIComponent(uploads.get(address)!) : address,
  );

/** The file of a gallery's list, for an iframe whose address can't hold that. One folder may serve many puzzles. */
export const listNameOf = ({ attributes, pictures }: Design): string =>
  `pictures-${digest(attributes.persist ?? pictures[0].image).slice(0, 8)}.json`;

/** The single script, and what it fetches from beside itself. */
export const scriptsOf = ({ attributes }: Design): string[] => [
  'puzzle-elements.js',
  ...(attributes.server ? ['online.js'] : []),
];
