// Reads the value of `gallery`. Only a tag that has one loads this.
import { isObject } from '../../core/data.js';
import { readDay } from '../../core/days.js';
import { InputError, PictureError, messageOf, quote } from '../../core/errors.js';
import type { GalleryEntry } from '../../core/terms.js';

const PATIENCE = 20_000;
const TEXT_FIELDS = ['alt', 'heading', 'caption'] as const;

function readAddress(name: string, value: unknown, base: string): string {
  if (typeof value !== 'string' || !value.trim()) throw new InputError(`Its ${name} must be a picture's address.`);
  const { href } = new URL(value.trim(), base);
  if (!/^(https?:|blob:|data:image\/)/i.test(href) && !(href.startsWith('file:') && base.startsWith('file:')))
    throw new InputError(`Its ${name}, ${quote(value)}, is not a web address.`);
  return href;
}

function readEntry(given: unknown, base: string): GalleryEntry {
  const fields = typeof given === 'string' ? { image: given } : given;
  if (!isObject(fields)) throw new InputError(`Give an address or {"image": …}, not ${quote(given)}.`);
  const texts = TEXT_FIELDS.map((name) => {
    const text = fields[name] ?? '';
    if (typeof text !== 'string' && typeof text !== 'number') throw new InputError(`Its ${name} must be text.`);
    return [name, String(text).trim() || undefined];
  });
  return {
    ...(Object.fromEntries(texts) as Partial<GalleryEntry>),
    image: readAddress('image', fields.image, base),
    thumbnail: fields.thumbnail ? readAddress('thumbnail', fields.thumbnail, base) : undefined,
    date: fields.date ? readDay(fields.date) : undefined,
  };
}

/** Windows may save text as UTF-16, with a mark at its start, or in its own older encoding. */
function decodeText(bytes: Uint8Array): string {
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The list at an address, and the address that it really came from. */
async function fetchList(address: string, signal?: AbortSignal): Promise<[list: unknown, base: string]> {
  const name = `gallery=${quote(address)}`;
  const download = new AbortController();
  const timer = setTimeout(() => download.abort(), PATIENCE);
  signal?.addEventListener('abort', () => download.abort());
  let [response, text]: [Response?, string?] = [];
  try {
    response = await fetch(address, { signal: download.signal });
    text = decodeText(new Uint8Array(await response.arrayBuffer()));
  } catch {
    throw new PictureError(
      `${name} didn't load. Check its address, and on another origin that it is served with CORS.`,
      true,
    );
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new PictureError(`${name} didn't load: the server answered ${response.status}.`);
  try {
    return [JSON.parse(text), response.url.startsWith('data:') ? document.baseURI : response.url];
  } catch (error) {
    const fault = /^\s*</.test(text) ? 'It is a web page, not a list.' : `It is not JSON: ${messageOf(error)}`;
    throw new InputError(`${name} can't be used. ${fault}`);
  }
}

/** The entries of a list or its address. Throws a message that names what is wrong, and in which entry. */
export async function loadGallery(source: unknown, signal?: AbortSignal): Promise<GalleryEntry[]> {
  const [list, base] = typeof source === 'string' ? await fetchList(source, signal) : [source, document.baseURI];
  const name = typeof source === 'string' ? `gallery=${quote(source)}` : 'The gallery';
  if (!Array.isArray(list) || !list.length)
    throw new InputError(
      `${name} can't be used. Give a list of one or more pictures, such as [{"image": "mill.jpg"}].`,
    );
  return list.map((given, index) => {
    try {
      return readEntry(given, base);
    } catch (error) {
      throw new InputError(`${name} can't be used, because of entry ${index + 1}. ${messageOf(error)}`);
    }
  });
}
