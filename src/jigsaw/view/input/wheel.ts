import { clamp } from '../../../core/util/data.js';
import type { Point } from '../../../shell/stage/geometry.js';
import type { InputDeps } from './deps.js';

const LINE_PIXELS = 30;
/** A touchpad sends steps smaller than this, and less than so many milliseconds apart. */
const [SMALLEST_NOTCH, STROKE_GAP] = [50, 120];

/** Zooms, pans and scrolls the tray. Like any box that scrolls, the table leaves the wheel to the page at its end. */
export class Wheel {
  #pannedAt = -Infinity;

  constructor(private readonly deps: InputDeps) {}

  /** Returns whether it used the event. */
  turn(point: Point, event: WheelEvent): boolean {
    const { host, camera, tray } = this.deps;
    const [across, down] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode ? LINE_PIXELS : 1));
    if (event.ctrlKey || event.metaKey) {
      if (!host.offers('zoom')) return false;
      // A pinch on a touchpad comes in small steps, and a wheel in large ones.
      camera.zoomBy(Math.exp(clamp(-across - down, -25, 25) / 100), point);
      if (!this.#focused) host.element.focus({ preventScroll: true, focusVisible: false });
      return true;
    }
    if (tray.covers(point)) return tray.scrollBy(across + down);
    // An event that can't be cancelled is part of a scroll that the page has begun.
    if (!camera.zoomedIn || !this.#focused || !event.cancelable) return false;
    const pan = event.shiftKey ? { x: -across - down, y: 0 } : { x: -across, y: -down };
    // The stroke that reaches the end of the table doesn't carry the page away.
    const coasting = event.timeStamp - this.#pannedAt < STROKE_GAP && Math.abs(down) < SMALLEST_NOTCH;
    if (!camera.pan(pan) && !coasting) return false;
    this.#pannedAt = event.timeStamp;
    return true;
  }

  get #focused(): boolean {
    return this.deps.host.element.matches(':focus-within');
  }
}
