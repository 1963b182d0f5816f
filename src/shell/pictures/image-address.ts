// Lazy-loading plugins move a picture's address aside, and would never put it back for a child that is not shown.

const SHOWN_EVERYWHERE = /^(image\/(jpeg|png|gif|webp|avif|svg\+xml))?$/i;
/** Where they keep it. */
const ASIDE = /^data-(original|echo|breeze|(cf|ez|opt-|orig-)src)$|(data-src|lazy(-?load)?|(lazy|original)-src)$/;
const BLANK_FILE = /(blank|spacer|pixel|placeholder|transparent|1x1)\.\w+$/;

const isPlaceholder = (address: string): boolean => /^(data:|about:|$)/.test(address);

/** The value of the first attribute whose name fits, and that holds an address. */
const attributeLike = (element: Element, names: RegExp): string =>
  [...element.attributes].find(({ name, value }) => names.test(name) && /[./]/.test(value))?.value.trim() ?? '';

/** The largest picture of an element's `srcset`. */
function largestOf(element: Element): string {
  const srcset = attributeLike(element, /.srcset$/) || (element.getAttribute('srcset') ?? '').trim();
  const candidates = [
    ...srcset.replace(/(\s[\d.]+[wx]),/g, '$1, ').matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s+|,?$)/g),
  ];
  return candidates.sort((a, b) => Number(b[2] ?? 1) - Number(a[2] ?? 1))[0]?.[1] ?? '';
}

/**
 * The picture that an `<img>` stands for. The browser's own choice would come later, and never for a lazy child that is
 * not shown. It is the same before a plugin has done its work and after, as another address would be another game.
 */
export function addressOf(image: HTMLImageElement): string {
  const sources = [...(image.closest('picture')?.querySelectorAll('source') ?? [])];
  const source = sources.find(
    ({ type, media }) => SHOWN_EVERYWHERE.test(type) && (!media || matchMedia(media).matches),
  );
  const src = image.getAttribute('src')?.trim() ?? '';
  const candidates = [
    source ? attributeLike(source, ASIDE) || largestOf(source) : '',
    attributeLike(image, ASIDE),
    BLANK_FILE.test(src) && largestOf(image) ? '' : src,
    largestOf(image),
    attributeLike(image, /.src$/),
  ];
  const address = candidates.find((one) => !isPlaceholder(one)) ?? candidates.find(Boolean) ?? '';
  // A link resolves it as `src` would, and leaves alone what is no address.
  return (
    address &&
    Object.assign(image.ownerDocument.createElement('a'), { href: address }).href.replace(/%7Bdate%7D/g, '{date}')
  );
}
