import { html } from 'lit';
import { Lazy } from '../../core/util/lazy.js';
import { InputError } from '../../core/util/errors.js';
import { inSlices, nextTask } from '../../core/util/data.js';
import type { Change } from '../../core/game/match.js';
import { letterOf } from '../../shell/input/keys.js';
import type { Effect } from '../../shell/sound/effects.js';
import { createCanvas, releaseCanvas } from '../../shell/stage/canvas.js';
import { ChangeTracker } from '../../shell/stage/changes.js';
import { type Point, type Rect, contains, fitInto } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import type { Control } from '../../shell/ui/button.js';
import type { View, ViewHost } from '../../shell/stage/view.js';
import type { JigsawStep } from '../engine/board.js';
import type { JigsawTypes } from '../engine/game.js';
import type { JigsawMove } from '../engine/moves.js';
import { plus } from '../engine/pattern.js';
import { areaOf, boxOf, mapBox, overlap, rectOf } from './bounds.js';
import type { ExtraDeps } from './extras/deps.js';
import type { Extras } from './extras/extras.js';
import { PieceActions } from './input/actions.js';
import { BoxActions } from './input/box-actions.js';
import { Gestures } from './input/gestures.js';
import { Keys } from './input/keys.js';
import { applyTableColor } from './input/table-color.js';
import { Tools } from './input/tools.js';
import { Wheel } from './input/wheel.js';
import { drawBuiltInPicture } from './paint/built-in-picture.js';
import { PictureFill } from './paint/picture-fill.js';
import { PiecePainter } from './paint/piece-painter.js';
import { Renderer } from './paint/renderer.js';
import { MANY_PIECES } from './paint/table-layer.js';
import type { SortKey } from './sorting/sort.js';
import type { TrayControls } from './sorting/sorting.js';
import { renderSummary, describeName, describeSpot, describeStep } from './speech.js';
import { MAX_BOXES } from './state/boxes.js';
import { Camera } from './state/camera.js';
import { Interaction } from './state/interaction.js';
import { type TableMemory, readMemory } from './state/memory.js';
import { isLidOpen } from './state/lid-rules.js';
import { peersOf } from './state/peers.js';
import { Table } from './state/table.js';
import { traySwitchOf } from './state/tray-switch.js';
import { Tray } from './state/tray.js';

const extras = new Lazy('the table', () => import('./extras/extras.js'));
export const sorting = new Lazy('sorting', () => import('./sorting/sorting.js'));

const FINISH_MS = 500;
/** Enough for all of the built-in picture, the only one that is saved from here. */
const LONGEST_GOAL_SIDE = 2100;

/** Joins the parts of the jigsaw's view, which run one way: `input/` changes `state/`, and `paint/` reads that. */
export class JigsawView implements View<JigsawTypes> {
  readonly showsThumbnail = true;
  readonly zooms = true;
  readonly ready: Promise<void>;
  readonly #interaction = new Interaction();
  readonly #table: Table;
  readonly #tray: Tray;
  readonly #camera: Camera;
  readonly #actions: PieceActions;
  readonly #gestures: Gestures;
  readonly #wheel: Wheel;
  readonly #keys: Keys;
  readonly #tools: Tools;
  readonly #extraDeps: ExtraDeps;
  readonly #peersHands: unknown;
  readonly #painter: PiecePainter;
  readonly #lifetime = new AbortController();
  readonly #changes = new ChangeTracker();
  #renderer?: Renderer;
  #loadedExtras?: Extras;
  #trayControls?: TrayControls;
  #playerSeen = false;
  /** How the table was left, until that has been laid out on a stage whose size is known. */
  #recalled?: TableMemory;
  /** Whether there have been steps since the last `layout`. */
  #behind = false;

