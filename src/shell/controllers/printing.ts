import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Session } from '../../core/session.js';
import type { Settings } from '../../core/settings.js';
import { type Host, type Shadow, whileConnected, windowOf } from '../host.js';
import type { Picture } from '../pictures/decode.js';
import type { Display } from '../stage/display.js';
import type { PlayState } from './play-state.js';

const BLANK = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';

interface Needs<T extends PuzzleTypes> {
  readonly shadow: Pick<Shadow, 'find'>;
  readonly state: Pick<PlayState<T>, 'offers'>;
  readonly settings: Pick<Settings, 'rules'>;
  readonly session: Pick<Session<T, Picture>, 'queue' | 'dealer'>;
  readonly display: Pick<Display<T>, 'stage'>;
  readonly wake: () => void;
  readonly ready: () => Promise<void>;
}

const lazyImage = (src: string): HTMLImageElement => Object.assign(new Image(), { loading: 'lazy', alt: '', src });

/** Chromium puts off a printout for up to two seconds while lazy images load. This one loads until it is removed. */
function stall(): HTMLImageElement {
  const image = lazyImage(BLANK);
  let loads = 0;
  image.hidden = true;
  image.onload = () => image.parentNode && Object.assign(image, { loading: 'eager', src: `${BLANK}#${loads++}` });
  return image;
}

/** Firefox prints the page as it is when it tells of that, but still fetches its images. */
function poster(address: string): HTMLImageElement {
  const image = lazyImage(address);
  image.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;object-fit:contain';
  return image;
}

/** Gets a lazy tag onto the paper, wherever it is on the page. */
export function drawForPrint<T extends PuzzleTypes>(host: Host, needs: Needs<T>): void {
  const { shadow, state, settings, session, display, wake, ready } = needs;
  const beforePrint = async (): Promise<void> => {
    if (!session.queue.busy) return;
    // Without a preview, the picture is a surprise.
    const address = state.offers('preview') && session.dealer.imageFor(settings.rules);
    const images = typeof address === 'string' ? [stall(), poster(address)] : [stall()];
    shadow.find('.frame').append(...images);
    wake();
    await ready();
    display.stage?.hurry();
    for (const image of images) image.remove();
  };
  whileConnected(host, (signal) =>
    windowOf(host).addEventListener('beforeprint', () => void beforePrint(), { signal }),
  );
}
