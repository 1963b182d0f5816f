import { inSlices } from '../../core/data.js';
import type { Change } from '../../core/match.js';
import { letterOf } from '../../shell/keyboard.js';
import type { Effect } from '../../shell/sound.js';
import { createCanvas, releaseCanvas } from '../../shell/stage/canvas.js';
import { type Point, type Rect, contains, fitInto } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import { isDark } from '../../shell/stage/theme.js';
import type { Control } from '../../shell/ui/controls.js';
import type { View, ViewHost } from '../../shell/view.js';
import type { JigsawStep, PieceBoard } from '../engine/board.js';
import type { JigsawTypes } from '../engine/game.js';
import type { JigsawMove } from '../engine/moves.js';
import { plus } from '../engine/pattern.js';
import { Art } from './art.js';
import { Camera } from './camera.js';
import { Gestures } from './gestures.js';
import { Hand } from './hand.js';
import { Keys } from './keys.js';
import { areaOf, overlap, project, projectBox } from './lens.js';
import { Overlay } from './overlay.js';
import { Painter } from './painter.js';
import type { Parts } from './parts.js';
import { Scene } from './scene.js';
import { drawScenery } from './scenery.js';
import { renderSummary, tellName, tellSpot, tellStep } from './speech.js';
import { Spread } from './spread.js';
import { Tools } from './tools.js';
import { Tray } from './tray.js';

/** `tray="auto"` is on below this width, and on a phone that is held sideways, below this height. */
const [NARROW, LOW] = [560, 340];
/** Enough for all of the built-in picture, the only one that is saved from here. */
const LONGEST_GOAL_SIDE = 2100;

export class JigsawView implements View<JigsawTypes>, Parts {
  readonly ready?: Promise<void>;
  readonly board: PieceBoard;
  readonly painter: Painter;
  readonly camera: Camera;
  readonly spread: Spread;
  readonly scene: Scene;
  readonly tray: Tray;
  readonly overlay: Overlay;
  readonly hand: Hand = new Hand(this);
  readonly #gestures = new Gestures(this);
  readonly #keys = new Keys(this, this.#gestures);
  readonly #tools: Tools;
  readonly #life = new AbortController();
  /** What each part of `layout` last went by, so that it does nothing twice. */
  readonly #seen = new Map<string, string>();
  /** Whether there have been steps since the last `layout`. */
  #behind = false;