  constructor(private readonly host: ViewHost<JigsawTypes>) {
    const { picture, element } = host;
    const { signal } = this.#lifetime;
    const interaction = this.#interaction;
    const table = (this.#table = new Table(host, interaction));
    const tray = (this.#tray = new Tray(host, table));
    const camera = (this.#camera = new Camera(host, table, tray));
    const actions = (this.#actions = new PieceActions(host, interaction, table));
    const painter = (this.#painter = new PiecePainter(table.geometry));
    const state = { host, interaction, table, tray, camera };
    const input = { ...state, actions, boxActions: new BoxActions({ ...state, actions }) };
    this.#gestures = new Gestures(input);
    this.#wheel = new Wheel(input);
    this.#keys = new Keys(input);
    this.#tools = new Tools(input, () => host.useFeature(sorting, ({ askHowToSort }) => askHowToSort(this.#extraDeps)));
    const recalled = (this.#recalled = readMemory(host.memory, table.board.pattern.count));
    table.stack = recalled.stack ?? [];
    table.edgesChoice = recalled.edgesOnly;
    table.boxes.restore(recalled.boxes ?? [], recalled.box);
    tray.share = recalled.trayShare;
    this.#extraDeps = { ...input, painter, signal, recalled };
    this.#peersHands = peersOf<ExtraDeps>(host.match)?.join(this.#extraDeps);
    camera.moved.add(() => this.#recalled ?? host.remember());
    if (picture) painter.picture = new PictureFill(picture.bitmap, table.board.options, picture.focalPoint);
    this.ready = this.#start(() => new Renderer({ ...state, painter, marks: () => this.#extras?.marks }));

    const turnInDrag = (event: Event): void => {
      if (!interaction.dragging.size) return;
      event.preventDefault();
      if ((event as MouseEvent).button === 2) actions.turn();
    };
    element.addEventListener('contextmenu', turnInDrag, { signal });
    // Without the focus, the release of Space may never be heard of.
    element.addEventListener('focusout', () => (interaction.space = undefined), { signal });
  }

  prefetch(): void {
    this.#playerSeen = true;
    this.host.feature(extras);
  }

  layout(): void {
    const { stage, theme, values, match } = this.host;
    const [changes, actions, camera, tray] = [this.#changes, this.#actions, this.#camera, this.#tray];
    const first = changes.isNew('laid out');
    this.#behind = false;
    if (this.#painter.picture) this.#painter.picture.background = theme.pictureBackground(this.host.picture);
    applyTableColor(this.host);
    if (changes.isNew('reach', this.#table.edgesOnly, values.lock)) {
      actions.putAllBack();
      actions.select([]);
      actions.setCurrent(undefined);
    }
    const reframed = changes.isNew('frame', tray.shown, match.completed);
    const zoomed = changes.isNew('zoom', values.zoom);
    const resized = changes.isNew('size', stage.width, stage.height) || reframed;
    if (resized && !this.#interaction.pointerHolds.length) actions.putAllBack();
    if (changes.isNew('sides', this.host.isFullscreen()) || resized) this.#tools.measure();
    if (changes.isNew('tray', stage.pixelRatio, tray.tabCount, tray.share) || resized) {
      camera.resize(tray.layout());
    }
    if (match.completed && reframed) camera.fit(1, first ? 0 : FINISH_MS);
    else if (reframed || zoomed) camera.fit(values.zoom, 0);
    if (this.#recalled && stage.visible) this.#recall(this.#recalled);
    tray.clampScroll();
    this.#extras?.update();
    stage.requestFrame();
  }

  stepped(change?: Change<JigsawTypes>): void {
    this.#table.stepped(change);
    this.#actions.stepped(change);
    // The step may have ended the game or changed the tray. Of a burst, only the last needs a look.
    if (!this.#behind) queueMicrotask(() => this.#lifetime.signal.aborted || this.layout());
    this.#behind = true;
  }

  memory(): TableMemory {
    const { host } = this;
    const { stack, boxes, edgesChoice: edgesOnly } = this.#table;
    const lid = this.#loadedExtras?.lidMemory ?? this.#extraDeps.recalled.lid;
    const where = this.#recalled ?? {
      zoom: host.values.zoom,
      camera: this.#camera.viewpoint,
      tray: this.#tray.scrolledSlots,
    };
    const sorted = { boxes: boxes.stored, box: boxes.all.indexOf(boxes.shown!), edgesOnly };
    return { ...where, ...sorted, trayOpen: traySwitchOf(host.match).choice, trayShare: this.#tray.share, stack, lid };
  }

  /** Puts pieces in the box of that name, and shows it. */
  box(name: string, pieces: readonly number[]): void {
    const { boxes } = this.#table;
    if (this.host.match.ending) return;
    const box = boxes.named(name) ?? boxes.add({ name });
    if (!box) throw new InputError(`There are ${MAX_BOXES} boxes already, and there can't be more.`);
    this.#extraDeps.boxActions.fill([{ box, pieces }]);
    this.#tray.show(box);
  }

  async sort(by: SortKey): Promise<void> {
    const { sortPieces } = await sorting.load();
    if (!this.#lifetime.signal.aborted) await sortPieces(this.#extraDeps, by);
  }

  describe(step: JigsawStep): string {
    return describeStep(this.host, step);
  }

  soundOf({ move, joined }: JigsawStep): Effect {
    return joined || ('piece' in move && this.#table.board.isHome(move.piece)) ? 'join' : 'move';
  }

  hint(move: JigsawMove): string {
    const { host } = this;
    const { board } = this.#table;
    if ('tray' in move || 'arrange' in move || 'gather' in move) return '';
    const piece = 'piece' in move ? move.piece : 'stow' in move ? move.stow[0] : move.pieces[0];
    const from = board.at(piece);
    const to = 'piece' in move ? move : 'stow' in move ? undefined : plus(from, { x: move.dx, y: move.dy });
    const hint = { piece, to: to && { x: to.x, y: to.y, turn: 'rotation' in move ? 0 : board.turn[piece] } };
    const inTray = this.#tray.hasPiece(piece);
    this.#actions.putAllBack();
    this.#actions.set({ current: piece, hint });
    if (inTray) this.#tray.reveal(piece);
    this.#camera.revealForDrag(to ?? from, inTray ? to! : from);
    return `${describeName(host, piece)} ${host.text('hinted')} ${to ? describeSpot(host, to) : host.text('inTray')}`;
  }

  locate(what: unknown): Rect | undefined {
    // A script may ask in the same task as its move.
    if (this.#behind) this.layout();
    const tray = this.#tray;
    const { board } = this.#table;
    const { pattern, options } = board;
    const { goal, goalTransform, area } = this.#camera;
    if (what === 'frame') {
      const box = mapBox(goalTransform, [0, 0, options.width, options.height]);
      return areaOf(overlap(box, boxOf(area))) ? rectOf(box) : undefined;
    }
    if (typeof what !== 'number' || !(what in pattern.homes) || this.#table.isHidden(what)) return undefined;
    const inTray = tray.hasPiece(what);
    const centre = inTray ? tray.locate(what) : goalTransform.point(board.at(what));
    if (!centre || (!inTray && !contains(area, centre))) return undefined;
    const body = this.#table.geometry.bodyOf(what);
    const sides = [body.width, body.height];
    if (board.turn[what] % 2 && pattern.sides === 4 && options.snap === 'free') sides.reverse();
    // A hair less, so that rounding can't make the bodies in two cells overlap.
    const [width, height] = sides.map((side) => (side - 0.01) * (inTray ? tray.scale : goal.scale));
    return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  }

  press(press: Press): Gesture | undefined {
    return this.#gestures.press(press);
  }

  hover(point: Point): string | undefined {
    this.#table.peers?.pointAt(this.#camera.toTable(point));
    return this.#gestures.hover(point);
  }

  wheel(point: Point, event: WheelEvent): boolean {
    return this.#wheel.turn(point, event);
  }

  key(event: KeyboardEvent): boolean {
    const used = this.#keys.down(event) || this.#tools.shortcut(letterOf(event), event.repeat);
    if (used) this.#gestures.hoverAgain();
    return used;
  }

  keyUp(event: KeyboardEvent): void {
    this.#keys.up(event);
  }

  controls(): Control[] {
    return this.#tools.overflow;
  }

  adjustControls(controls: readonly Control[]): Control[] {
    return this.#tools.adjust(controls);
  }

  renderOver(): unknown {
    const module = this.host.feature(sorting, !!this.#tray.shape?.header.height);
    this.#trayControls ??= module && new module.TrayControls(this.#extraDeps);
    return [this.#peersHands, this.#trayControls?.render(), this.#extras?.render()];
  }

  renderHelp(): unknown {
    this.prefetch();
    return [html`<p>${this.host.text('help')}</p>`, this.#extras?.renderHelp(this.#tools.inStrip)];
  }

  renderBelow(): unknown {
    return this.#tools.render();
  }

  renderAccessible(): unknown {
    return renderSummary(this.host);
  }

  /** The picture as the frame crops it. */
  goal(): HTMLCanvasElement | undefined {
    const { picture } = this.#painter;
    if (!picture) return undefined;
    const { options } = this.#table.board;
    const [across, down] = [picture.source.width, picture.source.height].map((side) =>
      Math.min(side, LONGEST_GOAL_SIDE),
    );
    const { width, height } = fitInto(options, { x: 0, y: 0, width: across, height: down });
    const context = createCanvas(width, height);
    context.scale(width / options.width, height / options.height);
    picture.cover(context, width / options.width);
    return context.canvas;
  }

  toCanvas(): HTMLCanvasElement | undefined {
    return this.host.match.completed ? this.goal() : undefined;
  }

  destroy(): void {
    const { picture } = this.#painter;
    this.#lifetime.abort();
    this.#actions.destroy();
    this.#tray.destroy();
    this.#renderer?.destroy();
    picture?.release();
    if (picture && !this.host.picture) releaseCanvas(picture.source);
  }

  get #extras(): Extras | undefined {
    if (this.#loadedExtras) return this.#loadedExtras;
    const { host } = this;
    const inUse = this.#playerSeen || host.match.moves > 0 || this.#interaction.current !== undefined;
    const module = host.feature(extras, inUse || isLidOpen(host) || this.#camera.panned);
    return (this.#loadedExtras = module && new module.Extras(this.#extraDeps));
  }

  #recall({ zoom, camera, tray }: TableMemory): void {
    if (camera && zoom === this.host.values.zoom && !this.host.match.completed) this.#camera.viewpoint = camera;
    if (tray) this.#tray.scrolledSlots = tray;
    // A new view is laid out twice in a row, as its tools then take their room.
    queueMicrotask(() => (this.#recalled = undefined));
  }

  async #start(makeRenderer: () => Renderer): Promise<void> {
    // Dealing a large puzzle has already made this task a long one.
    if (this.#table.board.pattern.count > MANY_PIECES) await nextTask();
    if (this.#lifetime.signal.aborted) return;
    this.#renderer = makeRenderer();
    this.host.stage.requestFrame();
    if (!this.host.picture) await this.#drawOwnPicture();
  }

  async #drawOwnPicture(): Promise<void> {
    const { host } = this;
    const { signal } = this.#lifetime;
    // It only fails by being stopped, and then there is no view left to show it.
    const picture = await inSlices(drawBuiltInPicture(host.match.deal.seed), signal).catch(() => undefined);
    if (!picture || signal.aborted) return;
    this.#painter.picture = new PictureFill(picture, host.match.deal.options);
    this.layout();
    host.refresh();
  }
}
