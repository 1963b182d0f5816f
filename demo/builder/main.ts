// The builder: a form whose fields come from the manifest, a preview, and the ways to take the puzzle away.
import { html, render } from 'lit';
import { type Manifest, fieldsByTag } from '../../src/embed/fields.js';
import { STANDALONE_TAGS } from '../../src/tags.js';
import { addressStore } from './address-store.js';
import { byId } from './by-id.js';
import { laterStartOf } from './design.js';
import { Draft } from './draft.js';
import { logEvents } from './event-log.js';
import type { Fault } from './faults.js';
import { settingsForm, starts } from './form.js';
import { ExportPanel } from './export-panel.js';
import { OwnFiles } from './own-files.js';
import { fetchOurs } from './packing.js';
import { Preview, TYPING_PAUSE_MS } from './preview.js';

function start(manifest: Manifest): void {
  const files: OwnFiles = new OwnFiles(
    () => preview.forget(),
    () => draft.folder,
  );
  const draft = new Draft(fieldsByTag(manifest), addressStore, changed);
  const preview = new Preview(byId('preview'), files, show);
  const exportPanel = new ExportPanel({ draft, files, check, describe });
  let debounceTimer: number | undefined;

  function describe({ field, message }: Fault): string {
    const label = field === 'image' ? undefined : draft.fields.find(({ name }) => name === field)?.label;
    return label ? `${label}: ${message}` : message;
  }

  function show(): void {
    const { faults } = preview;
    const { attributes } = draft.design;
    const form = { draft, files, faults };
    render([starts(form), settingsForm(form)], byId('choices'));
    byId('day').parentElement!.hidden = !draft.isDaily;
    render(
      faults.slice(0, 1).map((fault) => html`<p class="fault">${describe(fault)}</p>`),
      byId('problem'),
    );
    byId('alone').hidden = !attributes.server;
    exportPanel.show(faults);
  }

  function update(): void {
    clearTimeout(debounceTimer);
    draft.save();
    const day = (byId('day') as HTMLInputElement).value || laterStartOf(draft.design);
    preview.show(draft.design, draft.isDaily ? day : undefined);
    show();
  }

  function changed(typing: boolean): void {
    exportPanel.forgetOutcome();
    if (!typing) return update();
    clearTimeout(debounceTimer);
    debounceTimer = setTimeout(update, TYPING_PAUSE_MS);
    show();
  }

  async function check(): Promise<Fault[]> {
    // A file that was missing may have been uploaded since.
    if (preview.faults.length) preview.forget();
    update();
    await preview.settled;
    return preview.faults;
  }

  addEventListener('popstate', () => draft.reload());
  byId('day').onchange = update;
  byId('choices').onsubmit = (event) => event.preventDefault();
  byId('enlarge').onclick = () => {
    const large = byId('enlarge').getAttribute('aria-pressed') !== 'true';
    byId('enlarge').setAttribute('aria-pressed', String(large));
  };
  byId('to-take').onclick = () => {
    byId('enlarge').setAttribute('aria-pressed', 'false');
    byId('take').focus({ preventScroll: true });
    byId('take').scrollIntoView();
  };
  logEvents(byId('preview'), byId('events'));
  update();
}

// The form asks the tags which controls they have.
Promise.all([fetchOurs('custom-elements.json'), ...STANDALONE_TAGS.map((tag) => customElements.whenDefined(tag))]).then(
  ([text]) => start(JSON.parse(text) as Manifest),
  ({ message }: Error) => (byId('problem').textContent = message),
);
