// A series' pictures, a month at a time.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { listedPicture, repeatedPicture } from '../../../src/core/session/day-picture.js';
import type { GalleryEntry } from '../../../src/core/session/config.js';
import { range } from '../../../src/core/util/data.js';
import { addDays, isDay } from '../../../src/core/util/days.js';
import type { PublishedPicture } from '../../shared/types.js';
import { apiUrl } from './api.js';
import { notify } from './dialogs.js';
import { button } from './parts.js';
import { textField } from './fields.js';
import { dayInWords, count } from './format.js';
import { action } from './screen.js';
import type { Uploads } from './uploads.js';

/** With pictures for fewer days than this, a series is running out. */
export const FEW_DAYS = 7;

const MAX_NAMED = 5;
const DAY_TYPE = 'text/x-puzzle-day';

interface Deps {
  readonly uploads: Uploads;
  readonly today: () => string;
  readonly since: () => string | undefined;
  /** A picture, its words or the chosen day has changed. */
  readonly changed: (typing: boolean) => void;
}

export class Calendar {
  /** The day that is being edited and played. */
  chosen: string;
  readonly #days = new Map<string, PublishedPicture>();
  /** A script may give some. They fill the days that have none. */
  #undated: PublishedPicture[] = [];
  #month: string;
  #moveTo = '';

  constructor(private readonly deps: Deps) {
    this.chosen = deps.today();
    this.#month = this.chosen.slice(0, 7);
  }

