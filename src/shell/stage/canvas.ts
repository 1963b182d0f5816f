import { Subscribers } from '../../core/subscribers.js';

/** Told when the browser has emptied a canvas, as phones do under memory pressure, and it can be drawn on again. */
export const canvasesEmptied = new Subscribers<() => void>();
export const tellEmptied = (): void => canvasesEmptied.each((listener) => listener());

/** Older iOS refuses a canvas with a longer side. */
export const LONGEST_CANVAS_SIDE = 4096;

/** A new canvas of at least one pixel, as its context. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.addEventListener('contextrestored', tellEmptied);
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Frees the pixels now. Safari counts them against the page until the canvas is collected. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}
