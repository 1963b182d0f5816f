import { digest } from '../../core/game/random.js';
import { INVITATION, withoutLink } from '../controllers/share-link.js';
import type { PlaceKeys } from './types.js';

const numbers = new WeakMap<Element, number>();

/** Its number among its kind. It keeps that, so one that is put before it later takes the next that is free. */
function numberOf(element: Element, root: ParentNode): number {
  const kind = [...root.querySelectorAll(CSS.escape(element.localName))];
  let number = numbers.get(element) ?? kind.indexOf(element);
  while (!numbers.has(element) && kind.some((other) => numbers.get(other) === number)) number++;
  if (element.isConnected) numbers.set(element, number);
  return number;
}

/** What tells a tag from others of its kind on the page: its id, its holder's id or its number, through any shadow roots. */
function nameOnPage(element: Element, byNumber = false): string {
  const root = element.getRootNode() as ParentNode & Partial<ShadowRoot>;
  const id = element.id || (element.matches('[data-puzzle] > *') && element.parentElement!.id);
  const own = id && !byNumber ? `#${id}` : numberOf(element, root);
  return `${root instanceof ShadowRoot ? `${nameOnPage(root.host)}>` : ''}${element.localName}:${own}`;
}

/** One spelling of each escape, as links write them in either case. */
const plainEscapes = (address: string): string =>
  address.replace(/%[\da-f]{2}/gi, (escape) => {
    const letter = String.fromCharCode(parseInt(escape.slice(1), 16));
    return /[\w.~-]/.test(letter) ? letter : escape.toUpperCase();
  });

/** Where a tag's games and scores are kept: under its `persist` name, or else by its page and its name there. */
export class Place {
  #name?: string;

  constructor(
    private readonly element: Element,
    private readonly values: () => { readonly persist: string; readonly persistWas?: string },
  ) {}

  /** Fixed on first use, so that moving the tag changes nothing. */
  get nameOnPage(): string {
    const name = this.#name ?? nameOnPage(this.element);
    if (this.element.isConnected) this.#name = name;
    return name;
  }

  /** As the page's address is now. There are none with `persist="off"`. */
  get keys(): PlaceKeys | undefined {
    const { persist } = this.values();
    return persist === 'off' ? undefined : this.keysFor(persist);
  }

  /** Names the tag whatever its `persist`. The query counts, as it is all that tells one iframe from another. */
  get tagId(): string {
    return digest(this.keysFor('on').key + withoutLink().search);
  }

  keysFor(persist: string): PlaceKeys {
    const { persistWas } = this.values();
    const tag = this.element.localName;
    const hash = location.hash.replace(INVITATION, '');
    const path = location.pathname.replace(/\/index\.html$/, '/');
    const route = /^#[/!]/.test(hash) && !/^#!?\/?$/.test(hash) ? hash : '';
    const onPage = (name: string): string => `${name} ${plainEscapes(path + route)}`;
    const key = persist === 'on' ? onPage(this.nameOnPage) : `${tag}=${persist}`;
    // The name that it had may have been its id, or `on` for none.
    const unnamed = (): string => (persist === 'on' ? nameOnPage(this.element, true) : this.nameOnPage);
    const former = persistWas
      ? [`${tag}=${persistWas}`, onPage(persistWas === 'on' ? unnamed() : `${tag}:#${persistWas}`)]
      : [];
    return { key, former: former.filter((one) => one !== key) };
  }
}
