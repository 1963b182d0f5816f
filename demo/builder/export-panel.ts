// The part of the page that hands the puzzle out: as code to paste, or as a download.
import { type TemplateResult, html, nothing, render } from 'lit';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../src/core/util/errors.js';
import { saveFile } from '../../src/shell/ui/save-file.js';
import { folderFault } from './addresses.js';
import { byId } from './by-id.js';
import { type Download, filesToUpload, scormPackage, wholePage } from './downloads.js';
import type { Draft } from './draft.js';
import type { Fault } from './faults.js';
import { segments, valueOf } from './inputs.js';
import type { OwnFiles } from './own-files.js';
import { EMBED_FORMATS } from './snippets.js';

interface Deps {
  readonly draft: Draft;
  readonly files: OwnFiles;
  /** Resolves to the faults of the design as it is now. */
  readonly check: () => Promise<Fault[]>;
  readonly describe: (fault: Fault) => string;
}

/** How the last press of a download's button went. */
interface Outcome {
  readonly button: string;
  readonly text: string;
  readonly failed?: boolean;
}

const LABELS = Object.fromEntries(Object.entries(EMBED_FORMATS).map(([way, { label }]) => [way, label]));

export class ExportPanel {
  #outcome?: Outcome;
  #faults: readonly Fault[] = [];

  constructor(private readonly deps: Deps) {}

  forgetOutcome(): void {
    this.#outcome = undefined;
  }

  show(faults = this.#faults): void {
    this.#faults = faults;
    const { draft, describe } = this.deps;
    const way = draft.oneOf('way', EMBED_FORMATS);
    const badFolder = way !== 'shortcode' && draft.folder && folderFault(draft.folder);
    const fatal = faults
      .filter(({ isTemporary }) => !isTemporary)
      .map(describe)
      .concat(badFolder || []);
    const { code = '', notes } = fatal.length
      ? { notes: fatal.map((fault) => `Mend this first. ${fault}`) }
      : EMBED_FORMATS[way].write(draft.design, draft.folder);
    if (code && draft.design.attributes.server)
      notes.push(
        `Whoever runs the puzzle server must allow ${way === 'iframe' ? "the folder's site" : 'your site'} on it.`,
      );
    const warnings = code ? faults.map((fault) => `Check this before you publish. ${describe(fault)}`) : [];

    const snippet = byId('snippet');
    snippet.parentElement!.hidden = !code;
    if (snippet.textContent !== code) {
      snippet.textContent = code;
      snippet.dispatchEvent(new Event('rewritten'));
    }
    render(this.#steps(way), byId('steps'));
    const note = (kind: string) => (text: string) => html`<p class=${kind}>${text}</p>`;
    render([...warnings.map(note('fault')), ...notes.map(note(code ? 'caution' : 'fault'))], byId('way-note'));
    render(this.#downloads(), byId('downloads'));
  }

  #steps(way: string): TemplateResult {
    const { draft, files } = this.deps;
    const type = (event: Event): void => draft.set({ folder: valueOf(event) });
    const plugin = html`<li>
      <a href="dist/puzzle-elements-wordpress.zip">Get the plugin</a>, and upload it under Plugins in WordPress. You
      need to do that only once.
    </li>`;
    const upload = html`<li>
        <p>Unpack the puzzle's files into a folder on your site.</p>
        ${this.#button('files-download', 'Get the files', () => filesToUpload(draft.design, files, draft.folder))}
      </li>
      <li>
        <label for="folder">Give that folder's web address.</label>
        <input
          id="folder"
          inputmode="url"
          spellcheck="false"
          autocapitalize="off"
          placeholder="https://example.org/puzzles/"
          .value=${live(draft.get('folder'))}
          @input=${type}
        />
      </li>`;
    return html`<div id="ways" class="segments" role="radiogroup" aria-label="Kind of code">
        ${segments('way', LABELS, way, (chosen) => draft.set({ way: chosen }))}
      </div>
      <p class="note">${EMBED_FORMATS[way].help}</p>
      <ol class="steps">
        ${way === 'shortcode' ? plugin : upload}
        <li>Paste this code where the puzzle should be.</li>
      </ol>`;
  }

  #downloads(): TemplateResult {
    const { draft, files } = this.deps;
    const [label, help] = draft.design.attributes.server
      ? ['Download the page as a zip', 'A whole page with its files, to put on your site.']
      : ['Download as one HTML file', 'Everything is inside. Send it to somebody, or open it with no internet.'];
    return html`<div class="card">
        <h3>A page of its own</h3>
        <p>${help}</p>
        ${this.#button('download', label, () => wholePage(draft.design, files))}
      </div>
      <div class="card">
        <h3>For a classroom</h3>
        <p>For Moodle and other platforms that take SCORM 1.2. It reports each learner's completion, score and time.</p>
        ${this.#button('scorm', 'Get the SCORM package', () => scormPackage(draft.design, files))}
      </div>`;
  }

  #button(id: string, label: string, make: () => Promise<Download>): TemplateResult {
    const outcome = this.#outcome?.button === id ? this.#outcome : undefined;
    const primary = id === (this.deps.draft.get('from') === 'classroom' ? 'scorm' : 'download');
    return html`<button
        id=${id}
        type="button"
        class="button ${primary ? 'primary' : ''}"
        @click=${() => this.#download(id, make)}
      >
        ${label}
      </button>
      <div id="${id}-note" role="status">
        ${outcome ? html`<p class=${outcome.failed ? 'fault' : 'note'}>${outcome.text}</p>` : nothing}
      </div>`;
  }

  async #download(button: string, make: () => Promise<Download>): Promise<void> {
    const tell = (text: string, failed?: boolean): void => {
      this.#outcome = { button, text, failed };
      this.show();
    };
    try {
      const checking = this.deps.check();
      tell('Packing…');
      // The files to upload may be just what a picture's address is waiting for.
      const fault = (await checking).find(({ isTemporary }) => !isTemporary || button !== 'files-download');
      if (fault) return tell(`It wouldn't play, so nothing was saved. ${this.deps.describe(fault)}`, true);
      const download = await make();
      saveFile(download.content, download.name);
      tell(`Saved as ${download.name}. ${download.note ?? ''}`);
    } catch (error) {
      tell(messageOf(error), true);
    }
  }
}
