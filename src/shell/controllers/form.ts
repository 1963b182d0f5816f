import type { PuzzleTypes } from '../../core/puzzle.js';
import { freshText } from '../../core/random.js';
import { toRecord } from '../../core/record.js';
import type { Host, Shadow } from '../host.js';
import type { Translator } from '../text/translator.js';
import type { PlayState } from './play-state.js';

interface Needs<T extends PuzzleTypes> {
  readonly internals: ElementInternals;
  readonly state: Pick<PlayState<T>, 'match'>;
  readonly shadow: Pick<Shadow, 'find'>;
  readonly text: Translator['text'];
}

/** Safari has `ElementInternals` only from 16.4 on. Before that, an `<input>` that is no part of the form stands in. */
export function internalsOf(host: Host, waitFor: (work: Promise<unknown>) => void): ElementInternals {
  if (host.attachInternals) return host.attachInternals();
  const field = document.createElement('input');
  // Without that script the game is only no part of its form.
  waitFor(import('./form-stand-in.js').then(({ standIn }) => standIn(host, field), console.error));
  return Object.assign(field, {
    setFormValue() {},
    setValidity(_: unknown, complaint: string) {
      field.required = !!complaint;
      field.setCustomValidity(complaint);
    },
  }) as unknown as ElementInternals;
}

/** The tag as a form field. */
export class FormField<T extends PuzzleTypes> {
  #form: HTMLFormElement | null = null;
  #complaint = '';
  /** What the form holds for this field until it is read. */
  readonly #standIn = freshText();

  constructor(
    private readonly host: HTMLElement,
    private readonly needs: Needs<T>,
  ) {}

  get internals(): ElementInternals {
    return this.needs.internals;
  }

  get value(): string {
    const { match } = this.needs.state;
    return match ? JSON.stringify(toRecord(match)) : '';
  }

  join(form: HTMLFormElement | null): void {
    // Capturing, so that the page's own listeners find the value there.
    this.#form?.removeEventListener('formdata', this.#addValue, true);
    this.#form = form;
    this.internals.setFormValue(this.#standIn);
    form?.addEventListener('formdata', this.#addValue, true);
  }

  validate(): void {
    const { state, shadow, text } = this.needs;
    const complaint = this.host.hasAttribute('required') && !state.match?.completed ? text('required') : '';
    if (complaint || this.#complaint)
      this.internals.setValidity({ valueMissing: !!complaint }, complaint, shadow.find('.board') ?? undefined);
    this.#complaint = complaint;
  }

  /** The value is put in as the form is read. Setting it at every move would make a long game slow. */
  readonly #addValue = ({ formData }: FormDataEvent): void => {
    const entries = [...formData];
    if (!entries.some(([, value]) => value === this.#standIn)) return;
    // An entry can be changed in its place only where no other has its name.
    for (const [name] of entries) formData.delete(name);
    for (const [name, value] of entries) formData.append(name, value === this.#standIn ? this.value : value);
  };
}
