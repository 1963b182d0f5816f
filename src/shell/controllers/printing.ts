import { dateFor, imageFor } from '../../core/session/config.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Session } from '../../core/session/session.js';
import type { Settings } from '../../core/attributes/settings.js';
import { type Host, whileConnected, windowOf } from '../host.js';
import type { Picture } from '../pictures/decode.js';
import type { Display } from '../stage/display.js';
import type { Services } from '../services.js';

const BLANK = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';

interface Deps<T extends PuzzleTypes> extends Pick<Services<T>, 'state' | 'shadow' | 'ready'> {
  readonly settings: Pick<Settings, 'rules'>;
  readonly session: Pick<Session<T, Picture>, 'queue'>;
  readonly display: Pick<Display<T>, 'stage'>;
  readonly wake: () => void;
}

const lazyImage = (src: string): HTMLImageElement => Object.assign(new Image(), { loading: 'lazy', alt: '', src });

/** Chromium puts off a printout for up to two seconds while lazy images load. This one loads until it is removed. */
function printDelayImage(): HTMLImageElement {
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
export function drawForPrint<T extends PuzzleTypes>(host: Host, deps: Deps<T>): void {
  const { shadow, state, settings, session, display, wake, ready } = deps;
  const beforePrint = async (): Promise<void> => {
    if (!session.queue.busy || state.values.loading !== 'lazy') return;
    const { rules } = settings;
    // Without a preview, the picture is a surprise.
    const address = state.offers('preview') && imageFor(rules, dateFor(rules, {}, state.today));
    const images = typeof address === 'string' ? [printDelayImage(), poster(address)] : [printDelayImage()];
    shadow.find('.frame').append(...images);
    wake();
    await ready();
    display.stage?.finishAnimations();
    for (const image of images) image.remove();
  };
  whileConnected(host, (signal) =>
    windowOf(host).addEventListener('beforeprint', () => void beforePrint(), { signal }),
  );
}
