import { type Host, whileConnected } from '../host.js';

/** Has a child `<img>` stand in for the attributes `image` and `alt`. */
export function watchChildImage(host: Host, imply: (name: string, value: unknown) => void): void {
  const read = (): void => {
    const slotted = [...host.querySelectorAll(':scope > [slot]')];
    const image = [...host.querySelectorAll('img')].find((one) => !slotted.some((part) => part.contains(one)));
    // Lazy-loading plugins move the address aside, and would never put it back for a child that is not shown.
    imply('image', image?.dataset.src || image?.src || image?.currentSrc);
    imply('alt', image?.alt);
  };
  whileConnected(host, (signal) => {
    const children = new MutationObserver(read);
    children.observe(host, { childList: true, subtree: true, attributeFilter: ['src', 'data-src', 'alt'] });
    signal.addEventListener('abort', () => children.disconnect());
    read();
  });
}
