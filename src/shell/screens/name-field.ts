import { html } from 'lit';
import { LONGEST_NAME } from '../../core/names.js';
import type { Translator } from '../text/translator.js';

/** A field for the player's name, and its button. `sign` is given a name that isn't blank. */
export function renderNameField(
  text: Translator['text'],
  sign: (name: string) => void,
  { label = 'save', name = '' } = {},
): unknown {
  // No <form> is submitted, as a sandboxed frame forbids that.
  const submit = (event: Event): void => {
    if (event instanceof KeyboardEvent && (event.key !== 'Enter' || event.isComposing)) return;
    event.preventDefault();
    const row = (event.currentTarget as HTMLElement).parentElement!;
    const field = row.querySelector('input')!;
    if (!field.value.trim()) return field.focus();
    // The field is about to go, and would take the focus with it.
    row.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    sign(field.value);
  };
  return html`<div class="name-field">
    <input
      maxlength=${LONGEST_NAME}
      value=${name}
      autocomplete="nickname"
      placeholder=${text('yourName')}
      aria-label=${text('yourName')}
      @keydown=${submit}
    />
    <button type="button" part="button" class="plain" @click=${submit}>${text(label)}</button>
  </div>`;
}
