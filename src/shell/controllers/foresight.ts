import { type Host, whileConnected } from '../host.js';

/** By this long after a deal the page has had the network to itself. */
const DELAY = 4000;

interface Needs {
  readonly onNewMatch: (listener: () => void) => void;
  /** Fetches the scripts that play needs and the first picture does not. It may be called many times. */
  readonly prepare: () => void;
}

/** Has a tag get ready for play at the first sign of a player, or else a little after its deal. */
export function prepareForPlay(host: Host, { onNewMatch, prepare }: Needs): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  onNewMatch(() => {
    clearTimeout(timer);
    if (host.isConnected) timer = setTimeout(prepare, DELAY);
  });
  whileConnected(host, (signal) => {
    for (const type of ['pointerdown', 'pointermove', 'focusin', 'keydown'])
      host.addEventListener(type, prepare, { signal, once: true });
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
}
