// Makes or edits a puzzle with the site's builder, and a calendar in place of its list of pictures.
import { html, nothing } from 'lit';
import { isDailySeed } from '../../../src/core/puzzle.js';
import { Draft } from '../../../demo/builder/draft.js';
import { settingsForm } from '../../../demo/builder/form.js';
import { Preview, TYPING_PAUSE_MS } from '../../../demo/builder/preview.js';
import { randomId } from '../../../src/core/game/random.js';
import { today } from '../../../src/core/util/days.js';
import type { Field } from '../../../src/embed/fields.js';
import { voidsGames, waitsForFirstDay } from '../../shared/edit-warning.js';
import {
  type DayCounts,
  OPENS_MANUALLY,
  type PuzzleDocument,
  type PuzzleKind,
  type StoredPuzzle,
} from '../../shared/types.js';
import { call } from './api.js';
import { Calendar } from './calendar.js';
import { confirmed, notify } from './dialogs.js';
import { asDrafted, attributesOf, documentOf, picturesOf, valuesOf, valuesOfPictures } from './documents.js';
import { newDocument } from './kinds.js';
import { button } from './parts.js';
import { checkTyped } from './fields.js';
import { count } from './format.js';
import { Publishing } from './publishing.js';
import { saveOver } from './saving.js';
import { action, update } from './screen.js';
import { Uploads } from './uploads.js';

/** The server sets these, or they are for a tag that a page's own script or form looks after. */
const OMITTED = 'server gallery image-id persist persist-was player name required disabled loading';

export interface EditTarget {
  /** The server's address. */
  readonly base: string;
  /** One of these two: what is to be made, or edited. */
  readonly kind?: PuzzleKind;
  readonly stored?: StoredPuzzle;
  readonly saved?: (latest: StoredPuzzle) => unknown;
}

export class PuzzleEditor {
  readonly #uploads = new Uploads();
  readonly #stage = Object.assign(document.createElement('div'), { id: 'preview' });
  readonly #preview = new Preview(this.#stage, this.#uploads, update);
  readonly #draft: Draft;
  readonly #calendar: Calendar;
  #values = new URLSearchParams();
  #publishing!: Publishing;
  #savedState = '';
  #saving = false;
  #large = false;
  #debounceTimer?: number;

