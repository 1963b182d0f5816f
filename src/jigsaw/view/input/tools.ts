import { html, nothing } from 'lit';
import { nextDealChoice } from '../../../core/session/next-deal.js';
import { messageOf } from '../../../core/util/errors.js';
import type { Control } from '../../../shell/ui/button.js';
import { isLeftToLid, isLidOffered, isLidOpen } from '../state/lid-rules.js';
import { LARGE_PUZZLE } from '../state/tray-layout.js';
import type { InputDeps } from './deps.js';
import { downloadPicture } from '../download.js';
import { pixelAccess } from '../pixel-access.js';
import { isTableColorOffered, pickTableColor } from './table-color.js';
import { ICONS, LENS } from '../icons.js';

const MAX_IN_STRIP = 6;
const BUTTON_SIDE = 44;
/** On a stage narrower than this, a button's words stand under its icon. In a tag lower than this, the strip stands aside. */
const [NARROW, LOW] = [700, 440];
/** The pixels that a button takes along the strip: so many for each letter, and so many more. */
const LENGTHS = { wide: [7.5, 48], narrow: [5.8, 10], aside: [4, 0] };
/** A full screen of at least these proportions and this height has its buttons at both sides. */
const [WIDE_SCREEN, TALL_ENOUGH] = [1.55, 560];
const ZOOM_STEP = 1.5;
/** Everybody knows the lens with its sign. */
const isBare = ({ icon }: Control): boolean => icon!.startsWith(LENS);

/** A canvas that holds a picture from another origin, without CORS, can't be saved. Nor can anything from some iframes. */
const canSave = (bitmap?: HTMLCanvasElement): boolean =>
  pixelAccess(bitmap) !== 'refused' &&
  /allow-downloads/.test(frameElement?.getAttribute('sandbox') ?? 'allow-downloads');

/** These are used once in a while, so they stay in the menu however much room there is. */
const isForMenu = ({ name }: Control): boolean => ['tray', 'sort', 'table', 'rotation', 'download'].includes(name);

/** The table's own buttons: a few in a strip by the board, and the rest in the toolbar's menu. */
export class Tools {
  #aside = false;
  #bothSides = false;
  #canSave?: boolean;
  #failure = '';

  constructor(
    private readonly deps: InputDeps,
    private readonly askHowToSort: () => void,
  ) {}

