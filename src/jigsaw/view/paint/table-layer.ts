import { copyCanvas, releaseCanvas } from '../../../shell/stage/canvas.js';
import { ChangeTracker } from '../../../shell/stage/changes.js';
import { Transform } from '../../../shell/stage/konva.js';
import type { Layer, Paint } from '../../../shell/stage/layer.js';
import type { ViewHost } from '../../../shell/stage/view.js';
import type { JigsawTypes } from '../../engine/game.js';
import { MAX_PIECES } from '../../engine/options.js';
import { type Bounds, areaOf, boxOf, mapBox, overlap } from '../bounds.js';
import { type Camera, PADDING } from '../state/camera.js';
import type { Table } from '../state/table.js';
import type { PiecePainter } from './piece-painter.js';
import { FAINT, SELECTED, type ShownPieces } from './shown-pieces.js';
import { paintTableMarks } from './table-marks.js';
import { TiledCanvas } from './tiled-canvas.js';

/** Milliseconds of painting in a frame: while something moves, and otherwise. */
const [BUSY_BUDGET, IDLE_BUDGET] = [7, 18];
/** So few pieces are painted afresh in every frame of a pan or a zoom. */
const FEW_PIECES = 30;
/** With more than this, the start is spread over several tasks. */
export const MANY_PIECES = 2000;
/** With more than a few, the bitmap is moved instead, and is patched up this often. */
const PATCH_MS = 140;
/** The part of the view that may be left empty meanwhile, in the largest puzzle. */
const LARGEST_GAP = 0.08;
/** Painting that takes longer than this shows its progress. */
const PROGRESS_DELAY_MS = 100;
const PLAIN_GROUND_RATIO = 1 / 8;

interface Deps {
  readonly table: Pick<Table, 'board' | 'trayState'>;
  readonly host: Pick<ViewHost<JigsawTypes>, 'stage' | 'theme' | 'values' | 'match'>;
  readonly camera: Camera;
  readonly painter: PiecePainter;
  readonly shown: ShownPieces;
}

