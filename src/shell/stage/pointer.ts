import { windowOf } from '../host.js';
import { markUsed } from '../input/used-input.js';
import type { Point } from './geometry.js';
import type { Stage } from './stage.js';

/** A pointer going down, in stage coordinates. */
export interface Press extends Point {
  readonly event: PointerEvent;
  readonly touch: boolean;
}

/** What one pointer does until it is lifted. */
export interface Gesture {
  /** Lets a touch scroll the page, which cancels the gesture. A tap still gets through. */
  readonly scrolls?: boolean;
  /** Narrows `scrolls` to a touch that sets off this way. */
  readonly scrollsAlong?: (way: Point) => boolean;
  /** Although it `scrolls`, it uses a drag that the page doesn't take for that. */
  readonly usesDrag?: boolean;
  readonly cursor?: string;
  /** Called once the pointer has left the spot where it went down. */
  move?(point: Point): void;
  /** `tap` is whether it never left. */
  end?(point: Point, tap: boolean): void;
  cancel?(): void;
}

export interface PointerTarget {
  press(press: Press): Gesture | undefined;
  /** Whether two fingers zoom the board. */
  zooms(): boolean;
  hover(point: Point): string | undefined;
  wheel(point: Point, event: WheelEvent): boolean;
}

interface Held {
  readonly gesture: Gesture;
  readonly from: Point;
  moved: boolean;
  scrolls: boolean;
}

const MOUSE_SLOP = 3;
const TOUCH_SLOP = 8;
/** For a handle that is an element, and so gets its own pointer events. */
export const HANDLE_SLOP = 5;
const MIN_ENLARGED_SCALE = 1.1;

/** Whether the reader has enlarged the page. A frame from another site can't tell. */
function isEnlarged(board: HTMLElement): boolean | undefined {
  try {
    return (windowOf(board).top?.visualViewport?.scale ?? 1) > MIN_ENLARGED_SCALE;
  } catch {
    return undefined;
  }
}

/** Turns Pointer Events on the board into gestures, and leaves to the page whatever no gesture wants. */
export class Pointers {
  readonly #held = new Map<number, Held>();

  constructor(
    private readonly board: HTMLElement,
    stage: Stage,
    target: PointerTarget,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => board.addEventListener(type, listener, { signal, passive: false });
    const pointOf = (event: MouseEvent): Point => stage.toStage(event.clientX, event.clientY);
    let menuTaken = false;

    on('pointerdown', (event) => {
      // A release can go missing, behind a context menu for one.
      this.#release(event)?.gesture.cancel?.();
      const from = pointOf(event);
      const touch = event.pointerType !== 'mouse';
      const gesture = target.press({ ...from, event, touch });
      menuTaken = !!gesture && (touch || event.button === 2);
      if (!gesture) return;
      if (!gesture.scrolls || gesture.usesDrag) markUsed(event);
      this.#held.set(event.pointerId, { gesture, from, moved: false, scrolls: !!gesture.scrolls });
      board.style.cursor = gesture.cursor ?? board.style.cursor;
      if (event.isTrusted) board.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => {
      const held = this.#held.get(event.pointerId);
      const point = pointOf(event);
      if (held) {
        const slop = event.pointerType === 'mouse' ? MOUSE_SLOP : TOUCH_SLOP;
        const way = { x: point.x - held.from.x, y: point.y - held.from.y };
        const setsOff = !held.moved && Math.hypot(way.x, way.y) > slop;
        if (setsOff) held.scrolls &&= held.gesture.scrollsAlong?.(way) ?? true;
        held.moved ||= setsOff;
        if (held.moved) held.gesture.move?.(point);
      } else if (event.pointerType === 'mouse') {
        board.style.cursor = target.hover(point) ?? '';
      }
    });
    on('pointerup', (event) => {
      // Measured before the cursor changes, which would have the browser work out the styles twice.
      const point = pointOf(event);
      const held = this.#release(event);
      if (held && !held.moved) markUsed(event);
      held?.gesture.end?.(point, !held.moved);
    });
    for (const type of ['pointercancel', 'lostpointercapture'] as const)
      on(type, (event) => this.#release(event)?.gesture.cancel?.());

    // `touch-action` would decide for the whole board. This decides for each touch, by what it starts on.
    for (const type of ['touchstart', 'touchmove'] as const) {
      on(type, (event) => {
        // The board may be all that an enlarged page shows, so a pinch must be left to it. A prevented start would stop one.
        if (isEnlarged(board) ?? !target.zooms()) {
          if (event.touches.length > 1) this.cancel();
          if (type === 'touchstart') return;
        }
        if (event.cancelable && [...this.#held.values()].some(({ scrolls }) => !scrolls)) event.preventDefault();
      });
    }
    // The middle button would start the browser's own scrolling.
    on('mousedown', (event) => event.button === 1 && this.#held.size && event.preventDefault());
    on('contextmenu', (event) => {
      if (menuTaken) event.preventDefault();
      menuTaken = false;
    });
    on('wheel', (event) => target.wheel(pointOf(event), event) && event.preventDefault());
  }

  cancel(): void {
    for (const pointerId of [...this.#held.keys()]) this.#release({ pointerId })?.gesture.cancel?.();
  }

  #release({ pointerId }: { pointerId: number }): Held | undefined {
    const held = this.#held.get(pointerId);
    this.#held.delete(pointerId);
    if (held?.gesture.cursor) this.board.style.cursor = '';
    return held;
  }
}
