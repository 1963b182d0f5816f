// The form's building blocks.
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { switchWord } from '../../src/core/attributes/values.js';
import { readColor } from '../../src/core/attributes/brand.js';
import { readAddresses } from '../../src/core/attributes/lists.js';
import { ADDRESS_LISTS } from '../../src/embed/addresses.js';
import { type Field, MULTILINE_FIELDS } from '../../src/embed/fields.js';
import { fileName, isOwn } from './addresses.js';
import type { Draft } from './draft.js';
import type { Fault } from './faults.js';
import type { Files } from './own-files.js';

/** What every part of the form works on. */
export interface Form {
  readonly draft: Draft;
  readonly files: Files;
  readonly faults: readonly Fault[];
  /** Whether the puzzle is for a server, which takes only uploaded pictures. */
  readonly hosted?: boolean;
}

const DAYS = ['date', 'since'];
const USUAL_COLORS: Record<string, string> = { 'accent-color': '#2456d6', 'background-color': '#f7f5f0' };
const UNSET: Record<string, string | undefined> = { lang: 'As my page is' };

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const faultNotes = ({ faults }: Form, field: string): TemplateResult[] =>
  faults.filter((fault) => fault.field === field).map(({ message }) => html`<p class="fault">${message}</p>`);

export function segments(
  name: string,
  labels: Readonly<Record<string, string>>,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult[] {
  return Object.entries(labels).map(
    ([value, label]) =>
      html`<label>
        <input
          type="radio"
          name=${name}
          value=${value}
          .checked=${live(value === chosen)}
          @change=${() => choose(value)}
        />${label}
      </label>`,
  );
}

interface Chooser {
  readonly id: string;
  readonly label: string;
  readonly accept?: string;
  readonly several?: boolean;
  readonly take: (addresses: string[]) => void;
}

export function fileButton({ files }: Form, { id, label, accept = 'image/*', several, take }: Chooser): TemplateResult {
  const chosen = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const adding = files.add([...input.files!]);
    // Or choosing the same file again would be no change.
    input.value = '';
    const addresses = await adding;
    if (addresses.length) take(addresses);
  };
  return html`<label class="button">
    ${label}<input id=${id} class="unseen" type="file" accept=${accept} ?multiple=${several} @change=${chosen} />
  </label>`;
}

function select({ draft }: Form, { name, choices, default: fallback }: Field): TemplateResult {
  const given = draft.get(name);
  const usual = choices!.find(({ value }) => value === fallback)?.label;
  const options = [
    ...(usual ? [] : [{ value: '', label: UNSET[name] ?? 'Automatic' }]),
    ...choices!,
    ...(given && !choices!.some(({ value }) => value === given) ? [{ value: given, label: given }] : []),
  ];
  const choose = (event: Event): void => draft.set({ [name]: valueOf(event) === fallback ? '' : valueOf(event) });
  const shown = given || (usual ? fallback : '');
  return html`<select id="field-${name}" name=${name} aria-describedby="help-${name}" @change=${choose}>
    ${options.map(({ value, label }) => html`<option value=${value} .selected=${live(value === shown)}>${label}</option>`)}
  </select>`;
}

function typedInput(form: Form, { name, default: fallback = '' }: Field): TemplateResult {
  const { draft, faults } = form;
  const [id, help, value] = [`field-${name}`, `help-${name}`, live(draft.get(name))];
  const invalid = faults.some(({ field }) => field === name);
  const type = (event: Event): void => draft.set({ [name]: valueOf(event) }, event.type === 'input');
  return MULTILINE_FIELDS.includes(name)
    ? html`<textarea
        id=${id}
        name=${name}
        rows=${name === 'alg' ? 4 : 2}
        spellcheck="false"
        autocapitalize="off"
        aria-describedby=${help}
        aria-invalid=${invalid}
        .value=${value}
        @input=${type}
        @change=${type}
      ></textarea>`
    : html`<input
        id=${id}
        name=${name}
        type=${DAYS.includes(name) ? 'date' : 'text'}
        placeholder=${fallback}
        autocomplete="off"
        aria-describedby=${help}
        aria-invalid=${invalid}
        .value=${value}
        @input=${type}
        @change=${type}
      />`;
}

function colorInput(form: Form, field: Field): TemplateResult {
  const { name, label } = field;
  const pick = (event: Event): void => form.draft.set({ [name]: valueOf(event) }, event.type === 'input');
  let color = USUAL_COLORS[name];
  try {
    color = readColor(form.draft.get(name));
  } catch {
    // The preview tells of a mistake.
  }
  return html`<div class="color">
    <input
      type="color"
      aria-label="Pick the ${label.toLowerCase()}"
      .value=${live(color)}
      @input=${pick}
      @change=${pick}
    />
    ${typedInput(form, field)}
  </div>`;
}

/** For a field whose value may be files from the author's computer. */
function addressInput(form: Form, field: Field): TemplateResult {
  const { draft } = form;
  const { name } = field;
  const several = ADDRESS_LISTS.includes(name);
  const addresses = several ? readAddresses(draft.get(name)) : [draft.get(name)];
  const take = (chosen: string[]): void => draft.set({ [name]: [...(several ? addresses : []), ...chosen].join('\n') });
  const remove = (index: number): void => draft.set({ [name]: addresses.filter((_, at) => at !== index).join('\n') });
  const row = (address: string, index: number): TemplateResult =>
    html`<li><span>${fileName(address)}</span>${removeButton(fileName(address), () => remove(index))}</li>`;
  return html`${
    addresses.some(isOwn)
      ? html`<ol class="files">
          ${addresses.map(row)}
        </ol>`
      : typedInput(form, field)
  }
  ${fileButton(form, {
    id: `file-${name}`,
    label: several ? 'Add files…' : 'Choose a file…',
    accept: name === 'music' ? 'audio/*' : undefined,
    several,
    take,
  })}`;
}

export const removeButton = (what: string, remove: () => void): TemplateResult =>
  html`<button type="button" class="remove" aria-label="Remove ${what}" @click=${remove}>Remove</button>`;

function checkbox({ draft }: Form, { name, label, help, default: fallback }: Field): TemplateResult {
  const tick = ({ target }: Event): void => {
    const value = (target as HTMLInputElement).checked ? 'on' : 'off';
    draft.set({ [name]: value === fallback ? '' : value });
  };
  const checked = switchWord(draft.get(name) || fallback) !== false;
  return html`<label class="tick">
    <input type="checkbox" name=${name} .checked=${live(checked)} @change=${tick} />
    <span>${label}${help ? html`<small>${help}</small>` : nothing}</span>
  </label>`;
}

export function fieldInput(form: Form, field: Field): TemplateResult {
  const { name, label, help, choices } = field;
  if (choices?.[0].value === 'on' && field.default)
    return html`<div>${checkbox(form, field)}${faultNotes(form, name)}</div>`;
  const takesFiles = name === 'logo' || (name === 'music' && !form.hosted) || ADDRESS_LISTS.includes(name);
  const input = choices ? select : takesFiles ? addressInput : name.endsWith('-color') ? colorInput : typedInput;
  return html`<div class="field">
    <label for="field-${name}">${label}</label>
    ${input(form, field)}
    <div id="help-${name}">${faultNotes(form, name)}<small>${help}</small></div>
  </div>`;
}
