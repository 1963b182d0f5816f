import { TAGS } from '../tags.js';
import { knownAttributes } from './page.js';

/** The tag that was made for each holder. */
const made = new WeakMap<Node, Element>();

/** Gives `puzzle` the values of the holder's `data-*` attributes, now and when they change. */
function followData(holder: Element, puzzle: Element): void {
  const names = knownAttributes(puzzle.localName);
  const copy = (name: string): void => {
    const value = holder.getAttribute(`data-${name}`);
    if (value === null) puzzle.removeAttribute(name);
    else puzzle.setAttribute(name, value);
  };
  names.filter((name) => holder.hasAttribute(`data-${name}`)).forEach(copy);
  new MutationObserver((changes) =>
    changes.forEach(({ attributeName }) => copy(attributeName!.slice('data-'.length))),
  ).observe(holder, {
    attributeFilter: names.map((name) => `data-${name}`),
  });
}

/** A link, a `<picture>` or Markdown's paragraph may be round what has `data-slot`. */
function applySlots(child: Element): void {
  for (const one of [child, ...child.querySelectorAll('[data-slot]:not(:scope [data-slot] *)')])
    if (one instanceof HTMLElement && one.dataset.slot && (one === child || !child.slot)) one.slot = one.dataset.slot;
}

/** Puts its tag inside each `<div data-puzzle>`, and moves the div's content into that tag. */
export function mountDataPuzzles(): void {
  for (const holder of document.querySelectorAll('[data-puzzle]')) {
    const tag = holder.getAttribute('data-puzzle')!.trim().toLowerCase();
    // Any other value may be the page's own use of the attribute.
    if (!Object.hasOwn(TAGS, tag)) continue;
    const existing = holder.querySelector(`:scope > ${tag}`);
    const before = made.get(holder);
    // A framework that morphs the page takes the tag out and puts the div's own content back. The game goes on.
    const returning = !existing && before?.localName === tag ? before : undefined;
    returning?.replaceChildren();
    const puzzle = existing ?? returning ?? document.createElement(tag);
    // On every look, as the parser may not have reached the content when the div was first seen.
    for (const child of [...holder.childNodes].filter((node) => node !== puzzle)) {
      if (child instanceof Element) applySlots(child);
      // The div may have named another tag before.
      if (child === before) puzzle.append(...holder.removeChild(child).childNodes);
      else puzzle.append(child);
    }
    if (existing) continue;
    if (!returning) {
      made.set(holder, puzzle);
      if (customElements.get(tag)) followData(holder, puzzle);
      else void customElements.whenDefined(tag).then(() => followData(holder, puzzle));
    }
    holder.append(puzzle);
  }
}
