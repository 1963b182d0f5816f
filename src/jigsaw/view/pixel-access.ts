import { createCanvas } from '../../shell/stage/canvas.js';

const PROBE = [10, 120, 230];

/** `refused` for a picture from another origin without CORS, and `falsified` in a browser that resists fingerprinting. */
export function pixelAccess(bitmap?: HTMLCanvasElement): 'granted' | 'refused' | 'falsified' {
  const context = createCanvas(1, 1);
  try {
    if (bitmap) context.drawImage(bitmap, 0, 0);
    context.fillStyle = `rgb(${PROBE.join()})`;
    context.fillRect(0, 0, 1, 1);
    const { data } = context.getImageData(0, 0, 1, 1);
    return PROBE.every((value, at) => Math.abs(value - data[at]) < 8) ? 'granted' : 'falsified';
  } catch {
    return 'refused';
  }
}
