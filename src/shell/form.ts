import type { PuzzleTypes } from '../core/puzzle.js';
import { toRecord } from '../core/record.js';
import type { Runtime } from './runtime.js';

/** The tag as a form field. */
export class FormField<T extends PuzzleTypes> {
  /** By its own attribute or a fieldset's. */
  disabled = false;
  readonly internals: ElementInternals;
  readonly #runtime: Runtime<T>;
  #complaint = '';

  constructor(runtime: Runtime<T>) {
    this.#runtime = runtime;
    this.internals = runtime.element.attachInternals();
  }

  get value(): string {
    const { match } = this.#runtime;
    return match ? JSON.stringify(toRecord(match)) : '';
  }

  /** The value is added as the form is read. Setting it at every move would make a long game slow. */
  readonly #addValue = ({ formData }: FormDataEvent): void => {
    const name = this.#runtime.element.getAttribute('name');
    if (name && !this.disabled) formData.append(name, this.value);
  };

  #form: HTMLFormElement | null = null;

  join(form: HTMLFormElement | null): void {
    // Capturing, so that the page's own listeners find the value there.
    this.#form?.removeEventListener('formdata', this.#addValue, true);
    (this.#form = form)?.addEventListener('formdata', this.#addValue, true);
  }

  validate(): void {
    const { element, match, text } = this.#runtime;
    const complaint = element.hasAttribute('required') && !match?.completed ? text('required') : '';
    const board = this.#runtime.find('.board') as HTMLElement | null;
    if (complaint || this.#complaint)
      this.internals.setValidity({ valueMissing: !!complaint }, complaint, board ?? undefined);
    this.#complaint = complaint;
  }
}