/** The table and the pieces at rest on it, as one shape. Only what has changed is painted again. */
export class TableLayer {
  /** Whether nothing that it shows is of use any more. */
  blank = true;
  /** How far painting has come, once it has taken long. */
  progress?: number;
  /** The table's colour and grain, which stay still under the pieces. */
  readonly #ground: Layer;
  readonly #layer: Layer;
  readonly #bitmap: TiledCanvas;
  readonly #changes = new ChangeTracker();
  #piecesMoving = false;
  /** Whether the bitmap has been scaled, and so blurred, since it was painted. */
  #stretched = false;
  #movedAt = 0;
  #patchedAt = 0;
  #workingSince = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly deps: Deps) {
    const { host, painter } = deps;
    const { stage, theme } = host;
    const paintGround: Paint = (context) => {
      context.beginPath();
      context.rect(0, 0, stage.width, stage.height);
      theme.fillMaterial(context, theme.color('board'));
    };
    this.#ground = stage.addPaintedLayer(paintGround, { ownSize: true });
    this.#layer = stage.addPaintedLayer(() => this.#paint(), { keep: true, manual: true, ownSize: true });
    this.#bitmap = new TiledCanvas(
      this.#layer.getNativeCanvasElement(),
      painter.geometry.unit,
      (context, box, scale) => {
        paintTableMarks(context, host, painter, box, scale);
        this.#paintPieces(context, box, scale);
      },
    );
  }

  get upToDate(): boolean {
    return !this.#bitmap.backlog || !this.#layer.visible();
  }

  /** Marks a box of the table to be painted again, or with none all of it. */
  invalidate(box?: Bounds): void {
    if (!this.blank) this.#bitmap.invalidate(box);
    this.#layer.redraw();
  }

  repaint(): void {
    this.blank = true;
    this.#sizeGround();
    this.#layer.redraw();
  }

  /** Paints at once, so that sprites can go in the same frame as their pieces appear here. */
  update(showsPieces: boolean, piecesMoving: boolean): void {
    const { camera, host } = this.deps;
    const moved = this.#changes.isNew('camera', camera.x, camera.y, camera.scale);
    if (moved) this.#movedAt = performance.now();
    if (moved || this.blank || !showsPieces) this.#trimGround();
    if (this.#changes.isNew('snapshot', host.stage.isSnapshot)) this.#sizeGround();
    if (this.#changes.isNew('size', host.stage.width, host.stage.height, host.stage.pixelRatio)) this.#resize();
    if (moved || host.stage.isSnapshot || !this.upToDate) this.#layer.redraw();
    if (!showsPieces) this.progress = undefined;
    this.#piecesMoving = piecesMoving;
    this.#layer.visible(showsPieces);
    this.#layer.paintIfDirty();
    if (!this.upToDate) host.stage.requestFrame();
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#bitmap.release();
  }

  #paint(): void {
    const now = performance.now();
    // A first paint shares its frame with the making of the canvases.
    const first = this.blank;
    const aligned = this.#align(now);
    const busy = now - this.#movedAt < this.#settling || this.#piecesMoving;
    const budget = (busy || (first && this.#many)) && !this.#few ? BUSY_BUDGET : IDLE_BUDGET;
    const done = this.#bitmap.work(this.deps.host.stage.isLastFrame ? Infinity : budget);
    if (done || busy) this.#workingSince = 0;
    else this.#workingSince ||= now;
    const slow = this.#workingSince && now - this.#workingSince > PROGRESS_DELAY_MS;
    this.progress = slow ? Math.round((1 - this.#bitmap.backlog) * 20) / 20 : undefined;
    clearTimeout(this.#timer);
    if (done && !aligned) this.#timer = setTimeout(() => this.#layer.redraw(), this.#movedAt + this.#settling - now);
  }

  /** Painting it all again may take several frames, and until then it shows its old pixels. */
  #resize(): void {
    const { stage } = this.deps.host;
    const { canvas } = this.#bitmap;
    const old = canvas.width && canvas.height ? copyCanvas(canvas) : undefined;
    this.#layer.resize(stage, stage.pixelRatio);
    if (!old) return;
    this.#bitmap.shift(this.#wantedTransform, old);
    releaseCanvas(old);
  }

  #paintPieces(context: CanvasRenderingContext2D, box: Bounds, scale: number): void {
    const { host, painter, shown } = this.deps;
    shown.eachGroup(shown.reaching(box), (group, pose) => {
      const look = shown.lookOf(group[0]);
      context.globalAlpha = look === FAINT ? 0.15 : 1;
      painter.draw(context, group, pose, scale);
      if (look !== SELECTED) return;
      context.strokeStyle = host.theme.accentOn('board');
      context.lineWidth = Math.min(painter.geometry.unit * 0.14, (3 * host.stage.pixelRatio) / scale);
      painter.outline(context, group, pose);
    });
  }

  /** Every pixel of a canvas on show adds to each frame, and a plain colour needs few. A snapshot takes them as they are. */
  #sizeGround(): void {
    const { stage, theme } = this.deps.host;
    this.#ground.resize(stage, theme.texture || stage.isSnapshot ? stage.pixelRatio : PLAIN_GROUND_RATIO);
    this.#ground.redraw();
  }

  /** Shows where the table ends, as no piece can go further. */
  #trimGround(): void {
    const { camera, host } = this.deps;
    const [left, top, right, bottom] = mapBox(camera.transform, boxOf(camera.limits));
    const insets = [top, host.stage.width - right, host.stage.height - bottom, left];
    const sides = insets.map((inset) => `${Math.max(0, Math.round(inset) - PADDING)}px`).join(' ');
    this.#ground.getNativeCanvasElement().style.clipPath = `inset(${sides} round ${host.theme.radius * 0.7}px)`;
  }

  /** From the table to the bitmap. Whole pixels let a pan copy it without blurring it. */
  get #wantedTransform(): Transform {
    const { x, y, scale } = this.deps.camera;
    const ratio = this.deps.host.stage.pixelRatio;
    return new Transform([scale * ratio, 0, 0, scale * ratio, Math.round(x * ratio), Math.round(y * ratio)]);
  }

  /** How long the camera must be still before all is painted again. The more pieces, the dearer that is. */
  get #settling(): number {
    return PATCH_MS + this.deps.host.match.board.pattern.count / 30;
  }

  get #many(): boolean {
    return this.deps.host.match.board.pattern.count > MANY_PIECES;
  }

  get #few(): boolean {
    const { board, trayState } = this.deps.table;
    return board.pattern.count - trayState.trayCount <= FEW_PIECES;
  }

  /** Makes the bitmap agree with the camera, or until it is time for that, shows it moved. Returns whether it agrees. */
  #align(now: number): boolean {
    const bitmap = this.#bitmap;
    const { host } = this.deps;
    const { pixelRatio, isSnapshot } = host.stage;
    const { count } = host.match.board.pattern;
    const wanted = this.#wantedTransform;
    const change = bitmap.changeTo(wanted);
    const scaled = wanted.getMatrix()[0] !== bitmap.scale;
    const moved = wanted.getMatrix().some((value, index) => value !== bitmap.transform.getMatrix()[index]);
    const settled = isSnapshot || this.#few || now - this.#movedAt >= this.#settling;
    const uncovered = 1 - areaOf(overlap(mapBox(change, bitmap.bounds), bitmap.bounds)) / areaOf(bitmap.bounds);
    // Each patch of a zoom blurs the bitmap a little more, which a pan doesn't.
    const pause = scaled ? PATCH_MS : Math.min(PATCH_MS, count / 10);
    const patch = settled || (uncovered > (LARGEST_GAP * count) / MAX_PIECES && now - this.#patchedAt > pause);
    if (this.blank) {
      bitmap.transform = wanted;
      this.#movedAt = -Infinity;
    } else if (moved && patch) {
      bitmap.shift(wanted);
      this.#patchedAt = now;
      this.#stretched ||= scaled;
    }
    if (this.blank || (settled && this.#stretched)) {
      bitmap.invalidate();
      this.blank = this.#stretched = false;
    }
    const waiting = moved && bitmap.transform !== wanted;
    const inCssPixels = new Transform()
      .scale(1 / pixelRatio, 1 / pixelRatio)
      .multiply(change)
      .scale(pixelRatio, pixelRatio);
    this.#layer.displace(waiting ? inCssPixels : undefined);
    return !waiting && !this.#stretched;
  }
}
