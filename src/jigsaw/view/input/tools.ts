import { css, html, nothing } from 'lit';
import { messageOf } from '../../../core/errors.js';
import { fileName } from '../../../shell/pictures/decode.js';
import type { Control } from '../../../shell/ui/button.js';
import type { InputNeeds } from './needs.js';

const BUTTON_WIDTH = 44;
const ZOOM_STEP = 1.5;
const FORMATS = { png: 'PNG', jpg: 'JPEG', webp: 'WebP' };
const LENS = 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M8 10.5h5';

const ICONS = {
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
    margin: 4px -4px -4px;
  }
  .tools select {
    margin-inline: 8px 0;
    border-color: transparent;
    background-color: transparent;
    font-weight: 600;
  }
`;

/** The table's own buttons: a strip under the board, and the toolbar's menu for those that don't fit. */
export class Tools {
  #format: string;
  #failure = '';

  constructor(private readonly needs: InputNeeds) {
    const extension = /\.(jp|webp)[eg]*$/i.exec(fileName(needs.host.picture?.src ?? ''))?.[1].toLowerCase();
    this.#format = extension === 'jp' ? 'jpg' : (extension ?? 'png');
  }

  get #places(): number {
    const { stage, match } = this.needs.host;
    return Math.floor((stage.width + 8) / BUTTON_WIDTH) - (match.completed ? 2 : 0);
  }

  /** Those on offer, the most needed first. */
  get #all(): Control[] {
    const { host, camera, interaction, actions } = this.needs;
    const { values, match, playable } = host;
    const won = match.completed;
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
    const download = tool('download', undefined, () => this.#download(), { disabled: !won });
    const toggleSelecting = (): void => {
      interaction.selecting = !interaction.selecting;
      if (!interaction.selecting) actions.select([]);
    };
    const zooms = [
      tool('zoomOut', '-', () => camera.zoomBy(1 / ZOOM_STEP), zoom(camera.canZoomOut)),
      tool('zoomIn', '+', () => camera.zoomBy(ZOOM_STEP), zoom(camera.canZoomIn)),
      tool('fit', '0', () => camera.fit(), zoom(true)),
    ];
    const others = [
      match.deal.options.rotation &&
        tool('rotate', 'R', () => actions.turn(), { disabled: !playable || interaction.subject === undefined }),
      tool('ghost', 'G', () => host.choose('ghost', !values.ghost), { pressed: values.ghost }),
      tool('edges', 'E', () => host.choose('edgesOnly', !values.edgesOnly), { pressed: values.edgesOnly }),
      tool('select', undefined, toggleSelecting, { pressed: interaction.selecting }),
      tool('arrange', 'A', () => host.play({ arrange: true })),
    ];
    return [...zooms, ...(won ? [] : others), download].filter((one) => !!one).filter(({ name }) => host.offers(name));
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

  overflow(): Control[] {
    return this.#all.slice(this.#places).filter(({ name, disabled }) => name !== 'download' || !disabled);
  }

  render(): unknown {
    const { host } = this.needs;
    const tools = this.#all.slice(0, this.#places);
    if (!host.values.toolbar || !tools.length) return nothing;
    const choose = ({ target }: Event): void => void (this.#format = (target as HTMLSelectElement).value);
    const formats = Object.entries(FORMATS).map(
      ([value, name]) => html`<option value=${value} ?selected=${value === this.#format}>${name}</option>`,
    );
    const picker = html`<select aria-label=${host.text('format')} @change=${choose}>
      ${formats}
    </select>`;
    return html`<div class="tools" part="toolbar tools">
        ${tools.map((tool) => [tool.name === 'download' && !tool.disabled ? picker : nothing, host.button(tool)])}
      </div>
      ${this.#failure ? html`<p role="alert">${this.#failure}</p>` : nothing}`;
  }

  async #download(): Promise<void> {
    const { host } = this.needs;
    const source = host.picture?.src ?? '';
    const name = (/^(data|blob):/.test(source) ? '' : fileName(source).replace(/\.\w+$/, '')) || 'jigsaw';
    try {
      const blob = await host.toBlob(this.#format);
      // A browser that can't write the format gives a PNG.
      const download = `${name}.${blob.type === 'image/png' ? 'png' : this.#format}`;
      const href = URL.createObjectURL(blob);
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      this.#failure = messageOf(error);
      host.refresh();
    }
  }
}
