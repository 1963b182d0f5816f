import { html, nothing } from 'lit';
import { InputError, problemOf } from '../../core/errors.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { rule, setting } from '../../core/settings.js';
import { readSwitch, readText } from '../../core/values.js';
import type { Runtime } from '../runtime.js';
import { createCanvas } from '../stage/canvas.js';
import type { Control } from '../ui/controls.js';
import { type Picture, type PictureSource, decodePicture } from './decode.js';

const PREVIEW_ICON = 'M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0';
const IMAGE_ICON =
  'M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3 17l5-5 4 4 3-3 6 5M15.5 8.5h.01';

function readPicture(value: unknown): PictureSource {
  if (typeof value === 'string' || value instanceof URL) return readText(value);
  const kinds = [Blob, HTMLImageElement, HTMLCanvasElement, ImageBitmap, globalThis.OffscreenCanvas];
  if (kinds.some((kind) => kind && value instanceof kind)) return value as PictureSource;
  throw new InputError('Give a URL, a Blob, an image or a canvas.');
}

/** To spread into the attributes of a puzzle that shows a picture. */
export const PICTURE_ATTRIBUTES = {
  image: rule(readPicture),
  alt: setting(readText),
  thumbnail: setting(readSwitch, false),
};

const THUMBNAIL_SIDE = 256;
const PREVIEW_SIDE = 1200;

/** Everything about pictures that is not the board: a child `<img>`, the player's own file, the preview and the thumbnail. */
export class Pictures<T extends PuzzleTypes> {
  previewing = false;
  readonly #runtime: Runtime<T>;
  readonly #copies = new Map<number, { key: unknown[]; canvas: HTMLCanvasElement }>();
  #choosing?: AbortController;

  constructor(runtime: Runtime<T>) {
    this.#runtime = runtime;
  }

  connect(signal: AbortSignal): void {
    const { element } = this.#runtime;
    const children = new MutationObserver(() => this.#readChild());
    children.observe(element, { childList: true, subtree: true, attributeFilter: ['src', 'data-src', 'alt'] });
    signal.addEventListener('abort', () => {
      children.disconnect();
      this.#copies.clear();
    });
    this.#readChild();

    const take = (event: Event, data: DataTransfer | null): void => {
      if (!this.#takesFiles || !data?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type !== 'dragover') void this.#choose(data.files[0]);
    };
    for (const type of ['dragover', 'drop'] as const)
      element.addEventListener(type, (event) => take(event, event.dataTransfer), { signal });
    // A paste goes to the selection or the body, not to whatever has the focus.
    document.addEventListener(
      'paste',
      (event) => element.matches(':focus-within') && take(event, event.clipboardData),
      { signal },
    );
  }

  load(source: unknown, signal?: AbortSignal): Promise<Picture> {
    return decodePicture(source as PictureSource, this.#runtime.translator, signal);
  }

  preview(): void {
    const { match, covered, element } = this.#runtime;
    if (!match || match.ending || covered) return;
    this.previewing = true;
    match.setPaused(true);
    element.requestUpdate();
  }

  controls(): Control[] {
    const runtime = this.#runtime;
    const toggle = (): void => (this.previewing ? runtime.resume() : this.preview());
    const disabled = !!runtime.match?.ending || runtime.covered;
    return [
      { name: 'preview', icon: PREVIEW_ICON, key: 'V', pressed: this.previewing, disabled, run: toggle },
      { name: 'image', icon: IMAGE_ICON, run: () => runtime.find('.picker').click() },
    ];
  }

  /** The goal in grey, while it is being previewed. */
  renderPreview(): unknown {
    return this.previewing
      ? html`<div class="preview" part="preview" role="img" aria-label=${this.#label}>${this.#copy(PREVIEW_SIDE)}</div>`
      : nothing;
  }

  renderThumbnail(): unknown {
    const { values, match, boardHidden } = this.#runtime;
    if (!values.thumbnail || !match) return nothing;
    return html`<div class="thumbnail" part="thumbnail" role="img" aria-label=${this.#label}>
      ${boardHidden ? nothing : this.#copy(THUMBNAIL_SIDE)}
    </div>`;
  }

  renderPicker(): unknown {
    const picked = ({ target }: Event): void => {
      const picker = target as HTMLInputElement;
      void this.#choose(picker.files?.[0]);
      picker.value = '';
    };
    return this.#takesFiles
      ? html`<input class="picker" type="file" accept="image/*" hidden @change=${picked} />`
      : nothing;
  }

  get #label(): string {
    return this.#runtime.alt ?? this.#runtime.text('preview');
  }

  get #takesFiles(): boolean {
    return this.#runtime.offers('image') && !this.#runtime.form.disabled;
  }

  #copy(side: number): HTMLCanvasElement | undefined {
    const { surface, session, values } = this.#runtime;
    const key = [surface?.view, surface?.theme.revision, values];
    const kept = this.#copies.get(side);
    if (kept?.key.every((part, index) => part === key[index])) return kept.canvas;
    const goal = surface?.view?.goal?.() ?? session.picture?.bitmap;
    if (!goal) return undefined;
    const scale = side / Math.max(goal.width, goal.height);
    const context = createCanvas(goal.width * scale, goal.height * scale);
    context.drawImage(goal, 0, 0, context.canvas.width, context.canvas.height);
    this.#copies.set(side, { key, canvas: context.canvas });
    return context.canvas;
  }

  #readChild(): void {
    const runtime = this.#runtime;
    const slotted = [...runtime.element.querySelectorAll(':scope > [slot]')];
    const image = [...runtime.element.querySelectorAll('img')].find(
      (one) => !slotted.some((part) => part.contains(one)),
    );
    // Lazy-loading plugins move the address aside, and would never put it back for a child that is not shown.
    runtime.imply('image', image?.dataset.src || image?.src || image?.currentSrc);
    runtime.imply('alt', image?.alt);
  }

  async #choose(file?: File): Promise<void> {
    if (!file) return;
    const runtime = this.#runtime;
    this.#choosing?.abort();
    const { signal } = (this.#choosing = new AbortController());
    const loading = this.load(file, signal).then(
      (picture) =>
        signal.aborted || runtime.panels.confirm('image', () => runtime.session.newGame('player', { picture })),
      (error: unknown) => signal.aborted || runtime.failed(problemOf(error, 'image'), true),
    );
    runtime.waitFor(loading);
    await loading;
  }
}
