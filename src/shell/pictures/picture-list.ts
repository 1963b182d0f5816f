import { same, sleep } from '../../core/util/data.js';
import { problemOf } from '../../core/util/errors.js';
import { createCanvas, releaseCanvas } from '../stage/canvas.js';
import { fitInto } from '../stage/geometry.js';
import type { ViewServices } from '../stage/view.js';
import { decodePicture } from './decode.js';
import { imageStyleOf } from './image-style.js';

type Host = Pick<ViewServices, 'text' | 'fail' | 'waitFor' | 'relayout'> & { readonly element: HTMLElement };

/** Each is kept as a square of so many pixels. */
const SIDE = 512;
/** `ready` waits no longer for them, as the game can be played without. */
const READY_TIMEOUT_MS = 3000;

/** An author's pictures for tiles or faces. */
export class PictureList {
  /** Each picture's middle square once it is there, and `null` for one that failed. A new array at each change. */
  squares: readonly (HTMLCanvasElement | null | undefined)[] = [];
  readonly done: Promise<unknown>;
  readonly #lifetime = new AbortController();

  constructor(
    readonly addresses: readonly string[],
    host: Host,
  ) {
    this.done = Promise.all(addresses.map(async (address, index) => address && this.#load(address, index, host)));
  }

  release(): void {
    this.#lifetime.abort();
    for (const square of this.squares) if (square) releaseCanvas(square);
    this.squares = [];
  }

  async #load(address: string, index: number, { element, text, fail, relayout }: Host): Promise<void> {
    const { signal } = this.#lifetime;
    const squares = (square: HTMLCanvasElement | null) => Object.assign([...this.squares], { [index]: square });
    try {
      const picture = await decodePicture(address, text, { signal, style: () => imageStyleOf(element) });
      signal.throwIfAborted();
      const context = createCanvas(SIDE, SIDE);
      const { x, y, width, height } = fitInto(picture, { x: 0, y: 0, width: SIDE, height: SIDE }, 'cover');
      context.imageSmoothingQuality = 'high';
      context.drawImage(picture.bitmap, x, y, width, height);
      releaseCanvas(picture.bitmap);
      this.squares = squares(context.canvas);
    } catch (error) {
      if (signal.aborted) return;
      this.squares = squares(null);
      fail(problemOf(error, 'image'));
    }
    relayout();
  }
}

const lists = new WeakMap<HTMLElement, PictureList>();

/** A tag's pictures. They outlast a view, so that a new game neither fetches them nor reports their failures again. */
export function picturesOf(host: Host, addresses: readonly string[]): PictureList {
  let list = lists.get(host.element);
  if (!list || !same(list.addresses, addresses)) {
    list?.release();
    lists.set(host.element, (list = new PictureList(addresses, host)));
    host.waitFor(Promise.race([list.done, sleep(READY_TIMEOUT_MS)]));
  }
  return list;
}

/** For a view that is being destroyed: frees the pictures if the tag has left the page. */
export function releasePictures({ element }: Host): void {
  if (element.isConnected) return;
  lists.get(element)?.release();
  lists.delete(element);
}