  /** Those that stand in the strip. */
  get inStrip(): Control[] {
    const { stage, values } = this.deps.host;
    const [perLetter, padding] = LENGTHS[this.#form];
    let room = (this.#aside ? stage.height : stage.width) + 8;
    // Estimated and not measured, so that the strip needs no second layout.
    const lengthOf = (tool: Control): number => (isBare(tool) ? 0 : tool.label!.length * perLetter + padding);
    const fits = (tool: Control): boolean => (room -= Math.max(BUTTON_SIDE, lengthOf(tool)) + 2) >= 0;
    const wanted = this.#all.filter((tool) => !tool.keyOnly && !isForMenu(tool));
    const fitting = values.toolbar ? wanted.slice(0, this.#bothSides ? undefined : MAX_IN_STRIP).filter(fits) : [];
    // The two lenses stay together, here or in the menu.
    return fitting.filter(isBare).length === 1 ? fitting.filter((tool) => !isBare(tool)) : fitting;
  }

  get overflow(): Control[] {
    const inStrip = this.inStrip.map(({ icon }) => icon);
    return this.#all.filter(({ icon }) => !inStrip.includes(icon));
  }

  /** Leaves Preview to the lid, and for a large puzzle gives Full screen a place in the toolbar. */
  adjust(controls: readonly Control[]): Control[] {
    const { host, table } = this.deps;
    const leads = ({ name }: Control): boolean =>
      name === 'fullscreen' && table.board.pattern.count >= LARGE_PUZZLE && !table.finished;
    return [...controls.filter(leads), ...controls.filter((control) => !leads(control))].map((control) =>
      control.name === 'preview' ? { ...control, keyOnly: isLeftToLid(host, 'preview') } : control,
    );
  }

  get #form(): keyof typeof LENGTHS {
    return this.#aside ? 'aside' : this.deps.host.stage.width >= NARROW ? 'wide' : 'narrow';
  }

  /** Those on offer, the most needed first. */
  get #all(): Control[] {
    const { host, camera, interaction, actions, boxActions, table, tray } = this.deps;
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
    const toggleEdges = (): void => {
      table.edgesOnly = !table.edgesOnly;
      host.relayout();
    };
    const lidOpen = isLidOpen(host);
    const tools = match.completed
      ? [
          host.offers('download') &&
            (this.#canSave ??= canSave(host.picture?.bitmap)) &&
            tool('download', undefined, () => this.#download(), { disabled: false }),
          ...zooms.map((one) => ({ ...one, keyOnly: true })),
          this.#rotation,
        ]
      : [
          isLidOffered(host) && tool('lid', 'L', () => host.choose('thumbnail', !lidOpen), { pressed: lidOpen }),
          // A mode that is on stays in sight.
          selecting && select,
          match.deal.options.rotation &&
            tool('rotate', 'R', () => actions.turn(), {
              disabled: !playable || subject === undefined || table.isLocked(subject),
            }),
          tool('edges', 'E', toggleEdges, { pressed: table.edgesOnly }),
          ...zooms,
          tool('tray', undefined, () => boxActions.setOpen(!tray.shown), { pressed: tray.shown }),
          tool('sort', undefined, this.askHowToSort, { opensPanel: true }),
          tool('arrange', 'A', () => actions.arrange()),
          tool('ghost', 'G', () => host.choose('ghost', !values.ghost), {
            pressed: values.ghost,
            keyOnly: isLeftToLid(host, 'ghost'),
          }),
          !selecting && select,
          isTableColorOffered(host) && tool('table', undefined, () => pickTableColor(host), { opensPanel: true }),
          this.#rotation,
        ];
    return tools.filter((one) => !!one).filter(({ name }) => host.offers(name));
  }

  /** Whether the next deal is turned. That is the author's to say if they have, and in a room it is everybody's. */
  get #rotation(): Control | false {
    const { host } = this.deps;
    const { settings, match } = host;
    if (settings.authored('rotation') !== undefined || match.shared) return false;
    const pressed = (settings.chosen(nextDealChoice('rotation')) as boolean | undefined) ?? match.deal.options.rotation;
    const run = (): void => host.choose(nextDealChoice('rotation'), !pressed);
    return { name: 'rotation', label: host.text('rotationNext'), icon: ICONS.rotation, pressed, run };
  }

  /** Decides where the strip stands. It goes by the whole tag, as the stage's size depends on the strip. */
  measure(): void {
    const { clientWidth, clientHeight } = this.deps.host.element.shadowRoot!.querySelector('.frame')!;
    this.#bothSides =
      this.deps.host.isFullscreen() && clientHeight >= TALL_ENOUGH && clientWidth > clientHeight * WIDE_SCREEN;
    this.#aside = this.#bothSides || (clientHeight < LOW && clientWidth > clientHeight * 1.4);
  }

  /** Runs the tool that has this key. Returns whether there is one. */
  shortcut(key: string, repeat: boolean): boolean {
    const { interaction, actions, host } = this.deps;
    const tool = this.#all.find((one) => one.key === (key === '=' ? '+' : key));
    if (!tool || (repeat && tool.name !== 'zoom')) return !!tool;
    if (key === 'R' && host.playable && !interaction.held && !interaction.selection.size)
      actions.turn(interaction.hovered);
    else if (!tool.disabled) tool.run();
    return true;
  }

  render(): unknown {
    const { host } = this.deps;
    const tools = this.inStrip;
    if (!tools.length) return this.#failure ? html`<p role="alert">${this.#failure}</p>` : nothing;
    return html`<div class="tools ${this.#form} ${this.#bothSides ? 'both-sides' : ''}" part="toolbar tools">
      ${tools.map((tool) => host.button(tool, !isBare(tool)))}
    </div>`;
  }

  async #download(): Promise<void> {
    const { host } = this.deps;
    try {
      await downloadPicture(host);
      this.#failure = '';
    } catch (error) {
      this.#failure = messageOf(error);
    }
    host.refresh();
  }
}
