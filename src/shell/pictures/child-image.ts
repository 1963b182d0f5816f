import { type Host, whileConnected } from '../host.js';
import { addressOf } from './image-address.js';

const imageIn = (child: Element): HTMLImageElement | null =>
  child.localName === 'img' ? (child as HTMLImageElement) : child.querySelector('img');

/** A child with `slot="gallery"` as an entry of a list. What is wrong with it is told when the list is read. */
function entryOf(child: HTMLElement): object {
  const image = imageIn(child);
  const { date, heading, thumbnail } = { ...image?.dataset, ...child.dataset };
  const caption = child.querySelector('figcaption')?.textContent?.replace(/\s+/g, ' ');
  return { image: image && addressOf(image), alt: image?.alt, caption, date, heading, thumbnail };
}

/** Has a child `<img>` stand in for the attributes `image` and `alt`, and children with `slot="gallery"` for `gallery`. */
export function watchChildImage(host: Host, imply: (name: string, value: unknown) => void): void {
  const read = (): void => {
    const slotted = [...host.querySelectorAll<HTMLElement>(':scope > [slot]')];
    const image = [...host.children].map((child) => (child.slot ? null : imageIn(child))).find(Boolean);
    const gallery = slotted.filter(({ slot }) => slot === 'gallery').map(entryOf);
    imply('image', image && addressOf(image));
    imply('alt', image?.alt);
    imply('gallery', gallery.length ? gallery : undefined);
  };
  whileConnected(host, (signal) => {
    const children = new MutationObserver((changes) => {
      if (changes.some(({ target, attributeName }) => target !== host || !attributeName)) read();
    });
    children.observe(host, { childList: true, subtree: true, characterData: true, attributes: true });
    signal.addEventListener('abort', () => children.disconnect());
    read();
  });
}
