import type { GameTypes } from '../../core/game.js';
import { type Host, type OnNewMatch, whileConnected } from '../host.js';

interface Needs<T extends GameTypes> {
  readonly onEveryMatch: OnNewMatch<T>;
  /** The value of `idle-reset`. */
  readonly seconds: () => number | undefined;
  readonly reset: () => void;
}

/** For kiosks: makes way for the next visitor once the last has stopped playing. An untouched tag is left alone. */
export function resetWhenIdle<T extends GameTypes>(host: Host, { onEveryMatch, seconds, reset }: Needs<T>): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let touched = false;
  let armedFor: number | undefined;
  const expire = (): void => {
    touched = false;
    reset();
  };
  const arm = (): void => {
    clearTimeout(timer);
    armedFor = seconds();
    if (armedFor && touched && host.isConnected) timer = setTimeout(expire, armedFor * 1000);
  };
  const touch = (): void => {
    touched = true;
    arm();
  };
  host.addController({ hostUpdate: () => armedFor === seconds() || arm() });
  onEveryMatch(({ match, signal }) => {
    match.subscribe({ moved: touch }, signal);
    if (match.moves) touch();
  });
  whileConnected(host, (signal) => {
    for (const type of ['pointerdown', 'keydown', 'wheel'])
      host.addEventListener(type, touch, { signal, passive: true });
    host.addEventListener('pointermove', ({ buttons }) => buttons && touch(), { signal });
    signal.addEventListener('abort', arm);
    arm();
  });
}
