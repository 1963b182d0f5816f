// What readers are told of a published puzzle: the attributes of its tag, and its list of pictures.
import { withoutUndefined } from '../../../src/core/util/data.js';
import { type Brand, brandColors, fontStack, isDarkColor, mixed } from '../../../src/core/attributes/brand.js';
import { switchWord } from '../../../src/core/attributes/values.js';
import { resolveOptions } from '../../../src/core/session/config.js';
import { dayStart, isDay } from '../../../src/core/util/days.js';
import { type PuzzleView, UPLOAD_PREFIX } from '../../shared/types.js';
import { addressesIn } from './definition.js';
import { PHRASES, phrasesFor } from './phrases.js';
import type { Published, ShownPicture } from './published.js';

/** More pieces than this need the large copy, also on a phone. */
const MAX_PIECES_FOR_SMALL = 150;

export type Copy = 'large' | 'small';

/** Which day or picture a link asks for. */
export interface PageQuery {
  readonly day?: string;
  readonly pick?: number;
}

export const puzzleUrl = (base: string, { row }: Published): string => `${base}/p/${row.slug}`;

export const pictureUrl = (url: string, picture: string, file: string): string => `${url}/pictures/${picture}/${file}`;

/** A day or a picture that readers can't see is passed over. */
export function subjectOf(published: Published, query: Readonly<Record<string, unknown>>): PageQuery {
  const { isDaily, pictures, today, rules } = published;
  const { day, picture } = query;
  if (!isDaily)
    return typeof picture === 'string' && /^[1-9]\d*$/.test(picture) && +picture <= pictures.length
      ? { pick: +picture }
      : {};
  const first = pictures[0]?.date ?? (rules.since as string | undefined) ?? '';
  return isDay(day) && day >= first && day < today ? { day } : {};
}

export function pictureOf(published: Published, { day, pick }: PageQuery): ShownPicture | undefined {
  const { isDaily, pictures, rules } = published;
  const date = day ?? rules.date;
  return isDaily
    ? pictures.findLast((one) => !date || one.date === date)
    : pictures.at((pick ?? Number(rules.pick ?? 1)) - 1);
}

export function phoneCopyOf({ puzzle, rules }: Published): Copy {
  const choices = (rules.choices as string[] | undefined) ?? [undefined];
  const sizes = choices.map(
    (choice) => resolveOptions({ puzzle, rules, picks: { choice } }) as { columns?: number; rows?: number },
  );
  return sizes.some(({ columns = 0, rows = 0 }) => columns * rows > MAX_PIECES_FOR_SMALL) ? 'large' : 'small';
}

/** Its addresses are relative to its own. */
export function pictureList({ pictures, isDaily }: Published, copy: Copy): object[] {
  return pictures.map(({ id, picture, date, heading, caption, alt }) => ({
    ...{ id, date, heading, caption, alt },
    image: `pictures/${picture}/${copy}.webp`,
    thumbnail: isDaily ? undefined : `pictures/${picture}/thumbnail.webp`,
  }));
}

/** The attribute's value, with the addresses of uploaded pictures in place of their ids. */
export function withAddresses(url: string, name: string, value: string): string {
  const addresses = addressesIn(name, value);
  const file = name === 'logo' ? 'thumbnail.webp' : 'small.webp';
  const urlOf = (address: string): string =>
    address.startsWith(UPLOAD_PREFIX) ? pictureUrl(url, address.slice(UPLOAD_PREFIX.length), file) : address;
  return addresses.length ? addresses.map(urlOf).join(', ') : value;
}

function pictureAttributes(url: string, published: Published, copy: Copy): Record<string, string | undefined> {
  const { pictures, isDaily, definition } = published;
  if (pictures.length > 1 || (isDaily && pictures.length)) return { gallery: `${url}/pictures-${copy}.json` };
  if (!pictures.length) return {};
  const [{ id, picture, alt, caption, heading }] = pictures;
  const own = definition.attributes;
  const image = pictureUrl(url, picture, `${copy}.webp`);
  return {
    image,
    'image-id': id,
    alt: alt ?? own.alt,
    caption: caption ?? own.caption,
    heading: own.heading ?? heading,
  };
}

function controlsOf({ definition: { attributes }, disabledControls }: Published): string | undefined {
  const { controls = '' } = attributes;
  if (!disabledControls.length) return attributes.controls;
  return [switchWord(controls) ? '' : controls, ...disabledControls.map((name) => `-${name}`)].join(' ').trim();
}

function tagOf(
  url: string,
  published: Published,
  { day, pick }: PageQuery,
): Pick<PuzzleView, 'tag' | 'attributes' | 'onPhone' | 'won'> {
  const { tag, attributes, won } = published.definition;
  const own = Object.entries(attributes).map(([name, value]) => [name, withAddresses(url, name, value)] as const);
  return {
    tag,
    won,
    attributes: withoutUndefined({
      persist: `published ${published.row.id}`,
      ...Object.fromEntries(own),
      ...pictureAttributes(url, published, 'large'),
      ...(published.isDaily && { 'time-zone': published.timeZone }),
      ...(day && { date: day }),
      ...(pick && { pick: String(pick) }),
      controls: controlsOf(published),
      server: url,
    }),
    onPhone: withoutUndefined(pictureAttributes(url, published, phoneCopyOf(published))),
  };
}

const THEME_BACKGROUNDS: Readonly<Record<string, string>> = { dark: '#1c1f27', zen: '#f6e4c4', aluminum: '#eceef2' };

/** The page is a shade off the puzzle's card. */
function pageColors(values: Brand & { theme?: string }): PuzzleView['colors'] {
  const card = values.backgroundColor ?? THEME_BACKGROUNDS[values.theme!] ?? '#f7f5f0';
  const colors = brandColors({ ...values, backgroundColor: card });
  const background = isDarkColor(card) ? mixed(card, '#000000', 0.4) : mixed(card, '#ffffff', 0.6);
  return { background, text: colors.text, accent: colors.accent, onAccent: colors['accent-text'] };
}

export function viewOf(base: string, published: Published, subject: PageQuery = {}): PuzzleView {
  const { definition, settings, isOpen, kind, opens, firstDay, timeZone } = published;
  const { heading, lang } = definition.attributes;
  const url = puzzleUrl(base, published);
  const values = settings.values as Brand;
  return {
    ...{ url, heading, lang, sites: definition.sites, gameVersion: published.gameVersion, now: Date.now() },
    opens: isOpen ? undefined : Math.max(opens ?? 0, firstDay ? dayStart(firstDay, timeZone) : 0),
    lobby: kind === 'race' || (kind === 'room' && opens) ? kind : undefined,
    colors: pageColors(values),
    closed: published.isClosed || undefined,
    hasReward: !!definition.reward,
    font: fontStack(values.font && values.font !== 'page' ? values.font : 'system'),
    phrases: lang ? { [lang.split('-')[0]]: phrasesFor(lang) } : PHRASES,
    ...(isOpen && tagOf(url, published, subject)),
  };
}
