import { windowOf } from '../host.js';

/**
 * Calls `resized` when a box has a new size, at most once a frame. `resized` may resize the box again, which a browser
 * reports to the page as an error if the box is still observed. So it is left alone until the next frame.
 */
export function watchSize(box: HTMLElement, resized: () => void, signal: AbortSignal): void {
  const page = windowOf(box);
  let known: DOMRectReadOnly | undefined;
  const observer = new page.ResizeObserver(([{ contentRect }]) => {
    // Each `observe` reports the size, new or not.
    if (contentRect.width === known?.width && contentRect.height === known.height) return;
    known = contentRect;
    observer.disconnect();
    page.requestAnimationFrame(() => signal.aborted || observer.observe(box));
    resized();
  });
  observer.observe(box);
  signal.addEventListener('abort', () => observer.disconnect());
}
