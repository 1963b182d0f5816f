// A day is its text, such as `2026-12-25`. Days are counted on the calendar, so a change of clock never shifts them.
import { range } from './data.js';
import { InputError } from './errors.js';
import { tidy } from '../attributes/values.js';

export const DAY = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

/** The day of a moment, in the time zone given or else the visitor's. */
export function dayAt(time: number, timeZone?: string): string {
  // A page's first formatter takes a slow phone 80 ms to make.
  if (!timeZone) return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  if (!formats.has(timeZone))
    formats.set(
      timeZone,
      new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }),
    );
  const [month, day, year] = formats.get(timeZone)!.format(time).split('/');
  return `${year}-${month}-${day}`;
}

export const today = (timeZone?: string): string => dayAt(Date.now(), timeZone);

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10);

export const daysBetween = (first: string, last: string): number => (Date.parse(last) - Date.parse(first)) / DAY;

export const isDay = (value: unknown): value is string =>
  typeof value === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(value) &&
  !Number.isNaN(Date.parse(value)) &&
  addDays(value, 0) === value;

/** The months whose names begin with a word, in the languages that the tags speak in Latin letters. */
function monthsNamed(word: string): number[] {
  const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const formats = ['en', 'de', 'es', 'fr'].map(
    (language) => new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' }),
  );
  return range(12)
    .filter((month) => formats.some((format) => plain(format.format(Date.UTC(2000, month))).startsWith(plain(word))))
    .map((month) => month + 1);
}

export type DateOrder = 'day first' | 'month first';
const ORDERS: readonly DateOrder[] = ['day first', 'month first'];

/** Each year, month and day that some text could mean. */
function readingsOf(typed: string, orders: readonly DateOrder[]): (string | number)[][] {
  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(typed)?.slice(1) ?? typed.match(/\d+/g) ?? [];
  const [first, second, third] = numbers;
  if (numbers.length === 3)
    return first.length === 4
      ? [numbers]
      : orders.map((order) => (order === 'day first' ? [third, second, first] : [third, first, second]));
  if (numbers.length !== 2) return [];
  // A weekday comes before the month, and may begin as a month does.
  const months = (typed.match(/\p{L}{3,}/gu) ?? []).map(monthsNamed).findLast(({ length }) => length) ?? [];
  return months.map((month) => (first.length === 4 ? [first, month, second] : [second, month, first]));
}

function possibleDays(value: unknown, orders: readonly DateOrder[]): string[] {
  const typed = tidy(value).replace(/(T|,? )\d\d?:\d.*$/, '');
  const days = readingsOf(typed, orders).map((parts) => parts.map((part) => String(part).padStart(2, '0')).join('-'));
  return [...new Set(days.filter(isDay))];
}

/** The order that some dates are written in, where one of them shows it, as 25/12/2026 does, and none shows the other. */
export function orderOf(dates: readonly string[]): DateOrder | undefined {
  const readable = dates.filter((date) => !isDay(date) && possibleDays(date, ORDERS).length);
  const fitting = ORDERS.filter((order) => readable.every((date) => possibleDays(date, [order]).length));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Reads a day in any form that can mean only one, with or without the help of `order`. A time after it is passed over. */
export function readDayInOrder(value: unknown, order?: DateOrder): string {
  if (isDay(value)) return value;
  // `new Date('2026-12-25')` is midnight in UTC, and `new Date(2026, 11, 25)` is midnight here.
  if (value instanceof Date && !Number.isNaN(+value)) return dayAt(+value, +value % DAY ? undefined : 'UTC');
  const [day, other] = possibleDays(value, order ? [order] : ORDERS) as (string | undefined)[];
  if (other) throw new InputError(`Use a day with its year first, as that could mean ${day} or ${other}.`);
  if (!day) throw new InputError('Use a day with its year first, such as 2026-12-23.');
  return day;
}

export const readDay = (value: unknown): string => readDayInOrder(value);

/** The moment at which a day begins. It is searched for, as a day may have 23 or 25 hours, or no midnight. */
export function dayStart(day: string, timeZone?: string): number {
  let [before, after] = [Date.parse(day) - DAY, Date.parse(day) + DAY];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAt(middle, timeZone) >= day) after = middle;
    else before = middle;
  }
  return after;
}

export const nextDayStart = (timeZone?: string, now = Date.now()): number =>
  dayStart(addDays(dayAt(now, timeZone), 1), timeZone);
