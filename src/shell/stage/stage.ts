// The only module that knows Konva.
import { Layer as KonvaLayer } from 'konva/lib/Layer.js';
import { Shape } from 'konva/lib/Shape.js';
import { Stage as KonvaStage } from 'konva/lib/Stage.js';
import { LONGEST_CANVAS_SIDE, createCanvas } from './canvas.js';
import type { Point, Rect } from './geometry.js';

/** Draws in CSS pixels. What it changes of the context's state is undone afterwards. */
export type Paint = (context: CanvasRenderingContext2D) => void;

export interface Layer {
  readonly canvas: HTMLCanvasElement;
  /** Paints it in the next frame, once however often this is called. */
  redraw(): void;
}

interface Drawn {
  readonly node: KonvaLayer;
  dirty: boolean;
}

/** Returns false when it wants no more frames. */
type Ticker = (now: number) => boolean;

export const easeOut = (fraction: number): number => 1 - (1 - fraction) ** 3;

export const reducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Konva's pointer handling is not used: it reads pixels back, which private browsers falsify. */
class QuietStage extends KonvaStage {
  override _bindContentEvents(): void {}

  /** The setters would make every canvas anew for the width, and again for the height. */
  resize(width: number, height: number): void {
    Object.assign(this.attrs as object, { width, height });
    this._resizeDOM();
  }
}

/** Canvas layers that follow their box and the pixel ratio, with one frame loop that stops when nothing moves. */
export class Stage {
  /** In CSS pixels. A stage that has never been on show has a size all the same. */
  width = 300;
  height = 300;
  pixelRatio = 1;
  readonly #box: HTMLElement;
  readonly #konva: QuietStage;
  readonly #tickers = new Set<Ticker>();
  #layers: Drawn[] = [];
  #frame = 0;

  constructor(box: HTMLElement) {
    this.#box = box;
    // Konva empties its container through innerHTML, which Trusted Types forbids.
    const container = Object.defineProperty(document.createElement('div'), 'innerHTML', { set() {} });
    box.append(container);
    this.#konva = new QuietStage({ container, width: this.width, height: this.height, listening: false });
  }

  get visible(): boolean {
    return this.#box.clientWidth > 0 && this.#box.clientHeight > 0;
  }

  /** Takes the size of the box and the screen's pixel ratio. Returns whether that changed, and so blanked the layers. */
  measure(): boolean {
    const [width, height] = this.visible ? [this.#box.clientWidth, this.#box.clientHeight] : [this.width, this.height];
    const pixelRatio = Math.min(devicePixelRatio, LONGEST_CANVAS_SIDE / Math.max(width, height));
    if (width === this.width && height === this.height && pixelRatio === this.pixelRatio) return false;
    Object.assign(this, { width, height, pixelRatio });
    for (const layer of this.#layers) {
      layer.node.getCanvas().pixelRatio = pixelRatio;
      // Konva draws as it resizes, which is too soon: the view has yet to lay itself out.
      layer.dirty = false;
    }
    this.#konva.resize(width, height);
    for (const layer of this.#layers) layer.dirty = true;
    this.#requestFrame();
    return true;
  }

  /** A new layer on top. With `keep` it is not cleared before a paint, so that part of it can be painted again. */
  addLayer(paint: Paint, { keep = false } = {}): Layer {
    const node = new KonvaLayer({ listening: false, clearBeforeDraw: false });
    const layer = { node, dirty: false };
    const sceneFunc = ({ _context: context }: { _context: CanvasRenderingContext2D }): void => {
      if (!layer.dirty) return;
      layer.dirty = false;
      if (!keep) context.clearRect(0, 0, this.width + 1, this.height + 1);
      paint(context);
    };
    node.add(new Shape({ listening: false, sceneFunc }));
    node.getCanvas().pixelRatio = this.pixelRatio;
    this.#konva.add(node);
    this.#layers.push(layer);
    const redraw = (): void => {
      layer.dirty = true;
      this.#requestFrame();
    };
    redraw();
    return { canvas: node.getNativeCanvasElement(), redraw };
  }

  /** Calls `ticker` before each frame is painted, until it returns false or the function returned is called. */
  everyFrame(ticker: Ticker): () => void {
    this.#tickers.add(ticker);
    this.#requestFrame();
    return () => this.#tickers.delete(ticker);
  }

  /**
   * Calls `show` with 0 at once, and then each frame with the fraction of `duration` gone by, ending on 1.
   * Under reduced motion the first frame is the last. The function returned cancels it.
   */
  animate(duration: number, show: (fraction: number) => void): () => void {
    const start = performance.now();
    const still = reducedMotion();
    show(0);
    return this.everyFrame((now) => {
      const fraction = still ? 1 : Math.min(1, (now - start) / duration);
      show(fraction);
      return fraction < 1;
    });
  }

  /** Paints the layers that are waiting for it, now. */
  paint(): void {
    for (const { node, dirty } of this.#layers) if (dirty) node.drawScene();
  }

  /** A point of the viewport in stage coordinates, also under a CSS scale. */
  toStage(clientX: number, clientY: number): Point {
    const box = this.#konva.content.getBoundingClientRect();
    // The box is empty if the tag is hidden in the middle of a gesture.
    const [across, down] = [box.width / this.width || 1, box.height / this.height || 1];
    return { x: (clientX - box.x) / across, y: (clientY - box.y) / down };
  }

  toViewport({ x, y, width, height }: Rect): DOMRect {
    const box = this.#konva.content.getBoundingClientRect();
    const [across, down] = [box.width / this.width, box.height / this.height];
    return new DOMRect(box.x + x * across, box.y + y * down, width * across, height * down);
  }

  /** A copy of all the layers. */
  toCanvas(): HTMLCanvasElement {
    // Time runs ahead, so that what is on its way is shown where it will come to rest.
    this.#tick(performance.now() + 60_000);
    const copy = createCanvas(this.width * this.pixelRatio, this.height * this.pixelRatio);
    for (const { node } of this.#layers) copy.drawImage(node.getNativeCanvasElement(), 0, 0);
    return copy.canvas;
  }

  /** Removes every layer and animation. */
  clear(): void {
    this.#tickers.clear();
    for (const layer of this.#layers) {
      layer.dirty = false;
      layer.node.destroy();
    }
    this.#layers = [];
  }

  destroy(): void {
    this.clear();
    cancelAnimationFrame(this.#frame);
    this.#konva.destroy();
    this.#box.replaceChildren();
  }

  #requestFrame(): void {
    this.#frame ||= requestAnimationFrame(() => {
      try {
        this.#tick(performance.now());
      } finally {
        this.#frame = 0;
      }
      if (this.#tickers.size || this.#layers.some(({ dirty }) => dirty)) this.#requestFrame();
    });
  }

  #tick(now: number): void {
    for (const ticker of [...this.#tickers])
      if (this.#tickers.has(ticker) && !ticker(now)) this.#tickers.delete(ticker);
    this.paint();
  }
}
