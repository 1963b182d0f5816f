// What the author has chosen.
import { isDailySeed } from '../../src/core/puzzle.js';
import { SITE_ADDRESSES } from '../../src/embed/addresses.js';
import { type Field, PUZZLE_NAMES, droppedBetween } from '../../src/embed/fields.js';
import { withScheme } from './addresses.js';
import { type Design, type Picture, withAddresses, withDates } from './design.js';

export type Changes = Readonly<Record<string, string>>;

/** Where the builder's default is not the tag's, which must keep the deals of released pages. */
export const JIGSAW_DEFAULTS = { cut: 'natural' };

/** A change to `controls` that means the same to every puzzle. */
const SHARED_CHANGE = /^[+-](new|restart|undo|redo|pause|hint|solve|difficulty|scores|stats|share|theme|transfer)$/;

/** Where a draft is kept. */
export interface DraftStore {
  read(): URLSearchParams;
  write(values: URLSearchParams): void;
  /** What is written next can be undone, back to what was written last. */
  checkpoint(): void;
}

const isPicture = (entry: unknown): entry is Picture =>
  typeof (entry as Picture | null)?.image === 'string' && Object.values(entry!).every((one) => typeof one === 'string');

const cleared = (names: string[]): Changes => Object.fromEntries(names.map((name) => [name, '']));

export class Draft {
  #values: URLSearchParams;

  constructor(
    private readonly fieldsOf: Record<string, Field[]>,
    private readonly store: DraftStore,
    /** With `typing`, more is likely to follow at once. */
    private readonly changed: (typing: boolean) => void,
  ) {
    this.#values = store.read();
  }

  /** Takes what the store has now. */
  reload(): void {
    this.#values = this.store.read();
    this.changed(false);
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

  get isDaily(): boolean {
    return isDailySeed(this.get('seed'));
  }

  /** In a series each has a date, so that adding one later changes no other day. */
  get pictures(): Picture[] {
    try {
      const pictures = (JSON.parse(this.get('pictures') || '[]') as unknown[]).filter(isPicture);
      return this.isDaily ? withDates(pictures, this.get('since')) : pictures.map(({ date, ...rest }) => rest);
    } catch {
      return [];
    }
  }

  /** The address of the folder that the author's files go to, ending in a slash, once that is given. */
  get folder(): string | undefined {
    const typed = this.get('folder').trim();
    return typed ? withScheme(typed.replace(/[^/]+\.(js|html)$/, '').replace(/\/?$/, '/')) : undefined;
  }

  get design(): Design {
    const attributes = Object.fromEntries(
      this.fields.map(({ name }) => [name, this.get(name).trim()]).filter(([, value]) => value),
    ) as Record<string, string>;
    for (const name of SITE_ADDRESSES) if (attributes[name]) attributes[name] = withScheme(attributes[name]);
    if (attributes.lang === 'ar') attributes.dir = 'rtl';
    const pictures = this.has('gallery') && !attributes.gallery ? this.pictures : [];
    const [firstDay] = pictures.flatMap(({ date }) => date ?? []).sort();
    // The archive must offer no day that has no picture.
    if (attributes.since < firstDay && !attributes.image) attributes.since = firstDay;
    const won = this.has('controls') ? this.get('won').trim() : '';
    return withAddresses({ tag: this.tag, attributes, pictures, won }, withScheme);
  }

  set(changes: Changes, typing = false): void {
    for (const [name, value] of Object.entries({ tag: this.tag, ...changes })) {
      if (value) this.#values.set(name, value);
      else this.#values.delete(name);
    }
    // The builder's own default must not stand in the way of a choice.
    if (changes.snap === 'grid' && this.get('cut') === JIGSAW_DEFAULTS.cut) this.#values.delete('cut');
    this.changed(typing);
  }

  setPictures(pictures: readonly Picture[], typing = false): void {
    this.set({ pictures: pictures.length ? JSON.stringify(pictures) : '' }, typing);
  }

  removePicture(index: number): void {
    const others = this.pictures.filter((_, at) => at !== index);
    this.setUndoable({ pictures: others.length ? JSON.stringify(others) : '' });
  }

  /** Adds a history entry first, so that Back restores the settings that this drops. */
  setUndoable(changes: Changes): void {
    this.save();
    this.store.checkpoint();
    this.set(changes);
  }

  chooseTag(tag: string): void {
    const controls = this.get('controls')
      .split(/[\s,]+/)
      .filter((change) => SHARED_CHANGE.test(change))
      .join(' ');
    this.setUndoable({ ...cleared(droppedBetween(this.tag, tag)), controls, tag });
  }

  replaceAll(values: Changes): void {
    this.setUndoable({ ...cleared([...this.#values.keys()]), tag: Object.keys(PUZZLE_NAMES)[0], ...values });
  }

  save(): void {
    this.store.write(this.#values);
  }
}
