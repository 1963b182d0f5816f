// Which files an author has to put on their own site.
import { fileName, isOnThisComputer, isOwn, isSample } from './addresses.js';
import { type Design, addressesOf } from './design.js';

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

/** The single script, and what it fetches from beside itself. */
export const scriptsOf = ({ attributes }: Design): string[] => [
  'puzzle-elements.js',
  ...(attributes.server ? ['online.js'] : []),
];
