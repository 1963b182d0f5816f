// Mends two things that HTML's parser and Markdown do to a tag's content.
import { TAGS } from '../../tags.js';
import { warn } from '../host.js';

/** What a tag may hold without a slot: its picture, and words for visitors without scripts. */
const PICTURE = 'img, picture, noscript';
const INERT = 'script, style, template, br, input[type=hidden]';
const OF_AN_ARTICLE = `h1, h2, h3, h4, h5, h6, ${Object.keys(TAGS).join()}`;

/** Markdown wraps a line of inline elements in a paragraph, and only a direct child can fill a slot. */
function unwrapSlotted(tag: Element): void {
  for (const child of tag.querySelectorAll(':scope > p:not([slot]) > [slot]')) child.parentElement!.before(child);
}

/** HTML takes `<tag />` for an opening tag, so all that follows in its parent ends up inside it. */
function moveOutUnclosedContent(tag: Element): void {
  const children = [...tag.children].filter((child) => !child.matches(INERT));
  if (tag.nextSibling || tag.parentElement?.dataset.puzzle || children.some(({ slot }) => slot)) return;
  const others = children.filter((child) => !child.matches(PICTURE) && !child.querySelector(PICTURE));
  const hasWords = [...tag.childNodes].some((node) => node.nodeType === node.TEXT_NODE && node.textContent!.trim());
  if (!others.length && !hasWords) return;
  const isArticle = others.length > 1 || !!tag.querySelector(OF_AN_ARTICLE);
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
