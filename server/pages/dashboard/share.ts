import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { renderSVG } from 'uqr';
import { renderQrCode } from '../../../src/shell/ui/qr-code.js';
import { saveFile } from '../../../src/shell/ui/save-file.js';
import { TAGS } from '../../../src/tags.js';
import { iframeOf } from '../../shared/iframe.js';
import { OPENS_MANUALLY, type StoredPuzzle } from '../../shared/types.js';
import { call } from './api.js';
import { confirmed, notify } from './dialogs.js';
import { forgetEditor } from './open-editors.js';
import { button, copyField, download } from './parts.js';
import { formatDateTime, count } from './format.js';
import { type Remote, type Screen, action } from './screen.js';

function renderCodes({ slug, reward }: StoredPuzzle): unknown {
  if (!reward?.codes?.length) return nothing;
  return html`<section class="card">
    <h2>${count(reward.left, 'code')} left</h2>
    <p>${reward.given.toLocaleString('en')} of ${reward.codes.length.toLocaleString('en')} have gone to winners.</p>
    <p class="buttons">${download('Download the codes', `puzzles/${slug}/codes.csv`)}</p>
  </section>`;
}

export function shareScreen(puzzle: Remote<StoredPuzzle>): Screen {
  const setPublished = (published: boolean) =>
    puzzle.mutation(async () => {
      const latest = await call<StoredPuzzle>('GET', puzzle.path);
      await call('PUT', puzzle.path, { ...latest, published }, { 'if-match': `"${latest.revision}"` });
    });
  const start = puzzle.mutation(() => call('POST', `${puzzle.path}/race`, { action: 'start' }));
  const remove = action(async () => {
    const detail =
      "Its link and embeds stop working. Its rankings, rooms, counts and codes go with it. That can't be undone.";
    if (!(await confirmed('Delete this puzzle?', detail, 'Delete'))) return;
    await call('DELETE', puzzle.path);
    forgetEditor(puzzle.value!.slug);
    notify('Deleted.');
    location.replace('#/');
  });
  return () => {
    const stored = puzzle.value!;
    const { url, slug, tag, attributes, published, editedBy, editedAt } = stored;
    const saveCode = (): void =>
      saveFile(new Blob([renderSVG(url, { border: 2 })], { type: 'image/svg+xml' }), `${slug}-qr.svg`);
    return html`${published ? nothing : html`<p class="caution">Nobody can open it until you publish it again. Its scores and counts are kept.</p>`}
      <div class="share">
        <section class="fields">
          ${copyField('Link', url, 'Send it, post it, or paste it into WordPress.')}
          ${copyField('One line for your site', `<script src="${url}/embed.js" async></script>`, 'The puzzle appears where you paste it. Your later edits reach it.')}
          ${copyField('iframe', iframeOf(`${url}?frame`, tag, attributes.heading ?? TAGS[tag].title).html, 'For site builders that allow no scripts.')}
          <p class="buttons">
            ${stored.opens === OPENS_MANUALLY ? button('Start it now', start) : nothing}
            <a class="button primary" href=${url} target="_blank">Open the puzzle</a>
            <a class="button" href="${url}/live" target="_blank">Open for a projector</a>
          </p>
          ${renderCodes(stored)}
        </section>
        <section class="card code">
          ${guard([url], () => renderQrCode(url, 'QR code of the link'))}${button('Download the QR code', saveCode)}
        </section>
      </div>
      <div class="title footer">
        <small>Last saved by <bdi>${editedBy}</bdi>, ${formatDateTime(editedAt)}</small>
        <p class="buttons">
          ${published ? button('Unpublish', setPublished(false)) : button('Publish again', setPublished(true), 'primary')}${button('Delete', remove, 'danger')}
        </p>
      </div>`;
  };
}
