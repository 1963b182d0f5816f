import { inSlices, nextTask } from '../../core/data.js';
import type { Change } from '../../core/match.js';
import { letterOf } from '../../shell/keys.js';
import { OnDemand } from '../../shell/on-demand.js';
import type { Effect } from '../../shell/sound/effects.js';
import { createCanvas, releaseCanvas } from '../../shell/stage/canvas.js';
import { Changes } from '../../shell/stage/changes.js';
import { type Point, type Rect, contains, fitInto } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import type { Control } from '../../shell/ui/button.js';
import type { View, ViewHost } from '../../shell/view.js';
import type { JigsawStep } from '../engine/board.js';
import type { JigsawTypes } from '../engine/game.js';
import type { JigsawMove } from '../engine/moves.js';
import { plus } from '../engine/pattern.js';
import { areaOf, boxOf, mapBox, overlap, rectOf } from './box.js';
import { Extras } from './extras/extras.js';
import { PieceActions } from './input/actions.js';
import { Gestures } from './input/gestures.js';
import { KeyLoader } from './input/key-loader.js';
import { Tools } from './input/tools.js';
import { Wheel } from './input/wheel.js';
import { drawBuiltInPicture } from './paint/built-in-picture.js';
import { PictureFill } from './paint/picture-fill.js';
import { PiecePainter } from './paint/piece-painter.js';
import { Renderer } from './paint/renderer.js';
import { MANY_PIECES } from './paint/table-layer.js';
import { renderSummary, tellName, tellPiece, tellSpot, tellStep } from './speech.js';
import { Camera } from './state/camera.js';
import { Interaction } from './state/interaction.js';
import { type TableMemory, readMemory } from './state/memory.js';
import { Table } from './state/table.js';
import { Tray } from './state/tray.js';

const FINISH_MILLISECONDS = 500;
/** Enough for all of the built-in picture, the only one that is saved from here. */
const LONGEST_GOAL_SIDE = 2100;

/** Joins the parts of the jigsaw's view, which run one way: `input/` changes `state/`, and `paint/` reads that. */
export class JigsawView implements View<JigsawTypes> {
  readonly showsThumbnail = true;
  readonly #interaction = new Interaction();
  readonly #table: Table;
  readonly #tray: Tray;
  readonly #camera: Camera;
  readonly #actions: PieceActions;
  readonly #gestures: Gestures;
  readonly #wheel: Wheel;
  readonly #keys: KeyLoader;
  readonly #tools: Tools;
  readonly #onDemand: OnDemand;
  readonly #extras: Extras;
  readonly #painter: PiecePainter;
  readonly #life = new AbortController();
  readonly #changes = new Changes();
  #renderer?: Renderer;
  #ready: Promise<void>;
  /** How the table was left, until that has been laid out on a stage whose size is known. */
  #recalled?: TableMemory;
  /** Whether there have been steps since the last `layout`. */
  #behind = false;

