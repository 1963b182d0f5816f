// Which picture of a list a day has.
import { daysBetween } from '../util/days.js';
import type { GalleryEntry, PuzzleConfig } from './config.js';
import { findPicture, pictureId } from './picture-id.js';

/** Stored when a day is begun, so that the day keeps its picture when the list changes. */
export interface DayPicture {
  readonly entry: GalleryEntry;
  /**
   * Two series may share a place, by one `persist` name or as iframes. These tell them apart: the list's address, its first
   * and last pictures, and a digest of the tag's name and its page's address.
   */
  readonly list?: string;
  readonly first?: string;
  readonly last?: string;
  readonly tag?: string;
}

export interface BegunDay extends DayPicture {
  /** Whether it was begun in the tag that asks. */
  readonly inThisTag: boolean;
}

const listId = ({ gallery }: PuzzleConfig['rules']): string => (typeof gallery === 'string' ? pictureId(gallery) : '');

export function dayPictureOf({ rules, gallery, entry }: PuzzleConfig): DayPicture | undefined {
  // A picture that is inside its address would take as much room as its file, for every day.
  const small = entry?.image.startsWith('data:') ? { ...entry, image: '', thumbnail: undefined } : entry;
  return small && { entry: small, list: listId(rules), first: gallery?.[0].id, last: gallery?.at(-1)!.id };
}

/** The picture that the player has begun a day with. It comes from the list if it is still there, as its address may have changed. */
export function keptPicture(
  begun: readonly BegunDay[],
  { rules, date, gallery = [] }: PuzzleConfig,
): GalleryEntry | undefined {
  for (const { entry, inThisTag, list, first = '', last = '' } of begun) {
    const listed = findPicture(gallery, entry.id) ?? findPicture(gallery, entry.aliases[0] ?? '');
    // A list may have one picture on several days, each with its own caption.
    if (listed) return listed.date === entry.date ? listed : { ...listed, ...entry, image: listed.image };
    const sameList =
      list === undefined || list === listId(rules) || [first, last].some((id) => findPicture(gallery, id));
    const beginsLater = gallery.every((other) => other.date! > date!);
    if ((inThisTag || sameList || beginsLater) && entry.image) return entry;
  }
  return undefined;
}

/** The entry with that date, or else the undated ones in turn. */
export function listedPicture(
  gallery: readonly GalleryEntry[],
  date: string,
  since = '1970-01-01',
): GalleryEntry | undefined {
  const undated = gallery.filter((entry) => !entry.date);
  return gallery.find((entry) => entry.date === date) ?? undated.at(daysBetween(since, date) % undated.length);
}

/** For a list that has run out: the entries of earlier dates in turn, so that adding later ones changes no earlier day. */
export function repeatedPicture(gallery: readonly GalleryEntry[], date: string): GalleryEntry | undefined {
  const earlier = gallery.filter((entry) => entry.date! < date).sort((a, b) => (a.date! < b.date! ? -1 : 1));
  return earlier.length ? earlier[(daysBetween(earlier.at(-1)!.date!, date) - 1) % earlier.length] : undefined;
}
