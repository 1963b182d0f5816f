import { windowOf } from '../../../shell/host.js';
import { type Point, distance } from '../../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../../shell/stage/pointer.js';
import { minus } from '../../engine/pattern.js';
import type { InputDeps } from './deps.js';

const FLING_MS = 600;
/** A finger's speed is taken over this long before it lifts. */
const LAST_MOMENT = 100;
/** A flick is over this soon, and ends at more than so many pixels a millisecond. A drag slows down to its goal. */
const [FLICK_MS, FLICK_SPEED] = [600, 0.3];

interface Sample extends Point {
  readonly time: number;
}

/** In pixels a millisecond, at the last of the samples. */
function velocityOf(samples: readonly Sample[]): Point {
  const end = samples.at(-1)!;
  const start = samples.find(({ time }) => end.time - time <= LAST_MOMENT)!;
  const time = Math.max(8, end.time - start.time);
  return { x: (end.x - start.x) / time, y: (end.y - start.y) / time };
}

interface SwipeOptions {
  /** The piece under the pointer. */
  readonly piece?: number;
  readonly take: (piece: number) => Gesture;
  readonly tapped: (point: Point) => void;
}

/** A pointer that goes along the tray scrolls it. One that is on a piece takes that along as soon as it heads out. */
export function swipeTray(deps: InputDeps, press: Press, { piece, take, tapped }: SwipeOptions): Gesture {
  const { tray, table, camera, host } = deps;
  const [along, across] = tray.axis === 'x' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const ratio = press.touch ? -1 : tray.scrollRatioAt(press);
  const samples: Sample[] = [];
  const note = ({ x, y }: Point): number => samples.push({ x, y, time: performance.now() });
  let drag: Gesture | undefined;

  /** A flick is meant for the page, unless it brings the piece to a tab or to where it belongs. */
  const endDrag = (point: Point, velocity: Point): void => {
    const quick = performance.now() - samples[0].time < FLICK_MS && distance(velocity, { x: 0, y: 0 }) > FLICK_SPEED;
    const onTabs = tray.covers(point) && !tray.listCovers(point);
    if (!quick || onTabs || table.belongsAt(piece!, camera.toTable(point))) return drag!.end?.(point, false);
    drag!.cancel?.();
    const delta = minus(point, press);
    if (Math.abs(delta.y) > Math.abs(delta.x) * 2 && !host.isFullscreen() && !host.values.multitouch)
      windowOf(host.element).scrollBy({ top: -delta.y, behavior: 'smooth' });
  };

  note(press);
  return {
    scrolls: piece === undefined && !tray.farthest,
    move(point) {
      const [delta, last] = [minus(point, press), samples.at(-1)!];
      const first = note(point) === 2;
      const leaving = !tray.listCovers(point) || (first && Math.abs(delta[across]) > Math.abs(delta[along]) * 0.6);
      if (leaving && piece !== undefined) drag ??= take(piece);
      if (drag) drag.move?.(point);
      else tray.scrollBy((point[along] - last[along]) * ratio);
    },
    end(point, tap) {
      note(point);
      const velocity = velocityOf(samples);
      if (drag) endDrag(point, velocity);
      else if (tap) tapped(point);
      // An ease-out starts at twice its mean speed.
      else if (ratio < 0) tray.scrollBy((-velocity[along] * FLING_MS) / 2, FLING_MS);
    },
    cancel: () => drag?.cancel?.(),
  };
}