  constructor(
    public subject: EditTarget,
    private readonly fieldsOf: Record<string, Field[]>,
  ) {
    const changed = (typing: boolean): void => this.#changed(typing);
    this.#draft = new Draft(fieldsOf, { read: () => this.#values, write() {}, checkpoint() {} }, changed);
    this.#calendar = new Calendar({
      uploads: this.#uploads,
      changed,
      today: () => this.#today,
      since: () => this.#draft.get('since') || undefined,
    });
    this.#load();
    // Only now is the time zone known.
    this.#calendar.choose(this.#today);
  }

  get isChanged(): boolean {
    return this.#state !== this.#savedState || this.#uploads.waiting > 0;
  }

  render(): unknown {
    const { faults } = this.#preview;
    const form = { draft: this.#draft, files: this.#uploads, faults, hosted: true };
    const omitted = this.#hasCalendar ? `${OMITTED} since` : OMITTED;
    const enlarge = action(() => (this.#large = !this.#large));
    return html`<div class="builder editor">
      <section class="result" aria-label="Preview">
        ${this.#stage}
        <div id="problem" role="status">
          ${faults.slice(0, 1).map(({ message }) => html`<p class="fault">${message}</p>`)}
        </div>
        <p class="below">
          <button id="enlarge" type="button" aria-pressed=${this.#large} @click=${enlarge}>Larger</button>
          ${this.#renderSaving()}
        </p>
      </section>
      <div id="choices" ?inert=${this.#saving}>
        ${settingsForm(form, { pictures: this.#hasCalendar ? this.#calendar.render() : undefined, omitted })}${this.#publishing.render()}
      </div>
    </div>`;
  }

  get #hasCalendar(): boolean {
    return this.#draft.isDaily && this.#draft.has('image');
  }

  get #today(): string {
    try {
      return today(this.#draft.get('time-zone').trim().replace(/ /g, '_') || 'UTC');
    } catch {
      // The preview tells of a wrong zone.
      return today('UTC');
    }
  }

  get #state(): string {
    return JSON.stringify([String(this.#values), this.#calendar.pictures, this.#publishing.state]);
  }

  get #document(): PuzzleDocument {
    const { design } = this.#draft;
    const pictures = this.#hasCalendar ? this.#calendar.pictures : picturesOf(design);
    const attributes = attributesOf(design);
    // The form has no field for it, but a script may have set it.
    const { dir, lang } = this.subject.stored?.attributes ?? {};
    if (dir && lang === attributes.lang) attributes.dir = dir;
    // The archive begins with the first picture. Undated ones are counted from `since`, which then has to stay.
    if (this.#hasCalendar && pictures.length && pictures.every(({ date }) => date))
      attributes.since = pictures[0].date!;
    return { tag: design.tag, attributes, pictures, won: design.won || undefined, ...this.#publishing.values };
  }

  #load(): void {
    const { base, kind, stored } = this.subject;
    const document = stored ? documentOf(stored) : newDocument(kind!);
    const switches = this.fieldsOf[document.tag]
      .filter(({ choices }) => choices?.[0].value === 'on')
      .map(({ name }) => name);
    const isDaily = isDailySeed(document.attributes.seed);
    this.#values = new URLSearchParams({
      ...valuesOf(document, switches),
      ...(!isDaily && valuesOfPictures(document.pictures, kind === 'gallery')),
    });
    this.#calendar.pictures = isDaily ? document.pictures : [];
    this.#publishing = new Publishing(document, base, stored);
    this.#draft.reload();
    this.#savedState = this.#state;
  }

  #changed(typing: boolean): void {
    clearTimeout(this.#debounceTimer);
    if (typing) this.#debounceTimer = setTimeout(() => this.#changed(false), TYPING_PAUSE_MS);
    else this.#showPreview();
    update();
  }

  #showPreview(): void {
    const draft = this.#draft;
    const own = picturesOf(draft.design);
    if (this.#hasCalendar && own.length) {
      // It has just become a series.
      for (const { date, ...entry } of own) this.#calendar.add(entry);
      return draft.set({ pictures: '', image: '', alt: '' });
    }
    // Without `server`, the preview would report that a room lacks one.
    const design = { ...draft.design, attributes: { ...draft.design.attributes, server: this.subject.base } };
    if (!this.#hasCalendar) return this.#preview.show(design);
    const { shown, chosen } = this.#calendar;
    this.#preview.show({ ...design, pictures: shown ? [{ ...asDrafted(shown), date: chosen }] : [] }, chosen);
  }

  #renderSaving(): unknown {
    const { waiting } = this.#uploads;
    const { stored } = this.subject;
    const status = waiting
      ? `Uploading ${count(waiting, 'picture')}…`
      : this.#saving
        ? 'Saving…'
        : !stored
          ? ''
          : this.isChanged
            ? 'Not saved yet'
            : 'All saved';
    const discard = action(() => this.#load());
    return html`<span class="note" role="status">${status}</span>
      ${stored && this.isChanged && !waiting ? html`<button type="button" @click=${discard}>Discard</button>` : nothing}
      ${button(
        stored ? 'Save changes' : 'Publish',
        action(() => this.#save()),
        'primary',
      )}`;
  }

  #rulesOf({ tag }: PuzzleDocument): string[] {
    return this.fieldsOf[tag].filter(({ isRule }) => isRule).map(({ name }) => name);
  }

  /** Each seed is one race, so another puzzle under the same seed would mix two in one result. */
  #withNextRace(stored: StoredPuzzle, document: PuzzleDocument): PuzzleDocument {
    const { attributes } = document;
    const hasRun =
      stored.kind === 'race' && stored.opens !== OPENS_MANUALLY && attributes.seed === stored.attributes.seed;
    return hasRun && voidsGames(stored, document, this.#rulesOf(stored))
      ? { ...document, attributes: { ...attributes, seed: randomId() } }
      : document;
  }

  /** Asks first where readers would lose by the edit. */
  async #mayDisturbReaders(stored: StoredPuzzle, document: PuzzleDocument): Promise<boolean> {
    if (stored.published && waitsForFirstDay(document, this.#today) && !waitsForFirstDay(stored, this.#today)) {
      const detail =
        'It would have no picture for today or an earlier day, so readers get a countdown in place of their games.';
      return confirmed('Close the series until its first picture?', detail, 'Save');
    }
    if (!voidsGames(stored, document, this.#rulesOf(stored))) return true;
    const days = await call<DayCounts[]>('GET', `puzzles/${stored.slug}/stats`);
    const detail =
      'Games that were begun on what you have changed or removed can no longer win a rank or a reward, and a race or a room starts anew.';
    return !days.length || confirmed('Change a puzzle that people have played?', detail, 'Save');
  }

  async #save(): Promise<void> {
    if (this.#saving) return;
    if (this.#uploads.waiting) throw new Error('Wait until the pictures have been uploaded.');
    checkTyped(this.#stage.closest('.editor')!);
    this.#changed(false);
    const dropped = this.#hasCalendar ? 0 : this.#calendar.pictures.length;
    const detail = `It is no longer a daily series with pictures, so saving drops its ${count(dropped, 'picture')}.`;
    if (dropped && !(await confirmed('Drop the calendar?', detail, 'Save without it'))) return;
    const { stored, saved } = this.subject;
    const document = stored ? this.#withNextRace(stored, this.#document) : this.#document;
    if (stored && !(await this.#mayDisturbReaders(stored, document))) return;
    const create = () =>
      call<StoredPuzzle>('PUT', `puzzles/${encodeURIComponent(this.#publishing.slug) || '-'}`, document, {
        'if-none-match': '*',
      });
    this.#saving = true;
    update();
    const latest = await (stored ? saveOver(stored, document) : create()).finally(() => (this.#saving = false));
    if (!latest) return;
    this.subject = { ...this.subject, stored: latest };
    this.#load();
    saved?.(latest);
    notify(stored ? 'Saved. Every link and embed has it now.' : 'Published.');
    if (!stored) location.replace(`#/p/${latest.slug}${['race', 'room'].includes(latest.kind) ? '/live' : ''}`);
  }
}
