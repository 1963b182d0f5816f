// The script of dist/embed.html, which fills an iframe with the puzzle that its address describes.
import { readAddresses } from '../core/attributes/lists.js';
import { pageOutside } from '../shell/controllers/share-link.js';
import { EVENT_TYPES } from '../shell/element/events.js';
import { ADDRESS_LISTS, FILE_ADDRESSES, SITE_ADDRESSES } from './addresses.js';
import { STANDALONE_TAGS } from '../tags.js';
import { nameOnOuterPage, namePlace } from './frame-place.js';
import { knownAttributes } from './page.js';

function post(type: string, detail: unknown): void {
  // The frame can't know who embeds it, and tells nothing that the embedder didn't put in its address or see played.
  if (parent !== window) parent.postMessage({ source: 'puzzle-elements', type, detail }, '*');
}

function refuse(message: string): void {
  const paragraph = Object.assign(document.createElement('p'), { role: 'alert', textContent: message });
  paragraph.style.cssText = 'margin:0;padding:16px;font:15px/1.4 system-ui,sans-serif';
  document.body.append(paragraph);
  post('puzzle-error', { code: 'attribute', message });
}

function isAllowed(address: string, isSite: boolean): boolean {
  try {
    const { href } = new URL(address, location.href);
    return /^https?:/.test(href) || (!isSite && /^data:(image\/|audio\/|application\/json)/i.test(href));
  } catch {
    return false;
  }
}

/** Tells the embedder the height that the puzzle would take by itself at the frame's width. */
function reportHeights(puzzle: HTMLElement): void {
  let reported = 0;
  const report = (): void => {
    // By itself a diagram is a thumbnail, and in a low frame a puzzle would shrink to fit that.
    puzzle.style.cssText = `width:min(100%,${puzzle.localName === 'jigsaw-board' ? 896 : 448}px)`;
    const height = puzzle.offsetHeight;
    puzzle.style.cssText = 'width:100%;height:100%';
    if (height && height !== reported) post('puzzle-resize', { height: (reported = height) });
  };
  addEventListener('resize', report);
  report();
  // A diagram has no height until it is drawn.
  queueMicrotask(report);
}

/** Takes the language and the colours that the address names, or else those round the frame, if it may look there. */
function applyLanguageAndColorScheme(query: URLSearchParams): void {
  const root = document.documentElement;
  const around = (name: string): string | undefined =>
    frameElement?.closest(`[${name}]`)?.getAttribute(name) ?? undefined;
  for (const name of ['lang', 'dir']) {
    const value = query.get(name)?.trim() || around(name);
    if (value) root.setAttribute(name, value);
  }
  // Where the two schemes differ, a browser paints a backdrop behind the puzzle's round corners.
  const theme = query.get('theme')?.trim().toLowerCase() || 'auto';
  const asked = { auto: 'light dark', dark: 'dark' }[theme] ?? 'light';
  root.style.colorScheme = frameElement ? getComputedStyle(frameElement).colorScheme : asked;
}

function start(): void {
  // An editor may have escaped the ampersands twice.
  const query = new URLSearchParams(location.search.replaceAll('&amp;', '&'));
  applyLanguageAndColorScheme(query);
  const tag = query.get('tag')?.trim().toLowerCase() ?? '';
  if (!STANDALONE_TAGS.includes(tag))
    return refuse(`tag="${tag.slice(0, 60)}" can't be used. Use one of ${STANDALONE_TAGS.join(', ')}.`);
  if (!customElements.get(tag)) return refuse("puzzle-elements.js didn't load. It must stand beside embed.html.");

  const puzzle = document.createElement(tag);
  for (const name of knownAttributes(tag)) {
    let value = query.get(name);
    if (value === null) continue;
    // A plus sign that wasn't escaped arrives as a space.
    if (name === 'controls') value = value.replace(/^ (?=\w)/, '+');
    if ([...FILE_ADDRESSES, ...ADDRESS_LISTS, ...SITE_ADDRESSES].includes(name) && value.trim()) {
      const isSite = SITE_ADDRESSES.includes(name);
      const addresses = ADDRESS_LISTS.includes(name) ? readAddresses(value) : [value];
      const refused = addresses.find((address) => address && !isAllowed(address, isSite));
      if (refused)
        return refuse(
          `${name}="${refused.slice(0, 60)}" can't be used. Give an ${isSite ? 'http or https' : 'http, https or data'} address.`,
        );
      value = addresses.map((one) => (/^data:[^,]*;base64,/i.test(one) ? one.replaceAll(' ', '+') : one)).join(', ');
    }
    puzzle.setAttribute(name, value);
  }
  if (!query.has('persist')) namePlace(puzzle, query);
  nameOnOuterPage(puzzle, query);
  const page = pageOutside()?.url.href;
  if (page && !query.has('share-url')) puzzle.setAttribute('share-url', page);
  for (const type of EVENT_TYPES)
    puzzle.addEventListener(type, (event) => post(event.type, (event as CustomEvent).detail));
  document.body.append(puzzle);
  reportHeights(puzzle);
}

// Set here, as a strict host forbids inline styles.
document.documentElement.style.cssText = 'height:100%;overflow:hidden';
document.body.style.cssText = 'height:100%;margin:0';
start();
