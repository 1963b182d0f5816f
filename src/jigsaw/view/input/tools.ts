import { css, html, nothing } from 'lit';
import { messageOf } from '../../../core/errors.js';
import { loadChunk } from '../../../core/chunks.js';
import { createCanvas } from '../../../shell/stage/canvas.js';
import type { Control } from '../../../shell/ui/button.js';
import { isLidOffered, isLidOpen } from '../state/lid-rules.js';
import type { InputNeeds } from './needs.js';

const MOST_IN_STRIP = 6;
const BUTTON_SIDE = 44;
/** On a stage narrower than this, a button's words stand under its icon. In a tag lower than this, the strip stands aside. */
const [NARROW, LOW] = [700, 440];
/** The pixels that a button takes along the strip: so many for each letter, and so many more. */
const LENGTHS = { wide: [7.5, 48], narrow: [5.8, 10], aside: [4, 0] };
const ZOOM_STEP = 1.5;
const LENS = 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M8 10.5h5';

const ICONS = {
  lid: 'M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 5M16 9h.01',
  zoomIn: `${LENS}M10.5 8v5`,
  zoomOut: LENS,
  fit: 'M3 8V5h3M18 5h3v3M21 16v3h-3M6 19H3v-3M8 9.5h8v5H8z',
  rotate: 'M4 12h8v8H4zM9 5h4a5 5 0 0 1 5 5v4m-3-3 3 3 3-3',
  select: 'M4 7V4h3M11 4h2M17 4h3v3M4 11v2M4 17v3h3M12 12l9 3.5-4 1.5-1.5 4z',
  arrange: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  edges: 'M4 4h16v16H4zM9 9h6v6H9zM12 4v5M12 15v5M4 12h5M15 12h5',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11h.01M14.5 11h.01',
  download: 'M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4',
};

export const toolStyles = css`
  .tools {
    display: flex;
    justify-content: center;
    gap: 2px;
    margin: 6px -4px -3px;
  }
  .tools button {
    gap: 6px;
    padding: 0 10px;
    font-size: 14px;
  }
  .tools button:where(:not([aria-pressed='true'])) {
    background: none;
  }
  .tools:not(.wide) button {
    flex: 0 1 auto;
    flex-direction: column;
    gap: 1px;
    padding: 0 5px;
    font-size: 11px;
    line-height: 1.1;
    hyphens: auto;
  }
  .tools.aside {
    position: absolute;
    inset-block: 52px 8px;
    flex-direction: column;
    width: 68px;
    margin-block: 0;
  }
  .tools.aside button {
    padding: 0;
    overflow-wrap: anywhere;
  }
  .frame:not(.covered) .layout:has(.aside) .middle {
    margin-inline-start: 68px;
  }
`;

/** Everybody knows the lens with its sign. */
const isBare = ({ icon }: Control): boolean => icon!.startsWith(LENS);

/** A canvas that holds a picture from another origin, without CORS, can't be saved. Nor can anything from some iframes. */
function canSave(bitmap?: HTMLCanvasElement): boolean {
  const context = createCanvas(1, 1);
  try {
    if (bitmap) context.drawImage(bitmap, 0, 0);
    context.getImageData(0, 0, 1, 1);
  } catch {
    return false;
  }
  return /allow-downloads/.test(frameElement?.getAttribute('sandbox') ?? 'allow-downloads');
}

/** The table's own buttons: a few in a strip by the board, and the rest in the toolbar's menu. */
export class Tools {
  #aside = false;
  #canSave?: boolean;
  #failure = '';

  constructor(private readonly needs: InputNeeds) {}

