import { asText } from './values.js';

/** Whether the comma after `address` is a part of it, given the text that comes `next`. */
function ownsComma(address: string, next: string): boolean {
  if (/^data:[^,]*$/i.test(address)) return true;
  if (/^(\s|$|https?:|data:|\.{0,2}\/)/i.test(next)) return false;
  // Picture services put commas in a path or a query, ahead of the file's name.
  const unfinished = /^https?:/i.test(address) && !/\.(png|jpe?g|gif|webp|avif|svg)$/i.test(address);
  return unfinished || /^data:(?![^,]*;base64,)/i.test(address);
}

/** Addresses parted by commas or lines, or an array of them. An empty one between two commas keeps its place. */
export function readAddresses(value: unknown): string[] {
  if (Array.isArray(value)) return value.map((address) => asText(address ?? '').trim());
  const addresses: string[] = [];
  const parts = asText(value)
    .trim()
    .replace(/\r\n?/g, '\n')
    .replace(/,?[^\S\n]*\n\s*,?|，/g, ', ')
    .split(',');
  for (const part of parts) {
    const last = addresses.at(-1);
    if (last && ownsComma(last, part)) addresses[addresses.length - 1] += `,${part.trim()}`;
    else addresses.push(part.trim());
  }
  while (addresses.at(-1) === '') addresses.pop();
  return addresses;
}
