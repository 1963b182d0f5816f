// Reads one entry of a gallery's list, as people export and edit them.
import type { ListedPicture } from '../../core/session/config.js';
import { isObject } from '../../core/util/data.js';
import { type DateOrder, readDayInOrder } from '../../core/util/days.js';
import { InputError, messageOf, quote } from '../../core/util/errors.js';

const TEXT_FIELDS = ['id', 'alt', 'heading', 'caption'];
export const FIELDS = ['image', ...TEXT_FIELDS, 'thumbnail', 'date'];
/** A spreadsheet exports its local midnight in UTC, which east of Greenwich is the evening before. */
const EVENING_IN_UTC = /T(1[1-9]|2\d):[\d:.]+(Z|\+00:?00)$/i;

export interface EntryContext {
  readonly base: string;
  /** Only a series has a use for dates, so elsewhere one may be anything. */
  readonly isSeries: boolean;
  readonly dateOrder?: DateOrder;
  readonly unknownField: (name: string) => void;
  readonly doubtfulDate: (given: string, day: string) => void;
}

function readAddress(name: string, value: unknown, base: string): string {
  if (typeof value !== 'string' || !value.trim()) throw new InputError(`Its ${name} must be a picture's address.`);
  const { href } = new URL(value.trim(), base);
  if (!/^(https?:|blob:|data:image\/)/i.test(href) && !(href.startsWith('file:') && base.startsWith('file:')))
    throw new InputError(`Its ${name}, ${quote(value)}, is not a web address.`);
  // In JSON, the backslash of photos\new.jpg makes a line break.
  if (!href.startsWith('data:') && /[\b\f\n\r\t]/.test(value.trim()))
    throw new InputError(
      `Its ${name}, ${quote(value)}, has a backslash or a line break in it. Write / between folders.`,
    );
  return href;
}

function readDate(given: unknown, { isSeries, dateOrder, doubtfulDate }: EntryContext): string | undefined {
  if (given == null || (typeof given === 'string' && !given.trim())) return undefined;
  try {
    const day = readDayInOrder(given, dateOrder);
    if (isSeries && typeof given === 'string' && EVENING_IN_UTC.test(given)) doubtfulDate(given, day);
    return day;
  } catch (error) {
    if (isSeries) throw new InputError(`Its date, ${quote(given)}, can't be used. ${messageOf(error)}`);
    return undefined;
  }
}

function fieldsOf(given: Readonly<Record<string, unknown>>, context: EntryContext): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    const name = key.trim().toLowerCase();
    if (value == null) continue;
    if (!FIELDS.includes(name)) context.unknownField(key);
    else if (name in fields) throw new InputError(`It has ${quote(name)} twice.`);
    else fields[name] = value;
  }
  return fields;
}

/** What an entry gives for a field, under any spelling of its name. */
export function valuesOf(given: unknown, name: string): unknown[] {
  const fields = isObject(given) ? Object.entries(given) : [['image', given] as const];
  return fields.filter(([key]) => key.trim().toLowerCase() === name).map(([, value]) => value);
}

export function hasEmptyImage(given: unknown): boolean {
  const images = valuesOf(given, 'image').map((image) => image ?? '');
  return images.length > 0 && images.every((image) => typeof image === 'string' && !image.trim());
}

export function readEntry(given: unknown, context: EntryContext): ListedPicture {
  const entry = typeof given === 'string' ? { image: given } : given;
  if (!isObject(entry)) throw new InputError(`Give an address or {"image": …}, not ${quote(given)}.`);
  const fields = fieldsOf(entry, context);
  const texts = TEXT_FIELDS.map((name) => {
    const text = fields[name] ?? '';
    if (typeof text !== 'string' && typeof text !== 'number') throw new InputError(`Its ${name} must be text.`);
    return [name, String(text).replace(/\r\n?/g, '\n').trim() || undefined];
  });
  return {
    ...(Object.fromEntries(texts) as Partial<ListedPicture>),
    image: readAddress('image', fields.image, context.base),
    thumbnail: fields.thumbnail ? readAddress('thumbnail', fields.thumbnail, context.base) : undefined,
    date: readDate(fields.date, context),
  };
}
