import { CAPTION } from '../element/authored-content.js';
import { type Host, warn, whileConnected } from '../host.js';
import { allImagesIn, imageIn, imageUrl } from './image-address.js';

const BLOCKS = /^(br|p|div|li|h\d)$/;

function wordsOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.textContent!.replace(/\s+/g, ' ');
  // WordPress turns an emoji into a picture.
  if (node.nodeName === 'IMG') return (node as HTMLImageElement).alt;
  const words = [...node.childNodes].map(wordsOf).join('');
  return BLOCKS.test((node as Element).localName) ? `\n${words}\n` : words;
}

/** A `<figcaption>` as text, with its line breaks. */
export const captionText = (caption: Element): string =>
  wordsOf(caption)
    .replace(/ *\n\s*/g, '\n')
    .trim();

export interface ChildPicture {
  readonly child: HTMLElement;
  readonly image: HTMLImageElement | undefined;
  readonly address: string | undefined;
  readonly caption: Element | undefined;
}

const captionIn = (child: Element): Element | undefined =>
  child.querySelector(CAPTION) ?? child.parentElement!.querySelector(':scope:is(figure) > figcaption') ?? undefined;

/** One picture, which may lie in any of the children. */
function pictureIn(children: readonly Element[]): ChildPicture | undefined {
  // A <noscript> by itself is only what visitors without scripts see.
  if (!children.some((one) => one.localName !== 'noscript' && imageIn(one))) return undefined;
  const image = imageIn(...children);
  const child = children.find((one) => one.contains(image ?? null)) ?? children.find((one) => imageIn(one));
  return child && { child: child as HTMLElement, image, address: imageUrl(image!), caption: captionIn(child) };
}

/** A picture for each of the children. */
function picturesIn(children: readonly Element[]): ChildPicture[] {
  const images = children.map((child) => imageIn(child));
  const sources = images.map((image) => image?.getAttribute('src'));
  const isShared = (src: unknown): boolean => sources.indexOf(src as string) !== sources.lastIndexOf(src as string);
  return images.map((image, index) => ({
    ...{ child: children[index] as HTMLElement, image, caption: captionIn(children[index]) },
    address: image && imageUrl(image, isShared(sources[index])),
  }));
}

const IN_GALLERY = '[slot=gallery]';

/** Where a child is a CMS's gallery, the part of it that belongs to each picture. Otherwise there is at most one. */
function itemsOf(child: Element): Element[] {
  const figures = [...child.querySelectorAll('figure')].filter(
    (figure) => imageIn(figure) && !figure.querySelector('figure'),
  );
  if (figures.length > 1) return figures;
  // It describes one entry, or is one figure with a logo or the like.
  if (child.matches('[data-id], [data-date], [data-heading]') || child.querySelector(':scope:is(figure) > img'))
    return [child];
  const images = allImagesIn(child);
  if (new Set(images.map((image) => imageUrl(image))).size < 2) return [child];
  return images.map((image) => {
    let item: Element = image;
    while (images.every((other) => other === image || !item.parentElement!.contains(other))) item = item.parentElement!;
    return item;
  });
}

/** The entries in a child. A plugin may have wrapped the one that has the slot. */
function galleryIn(child: Element): Element[] {
  if (!child.slot) return [...child.querySelectorAll(`${IN_GALLERY}:not(${IN_GALLERY} *)`)].flatMap(galleryIn);
  return child.matches(IN_GALLERY) ? itemsOf(child) : [];
}

/** A child with `slot="gallery"` as an entry of a list. What is wrong with it is told when the list is read. */
function entryOf({ child, image, address, caption }: ChildPicture): object {
  const { id, date, heading, thumbnail } = { ...image?.dataset, ...child.dataset };
  const words = { alt: image?.alt, caption: caption && captionText(caption), heading };
  return { image: address, id, date, thumbnail, ...words };
}

/**
 * Has a child picture stand in for the attributes `image`, `alt` and `caption`, and children with `slot="gallery"` for
 * `gallery`. Returns a function that finds the children with an address.
 */
export function watchChildImages(
  host: Host,
  imply: (name: string, value: unknown) => void,
): (address: unknown) => ChildPicture[] {
  let pictures: ChildPicture[] = [];
  let warnedOf: Element | undefined;
  const read = (): void => {
    const children = [...host.children];
    const gallery = picturesIn(children.flatMap(galleryIn));
    const single = pictureIn(children.filter((child) => !child.slot && !child.querySelector(IN_GALLERY)));
    if (single && single.child !== warnedOf && itemsOf(single.child).length > 1) {
      warn(host, 'has a child with several pictures, and uses one. For all of them, give it slot="gallery".');
      warnedOf = single.child;
    }
    pictures = single ? [...gallery, single] : gallery;
    imply('image', single?.address);
    imply('alt', single?.image!.alt);
    imply('caption', single?.caption && captionText(single.caption));
    imply('gallery', gallery.length ? gallery.map(entryOf) : undefined);
  };
  whileConnected(host, (signal) => {
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ target, attributeName }) => target !== host || !attributeName)) read();
    });
    observer.observe(host, { childList: true, subtree: true, characterData: true, attributes: true });
    signal.addEventListener('abort', () => observer.disconnect());
    read();
  });
  return (address) => pictures.filter((one) => one.image && one.address === address);
}
