// What kind of address the author has given.

export const OWN = 'own:';

export const SAMPLES = [
  ['harbour', 'Harbour at dawn', 'Boats in a harbour at dawn'],
  ['balloons', 'Balloons', 'Hot-air balloons over fields'],
  ['owl', 'The night watch', 'An owl on a branch at night'],
].map(([name, heading, alt]) => ({ image: new URL(`pictures/${name}.svg`, location.href).href, heading, alt }));

export const isSample = (address: string): boolean => SAMPLES.some(({ image }) => image === address);

/** How a design names a file from the author's computer. */
export const ownAddress = (id: string, name: string): string => `${OWN}${id}/${encodeURIComponent(name)}`;
export const isOwn = (address: string): boolean => address.startsWith(OWN);

export const isWebAddress = (address: string): boolean => /^https?:\/\//i.test(address);
export const isRelative = (address: string): boolean => !/^([a-z]+:|\/\/)/i.test(address);
export const isOnThisComputer = (address: string): boolean =>
  /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/i.test(address);

/** Such as `C:\Photos\mill.jpg`, which no page may read. */
export const isPathOnDisk = (address: string): boolean =>
  /^["']?(file:|[a-z]:[\\/]|[^:]*\\|~\/|\/(Users|Volumes|var\/www)\/|\/home\/\w+\/.|\/?public_html\b)/i.test(address);

/** Why code that names this folder couldn't load its files, if it couldn't. */
export function folderFault(folder: string): string | undefined {
  const advice = 'Give the address that the folder has on the web, such as https://example.org/puzzles/.';
  if (isPathOnDisk(folder)) return `That is a place on a computer's disk, which no visitor can reach. ${advice}`;
  const isUsable = (isRelative(folder) || /^(https?:)?\/\/[^\s/]+\//i.test(folder)) && !/[?#"<>]/.test(folder);
  return isUsable ? undefined : `That is not a folder's web address. ${advice}`;
}

/** People leave out the https://. */
export const withScheme = (address: string): string =>
  /^(www\.[^/]|([a-z\d-]+\.)+[a-z]{2,}\/)/i.test(address) ? `https://${address}` : address;

export function fileName(address: string): string {
  if (address.startsWith('data:')) return 'pasted file';
  const name = address.replace(/[?#].*/, '').replace(/.*\//, '') || address;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
