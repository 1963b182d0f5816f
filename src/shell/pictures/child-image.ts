import { type Host, whileConnected } from '../host.js';

const SHOWN_EVERYWHERE = /^(image\/(jpeg|png|gif|webp|avif|svg\+xml))?$/i;

/** The largest picture of a `srcset`. */
function largestOf(srcset: string): string | undefined {
  const candidates = [
    ...srcset.replace(/(\s[\d.]+[wx]),/g, '$1, ').matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s+|,?$)/g),
  ];
  return candidates.sort((a, b) => Number(b[2] ?? 1) - Number(a[2] ?? 1))[0]?.[1];
}

/** The browser's own choice would come later, and never for a lazy child that is not shown. */
function addressOf(image: HTMLImageElement): string {
  const sources =
    image.parentElement?.localName === 'picture' ? [...image.parentElement.querySelectorAll('source')] : [];
  const source = sources.find(
    ({ type, media }) => SHOWN_EVERYWHERE.test(type) && (!media || matchMedia(media).matches),
  );
  // Lazy-loading plugins move the address aside, and would never put it back for a child that is not shown.
  const chosen = source && largestOf((source.dataset.srcset ?? source.srcset).trim());
  return chosen || image.dataset.src || image.src || image.currentSrc;
}

/** A child with `slot="gallery"` as an entry of a list. What is wrong with it is told when the list is read. */
function entryOf(child: HTMLElement): object {
  const image = child instanceof HTMLImageElement ? child : child.querySelector('img');
  const { date, heading, thumbnail } = { ...image?.dataset, ...child.dataset };
  const caption = child.querySelector('figcaption')?.textContent?.replace(/\s+/g, ' ');
  return { image: image && addressOf(image), alt: image?.alt, caption, date, heading, thumbnail };
}

/** Has a child `<img>` stand in for the attributes `image` and `alt`, and children with `slot="gallery"` for `gallery`. */
export function watchChildImage(host: Host, imply: (name: string, value: unknown) => void): void {
  const read = (): void => {
    const slotted = [...host.querySelectorAll<HTMLElement>(':scope > [slot]')];
    const image = [...host.children]
      .flatMap((child) => (child.slot ? [] : [child, ...child.querySelectorAll('img')]))
      .find((one) => one instanceof HTMLImageElement);
    const gallery = slotted.filter(({ slot }) => slot === 'gallery').map(entryOf);
    imply('image', image && addressOf(image));
    imply('alt', image?.alt);
    imply('gallery', gallery.length ? gallery : undefined);
  };
  whileConnected(host, (signal) => {
    const children = new MutationObserver(read);
    const attributeFilter = ['src', 'data-src', 'srcset', 'alt', 'slot', 'data-date', 'data-heading'];
    children.observe(host, { childList: true, subtree: true, characterData: true, attributeFilter });
    signal.addEventListener('abort', () => children.disconnect());
    read();
  });
}
