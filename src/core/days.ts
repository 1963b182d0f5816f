// A day is its text, such as `2026-12-25`. Days are counted on the calendar, so a change of clock never shifts them.
import { InputError } from './errors.js';
import { tidy } from './values.js';

export const DAY = 86_400_000;

const formats = new Map<string | undefined, Intl.DateTimeFormat>();

/** The day of a moment, in the time zone given or else the visitor's. */
export function dayAt(time: number, timeZone?: string): string {
  const make = () => new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  // The visitor's own zone may change while the page is open.
  const format = (timeZone && formats.get(timeZone)) || make();
  formats.set(timeZone, format);
  const [month, day, year] = format.format(time).split('/');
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

/** Reads a day with its year first. A time after it is passed over. Any other order could mean two days. */
export function readDay(value: unknown): string {
  const typed = tidy(value instanceof Date ? value.toJSON() : value);
  const [, year, month = '', day = ''] = /^(\d{4})[-‐-―/.](\d\d?)[-‐-―/.](\d\d?)(?:[T ]\d.*)?$/.exec(typed) ?? [];
  const read = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (!isDay(read)) throw new InputError('Use a day with its year first, such as 2026-12-23.');
  return read;
}
