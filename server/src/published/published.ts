import type { Settings, Values } from '../../../src/core/attributes/settings.js';
import type { Size } from '../../../src/core/game/game.js';
import { DAILY, type Puzzle, type PuzzleTypes } from '../../../src/core/puzzle.js';
import type { GalleryEntry } from '../../../src/core/session/config.js';
import { listedPicture, repeatedPicture } from '../../../src/core/session/day-picture.js';
import { addDays, today } from '../../../src/core/util/days.js';
import type { PublishedPicture, PuzzleDocument, PuzzleKind } from '../../shared/types.js';
import type { Row } from '../database/schema.js';
import { Refused } from '../refusal.js';
import { hashOf } from '../ids.js';
import { puzzleNamed, settingsOf, uploadsIn } from './definition.js';

/** A series goes back no further, whatever its `since` says. */
const MAX_DAYS = 10_000;

export interface StoredPicture extends PublishedPicture {
  /** Its own, and those of the pictures that its day had before, which games in play may still have. */
  readonly shapes: readonly Size[];
}

export interface Definition extends PuzzleDocument {
  readonly pictures: readonly StoredPicture[];
}

/** A picture that readers may see. Its `id` is its day in a series, so that replacing it keeps the games. */
export interface ShownPicture extends StoredPicture {
  readonly id: string;
}

/** What a published puzzle's rankings and rooms are kept under. */
export const siteOf = (id: string): string => `puzzle:${id}`;
export const isPublishedSite = (site: string): boolean => site.startsWith(siteOf(''));

/** One revision of a published puzzle, and what of it readers may see at this moment. */
export class Published {
  readonly puzzle: Puzzle<PuzzleTypes>;
  readonly settings: Settings;
  readonly rules: Values;
  readonly site: string;
  readonly opens?: number;
  #shown?: { readonly key: string; readonly pictures: readonly ShownPicture[]; readonly files: ReadonlySet<string> };
  #today = { day: '', minute: 0 };

  constructor(
    readonly row: Omit<Row<'puzzle_published'>, 'definition' | 'summary'>,
    readonly definition: Definition,
  ) {
    this.puzzle = puzzleNamed(definition.tag);
    this.settings = settingsOf(definition);
    this.rules = this.settings.rules;
    this.site = siteOf(row.id);
    this.opens = definition.opens ? Date.parse(definition.opens) : undefined;
  }

  get isDaily(): boolean {
    return this.rules.seed === DAILY;
  }

  get timeZone(): string {
    return (this.settings.values.timeZone as string | undefined) ?? 'UTC';
  }

  /** Cached for the current minute, as every request reads it. */
  get today(): string {
    const minute = Math.floor(Date.now() / 60_000);
    if (minute !== this.#today.minute) this.#today = { minute, day: today(this.timeZone) };
    return this.#today.day;
  }

  get kind(): PuzzleKind {
    const { reward, opens, pictures } = this.definition;
    if (reward) return 'campaign';
    if (this.rules.room) return 'room';
    if (this.isDaily) return 'daily';
    const isFixed = ['seed', ...this.puzzle.fixedBy].some((name) => this.rules[name] !== undefined);
    return opens && isFixed ? 'race' : pictures.length > 1 ? 'gallery' : 'single';
  }

  /** The day on which a series has its first picture, if that is still to come. */
  get firstDay(): string | undefined {
    const { pictures } = this.definition;
    return this.isDaily && pictures.length && !this.#calendarNow.pictures.length
      ? pictures.map(({ date }) => date!).sort()[0]
      : undefined;
  }

  get isOpen(): boolean {
    return Date.now() >= (this.opens ?? 0) && !this.firstDay;
  }

  get isClosed(): boolean {
    return !!this.definition.closes && Date.now() >= Date.parse(this.definition.closes);
  }

  /** Without a preview, the picture is a surprise. */
  get hidesPicture(): boolean {
    return !this.offers('preview') && !this.settings.values.thumbnail;
  }

  /** Differs whenever a page that is open may have to show another game. */
  get gameVersion(): string {
    return hashOf(this.isOpen, this.rules, this.isDaily ? [] : this.pictures.map(({ id }) => id));
  }

  /** Differs whenever what readers are told does. */
  get cacheKey(): string {
    return `${this.row.revision} ${this.isOpen} ${this.isClosed} ${this.isDaily ? this.today : ''}`;
  }

  /** In a series, one for each day up to today. */
  get pictures(): readonly ShownPicture[] {
    return this.isOpen ? this.#calendarNow.pictures : [];
  }

  /** The controls that the attributes offer and the server takes away. With a reward nothing may help, and a race has one size. */
  get disabledControls(): string[] {
    const names = { campaign: 'hint solve edit image together', race: 'difficulty rotation image together' }[
      this.kind as string
    ];
    return names?.split(' ').filter((name) => (this.settings.values.controls as string[]).includes(name)) ?? [];
  }

  get uploadedLogo(): string | undefined {
    return uploadsIn({ logo: this.definition.attributes.logo ?? '' })[0];
  }

  offers(control: string): boolean {
    return (this.settings.values.controls as string[]).includes(control) && !this.disabledControls.includes(control);
  }

  /** Whether anybody may fetch an uploaded picture. */
  shows(picture: string): boolean {
    if (this.isOpen) return this.#calendarNow.files.has(picture);
    return picture === this.uploadedLogo;
  }

  checkOpen(): void {
    if (!this.isOpen) throw new Refused('closed', 'This puzzle has not opened yet.');
  }

  checkNotClosed(): void {
    if (this.isClosed) throw new Refused('closed', 'This puzzle has closed, so it ranks and rewards nobody.');
  }

  get #calendarNow(): { readonly pictures: readonly ShownPicture[]; readonly files: ReadonlySet<string> } {
    const key = this.isDaily ? this.today : '';
    if (this.#shown?.key === key) return this.#shown;
    const pictures = key ? this.#calendarUntil(key) : this.#gallery();
    const files = new Set([...pictures.map(({ picture }) => picture), ...uploadsIn(this.definition.attributes)]);
    this.#shown = { key, pictures, files };
    return this.#shown;
  }

  #gallery(): ShownPicture[] {
    const seen = new Map<string, number>();
    return this.definition.pictures.map((entry) => {
      const earlier = seen.get(entry.picture) ?? 0;
      seen.set(entry.picture, earlier + 1);
      return { ...entry, date: undefined, id: earlier ? `${entry.picture}-${earlier}` : entry.picture };
    });
  }

  /** The days that have no entry are filled as a tag would fill them. Readers then needn't have the rest of the list. */
  #calendarUntil(last: string): ShownPicture[] {
    const { since, date: pinned } = this.rules as { since?: string; date?: string };
    const entries = this.definition.pictures as unknown as (StoredPicture & GalleryEntry)[];
    const undated = entries.filter(({ date }) => !date);
    const byDay = new Map(entries.map((entry) => [entry.date, entry]));
    const past = entries.filter(({ date }) => date! <= last).sort((a, b) => (a.date! < b.date! ? -1 : 1));
    // Yesterday's game may still be in play.
    const first = [since ?? past[0]?.date ?? last, pinned ?? last, addDays(last, -1)].sort()[0];
    const days: ShownPicture[] = [];
    for (
      let date = [first, addDays(last, -MAX_DAYS)].sort()[1];
      entries.length && date <= last;
      date = addDays(date, 1)
    ) {
      const entry = byDay.get(date) ?? listedPicture(undated, date, since) ?? repeatedPicture(past, date);
      if (entry) days.push({ ...(entry as StoredPicture & GalleryEntry), date, id: date });
    }
    return days;
  }
}
