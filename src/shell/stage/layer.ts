import type { Size } from '../../core/game/game.js';
import { KonvaLayer, Shape, type Transform } from './konva.js';

/** Draws in the coordinates of its node. What it changes of the context's state is undone afterwards. */
export type Paint = (context: CanvasRenderingContext2D) => void;

export interface LayerOptions {
  /** It is painted only by `redraw`, and not whenever one of its nodes changes. */
  readonly manual?: boolean;
  /** It is not cleared before a paint, so that part of it can be painted again. */
  readonly keep?: boolean;
  /** Its owner calls `resize`. Otherwise the stage does, with its own size. */
  readonly ownSize?: boolean;
}

/** A Konva layer that is painted by its stage's frame loop, after the tweens and the view's update of that frame. */
export class Layer extends KonvaLayer {
  dirty = false;
  /** On a manual layer, set whenever one of its nodes changes. Its owner clears it. */
  nodesChanged = false;
  #size?: Size;

  constructor(
    /** Not there yet while Konva's own constructor runs. */
    private readonly requestFrame: (() => void) | undefined,
    readonly options: LayerOptions,
  ) {
    // Nothing listens: Konva's hit canvas reads pixels back, which private browsers falsify.
    super({ listening: false, clearBeforeDraw: !options.keep });
  }

  /** Paints it in the next frame, once however often this is called. */
  redraw(): void {
    this.dirty = true;
    this.requestFrame?.();
  }

  /** Gives its canvas a size in CSS pixels. If that is a change, it is blank and is painted again. */
  resize({ width, height }: Size, pixelRatio: number): void {
    const canvas = this.getCanvas();
    const isNewRatio = pixelRatio !== canvas.getPixelRatio();
    if (width === this.#size?.width && height === this.#size.height && !isNewRatio) return;
    this.#size = { width, height };
    if (isNewRatio) {
      // A new ratio makes the canvas anew, which costs nothing while it is empty.
      canvas.setSize(0, 0);
      canvas.setPixelRatio(pixelRatio);
    }
    canvas.setSize(width, height);
    this.redraw();
  }

  /** Every canvas on show adds to the cost of each frame, even a blank one, and a hidden one still takes memory. */
  hideAndFree(): void {
    this.visible(false);
    this.resize({ width: 1, height: 1 }, this.getCanvas().getPixelRatio());
  }

  paintIfDirty(): void {
    if (!this.dirty) return;
    this.dirty = false;
    if (this.visible()) this.drawScene();
  }

  /** Shows its canvas moved and scaled without painting it, or with no transform as it is. */
  displace(transform?: Transform): void {
    const [scale, , , , x, y] = transform?.getMatrix() ?? [1, 0, 0, 1, 0, 0];
    // Part of a pixel would blur it.
    const ratio = this.getCanvas().getPixelRatio();
    const [left, top] = [x, y].map((length) => Math.round(length * ratio) / ratio);
    this.getNativeCanvasElement().style.transform = `translate(${left}px,${top}px) scale(${scale})`;
  }

  override batchDraw(): this {
    if (this.options?.manual) this.nodesChanged = true;
    else this.redraw();
    return this;
  }

  /** Konva draws a layer as it is added, which is too soon: the view has yet to lay itself out. */
  override draw(): this {
    this.redraw();
    return this;
  }
}

/** A shape that is drawn with the canvas's own API, which has paths, patterns and clips that Konva's wrapper lacks. */
export const paintedShape = (paint: Paint): Shape =>
  new Shape({ sceneFunc: (_, shape) => paint(shape.getLayer()!.getNativeCanvasElement().getContext('2d')!) });