  constructor(private readonly host: ViewHost<JigsawTypes>) {
    const { picture, element, stage } = host;
    const { signal } = this.#life;
    const interaction = this.#interaction;
    const table = (this.#table = new Table(host, interaction));
    const tray = (this.#tray = new Tray(stage, table, () => host.remember()));
    const camera = (this.#camera = new Camera(host, table, tray));
    const actions = (this.#actions = new PieceActions(host, interaction, table));
    const painter = (this.#painter = new PiecePainter(table.geometry));
    const state = { host, interaction, table, tray, camera };
    const onDemand = (this.#onDemand = new OnDemand(host, () => {
      this.#extras.update();
      host.refresh();
      stage.requestFrame();
    }));
    this.#gestures = new Gestures({ ...state, actions });
    this.#wheel = new Wheel({ ...state, actions });
    this.#keys = new KeyLoader({
      ...state,
      actions,
      onDemand,
      signal,
      tellPiece: (piece) => tellPiece(host, piece),
      tellSpot: (spot) => tellSpot(host, spot),
    });
    this.#tools = new Tools({ ...state, actions });
    this.#recalled = readMemory(host.memory, table.board.pattern.count);
    table.stack = this.#recalled.stack ?? [];
    this.#extras = new Extras({ ...state, actions, painter, onDemand, signal, recalled: this.#recalled });
    camera.moved.add(() => this.#recalled ?? host.remember());
    if (picture) painter.picture = new PictureFill(picture.bitmap, table.board.options);
    this.#ready = this.#start(() => new Renderer({ ...state, painter, onDemand, marks: () => this.#extras.marks }));

    const turnInDrag = (event: Event): void => {
      if (!interaction.dragging.size) return;
      event.preventDefault();
      if ((event as MouseEvent).button === 2) actions.turn();
    };
    element.addEventListener('contextmenu', turnInDrag, { signal });
    // A script that didn't load is tried again whenever the player does something.
    for (const type of ['pointerdown', 'keydown'])
      element.addEventListener(type, () => onDemand.retry(), { signal, capture: true });
    // Without the focus, the release of Space may never be heard of.
    element.addEventListener('focusout', () => (interaction.space = undefined), { signal });
  }

  get ready(): Promise<void> {
    const extras = this.#onDemand.ready;
    // The shell waits again whenever this is another promise.
    if (this.#changes.isNew('ready', extras)) this.#ready = this.#ready.then(() => extras);
    return this.#ready;
  }

  prepare(): void {
    this.#renderer?.prepare();
  }

  layout(): void {
    const { stage, theme, values, match } = this.host;
    const [changes, actions, camera, tray] = [this.#changes, this.#actions, this.#camera, this.#tray];
    const first = changes.isNew('laid out');
    this.#behind = false;
    if (this.#painter.picture) this.#painter.picture.background = theme.color('picture-background');
    if (changes.isNew('reach', values.edgesOnly, values.lock)) {
      actions.putAllBack();
      actions.select([]);
      actions.point(undefined);
    }
    const reframed = changes.isNew('frame', tray.shown, match.completed);
    const zoomed = changes.isNew('zoom', values.zoom);
    const resized = changes.isNew('size', stage.width, stage.height) || reframed;
    if (resized && !this.#interaction.inHand.length) actions.putAllBack();
    if (changes.isNew('pixels', stage.pixelRatio) || resized) {
      this.#tools.measure();
      camera.resize(tray.layout());
    }
    if (match.completed && reframed) camera.fit(1, first ? 0 : FINISH_MILLISECONDS);
    else if (reframed || zoomed) camera.fit(values.zoom, 0);
    if (this.#recalled && stage.visible) this.#recall(this.#recalled);
    tray.closeUp();
    this.#extras.update();
    stage.requestFrame();
  }

  stepped(change?: Change<JigsawTypes>): void {
    this.#table.stepped(change?.step);
    this.#actions.stepped(change);
    // The step may have ended the game or changed the tray. Of a burst, only the last needs a look.
    if (!this.#behind) queueMicrotask(() => this.#life.signal.aborted || this.layout());
    this.#behind = true;
  }

  memory(): TableMemory {
    const { stack } = this.#table;
    const lid = this.#extras.lidMemory;
    if (this.#recalled) return { ...this.#recalled, stack };
    return { zoom: this.host.values.zoom, camera: this.#camera.outlook, tray: this.#tray.passed, stack, lid };
  }

  describe(step: JigsawStep): string {
    return tellStep(this.host, step);
  }

  soundOf({ move, joined }: JigsawStep): Effect {
    return joined || ('piece' in move && this.#table.board.isHome(move.piece)) ? 'join' : 'move';
  }

  hint(move: JigsawMove): string {
    const { host } = this;
    const { board } = this.#table;
    if ('tray' in move || 'arrange' in move) return '';
    const piece = 'piece' in move ? move.piece : 'stow' in move ? move.stow[0] : move.pieces[0];
    const from = board.at(piece);
    const to = 'piece' in move ? move : 'stow' in move ? undefined : plus(from, { x: move.dx, y: move.dy });
    const hint = { piece, to: to && { x: to.x, y: to.y, turn: 'rotation' in move ? 0 : board.turn[piece] } };
    const inTray = this.#tray.holds(piece);
    this.#actions.putAllBack();
    this.#actions.set({ current: piece, hint });
    if (inTray) this.#tray.reveal(piece);
    this.#camera.reveal(to ?? from, inTray ? to! : from);
    return `${tellName(host, piece)} ${host.text('hinted')} ${to ? tellSpot(host, to) : host.text('inTray')}`;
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
    const inTray = tray.holds(what);
    const centre = inTray ? tray.locate(what) : goalTransform.point(board.at(what));
    if (!centre || (!inTray && !contains(area, centre))) return undefined;
    const sides = [pattern.width, pattern.height * (pattern.cut.stagger ? 4 / 3 : 1)];
    if (board.turn[what] % 2 && pattern.sides === 4 && options.snap === 'free') sides.reverse();
    // A hair less, so that rounding can't make the bodies in two cells overlap.
    const [width, height] = sides.map((side) => (side - 0.01) * (inTray ? tray.scale : goal.scale));
    return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  }

  press(press: Press): Gesture | undefined {
    return this.#gestures.press(press);
  }

  hover(point: Point): string | undefined {
    this.#table.company?.pointAt(this.#camera.toTable(point));
    return this.#gestures.hover(point);
  }

  wheel(point: Point, event: WheelEvent): boolean {
    return this.#wheel.turn(point, event);
  }

  key(event: KeyboardEvent): boolean {
    return this.#keys.down(event) || this.#tools.shortcut(letterOf(event), event.repeat);
  }

  keyUp(event: KeyboardEvent): void {
    this.#keys.up(event);
  }

  controls(): Control[] {
    return this.#tools.overflow;
  }

  renderOver(): unknown {
    return this.#extras.render();
  }

  renderHelp(): unknown {
    return this.#extras.renderHelp(this.#tools.inStrip);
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
    this.#life.abort();
    this.#onDemand.destroy();
    this.#actions.destroy();
    this.#renderer?.destroy();
    picture?.release();
    if (picture && !this.host.picture) releaseCanvas(picture.source);
  }

  #recall({ zoom, camera, tray }: TableMemory): void {
    if (camera && zoom === this.host.values.zoom && !this.host.match.completed) this.#camera.outlook = camera;
    if (tray) this.#tray.passed = tray;
    // A new view is laid out twice in a row, as its tools then take their room.
    queueMicrotask(() => (this.#recalled = undefined));
  }

  async #start(makeRenderer: () => Renderer): Promise<void> {
    // Dealing a large puzzle has already made this task a long one.
    if (this.#table.board.pattern.count > MANY_PIECES) await nextTask();
    if (this.#life.signal.aborted) return;
    this.#renderer = makeRenderer();
    this.host.stage.requestFrame();
    if (!this.host.picture) await this.#drawOwnPicture();
  }

  async #drawOwnPicture(): Promise<void> {
    const { host } = this;
    const { signal } = this.#life;
    // It only fails by being stopped, and then there is no view left to show it.
    const picture = await inSlices(drawBuiltInPicture(host.match.deal.seed), signal).catch(() => undefined);
    if (!picture || signal.aborted) return;
    this.#painter.picture = new PictureFill(picture, host.match.deal.options);
    this.layout();
    host.refresh();
  }
}
