// What kind of address the author has given.

const OWN = 'own:';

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
export const isPathOnDisk = (address: string): boolean => /^"?(file:|[a-z]:[\\/]|\\\\|~\/|\/Users\/)/i.test(address);

/** People leave out the https://. */
export const completed = (address: string): string =>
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
