import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { renderQrCode } from '../../../src/shell/ui/qr-code.js';
import type { EditorItem } from '../../shared/types.js';
import { call } from './api.js';
import { askFor, confirmed } from './dialogs.js';
import { button, copyField, menu } from './parts.js';
import { formatDateTime } from './format.js';
import { Remote, type Screen, action } from './screen.js';

interface Secret {
  readonly name: string;
  readonly link?: string;
  readonly key?: string;
}

function renderSecret({ name, link, key }: Secret): unknown {
  if (key)
    return html`<section class="card">
      ${copyField(`Key for ${name}`, key, 'It is shown only now. A script sends it as Authorization: Bearer KEY.')}
    </section>`;
  return html`<section class="card share">
    ${copyField(`Sign-in link for ${name}`, link!, 'Send it yourself, or scan it with a phone. It works once, and for a day.')}
    <div class="code">${guard([link], () => renderQrCode(link!, 'QR code of the sign-in link'))}</div>
  </section>`;
}

export function editorsScreen(ownId: string): Screen {
  const editors = new Remote<EditorItem[]>('editors');
  let secret: Secret | undefined;
  const add = (kind: EditorItem['kind'], nameOf: () => Promise<string | undefined> | string) =>
    editors.mutation(async () => {
      const name = await nameOf();
      if (name !== undefined) secret = { name, ...(await call('POST', 'editors', { kind, name })) };
    });
  const signOut = action(async () => {
    await call('POST', 'sign-out');
    location.reload();
  });
  const renderLine = ({ id, kind, name, addedBy, addedAt, joined }: EditorItem): unknown => {
    const remove = editors.mutation(async () => {
      if (
        !(await confirmed(
          `Remove ${name}?`,
          kind === 'key'
            ? 'The key stops working at once.'
            : 'They are signed out at once, and the links that they have made stop working. Keys go on until you remove them too.',
          'Remove',
        ))
      )
        return;
      await call('DELETE', `editors/${id}`);
      secret = undefined;
    });
    const status = id === ownId ? 'You' : kind === 'key' ? 'Key' : !joined && 'Invited';
    return html`<li>
      <span class="grow"
        ><bdi>${name}</bdi> ${status ? html`<span class="status">${status}</span>` : nothing}<small
          >Added ${formatDateTime(addedAt)}${addedBy && ` by ${addedBy}`}</small
        ></span
      >
      ${menu(name, { 'New sign-in link, for another device': kind === 'editor' && add('editor', () => name), Remove: id !== ownId && remove, 'Sign out': id === ownId && signOut })}
    </li>`;
  };
  return () =>
    html`<div class="title">
        <h1>Editors</h1>
        <p class="buttons">
          ${button(
            'Invite an editor',
            add('editor', () => askFor('Their name', '', 'Make the link')),
            'primary',
          )}
          ${button(
            'Make a key for a script',
            add('key', () => askFor('What it is for', '', 'Make the key')),
          )}
        </p>
      </div>
      <p class="note">Every editor can do everything here.</p>
      ${secret ? renderSecret(secret) : nothing}
      ${editors.render(
        (lines) =>
          html`<ul class="lines">
            ${lines.map(renderLine)}
          </ul>`,
      )}`;
}
