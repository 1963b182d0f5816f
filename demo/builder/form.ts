// The form that describes the puzzle.
import { type TemplateResult, html, noChange, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Field, PUZZLE_NAMES } from '../../src/embed/fields.js';
import { TAGS } from '../../src/tags.js';
import { CONTROL_LABELS, controlsWith, offeredControls, possibleControls } from './controls.js';
import { type Form, faultNotes, fieldInput, segments } from './inputs.js';
import { pictureForm } from './picture-form.js';
import { SIZE_FIELDS, sizeField } from './size-field.js';
import { TEMPLATES, startFrom } from './templates.js';

const WON: Field = { name: 'won', label: 'Message after the win', help: '' };

/** The fields that are always in view, and those of each part that folds. The rest are under "More options". */
const FIRST = 'heading alg scramble size view theme lang';
const PARTS = {
  'Your colours and logo': 'accent-color background-color font logo',
  'Start screen': 'start caption',
  'After the win': 'won won-link won-link-text',
  'A daily series': 'seed since time-zone',
  'Limits and sound': 'time-limit move-limit sound music',
  Sharing: 'share-text share-url',
  'Playing together': 'server room',
};

const inputs = (form: Form, fields: Field[]): unknown =>
  repeat(
    fields,
    ({ name }) => name,
    (field) => (field.name === 'size' && form.draft.has('difficulty') ? sizeField(form) : fieldInput(form, field)),
  );

export function starts({ draft }: Form): TemplateResult {
  const start = ([name, { label, help }]: [string, { label: string; help: string }]): TemplateResult =>
    html`<button
      type="button"
      aria-pressed=${name === (draft.get('from') || 'single')}
      @click=${() => startFrom(draft, name)}
    >
      <b>${label}</b> ${help}
    </button>`;
  return html`<section class="fields">
    <h2>Start from</h2>
    <div class="starts">${Object.entries(TEMPLATES).map(start)}</div>
  </section>`;
}

function checklist(form: Form): TemplateResult {
  const { draft } = form;
  const { design } = draft;
  const offered = offeredControls(design);
  const item = (name: string): TemplateResult => {
    const tick = ({ target }: Event): void =>
      draft.set({ controls: controlsWith(design, name, (target as HTMLInputElement).checked) });
    return html`<label class="tick">
      <input
        type="checkbox"
        value=${name}
        .checked=${live(offered.has(name))}
        @change=${tick}
      />${CONTROL_LABELS[name] ?? name}
    </label>`;
  };
  return html`${faultNotes(form, 'controls')}
    <div id="controls" class="checklist">${repeat(possibleControls(design), String, item)}</div>`;
}

/** It opens by itself where a field in it is at fault, and never closes by itself. */
export function part(form: Form, title: string, names: string[], content: unknown): TemplateResult {
  const atFault = form.faults.some(({ field }) => names.includes(field!));
  const count = names.filter((name) => form.draft.get(name).trim()).length;
  return html`<details .open=${atFault ? live(true) : noChange}>
    <summary>${title}${count ? html`<span class="count">${count} set</span>` : nothing}</summary>
    <div class="fields">${content}</div>
  </details>`;
}

/** `pictures` takes the place of the usual way to choose them. `omitted` are fields that the caller sets itself. */
export function settingsForm(
  form: Form,
  { pictures, omitted = '' }: { pictures?: unknown; omitted?: string } = {},
): TemplateResult {
  const { draft } = form;
  const plays = draft.has('controls');
  const left = new Map([...draft.fields, ...(plays ? [WON] : [])].map((field) => [field.name, field]));
  const take = (names: string): Field[] => {
    const fields = names.split(' ').flatMap((name) => left.get(name) ?? []);
    for (const { name } of fields) left.delete(name);
    return fields;
  };
  const partOf = (title: string, fields: Field[]): unknown =>
    fields.length
      ? part(
          form,
          title,
          fields.map(({ name }) => name),
          inputs(form, fields),
        )
      : nothing;

  take(draft.has('image') ? 'image alt controls' : 'controls');
  take(omitted);
  const first = take(`alt ${FIRST}`);
  take(SIZE_FIELDS.join(' '));
  const parts = Object.entries(PARTS).map(([title, names]) => partOf(title, take(names)));
  const tags = Object.entries(PUZZLE_NAMES).filter(([tag]) => !form.hosted || TAGS[tag].kind === 'puzzle');
  return html`<section class="fields">
      <h2 id="kind">Puzzle</h2>
      <div id="puzzles" class="segments" role="radiogroup" aria-labelledby="kind">
        ${segments('tag', Object.fromEntries(tags), draft.tag, (tag) => draft.chooseTag(tag))}
      </div>
    </section>
    ${draft.has('image') ? (pictures ?? pictureForm(form)) : nothing}
    <section class="fields">
      <h2>Settings</h2>
      ${inputs(form, first)}
      <div>
        ${plays ? part(form, 'Buttons and counters', ['controls'], checklist(form)) : nothing} ${parts}
        ${partOf('More options', [...left.values()])}
      </div>
    </section>`;
}
