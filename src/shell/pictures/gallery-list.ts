// Reads the value of `gallery`. Only a tag that has one loads this.
import { listed } from '../../core/attributes/values.js';
import type { ListedPicture } from '../../core/session/config.js';
import { isObject } from '../../core/util/data.js';
import { orderOf } from '../../core/util/days.js';
import { InputError, PictureError, messageOf, quote } from '../../core/util/errors.js';
import { readEditedJson } from './edited-json.js';
import { type EntryContext, FIELDS, hasEmptyImage, readEntry, valuesOf } from './gallery-entry.js';

const FETCH_TIMEOUT_MS = 20_000;

interface ListOptions {
  readonly isSeries?: boolean;
  readonly signal?: AbortSignal;
  /** Tells the author of what was passed over. */
  readonly warn?: (message: string) => void;
}

/** The list at an address, and the address that it really came from. */
async function fetchList(address: string, signal?: AbortSignal): Promise<[list: unknown, base: string]> {
  const name = `gallery=${quote(address)}`;
  const download = new AbortController();
  const timer = setTimeout(() => download.abort(), FETCH_TIMEOUT_MS);
  signal?.addEventListener('abort', () => download.abort());
  let [response, text]: [Response?, string?] = [];
  try {
    response = await fetch(address, { signal: download.signal });
    text = await response.text();
  } catch {
    throw new PictureError(
      `${name} didn't load. Check its address, and on another origin that it is served with CORS.`,
      true,
    );
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new PictureError(`${name} didn't load: the server answered ${response.status}.`);
  // Bytes that aren't UTF-8 have become U+FFFD, which no list has otherwise.
  if (/[\ufffd\0]/.test(text))
    throw new InputError(`${name} can't be used. It isn't in UTF-8. Save it again, with the encoding UTF-8.`);
  try {
    return [readEditedJson(text), response.url.startsWith('data:') ? document.baseURI : response.url];
  } catch (error) {
    const fault = /^\s*</.test(text) ? 'It is a web page, not a list.' : messageOf(error);
    throw new InputError(`${name} can't be used. ${fault}`);
  }
}

/** An export often has its list as the only one in an object. */
function unwrapped(given: unknown): unknown {
  const lists = isObject(given) && !Array.isArray(given) ? Object.values(given).filter(Array.isArray) : [];
  return lists.length === 1 ? lists[0] : given;
}

/** Names the first two pictures that have one value of a field. */
function sharing(entries: readonly (ListedPicture | undefined)[], field: 'id' | 'date'): string | undefined {
  const firstWith = new Map<string, number>();
  for (const [index, entry] of entries.entries()) {
    const value = entry?.[field];
    if (!value) continue;
    const first = firstWith.get(value) ?? index;
    if (entries[first]!.image !== entry.image)
      return `entries ${first + 1} and ${index + 1} the same ${field}, ${quote(value)}`;
    firstWith.set(value, first);
  }
  return undefined;
}

/** The entries of a list or its address. Throws a message that names what is wrong, and in which entry. */
export async function loadGallery(
  source: unknown,
  { isSeries = false, signal, warn }: ListOptions = {},
): Promise<ListedPicture[]> {
  const [given, base] = typeof source === 'string' ? await fetchList(source, signal) : [source, document.baseURI];
  const name = typeof source === 'string' ? `gallery=${quote(source)}` : 'The gallery';
  const list = unwrapped(given);
  if (!Array.isArray(list) || !list.length)
    throw new InputError(
      `${name} can't be used. Give a list of one or more pictures, such as [{"image": "mill.jpg"}].`,
    );
  const unknown = new Set<string>();
  let doubt: string | undefined;
  const dates = isSeries ? list.flatMap((entry) => valuesOf(entry, 'date')) : [];
  const context: EntryContext = {
    ...{ base, isSeries },
    dateOrder: orderOf(dates.filter((date) => typeof date === 'string')),
    unknownField: (field) => unknown.add(quote(field)),
    doubtfulDate: (date, day) =>
      (doubt ??= `${name} has ${quote(date)}, which is read as ${day}. Write each day without a time.`),
  };
  const unknownFields = (): string =>
    unknown.size
      ? ` A list has no use for ${listed([...unknown].slice(0, 20))}. An entry may have ${listed(FIELDS)}.`
      : '';
  // A spreadsheet exports its empty rows too, and those of days that have no picture yet.
  const empty = list.every(hasEmptyImage)
    ? []
    : list.flatMap((entry, index) => (hasEmptyImage(entry) ? index + 1 : []));
  const entries = list.map((entry, index) => {
    try {
      if (empty.length && hasEmptyImage(entry)) return undefined;
      return readEntry(entry, context);
    } catch (error) {
      throw new InputError(
        `${name} can't be used, because of entry ${index + 1}. ${messageOf(error)}${unknownFields()}`,
      );
    }
  });
  if (unknown.size) warn?.(`${name} has fields that are passed over.${unknownFields()}`);
  if (empty.length)
    warn?.(`${name} has entries with an empty image, which are passed over: ${empty.slice(0, 20).join(', ')}.`);
  if (doubt) warn?.(doubt);
  const [sameId, sameDate] = [sharing(entries, 'id'), isSeries && sharing(entries, 'date')];
  if (sameId) warn?.(`${name} gives ${sameId}. Games go by it, so give each picture its own.`);
  if (sameDate) warn?.(`${name} gives ${sameDate}. Only the first is used.`);
  return entries.filter((entry) => !!entry);
}
