import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../../demo/builder/inputs.js';
import { action, update } from './screen.js';

interface TextField {
  readonly label: string;
  readonly value?: string;
  readonly set: (value: string) => unknown;
  readonly help?: unknown;
  readonly type?: string;
  /** Makes it a text area. */
  readonly rows?: number;
}

export function textField({ label, value = '', set, help, type = 'text', rows }: TextField): unknown {
  const input = (event: Event): void => {
    set(valueOf(event));
    update();
  };
  // A date is empty until all of it has been typed, and must not be written over meanwhile.
  const shown = type.startsWith('date') ? value : live(value);
  return html`<div class="field">
    <label
      >${label}${rows ? html`<textarea rows=${rows} .value=${shown} @input=${input}></textarea>` : html`<input type=${type} autocomplete="off" .value=${shown} @input=${input} />`}</label
    >
    <small>${help}</small>
  </div>`;
}

/** A half-typed date or number reads as an empty field. */
export function checkTyped(form: Element): void {
  const field = [...form.querySelectorAll('input')].find(({ validity }) => validity.badInput);
  if (!field) return;
  field.closest('details')?.setAttribute('open', '');
  field.focus();
  const advice = field.type === 'datetime-local' ? 'Give both a day and a time' : 'Complete it';
  throw new Error(`"${field.labels?.[0]?.textContent.trim()}" is only half filled in. ${advice}, or clear it.`);
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => unknown): unknown {
  const change = action(({ target }) => set((target as HTMLInputElement).checked));
  return html`<label class="tick"
    ><input type="checkbox" .checked=${live(checked)} @change=${change} /><span>${label}</span></label
  >`;
}