  /** Those that stand in the strip. */
  get inStrip(): Control[] {
    const { stage, values } = this.needs.host;
    const [perLetter, padding] = LENGTHS[this.#form];
    let room = (this.#aside ? stage.height : stage.width) + 8;
    // Estimated and not measured, so that the strip needs no second layout.
    const lengthOf = (tool: Control): number => (isBare(tool) ? 0 : tool.label!.length * perLetter + padding);
    const fits = (tool: Control): boolean => (room -= Math.max(BUTTON_SIDE, lengthOf(tool)) + 2) >= 0;
    return values.toolbar ? this.#all.slice(0, MOST_IN_STRIP).filter(fits) : [];
  }

  get overflow(): Control[] {
    return this.#all.slice(this.inStrip.length);
  }

  get #form(): keyof typeof LENGTHS {
    return this.#aside ? 'aside' : this.needs.host.stage.width >= NARROW ? 'wide' : 'narrow';
  }

  /** Those on offer, the most needed first. */
  get #all(): Control[] {
    const { host, camera, interaction, actions, table } = this.needs;
    const { values, match, playable } = host;
    const { subject, selecting } = interaction;
    const tool = (id: keyof typeof ICONS, key: string | undefined, run: () => unknown, more?: Partial<Control>) => ({
      name: id,
      label: host.text(id),
      icon: ICONS[id],
      key,
      run,
      disabled: !playable,
      ...more,
    });
    const zoom = (able: boolean) => ({ name: 'zoom', disabled: !able || !(playable || match.ending) });
    const zooms = [
      tool('zoomOut', '-', () => camera.zoomBy(1 / ZOOM_STEP), zoom(camera.canZoomOut)),
      tool('zoomIn', '+', () => camera.zoomBy(ZOOM_STEP), zoom(camera.canZoomIn)),
      tool('fit', '0', () => camera.fit(), zoom(true)),
    ];
    const toggleSelecting = (): void => {
      interaction.selecting = !selecting;
      if (selecting) actions.select([]);
    };
    const select = tool('select', undefined, toggleSelecting, { pressed: selecting });
    const lidOpen = isLidOpen(host);
    const tools = match.completed
      ? [
          host.offers('download') &&
            (this.#canSave ??= canSave(host.picture?.bitmap)) &&
            tool('download', undefined, () => this.#download(), { disabled: false }),
          ...zooms,
        ]
      : [
          isLidOffered(host) && tool('lid', 'L', () => host.choose('thumbnail', !lidOpen), { pressed: lidOpen }),
          // A mode that is on stays in sight.
          selecting && select,
          match.deal.options.rotation &&
            tool('rotate', 'R', () => actions.turn(), {
              disabled: !playable || subject === undefined || table.isLocked(subject),
            }),
          tool('edges', 'E', () => host.choose('edgesOnly', !values.edgesOnly), { pressed: values.edgesOnly }),
          ...zooms,
          tool('arrange', 'A', () => host.play({ arrange: true })),
          tool('ghost', 'G', () => host.choose('ghost', !values.ghost), { pressed: values.ghost }),
          !selecting && select,
        ];
    return tools.filter((one) => !!one).filter(({ name }) => host.offers(name));
  }

  /** Decides where the strip stands. It goes by the whole tag, as the stage's size depends on the strip. */
  measure(): void {
    const { clientWidth, clientHeight } = this.needs.host.element.shadowRoot!.querySelector('.frame')!;
    this.#aside = clientHeight < LOW && clientWidth > clientHeight * 1.4;
  }

  /** Runs the tool that has this key. Returns whether there is one. */
  shortcut(key: string, repeat: boolean): boolean {
    const { interaction, actions, host } = this.needs;
    const tool = this.#all.find((one) => one.key === (key === '=' ? '+' : key));
    if (!tool || (repeat && tool.name !== 'zoom')) return !!tool;
    if (key === 'R' && host.playable && !interaction.held && !interaction.selection.size)
      actions.turn(interaction.hovered);
    else if (!tool.disabled) tool.run();
    return true;
  }

  render(): unknown {
    const { host } = this.needs;
    const tools = this.inStrip;
    if (!tools.length) return nothing;
    return html`<div class="tools ${this.#form}" part="toolbar tools">
        ${tools.map((tool) => host.button(tool, !isBare(tool)))}
      </div>
      ${this.#failure ? html`<p role="alert">${this.#failure}</p>` : nothing}`;
  }

  async #download(): Promise<void> {
    const { host } = this.needs;
    try {
      const { downloadPicture } = await loadChunk('the download', () => import('../extras/download.js'));
      await downloadPicture(host);
      this.#failure = '';
    } catch (error) {
      this.#failure = messageOf(error);
    }
    host.refresh();
  }
}
