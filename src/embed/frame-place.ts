// Every frame has the same path and one tag, so its query has to tell it from the others: for its saved games, and for
// the links and invitations that lead to it.
import { isDailySeed } from '../core/puzzle.js';
import { digest } from '../core/game/random.js';
import { pictureId } from '../core/session/picture-id.js';
import { INVITATION, addressOutside, invitationCode, linkFor, pageOutside } from '../shell/controllers/share-link.js';
import { STORAGE_PREFIX } from '../shell/storage/types.js';
import { attempt } from '../shell/host.js';
import { knownAttributes } from './page.js';
import { switchWord } from '../core/attributes/values.js';

/** What an author may change without sending the frame's visitors to another place. */
const NO_PART_OF_PLACE = `theme lang dir controls toolbar keys start sound music loading alt heading caption thumbnail
  share-text share-url idle-reset persist-was date since pick choices puzzle server player lock multitouch ghost tray
  zoom edges-only numbers arrows tile-images face-images letters colors camera view speed method key-layout accent-color
  background-color font logo won-link won-link-text`.split(/\s+/);

/** These are no part of it either, but are in the names that older places have. */
const IN_FORMER_PLACES = ['image', 'image-id', 'gallery', 'time-zone', 'fit', 'tile-labels', 'mask', 'autoplay'];

const isDaily = (query: URLSearchParams): boolean => isDailySeed(query.get('seed'));

const MAX_KNOWN_SERIES = 200;

type Puzzle = Element & { stats(): Promise<{ played: number }> };

/** A series that has been played in a frame: its list, the page round it, and what its place's name ends in. */
interface KnownSeries {
  readonly list: string;
  readonly page?: string;
  readonly suffix: string;
}

/**
 * A series keeps its place with another list, or on another page. Where both differ it is another series, with a streak
 * of its own. Returns what its place's name ends in.
 */
function seriesSuffix(puzzle: Puzzle, name: string, pictures: string): string {
  const key = `${STORAGE_PREFIX}-series ${name}`;
  const own = { list: digest(pictureId(pictures)), page: pageOutside()?.url.pathname };
  const read = (): KnownSeries[] => JSON.parse(localStorage.getItem(key) ?? '[]') as KnownSeries[];
  const known = attempt(read) ?? [];
  const same =
    known.find(({ list }) => list === own.list) ??
    known.findLast(({ page }) => page === own.page) ??
    known.findLast(({ page }) => !page || !own.page);
  const suffix = same?.suffix ?? (known.length ? ` ${own.list}` : '');
  const remember = (): void => {
    const others = read().filter(({ list, page }) => list !== own.list || page !== own.page);
    localStorage.setItem(key, JSON.stringify([...others, { ...own, suffix }].slice(-MAX_KNOWN_SERIES)));
  };
  // Only for a player, as a visitor who only looks has nothing stored. Their games may be from an earlier release.
  const rememberIfPlayed = async (): Promise<unknown> => (await puzzle.stats()).played && attempt(remember);
  puzzle.addEventListener('puzzle-ready', () => void rememberIfPlayed(), { once: true });
  puzzle.addEventListener('puzzle-start', () => attempt(remember), { once: true });
  return suffix;
}

const nameOf = (query: URLSearchParams, counts: (name: string) => boolean): string =>
  `frame ${new URLSearchParams([...query].filter(([name]) => counts(name)).sort()).toString().slice(0, 2000)}`;

function placeName(puzzle: Element, query: URLSearchParams): string {
  const known = ['tag', ...knownAttributes(puzzle.localName)];
  return nameOf(query, (one) => known.includes(one) && ![...NO_PART_OF_PLACE, ...IN_FORMER_PLACES].includes(one));
}

/** Sets `persist`, and `persist-was` to the name that it had in earlier releases. */
export function namePlace(puzzle: Element, query: URLSearchParams): void {
  const name = placeName(puzzle, query);
  const pictures = isDaily(query) && (query.get('gallery') || query.get('image'));
  puzzle.setAttribute('persist', name + (pictures ? seriesSuffix(puzzle as Puzzle, name, pictures) : ''));
  if (!query.has('persist-was'))
    puzzle.setAttribute(
      'persist-was',
      nameOf(query, (one) => !NO_PART_OF_PLACE.includes(one)),
    );
}

/** Gives the tag an id, by which links tell it from those of the page's other frames. */
export function nameOnOuterPage(puzzle: Element, query: URLSearchParams): void {
  // With `persist=on`, the tag's games go by its id.
  if (query.has('persist') && switchWord(query.get('persist'))) return;
  // A link or an invitation from an earlier release names the tag by its number.
  const byNumber = `${puzzle.localName}:0`;
  const invited = [location.hash, addressOutside()].map((address) => INVITATION.exec(address)?.[1]);
  if (linkFor(byNumber, true) || invited.includes(invitationCode(byNumber))) return;
  const address = query.get('gallery') || query.get('image') || '';
  // A list that is inside its address changes with every edit.
  const pictures = query.get('image-id') ?? (address.startsWith('data:') ? '' : pictureId(address));
  const name = query.get('persist') ?? `${placeName(puzzle, query)} ${pictures}`;
  puzzle.id = `frame-${digest(name).slice(0, 6)}`;
}
