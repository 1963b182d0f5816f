// Which file a child shows. Lazy-loading plugins move a picture's address aside, and would never put it back for a child
// that is not shown.

const SHOWN_EVERYWHERE = /^(image\/(jpeg|png|gif|webp|avif|svg\+xml))?$/i;
/** Where they keep it. */
const ASIDE = /^data-(original|echo|breeze|(cf|ez|opt-|orig-)src)$|(data-src|lazy(-?load)?|(lazy|original)-src)$/;
const BLANK_FILE = /(blank|spacer|pixel|placeholder|transparent|1x1|\b(loading|preloader|spinner|lazy))\.\w+$/;

/** In pixels. A phone may be turned, and a picture is often cropped. */
const MIN_WIDTH = 1200;

const PICTURE_FILE = /^[^?#]*\.(jpe?g|png|gif|webp|avif)(\?|$)/i;

const isPlaceholder = (address: string): boolean => /^(data:|about:|$)/.test(address);

/** The value of the first attribute whose name fits, and that holds an address. */
const attributeLike = (element: Element, names: RegExp): string =>
  [...element.attributes].find(({ name, value }) => names.test(name) && /[./]/.test(value))?.value.trim() ?? '';

/** The pictures of an element's `srcset`, the largest first, without those that are needlessly wider than `width`. */
function srcsetOf(element: Element, width = Infinity): string[] {
  const srcset = attributeLike(element, /.srcset$/) || (element.getAttribute('srcset') ?? '').trim();
  const candidates = [
    ...srcset.replace(/(\s[\d.]+[wx]),/g, '$1, ').matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s+|,?$)/g),
  ]
    .map(([, address, size = 1]) => ({ address, size: Number(size) }))
    .sort((a, b) => b.size - a.size);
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
  const [, ...quotings] = /<img[^>]*\ssrc=(?:"([^"]+)"|'([^']+)'|([^\s"'>]+))/.exec(text ?? '') ?? [];
  const src = quotings.find(Boolean);
  if (!src) return undefined;
  const image = Object.assign(new Image(), { alt });
  image.dataset.src = src.replaceAll('&amp;', '&');
  return image;
}

/** A blurred copy has an empty `alt`, and no other file. */
const mayBeCopy = (image: HTMLImageElement): boolean => image.getAttribute('alt') === '' && !filesOf(image).length;

/** The picture in some children, past the spacers and blurred copies that site generators put before it. */
export function imageIn(...children: Element[]): HTMLImageElement | undefined {
  const all = elementsIn(children, 'img:not(figcaption *)') as HTMLImageElement[];
  const shown = all.filter((image) => image.getAttribute('aria-hidden') !== 'true');
  const real = [...shown, ...all].filter((image) => !isPlaceholder(imageUrl(image)));
  const sure = real.find((image) => shown.includes(image) && !mayBeCopy(image) && !BLANK_FILE.test(imageUrl(image)));
  return sure ?? imageForNoScript(children, all.find(({ alt }) => alt)?.alt) ?? real[0] ?? shown[0] ?? all[0];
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
  const [file] = [
    ...(source ? filesIn(source, width) : []),
    ...srcsetOf(image, width).filter((one) => !isPlaceholder(one) && !BLANK_FILE.test(one)),
    ...linkedFile(image),
  ];
  return file ? absolute(file) : imageUrl(image);
}

/** Every file that a picture has, for any screen. */
export const filesOf = (image: HTMLImageElement): string[] => [
  ...[...sourcesOf(image), image].flatMap((one) => filesIn(one)).map(absolute),
  ...linkedFile(image),
];
