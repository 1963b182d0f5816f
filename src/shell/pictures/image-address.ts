// Which file a child shows. Lazy-loading plugins move a picture's address aside, and would never put it back for a child
// that is not shown.
import { CAPTION } from '../element/authored-content.js';

const SHOWN_EVERYWHERE = /^(image\/(jpeg|png|gif|webp|avif|svg\+xml))?$/i;
/** Where they keep it. */
const ASIDE = /^data-(original|echo|breeze|(cf|ez|opt-|orig-)src)$|(data-src|lazy(-?load)?|(lazy|original)-src)$/;
const BLANK_FILE = /(blank|spacer|pixel|placeholder|transparent|1x1|\b(loading|preloader|spinner|lazy))\.\w+$/;

/** In pixels. A phone may be turned, and a picture is often cropped. */
const MIN_WIDTH = 1200;

/** A larger number in a `srcset` is a width. */
const MAX_DENSITY = 4;

const PICTURE_FILE = /^[^?#]*\.(jpe?g|png|gif|webp|avif)(\?|$)/i;

const isPlaceholder = (address: string): boolean => /^(data:|about:|$)/.test(address);

/** The value of the first attribute whose name fits, and that holds an address. */
const attributeLike = (element: Element, names: RegExp): string =>
  [...element.attributes].find(({ name, value }) => names.test(name) && /[./]/.test(value))?.value.trim() ?? '';

/** The pictures of an element's `srcset`, the largest first. */
function candidatesOf(element: Element): { address: string; size: number }[] {
  const srcset = attributeLike(element, /.srcset$/) || (element.getAttribute('srcset') ?? '').trim();
  return [...srcset.replace(/(\s[\d.]+[wx]),/g, '$1, ').matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s+|,?$)/g)]
    .map(([, address, size = 1]) => ({ address, size: Number(size) }))
    .sort((a, b) => b.size - a.size);
}

/** Their addresses, without those that are needlessly wider than `width`. */
function srcsetOf(element: Element, width = Infinity): string[] {
  const candidates = candidatesOf(element);
  return candidates.filter((_, index) => !(candidates[index + 1]?.size >= width)).map(({ address }) => address);
}

/** A link resolves it as `src` would, and leaves alone what is no address. */
export const absolute = (address: string): string =>
  address && Object.assign(document.createElement('a'), { href: address }).href.replace(/%7Bdate%7D/g, '{date}');

const sourcesOf = (image: HTMLImageElement): HTMLSourceElement[] => [
  ...(image.closest('picture')?.querySelectorAll('source') ?? []),
];
const filesIn = (element: Element, width?: number): string[] =>
  [attributeLike(element, ASIDE), ...srcsetOf(element, width)].filter((one) => !isPlaceholder(one));

/**
 * The author's address for a picture. It is the same on every screen, and before and after a plugin has done its work.
 * With `sharesSrc`, other pictures have its `src` too, which is then no address of its own.
 */
export function imageUrl(image: HTMLImageElement, sharesSrc = false): string {
  const src = image.getAttribute('src')?.trim() ?? '';
  const [largest = ''] = srcsetOf(image);
  const candidates = [
    attributeLike(image, ASIDE),
    (sharesSrc || BLANK_FILE.test(src)) && largest ? '' : src,
    largest,
    attributeLike(image, /.src$/),
    ...sourcesOf(image).flatMap((one) => filesIn(one)),
  ];
  return absolute(candidates.find((one) => !isPlaceholder(one)) ?? candidates.find(Boolean) ?? '');
}

const elementsIn = (children: readonly Element[], selector: string): Element[] =>
  children.flatMap((child) => (child.matches(selector) ? child : [...child.querySelectorAll(selector)]));

/** Scripts see the content of a `<noscript>` as text. */
function imageForNoScript(children: readonly Element[], alt = ''): HTMLImageElement | undefined {
  const [text] = elementsIn(children, 'noscript').map(({ textContent }) => textContent);
  const [src, srcset] = ['src', 'srcset'].map((name) => {
    const [, ...quotings] =
      new RegExp(`<img[^>]*\\s${name}=(?:"([^"]+)"|'([^']+)'|([^\\s"'>]+))`).exec(text ?? '') ?? [];
    return quotings.find(Boolean)?.replaceAll('&amp;', '&');
  });
  if (!src) return undefined;
  const image = Object.assign(new Image(), { alt });
  Object.assign(image.dataset, { src, srcset: srcset ?? '' });
  return image;
}

