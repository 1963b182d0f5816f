// Mends two things that HTML's parser and Markdown do to a tag's content.
import { TAGS } from '../../tags.js';
import { warn } from '../host.js';

/** As HTML writes a picture's caption, and as WordPress's classic editor does. */
export const CAPTION = 'figcaption, .wp-caption-text';
/** What a tag may hold without a slot: its picture, and words for visitors without scripts. */
const PICTURE = 'img, picture, noscript';
const INERT = 'script, style, template, br, input[type=hidden]';
const OF_AN_ARTICLE = `h1, h2, h3, h4, h5, h6, ${Object.keys(TAGS).join()}`;

const hasOwnWords = ({ childNodes }: Element): boolean =>
  [...childNodes].some((node) => node.nodeType === node.TEXT_NODE && node.textContent!.trim());

/** Whether it has words that are no caption. */
const hasProse = (block: Element): boolean =>
  [block, ...block.querySelectorAll('*')].some(
    (one) => hasOwnWords(one) && !one.closest(`${CAPTION}, ${INERT}, noscript`),
  );

const hasPicture = (block: Element): boolean => block.matches(PICTURE) || !!block.querySelector(PICTURE);

/** Markdown wraps a line of inline elements in a paragraph, and only a direct child can fill a slot. */
function unwrapSlotted(tag: Element): void {
  for (const child of tag.querySelectorAll(':scope > p:not([slot]) > [slot]')) child.parentElement!.before(child);
}

/** HTML takes `<tag />` for an opening tag, so all that follows in its parent ends up inside it. */
function moveOutUnclosedContent(tag: Element): void {
  const children = [...tag.children].filter((child) => !child.matches(INERT));
  if (tag.nextSibling || tag.parentElement?.dataset.puzzle || children.some(({ slot }) => slot)) return;
  const blocks = children.filter((child) => child.localName !== 'noscript');
  const hasOwnPicture = 'image' in tag && !tag.hasAttribute('image') && !!blocks[0] && hasPicture(blocks[0]);
  const isOther = (block: Element): boolean => !hasPicture(block) || (blocks.length > 1 && hasProse(block));
  const others = blocks.slice(hasOwnPicture ? 1 : 0).filter(isOther);
  if (!others.length && !hasOwnWords(tag)) return;
  // After its own picture, two paragraphs may still be for visitors without scripts.
  const isArticle =
    others.length > (hasOwnPicture ? 2 : 1) ||
    others.some((block) => hasPicture(block) || block.matches(OF_AN_ARTICLE) || block.querySelector(OF_AN_ARTICLE));
  const name = tag.localName;
  warn(
    tag,
    `holds text that it can't show${isArticle ? ', which has been moved to after it' : ''}. ` +
      `If you wrote <${name} />, write <${name}></${name}>.`,
  );
  if (isArticle) tag.after(...tag.childNodes);
}

const repaired = new WeakSet<Element>();

/** Call it when a tag is connected. It waits until the parser has read the content. */
export function repairContent(tag: Element): void {
  if (repaired.has(tag)) return;
  repaired.add(tag);
  const page = tag.ownerDocument;
  const repair = (): void => {
    unwrapSlotted(tag);
    moveOutUnclosedContent(tag);
  };
  if (page.readyState === 'loading') page.addEventListener('readystatechange', repair, { once: true });
  else queueMicrotask(repair);
}
