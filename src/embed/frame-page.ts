// The script of dist/embed.html, which fills an iframe with the puzzle that its address describes.
import { readAddresses } from '../core/attributes/lists.js';
import { pageOutside } from '../shell/controllers/share-link.js';
import { EVENT_TYPES } from '../shell/element/events.js';
import { ADDRESS_LISTS, FILE_ADDRESSES, SITE_ADDRESSES } from './addresses.js';
import { STANDALONE_TAGS } from '../tags.js';
import { knownAttributes } from './page.js';

/** What an author may change without sending the frame's visitors to another place. */
const NO_PART_OF_PLACE = `theme lang dir controls toolbar keys start sound music loading alt heading caption thumbnail
  share-text share-url idle-reset persist-was date since pick choices puzzle server player lock multitouch ghost tray
  zoom edges-only numbers arrows tile-images face-images letters colors camera view speed method key-layout accent-color
  background-color font logo won-link won-link-text`.split(/\s+/);

/** These are no part of it either, but are in the names that older places have. */
const IN_FORMER_PLACES = ['image', 'image-id', 'gallery', 'time-zone', 'fit', 'tile-labels', 'mask', 'autoplay'];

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
function suitPage(query: URLSearchParams): void {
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
  suitPage(query);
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
  // Every frame has the same path, so its query is what tells one saved game from another.
  if (!query.has('persist')) {
    const nameWithout = (left: string[]): string =>
      `frame ${new URLSearchParams([...query].filter(([name]) => !left.includes(name)).sort()).toString().slice(0, 2000)}`;
    puzzle.setAttribute('persist', nameWithout([...NO_PART_OF_PLACE, ...IN_FORMER_PLACES]));
    if (!query.has('persist-was')) puzzle.setAttribute('persist-was', nameWithout(NO_PART_OF_PLACE));
  }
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