const imagesIn = (children: readonly Element[]): HTMLImageElement[] =>
  elementsIn(children, `img:not(:is(${CAPTION}) *)`) as HTMLImageElement[];

const isShown = (image: HTMLImageElement): boolean =>
  image.getAttribute('aria-hidden') !== 'true' && image.style.display !== 'none';

/** Whether it is a spacer, or a blurred copy that says so. A copy has no other file. */
function isStandIn(image: HTMLImageElement): boolean {
  const address = imageUrl(image);
  const isBlurred = /blur|placeholder|lqip/i.test(image.className) && !filesOf(image).length;
  return isBlurred || isPlaceholder(address) || BLANK_FILE.test(address);
}

/** One with an empty `alt` and no other file may be a copy too. */
const isSurelyPicture = (image: HTMLImageElement): boolean =>
  !isStandIn(image) && (image.getAttribute('alt') !== '' || filesOf(image).length > 0);

/** The one picture in some children, past the spacers and blurred copies that site generators put before it. */
export function imageIn(...children: Element[]): HTMLImageElement | undefined {
  const all = imagesIn(children);
  const shown = all.filter(isShown);
  return (
    shown.find(isSurelyPicture) ??
    imageForNoScript(children, all.find(({ alt }) => alt)?.alt) ??
    shown.find((image) => !isStandIn(image)) ??
    [...shown, ...all].find((image) => !isPlaceholder(imageUrl(image))) ??
    shown[0] ??
    all[0]
  );
}

/** Every picture in a child. A doubtful one is taken for a copy where it stands beside just one other. */
export function allImagesIn(child: Element): HTMLImageElement[] {
  const shown = imagesIn([child]).filter((image) => isShown(image) && !isPlaceholder(imageUrl(image)));
  if (shown.length < 2) return shown;
  // A page may have one for its light theme and one for its dark.
  const visible = shown.filter((image) => getComputedStyle(image).display !== 'none');
  const sure = visible.filter(visible.some(isSurelyPicture) ? isSurelyPicture : (image) => !isStandIn(image));
  const nearestTo = (element: Element): HTMLImageElement[] => {
    const inside = sure.filter((image) => element.contains(image));
    return inside.length || element === child ? inside : nearestTo(element.parentElement!);
  };
  const isCopy = (image: HTMLImageElement): boolean => !sure.includes(image) && nearestTo(image).length === 1;
  return visible.filter((image) => !isCopy(image));
}

/** A thumbnail often links to its whole picture. A wiki's link of such a name leads to a page. */
function linkedFile(image: HTMLImageElement): string[] {
  const link = (image.closest('picture') ?? image).parentElement;
  return link instanceof HTMLAnchorElement && PICTURE_FILE.test(link.href) && !link.pathname.includes(':')
    ? [link.href]
    : [];
}

/** The file to show on this screen, up to `zoom` times enlarged. The browser's own choice would come later, and never for a lazy child that is not shown. */
export function fileFor(image: HTMLImageElement, zoom = 1): string {
  const width = Math.max(screen.width * devicePixelRatio, MIN_WIDTH) * zoom;
  const source = sourcesOf(image).find(
    ({ type, media }) => SHOWN_EVERYWHERE.test(type) && (!media || matchMedia(media).matches),
  );
  const widest = candidatesOf(image)[0]?.size;
  const [file] = [
    ...(source ? filesIn(source, width) : []),
    // A thumbnail's `srcset` has only thumbnails.
    ...(widest > MAX_DENSITY && widest < MIN_WIDTH ? linkedFile(image) : []),
    ...srcsetOf(image, width).filter((one) => !isPlaceholder(one) && !BLANK_FILE.test(one)),
    ...linkedFile(image),
  ];
  // Shopify's themes leave the width to a script, and list those that there are.
  const listed = Math.max(...(image.dataset.widths?.match(/\d+/g)?.map(Number) ?? [MIN_WIDTH]));
  return (file ? absolute(file) : imageUrl(image)).replace(/{width}|%7Bwidth%7D/, `${listed}`);
}

/** Every file that a picture has, for any screen. */
export const filesOf = (image: HTMLImageElement): string[] => [
  ...[...sourcesOf(image), image].flatMap((one) => filesIn(one)).map(absolute),
  ...linkedFile(image),
];