  get pictures(): PublishedPicture[] {
    return [...[...this.#days.keys()].sort().map((date) => this.#days.get(date)!), ...this.#undated];
  }

  set pictures(pictures: readonly PublishedPicture[]) {
    this.#days.clear();
    for (const entry of pictures) if (entry.date) this.#days.set(entry.date, entry);
    this.#undated = pictures.filter(({ date }) => !date);
  }

  /** The picture that readers get on the chosen day. */
  get shown(): PublishedPicture | undefined {
    const entries = this.pictures as unknown as GalleryEntry[];
    return (listedPicture(entries, this.chosen, this.deps.since()) ?? repeatedPicture(entries, this.chosen)) as
      PublishedPicture | undefined;
  }

  /** Gives it the first day from `first` on that has no picture, and returns that. */
  add(entry: PublishedPicture, first = this.deps.today()): string {
    const date = this.#freeDayFrom(first);
    this.#days.set(date, { ...entry, date });
    return date;
  }

  choose(day: string): void {
    [this.chosen, this.#month, this.#moveTo] = [day, day.slice(0, 7), ''];
    this.deps.changed(false);
  }

  render(): unknown {
    const first = `${this.#month}-01`;
    const turn = (days: number) => action(() => (this.#month = addDays(first, days).slice(0, 7)));
    // Weeks begin on Monday.
    const start = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
    const days = range(42)
      .map((index) => addDays(start, index))
      .filter((day) => day.slice(0, 7) <= this.#month);
    return html`<section id="calendar" class="fields">
      <h2>Calendar</h2>
      ${this.#renderSupply()}
      <div class="title">
        <h3>${dayInWords(first, { month: 'long', year: 'numeric' })}</h3>
        <p class="buttons">
          <button type="button" class="button" aria-label="Previous month" @click=${turn(-1)}>‹</button>
          <button type="button" class="button" aria-label="Next month" @click=${turn(31)}>›</button>
        </p>
      </div>
      <div class="month" @dragover=${(event: Event) => event.preventDefault()}>
        ${days.slice(0, 7).map((day) => html`<small aria-hidden="true">${dayInWords(day, { weekday: 'short' })}</small>`)}
        ${days.map((day) => (day < first ? html`<span></span>` : this.#renderDay(day)))}
      </div>
      ${this.#fileButton('Add pictures…', true, (files) => this.#upload(files, this.#days.has(this.chosen) ? undefined : this.chosen))}
      <small
        >Or drop them on a day. They take the next free days in the order of their names, and a name such as
        2027-03-08.jpg takes that day. Drag a picture to move it.</small
      >
      ${keyed(this.chosen, this.#renderChosen())}
    </section>`;
  }

  #freeDayFrom(first: string): string {
    let day = first;
    while (this.#days.has(day)) day = addDays(day, 1);
    return day;
  }

  #renderSupply(): unknown {
    const today = this.deps.today();
    const gap = this.#freeDayFrom(this.#days.size ? addDays(today, 1) : today);
    if (!this.#days.size && !this.#undated.length) return nothing;
    if (this.#undated.length)
      return html`<p class="note">
        Days with no picture take ${count(this.#undated.length, 'undated picture')} in turn.
      </p>`;
    const [firstDay] = [...this.#days.keys()].sort();
    if (firstDay > today)
      return html`<p class="note">It counts down until its first picture, on ${dayInWords(firstDay)}.</p>`;
    return gap > addDays(today, FEW_DAYS)
      ? html`<p class="note">Every day has a picture until ${dayInWords(addDays(gap, -1))}.</p>`
      : html`<p class="caution">
          The pictures are running out: ${dayInWords(gap)} has none. A day without one repeats an earlier picture.
        </p>`;
  }

  #renderDay(day: string): unknown {
    const [entry, today] = [this.#days.get(day), this.deps.today()];
    const drop = action(async (event) => {
      const transfer = (event as DragEvent).dataTransfer!;
      event.preventDefault();
      if (transfer.types.includes(DAY_TYPE)) this.#move(transfer.getData(DAY_TYPE), day);
      else await this.#upload([...transfer.files], day);
    });
    return html`<button
      type="button"
      class="${day === today ? 'today' : day < today ? 'past' : ''}"
      aria-label="${dayInWords(day, { dateStyle: 'long' })}, ${entry ? entry.heading || 'has a picture' : 'no picture'}"
      aria-pressed=${day === this.chosen}
      draggable=${!!entry}
      @click=${() => this.choose(day)}
      @dragstart=${({ dataTransfer }: DragEvent) => dataTransfer!.setData(DAY_TYPE, day)}
      @drop=${drop}
    >
      ${entry ? html`<img src=${apiUrl(`pictures/${entry.picture}/thumbnail.webp`)} alt="" draggable="false" />` : nothing}<span
        >${+day.slice(8)}</span
      >
    </button>`;
  }

  #renderChosen(): unknown {
    const day = this.chosen;
    const entry = this.#days.get(day);
    const change = (changes: Partial<PublishedPicture>, typing = false): void => {
      this.#days.set(day, { ...this.#days.get(day)!, date: day, ...changes });
      this.deps.changed(typing);
    };
    const words = (name: 'heading' | 'caption' | 'alt', label: string): unknown =>
      textField({ label, value: entry![name], set: (typed) => change({ [name]: typed || undefined }, true) });
    const replace = (files: File[]): Promise<void> => this.deps.uploads.send(files, (picture) => change({ picture }));
    const remove = (): void => {
      this.#days.delete(day);
      this.deps.changed(false);
    };
    const details = () =>
      html`${words('heading', 'Title')}${words('caption', 'Credit')}${words('alt', "Description, for people who can't see it")}
        <div class="copy-field">
          ${textField({ label: 'Move to another day', type: 'date', value: this.#moveTo, set: (typed) => (this.#moveTo = typed) })}
          ${button('Move', () => this.#move(day, this.#moveTo))}
        </div>
        <div class="buttons">${this.#fileButton('Replace…', false, replace)}${button('Remove', remove)}</div>`;
    return html`<div class="card fields">
      <h3>${dayInWords(day, { dateStyle: 'full' })}</h3>
      <small>${day > this.deps.today() ? 'Only editors can see this day yet. ' : ''}The preview plays it.</small>
      ${entry ? details() : this.#fileButton('Choose a picture for this day…', false, replace)}
    </div>`;
  }

  #fileButton(label: string, several: boolean, take: (files: File[]) => Promise<void>): unknown {
    const chosen = action(({ target }) => {
      const files = [...(target as HTMLInputElement).files!];
      (target as HTMLInputElement).value = '';
      return take(files);
    });
    return html`<label class="button ${several ? 'primary' : ''}"
      >${label}<input class="unseen" type="file" accept="image/*" ?multiple=${several} @change=${chosen}
    /></label>`;
  }

  /** Files that are named for a day go first, so that the others don't take their days. */
  async #upload(files: File[], first?: string): Promise<void> {
    const { uploads, today, changed } = this.deps;
    // A past date is ignored, as a camera names a file by the day on which it was taken.
    const dayOf = ({ name }: File): string | undefined =>
      name.match(/\d{4}-\d\d-\d\d/g)?.find((day) => isDay(day) && day >= today());
    const unplaced: [picture: string, file: File][] = [];
    await uploads.send(files, (picture, file) => {
      const day = dayOf(file);
      if (day && !this.#days.has(day)) this.add({ picture }, day);
      else unplaced.push([picture, file]);
      changed(true);
    });
    const moved = unplaced.flatMap(([picture, file]) => {
      const day = this.add({ picture }, dayOf(file) ?? first);
      const isNamedForDay = dayOf(file) ?? /^\d{4}-\d\d-\d\d\.\w+$/.test(file.name);
      return isNamedForDay ? `"${file.name}" is on ${dayInWords(day)}` : [];
    });
    if (moved.length)
      notify(
        `${count(moved.length, 'picture')} had the name of a day that is past or taken. ${moved.slice(0, MAX_NAMED).join(', ')}.`,
        true,
      );
    changed(true);
  }

  /** Swaps the two days' pictures, if `to` has one. */
  #move(from: string, to: string): void {
    const [moved, other] = [this.#days.get(from), this.#days.get(to)];
    if (!moved || !isDay(to)) return;
    this.#days.delete(from);
    if (other) this.#days.set(from, { ...other, date: from });
    this.#days.set(to, { ...moved, date: to });
    this.choose(to);
  }
}
