import { clamp } from '../../core/util/data.js';
import { windowOf } from '../host.js';
import { LONGEST_CANVAS_SIDE, createCanvas } from './canvas.js';
import type { Point, Rect } from './geometry.js';
import { KonvaStage, withoutWarnings } from './konva.js';
import { Layer, type LayerOptions, type Paint } from './layer.js';
import { Placement } from './placement.js';
import { Tweens } from './tweens.js';

/** Returns false when it wants no more frames. */
type Ticker = (now: number) => boolean;

/** No animation has more parts than this, one after another. */
const LONGEST_CHAIN = 4;
const LARGEST_SCALE = 4;

function createContainer(): HTMLDivElement {
  // Konva empties its container through innerHTML, which Trusted Types forbids.
  const container = Object.defineProperty(document.createElement('div'), 'innerHTML', { set() {} });
  // Input goes to the board behind it, and so never reaches Konva's own handlers.
  container.style.pointerEvents = 'none';
  return container;
}

/**
 * A Konva stage that follows its box and the pixel ratio, with one frame loop that stops when nothing moves.
 * Each frame runs the tickers and the tweens, then the view's updates, and then paints the layers that have changed.
 */
export class Stage {
  /** In CSS pixels. A stage that has never been on show has a size all the same. */
  width = 300;
  height = 300;
  pixelRatio = 1;
  /** Set while a snapshot is taken. */
  isSnapshot = false;
  readonly tweens = new Tweens(() => this.requestFrame());
  readonly #box: HTMLElement;
  /** It has no size, or it would make every layer's canvas that large, at some milliseconds each. */
  readonly #konva: KonvaStage;
  readonly #placement: Placement;
  /** The box's window. The script's own may be hidden, and then gets no animation frames. */
  readonly #window: Window;
  readonly #tickers = new Set<Ticker>();
  #updates: (() => void)[] = [];
  #frame = 0;
  #inFrame = false;
  #frameRequested = false;
  /** Whether the canvases have the size that was last measured. */
  #fitted = false;

  constructor(box: HTMLElement) {
    const container = createContainer();
    this.#box = box;
    this.#window = windowOf(box);
    box.append(container);
    this.#placement = new Placement(box, this);
    this.#konva = new KonvaStage({ container, listening: false });
  }

  get visible(): boolean {
    return this.#box.clientWidth > 0 && this.#box.clientHeight > 0;
  }

  /** Whether no later frame will be seen, as for a snapshot or a printout, so that painting can't be spread over several. */
  get isLastFrame(): boolean {
    return this.isSnapshot || this.#window.matchMedia('print').matches;
  }

  /** Whether any layer is waiting to be painted. */
  get dirty(): boolean {
    return this.#layers.some(({ dirty }) => dirty);
  }

  get #layers(): Layer[] {
    return this.#konva.getLayers() as Layer[];
  }

  /** Takes the size of the box and its pixel ratio on the screen. */
  measure(): void {
    const [width, height] = this.visible ? [this.#box.clientWidth, this.#box.clientHeight] : [this.width, this.height];
    // In quarters, so that a card that swells a little under the mouse isn't drawn anew.
    const scale = clamp(Math.ceil(this.#placement.scale * 4 - 0.2) / 4, 1, LARGEST_SCALE);
    // A window that has been closed has a ratio of 0.
    const pixelRatio = Math.min(
      (this.#window.devicePixelRatio || 1) * scale,
      LONGEST_CANVAS_SIDE / Math.max(width, height),
    );
    if (width === this.width && height === this.height && pixelRatio === this.pixelRatio) return;
    Object.assign(this, { width, height, pixelRatio });
    this.#placement.resize(this);
    this.#fitted = false;
  }

  /** Gives the canvases the size that was measured. Returns whether they must be painted again. */
  fitCanvases(): boolean {
    if (this.#fitted) return false;
    this.#fitted = true;
    for (const layer of this.#layers) this.#fit(layer);
    return true;
  }

  /** A new layer on top. */
  addLayer(options: LayerOptions = {}): Layer {
    const layer = new Layer(() => this.#wake(), options);
    withoutWarnings(() => this.#konva.add(layer));
    if (this.#fitted) this.#fit(layer);
    return layer;
  }

  /** A new layer on top that has no nodes, and is painted in CSS pixels. */
  addPaintedLayer(paint: Paint, options?: LayerOptions): Layer {
    const layer = this.addLayer(options);
    return layer.on('draw', () => {
      const context = layer.getNativeCanvasElement().getContext('2d')!;
      context.save();
      paint(context);
      context.restore();
    });
  }

  /** Calls `update` in every frame that there is, just before painting. It asks for none itself. */
  beforePaint(update: () => void): void {
    this.#updates.push(update);
  }

  requestFrame(): void {
    this.#frameRequested = true;
    this.#wake();
  }

  /** Calls `ticker` at the start of each frame, until it returns false or the function returned is called. */
  everyFrame(ticker: Ticker): () => void {
    this.#tickers.add(ticker);
    this.#wake();
    return () => this.#tickers.delete(ticker);
  }

  /** Runs the updates and paints the layers that are waiting for it, now. */
  paint(): void {
    this.#frameRequested = false;
    for (const update of this.#updates) update();
    for (const layer of this.#layers) layer.paintIfDirty();
  }

  /** A point of the viewport in stage coordinates, under any CSS transform. */
  toStage(clientX: number, clientY: number): Point {
    return this.#placement.fromViewport({ x: clientX, y: clientY });
  }

  toViewport(rect: Rect): DOMRect {
    return this.#placement.toViewport(rect);
  }

  /** Paints all now. Time runs ahead, so that what is on its way is shown where it will come to rest. */
  finishAnimations(): void {
    this.isSnapshot = true;
    for (let part = 0; part < LONGEST_CHAIN; part++) this.#runFrame(performance.now() + 60_000);
    this.isSnapshot = false;
  }

  /** A copy of all the layers, at rest. */
  toCanvas(): HTMLCanvasElement {
    this.finishAnimations();
    const copy = createCanvas(this.width * this.pixelRatio, this.height * this.pixelRatio);
    for (const layer of this.#layers) if (layer.visible()) copy.drawImage(layer.getNativeCanvasElement(), 0, 0);
    return copy.canvas;
  }

  /** Removes every layer, update and animation. New layers get no pixels until `fitCanvases`. */
  clear(): void {
    this.#tickers.clear();
    this.#updates = [];
    this.tweens.stopAll();
    this.#konva.destroyChildren();
    this.#fitted = false;
  }

  destroy(): void {
    this.clear();
    this.#konva.destroy();
    this.#window.cancelAnimationFrame(this.#frame);
    this.#box.replaceChildren();
  }

  #fit(layer: Layer): void {
    if (layer.options.ownSize) layer.redraw();
    else layer.resize(this, this.pixelRatio);
  }

  #wake(): void {
    if (this.#inFrame || this.#frame) return;
    this.#frame = this.#window.requestAnimationFrame(() => {
      this.#frame = 0;
      this.#runFrame(performance.now());
    });
  }

  #runFrame(now: number): void {
    this.#inFrame = true;
    try {
      for (const ticker of [...this.#tickers])
        if (this.#tickers.has(ticker) && !ticker(now)) this.#tickers.delete(ticker);
      this.tweens.advance(now);
      this.paint();
    } finally {
      this.#inFrame = false;
    }
    const moving = this.#frameRequested || this.#tickers.size > 0 || this.tweens.busy;
    if (moving || this.dirty) this.#wake();
  }
}
