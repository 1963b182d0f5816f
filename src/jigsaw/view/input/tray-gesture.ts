import type { Point } from '../../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../../shell/stage/pointer.js';
import { minus } from '../../engine/pattern.js';
import type { Tray } from '../state/tray.js';

const FLING_MILLISECONDS = 600;
/** A finger that has rested this long before it lifts flings nothing. */
const RESTED_MILLISECONDS = 80;

/** A pointer that goes along the tray scrolls it. With `takePiece`, it takes its piece along as soon as it heads out. */
export function swipeTray(
  tray: Tray,
  press: Press,
  tapped: (point: Point) => void,
  takePiece?: () => Gesture,
): Gesture {
  const [along, across] = tray.axis === 'x' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const gear = press.touch ? -1 : tray.gearAt(press);
  let [last, lastTime, speed] = [press as Point, performance.now(), 0];
  let drag: Gesture | undefined;
  return {
    scrolls: !takePiece && !tray.farthest,
    move(point) {
      const way = minus(point, press);
      const leaving = !tray.covers(point) || (last === press && Math.abs(way[across]) > Math.abs(way[along]) * 0.6);
      if (leaving) drag ??= takePiece?.();
      if (drag) return drag.move?.(point);
      const [step, now] = [(point[along] - last[along]) * gear, performance.now()];
      tray.scrollBy(step);
      speed = (speed + step / Math.max(8, now - lastTime)) / 2;
      last = point;
      lastTime = now;
    },
    end(point, tap) {
      if (drag) drag.end?.(point, tap);
      else if (tap) tapped(point);
      // An ease-out starts at twice its mean speed.
      else if (gear < 0 && performance.now() - lastTime < RESTED_MILLISECONDS)
        tray.scrollBy((speed * FLING_MILLISECONDS) / 2, FLING_MILLISECONDS);
    },
    cancel: () => drag?.cancel?.(),
  };
}
