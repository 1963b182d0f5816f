import { html, nothing, render } from 'lit';
import { isComposing } from '../../../src/shell/input/keys.js';

const NOTICE_MS = 4000;

/** A failure stays until it is closed. */
export function notify(text: string, failed = false): void {
  const notice = document.createElement('p');
  notice.className = failed ? 'fault' : 'done';
  render(
    html`<span>${text}</span
      >${failed ? html`<button type="button" class="link" @click=${() => notice.remove()}>Close</button>` : nothing}`,
    notice,
  );
  document.querySelector('#notices')!.append(notice);
  if (!failed) setTimeout(() => notice.remove(), NOTICE_MS);
}

/** Resolves to the dialog if the editor has pressed `verb`. */
function show(content: unknown, verb: string, kind: string): Promise<HTMLDialogElement | undefined> {
  const dialog = document.createElement('dialog');
  const enter = (event: KeyboardEvent): unknown =>
    event.key === 'Enter' &&
    !isComposing(event) &&
    event.target instanceof HTMLInputElement &&
    setTimeout(() => dialog.close(verb));
  render(
    html`<div @keydown=${enter}>${content}</div>
      <div class="buttons">
        <button type="button" class="button" @click=${() => dialog.close()}>Cancel</button>
        <button type="button" class="button ${kind}" @click=${() => dialog.close(verb)}>${verb}</button>
      </div>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue ? dialog : undefined);
    }),
  );
}

export const confirmed = async (question: string, detail: string, verb: string): Promise<boolean> =>
  !!(await show(
    html`<h2>${question}</h2>
      <p>${detail}</p>`,
    verb,
    'danger',
  ));

export async function askFor(label: string, value: string, verb: string): Promise<string | undefined> {
  const dialog = await show(
    html`<label class="field">${label}<input maxlength="60" .value=${value} /></label>`,
    verb,
    'primary',
  );
  return dialog?.querySelector('input')!.value;
}

export const confirmAddress = (): Promise<boolean> =>
  confirmed(
    'Remove everything from that address?',
    'Its scores on this site go, with the rankings and rooms that only it has used. A whole school or office may share one address.',
    'Remove it all',
  );

export const confirmPlayersAtAddress = (more: string): Promise<boolean> =>
  confirmed('Remove everyone from that address?', `A whole class may share one. ${more}`, 'Remove them');
