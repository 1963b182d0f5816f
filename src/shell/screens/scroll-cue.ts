import type { Host, Shadow } from '../host.js';

/** A phone shows no scroll bar, so the message at the end is marked while more of it lies below. */
export function markMoreBelow(host: Host, shadow: Pick<Shadow, 'find'>): void {
  const mark = (): void => {
    const verdict = shadow.find('.verdict');
    verdict?.classList.toggle('goes-on', verdict.scrollHeight - verdict.scrollTop - verdict.clientHeight > 4);
  };
  host.addController({ hostUpdated: mark });
  host.shadowRoot?.addEventListener('scroll', mark, true);
}
