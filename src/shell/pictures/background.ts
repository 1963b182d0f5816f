import { createCanvas } from '../stage/canvas.js';
import { attempt } from '../host.js';

const SAMPLES = 48;
/** Of 255, in each colour. */
const NEAR_WHITE = 225;

/** Whether a picture is partly transparent and mostly white, as a logo for a dark page is. One that may not be read is not. */
export function isLostOnWhite(bitmap: HTMLCanvasElement): boolean {
  const context = createCanvas(SAMPLES, SAMPLES);
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, 0, 0, SAMPLES, SAMPLES);
  const pixels = attempt(() => context.getImageData(0, 0, SAMPLES, SAMPLES).data) ?? [];
  let [opaque, white] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] < 128) continue;
    opaque++;
    if (Math.min(pixels[at], pixels[at + 1], pixels[at + 2]) >= NEAR_WHITE) white++;
  }
  return opaque < SAMPLES ** 2 * 0.9 && white > opaque / 2;
}
