import { DAY, dayAt } from './days.js';

/** The moment at which the next day begins. It is searched for, as a day may have 23 or 25 hours, or no midnight. */
export function nextDayStart(timeZone?: string): number {
  let [before, after] = [Date.now(), Date.now() + 2 * DAY];
  const day = dayAt(before, timeZone);
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAt(middle, timeZone) > day) after = middle;
    else before = middle;
  }
  return after;
}
