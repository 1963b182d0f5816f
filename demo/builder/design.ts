// A puzzle as the author has described it, and the files that it needs.
import { isDailySeed } from '../../src/core/puzzle.js';
import { readAddresses } from '../../src/core/attributes/lists.js';
import { addDays, isDay, today } from '../../src/core/util/days.js';
import { ADDRESS_LISTS, FILE_ADDRESSES } from '../../src/embed/addresses.js';
import { fileName } from './addresses.js';

export interface Picture {
  readonly image: string;
  readonly alt?: string;
  readonly heading?: string;
  readonly caption?: string;
  readonly date?: string;
}

export interface Design {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** A gallery, or none. */
  readonly pictures: readonly Picture[];
  /** Plain text to show after the win. */
  readonly won: string;
}

/** `field` is the attribute that has the address, or `pictures`. */
type Rewrite = (address: string, field: string) => string;

export function withAddresses(design: Design, rewrite: Rewrite): Design {
  const rewritten = ([name, value]: [string, string]): [string, string] => {
    if (FILE_ADDRESSES.includes(name)) return [name, rewrite(value, name)];
    if (!ADDRESS_LISTS.includes(name)) return [name, value];
    const addresses = readAddresses(value).map((address) => address && rewrite(address, name));
    return [name, addresses.join(', ')];
  };
  return {
    ...design,
    attributes: Object.fromEntries(Object.entries(design.attributes).map(rewritten)),
    pictures: design.pictures.map((picture) => ({ ...picture, image: rewrite(picture.image, 'pictures') })),
  };
}

/** Each address of a file, with the field that has it. */
export function addressesOf(design: Design): Map<string, string> {
  const found = new Map<string, string>();
  withAddresses(design, (address, field) => (found.set(address, field), address));
  return found;
}

export const without = (design: Design, ...names: string[]): Design => ({
  ...design,
  attributes: Object.fromEntries(Object.entries(design.attributes).filter(([name]) => !names.includes(name))),
});

export const isDaily = ({ attributes }: Design): boolean => isDailySeed(attributes.seed);

/** Yesterday, so that a series has begun in every time zone. */
export const firstDayOfSeries = (): string => addDays(today('UTC'), -1);

/** Gives each picture that has no date the day after the latest. */
export function withDates(pictures: readonly Picture[], since: string): Picture[] {
  const dates = pictures.map(({ date }) => date).filter(isDay);
  let last = dates.sort().at(-1) ?? addDays(isDay(since) ? since : firstDayOfSeries(), -1);
  return pictures.map((picture) => (isDay(picture.date) ? picture : { ...picture, date: (last = addDays(last, 1)) }));
}

/** New pictures for a series. Each takes the day in its name if that is free, or else follows the others, from today on. */
export function withDatesAfter(earlier: readonly Picture[], added: readonly Picture[]): Picture[] {
  const taken = new Set(earlier.map(({ date }) => date));
  const named = added.map((picture) => {
    const date = fileName(picture.image).match(/\d{4}-\d\d-\d\d/)?.[0];
    // A camera's name has the day on which the photo was taken.
    const isFree = isDay(date) && date >= firstDayOfSeries() && !taken.has(date);
    return isFree && taken.add(date) ? { ...picture, date } : picture;
  });
  if (!earlier.length) return named;
  let last = [addDays(today('UTC'), -1), ...taken].sort().at(-1)!;
  return named.map((picture) => (picture.date ? picture : { ...picture, date: (last = addDays(last, 1)) }));
}

/** The first day of a series that has yet to begin, and so can't be played today. */
export function laterStartOf(design: Design): string | undefined {
  const [first] = design.pictures.map(({ date }) => date).sort();
  return isDaily(design) && !design.attributes.image && first! > today('UTC') ? first : undefined;
}
