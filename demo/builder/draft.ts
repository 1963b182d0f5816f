// What the author has chosen. It lives in the page's address, so that a reload, Back and a bookmark keep it.
import { type Field, PUZZLE_NAMES, droppedBetween } from '../../src/embed/fields.js';
import { SAMPLES, completed } from './addresses.js';
import { type Design, type Picture, withAddresses } from './design.js';

export type Changes = Readonly<Record<string, string>>;

const FIRST = { image: SAMPLES[0].image, alt: SAMPLES[0].alt };

/** A web server may refuse a longer one. It never sees a fragment. */
const LONGEST_QUERY = 4000;

const isPicture = (entry: unknown): entry is Picture =>
  typeof (entry as Picture | null)?.image === 'string' && Object.values(entry!).every((one) => typeof one === 'string');

const cleared = (names: string[]): Changes => Object.fromEntries(names.map((name) => [name, '']));

export class Draft {
  #values = new URLSearchParams();

  constructor(
    private readonly fieldsOf: Record<string, Field[]>,
    /** With `typing`, more is likely to follow at once. */
    private readonly changed: (typing: boolean) => void,
  ) {
    this.#read();
    addEventListener('popstate', () => {
      this.#read();
      changed(false);
    });
  }

  get(name: string): string {
    return this.#values.get(name) ?? '';
  }

  /** The value of `name` if it is a key of `among`, or else the first key. */
  oneOf(name: string, among: object): string {
    return Object.keys(among).find((key) => key === this.get(name)) ?? Object.keys(among)[0];
  }

  get tag(): string {
    return this.oneOf('tag', PUZZLE_NAMES);
  }

  get fields(): Field[] {
    return this.fieldsOf[this.tag];
  }

  has(field: string): boolean {
    return this.fields.some(({ name }) => name === field);
  }

  get pictures(): Picture[] {
    try {
      return (JSON.parse(this.get('pictures') || '[]') as unknown[]).filter(isPicture);
    } catch {
      return [];
    }
  }

  /** The address of the folder that the author's files go to, ending in a slash, once that is given. */
  get folder(): string | undefined {
    const typed = this.get('folder').trim();
    return typed ? completed(typed.replace(/[^/]+\.(js|html)$/, '').replace(/\/?$/, '/')) : undefined;
  }

  get design(): Design {
    const attributes = Object.fromEntries(
      this.fields.map(({ name }) => [name, this.get(name).trim()]).filter(([, value]) => value),
    ) as Record<string, string>;
    for (const name of ['server', 'share-url']) if (attributes[name]) attributes[name] = completed(attributes[name]);
    if (attributes.lang === 'ar') attributes.dir = 'rtl';
    const pictures = this.has('gallery') && !attributes.gallery ? this.pictures : [];
    const won = this.has('controls') ? this.get('won').trim() : '';
    return withAddresses({ tag: this.tag, attributes, pictures, won }, completed);
  }

  set(changes: Changes, typing = false): void {
    for (const [name, value] of Object.entries({ tag: this.tag, ...changes })) {
      if (value) this.#values.set(name, value);
      else this.#values.delete(name);
    }
    this.changed(typing);
  }

  setPictures(pictures: readonly Picture[], typing = false): void {
    this.set({ pictures: pictures.length ? JSON.stringify(pictures) : '' }, typing);
  }

  /** For changes that drop some settings. Back is the way to those. */
  step(changes: Changes): void {
    this.keep();
    history.pushState(null, '');
    this.set(changes);
  }

  chooseTag(tag: string): void {
    this.step({ ...cleared(droppedBetween(this.tag, tag)), tag });
  }

  replaceAll(values: Changes): void {
    this.step({ ...cleared([...this.#values.keys()]), tag: Object.keys(PUZZLE_NAMES)[0], ...values });
  }

  keep(): void {
    const query = String(this.#values);
    if (this.#values.has('tag'))
      history.replaceState(null, '', location.pathname + (query.length > LONGEST_QUERY ? '#' : '?') + query);
  }

  #read(): void {
    this.#values = new URLSearchParams(
      location.search || (location.hash.includes('=') ? location.hash.slice(1) : FIRST),
    );
  }
}
