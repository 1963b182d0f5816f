import { windowOf } from '../host.js';

/** A transform is often animated, and only its end is worth drawing for. */
const DEBOUNCE_MS = 150;

/** Calls `changed` soon after whatever may have changed how many of the screen's pixels `element` covers. */
export function watchScale(element: Element, changed: () => void, signal: AbortSignal): void {
  const page = windowOf(element);
  let timer: ReturnType<typeof setTimeout>;
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(changed, DEBOUNCE_MS);
  };
  const watchPixelRatio = (): void => {
    const ratioChanged = (): void => {
      changed();
      watchPixelRatio();
    };
    page
      .matchMedia(`(resolution: ${page.devicePixelRatio}dppx)`)
      .addEventListener('change', ratioChanged, { once: true, signal });
  };
  watchPixelRatio();

  // Nothing tells of a transform itself. These are the ways in which pages change one.
  const styles = new MutationObserver(soon);
  for (let at: Node | undefined = element; at; at = at.parentNode ?? (at as Partial<ShadowRoot>).host) {
    styles.observe(at, { attributeFilter: ['style', 'class'] });
  }
  const moved = ({ target }: Event): unknown =>
    target === page || (target as Node).contains(element) ? soon() : undefined;
  for (const type of ['resize', 'transitionend', 'animationend'])
    page.addEventListener(type, moved, { signal, capture: true });
  element.addEventListener('pointerenter', soon, { signal });
  signal.addEventListener('abort', () => {
    styles.disconnect();
    clearTimeout(timer);
  });
}