  constructor(readonly host: ViewHost<JigsawTypes>) {
    const { picture, match, element } = host;
    const { signal } = this.#life;
    this.board = match.board;
    this.painter = new Painter(this.board.pattern);
    this.camera = new Camera(this);
    this.spread = new Spread(this);
    this.scene = new Scene(this);
    this.tray = new Tray(this);
    this.overlay = new Overlay(this);
    this.#tools = new Tools(this, this.#gestures);
    if (picture) this.painter.art = new Art(picture.bitmap, this.board.options);
    else this.ready = this.#drawOwnPicture();

    const turnInDrag = (event: Event): void => {
      if (!this.#gestures.dragging) return;
      event.preventDefault();
      if ((event as MouseEvent).button === 2) this.hand.turn();
    };
    element.addEventListener('contextmenu', turnInDrag, { signal });
    element.addEventListener('puzzle-resume', () => this.layout(), { signal });
    // Without the focus, the release of Space may never be heard of.
    element.addEventListener('focusout', () => (this.#gestures.space = undefined), { signal });
  }

  layout(): void {
    const { stage, theme, values } = this.host;
    const { painter, scene, tray, overlay, camera } = this;
    const first = !this.#seen.size;
    const background = theme.color('picture-background');
    this.#followTray();
    this.#behind = false;
    if (this.host.match.completed && !overlay.finished) overlay.finish(!first);
    if (this.#isNew('background', background, !!painter.art) && painter.art) {
      painter.art.background = background;
      painter.art.release();
    }
    const size = [stage.width, stage.height, stage.pixelRatio];
    if (this.#isNew('look', ...size, theme.revision, theme.forced, values.ghost, !!painter.art)) {
      const dark = isDark(theme.color('board'));
      painter.ink = theme.forced ? theme.color('text') : dark ? '#fff' : '#000';
      painter.rim = theme.forced ? painter.ink : dark && theme.dark ? '#fff6' : undefined;
      scene.reset();
      tray.redraw();
      overlay.redraw();
    }
    if (this.#isNew('edges', values.edgesOnly)) {
      this.hand.putBack();
      this.hand.select([]);
      this.hand.point(undefined);
      scene.changed();
      tray.changed();
    }
    const [reframed, zoomed] = [this.#isNew('frame', tray.shown, !!overlay.finished), this.#isNew('zoom', values.zoom)];
    if (this.#isNew('size', ...size) || reframed) {
      if (!this.#gestures.dragging) this.hand.putBack();
      camera.resize(tray.layout());
    }
    if (overlay.finished && reframed) camera.fit(1, first ? 0 : 500);
    else if (reframed || zoomed) camera.fit(values.zoom, 0);
    if (reframed) this.host.refresh();
  }

  stepped(change?: Change<JigsawTypes>): void {
    // An undo takes back the tray's steps too.
    if (change?.kind === 'undo' && change.step.automatic) queueMicrotask(() => this.#followTray());
    const { overlay, hand } = this;
    hand.stepped(!!change?.step.joined);
    this.scene.changed();
    this.tray.changed();
    overlay.hint = undefined;
    overlay.follow();
    // The step may have ended the game or changed the tray. Neither can be acted on while the match is telling of it.
    if (!this.#behind) queueMicrotask(() => this.#life.signal.aborted || this.layout());
    this.#behind = true;
  }

  describe(step: JigsawStep): string {
    return tellStep(this, step);
  }

  soundOf({ move, joined }: JigsawStep): Effect {
    return joined || ('piece' in move && this.board.isHome(move.piece)) ? 'join' : 'move';
  }

  hint(move: JigsawMove): string {
    const { board, tray, camera, overlay, hand, host } = this;
    if ('tray' in move || 'arrange' in move) return '';
    const piece = 'piece' in move ? move.piece : 'stow' in move ? move.stow[0] : move.pieces[0];
    const from = board.at(piece);
    const to = 'piece' in move ? move : 'stow' in move ? undefined : plus(from, { x: move.dx, y: move.dy });
    hand.putBack();
    hand.point(piece);
    overlay.hint = { piece, to: to && { x: to.x, y: to.y, turn: 'rotation' in move ? 0 : board.turn[piece] } };
    overlay.redraw();
    if (tray.holds(piece)) tray.reveal(piece);
    camera.reveal(to ?? from, tray.holds(piece) ? to! : from);
    return `${tellName(this, piece)} ${host.text('hinted')} ${to ? tellSpot(this, to) : host.text('inTray')}`;
  }

  locate(what: unknown): Rect | undefined {
    const { board, camera, tray, spread } = this;
    const { pattern, options } = board;
    // A script may ask in the same task as its move.
    if (this.#behind) this.layout();
    const { goal, area } = camera;
    if (what === 'frame') {
      const box = projectBox(camera.goal, [0, 0, options.width, options.height]);
      const inSight = areaOf(overlap(box, [0, 0, area.width, area.height]));
      return inSight ? { x: box[0], y: box[1], width: box[2] - box[0], height: box[3] - box[1] } : undefined;
    }
    if (typeof what !== 'number' || !(what in pattern.homes) || spread.isHidden(what)) return undefined;
    const inTray = tray.holds(what);
    const centre = inTray ? tray.locate(what) : project(camera.goal, board.at(what));
    if (!centre || (!inTray && !contains(camera.area, centre))) return undefined;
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
    return this.#gestures.hover(point);
  }

  wheel(point: Point, event: WheelEvent): boolean {
    return this.#gestures.wheel(point, event);
  }

  key(event: KeyboardEvent): boolean {
    return this.#keys.down(event) || this.#tools.shortcut(letterOf(event), event.repeat);
  }

  keyUp(event: KeyboardEvent): void {
    this.#keys.up(event);
  }

  controls(): Control[] {
    return this.#tools.overflow();
  }

  renderBelow(): unknown {
    return this.#tools.render();
  }

  renderAccessible(): unknown {
    return renderSummary(this);
  }

  /** The picture as the frame crops it. */
  goal(): HTMLCanvasElement | undefined {
    const { art } = this.painter;
    if (!art) return undefined;
    const { options } = this.board;
    const [across, down] = [art.source.width, art.source.height].map((side) => Math.min(side, LONGEST_GOAL_SIDE));
    const { width, height } = fitInto(options, { x: 0, y: 0, width: across, height: down });
    const context = createCanvas(width, height);
    context.scale(width / options.width, height / options.height);
    art.cover(context, width / options.width);
    return context.canvas;
  }

  toCanvas(): HTMLCanvasElement | undefined {
    if (this.host.match.completed) return this.goal();
    this.overlay.landAll();
    this.scene.finishSoon();
    return undefined;
  }

  destroy(): void {
    const { art } = this.painter;
    this.#life.abort();
    for (const part of [this.scene, this.overlay, art]) part?.release();
    if (art && !this.host.picture) releaseCanvas(art.source);
  }

  async #drawOwnPicture(): Promise<void> {
    const { host, painter, board } = this;
    const { signal } = this.#life;
    // It only fails by being stopped, and then there is no view left to show it.
    const picture = await inSlices(drawScenery(host.match.deal.seed), signal).catch(() => undefined);
    if (!picture || signal.aborted) return;
    painter.art = new Art(picture, board.options);
    this.layout();
    host.refresh();
  }

  /** Whether `values` differ from the last that were given under this name. */
  #isNew(name: string, ...values: unknown[]): boolean {
    const [before, now] = [this.#seen.get(name), values.join()];
    this.#seen.set(name, now);
    return before !== now;
  }

  /** Fills or empties the tray to suit the attribute. */
  #followTray(): void {
    const { match, stage, values } = this.host;
    const narrow = stage.width < NARROW || (stage.height < LOW && matchMedia('(pointer: coarse)').matches);
    const wanted = values.tray === 'auto' ? narrow : values.tray === 'on';
    if (match.listener && match.open && wanted !== this.board.trayOpen && (values.tray !== 'auto' || stage.visible))
      match.play({ tray: wanted ? 'fill' : 'empty' }, 'player');
  }
}
