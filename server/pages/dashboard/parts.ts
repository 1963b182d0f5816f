// Small pieces that several screens have.
import { html, nothing } from 'lit';
import { PAGE_SIZE } from '../../shared/types.js';
import { apiUrl } from './api.js';
import { notify } from './dialogs.js';
import { action } from './screen.js';

type Listener = (event: Event) => unknown;

export const button = (label: string, click: Listener, kind = ''): unknown =>
  html`<button type="button" class="button ${kind}" @click=${click}>${label}</button>`;
export const download = (label: string, path: string): unknown =>
  html`<a class="button" href=${apiUrl(path)} download>${label}</a>`;
export const empty = (words: string): unknown => html`<p class="empty">${words}</p>`;
export const nameOr = (name: string, fallback: string): unknown =>
  name ? html`<bdi>${name}</bdi>` : html`<i>${fallback}</i>`;

/** The less usual things to do to one line of a list. */
export function menu(about: string, items: Record<string, Listener | false>): unknown {
  const close = ({ currentTarget }: Event): unknown =>
    (currentTarget as Element).closest('details')!.removeAttribute('open');
  return html`<details class="menu" name="menu">
    <summary aria-label="Actions for ${about}">⋯</summary>
    <div @click=${close}>
      ${Object.entries(items).map(([label, click]) => (click ? html`<button type="button" @click=${click}>${label}</button>` : nothing))}
    </div>
  </details>`;
}

export function copyField(label: string, text: string, help = ''): unknown {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    (currentTarget as Element).parentElement!.querySelector('input')!.select();
    // A page on plain http has no clipboard.
    notify(
      await Promise.resolve()
        .then(() => navigator.clipboard.writeText(text))
        .then(
          () => 'Copied.',
          () => 'It is selected, for you to copy.',
        ),
    );
  };
  return html`<div class="field">
    <div class="copy-field">
      <label>${label}<input readonly .value=${text} /></label>${button('Copy', action(copy))}
    </div>
    <small>${help}</small>
  </div>`;
}

/** Buttons for a list that comes a hundred lines at a time. */
export function pager(list: { path: string; value?: readonly unknown[]; reload(): unknown }): unknown {
  const url = new URL(list.path, location.href);
  const offset = Number(url.searchParams.get('offset'));
  const goTo = (next: number) => (): unknown => {
    url.searchParams.set('offset', String(next));
    list.path = list.path.split('?')[0] + url.search;
    return list.reload();
  };
  return html`<p class="buttons">
    ${offset ? button('Previous', goTo(offset - PAGE_SIZE)) : nothing}${list.value?.length === PAGE_SIZE ? button('Next', goTo(offset + PAGE_SIZE)) : nothing}
  </p>`;
}
