import type { PuzzleTypes } from '../../core/puzzle.js';
import { toRecord } from '../../core/record.js';
import type { Shadow } from '../host.js';
import type { Translator } from '../text/translator.js';
import type { PlayState } from './play-state.js';

interface Needs<T extends PuzzleTypes> {
  readonly internals: ElementInternals;
  readonly state: Pick<PlayState<T>, 'match' | 'disabled'>;
  readonly shadow: Pick<Shadow, 'find'>;
  readonly text: Translator['text'];
}

/** The tag as a form field. */
export class FormField<T extends PuzzleTypes> {
  #form: HTMLFormElement | null = null;
  #complaint = '';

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
    form?.addEventListener('formdata', this.#addValue, true);
  }

  validate(): void {
    const { state, shadow, text } = this.needs;
    const complaint = this.host.hasAttribute('required') && !state.match?.completed ? text('required') : '';
    if (complaint || this.#complaint)
      this.internals.setValidity({ valueMissing: !!complaint }, complaint, shadow.find('.board') ?? undefined);
    this.#complaint = complaint;
  }

  /** The value is added as the form is read. Setting it at every move would make a long game slow. */
  readonly #addValue = ({ formData }: FormDataEvent): void => {
    const name = this.host.getAttribute('name');
    if (name && !this.needs.state.disabled) formData.append(name, this.value);
  };
}
