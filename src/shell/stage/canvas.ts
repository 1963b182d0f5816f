import { Subscribers } from '../../core/util/subscribers.js';
import type { Rect } from './geometry.js';

/** Told when the browser has emptied a canvas, as phones do under memory pressure, and it can be drawn on again. */
export const canvasesEmptied = new Subscribers<() => void>();
export const notifyEmptied = (): void => canvasesEmptied.each((listener) => listener());

/** Older iOS refuses a canvas with a longer side. */
export const LONGEST_CANVAS_SIDE = 4096;

/** A new canvas of at least one pixel, as its context. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.addEventListener('contextrestored', notifyEmptied);
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  return context;
}

export function copyCanvas(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = createCanvas(canvas.width, canvas.height);
  copy.drawImage(canvas, 0, 0);
  return copy.canvas;
}

/** Begins a path with a rounded rectangle. Safari has `roundRect` only from 16 on. */
export function traceRounded(context: CanvasRenderingContext2D, { x, y, width, height }: Rect, radius: number): void {
  const [right, bottom] = [x + Math.max(0, width), y + Math.max(0, height)];
  const fitted = Math.max(0, Math.min(radius, width / 2, height / 2));
  context.beginPath();
  context.moveTo(x + fitted, y);
  context.arcTo(right, y, right, bottom, fitted);
  context.arcTo(right, bottom, x, bottom, fitted);
  context.arcTo(x, bottom, x, y, fitted);
  context.arcTo(x, y, right, y, fitted);
  context.closePath();
}

/** Frees the pixels now. Safari counts them against the page until the canvas is collected. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}
