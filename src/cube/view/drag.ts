import type { Point } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import { NEIGHBOURS } from '../engine/geometry.js';
import { type Turn, seenFrom } from '../engine/turn.js';
import type { Hit } from '../drawing/planes.js';

/** Quarter turns for each face width dragged. The sticker stays under the finger, and a whole face still rounds to one. */
const GAIN = 1.25;
/** Past a quarter the layer lags, as a swipe often overshoots. */
const LAG = 0.6;
/** Until a drag has gone so many quarters, it may still change its mind between the row and the column. */
const UNDECIDED = 0.12;
/** A touch this quick and this long is a flick, which turns although it stops short of half way. */
const FLICK_MS = 280;
const FLICK_QUARTERS = 0.2;

export interface Dragged {
  /** The layer is so far round. */
  turned(twist: Turn): void;
  /** It has been let go there, and should come to rest at `amount`. */
  settle(amount: number): void;
}

/** A drag turns one layer. Where that is part of a wide turn or a rotation that is `due`, it takes the others along. */
export function widen(twist: Turn, due: Turn | undefined, size: number): Turn {
  const { from, to } = (due && seenFrom(due, twist.face, size)) ?? twist;
  return twist.from >= from && twist.to <= to ? { ...twist, from, to } : twist;
}

/** Turns the row or the column of a sticker: whichever runs more nearly the way of the drag on the screen. */
export function dragLayer(press: Press, hit: Hit, size: number, unit: number, dragged: Dragged): Gesture {
  const { face, plane, column, row } = hit;
  const begun = performance.now();
  const ways = [row, size - 1 - column].map((layer, vertical) => {
    const from = vertical ? plane(column + 0.5, 0) : plane(0, row + 0.5);
    const to = vertical ? plane(column + 0.5, size) : plane(size, row + 0.5);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return {
      turn: { face: NEIGHBOURS[face][vertical], from: layer, to: layer + 1 },
      // A face seen nearly edge on would otherwise spin at the least movement.
      length: Math.max(length, unit * size * 0.2),
      travel: ({ x, y }: Point) => ((x - press.x) * (to.x - from.x) + (y - press.y) * (to.y - from.y)) / length,
    };
  });
  let decided: (typeof ways)[number] | undefined;
  let twist: Turn | undefined;
  return {
    cursor: 'grabbing',
    move(point) {
      const way = decided ?? ways[+(Math.abs(ways[1].travel(point)) > Math.abs(ways[0].travel(point)))];
      const travel = way.travel(point);
      const quarters = (Math.abs(travel) / way.length) * GAIN;
      if (quarters > UNDECIDED) decided = way;
      twist = { ...way.turn, amount: -Math.sign(travel) * Math.min(quarters, 1 + (quarters - 1) * LAG) };
      dragged.turned(twist);
    },
    end() {
      if (!twist) return dragged.settle(0);
      const quarters = Math.abs(twist.amount);
      const flick = press.touch && performance.now() - begun < FLICK_MS && quarters > FLICK_QUARTERS;
      dragged.settle(Math.sign(twist.amount) * Math.max(+flick, Math.round(quarters)));
    },
    cancel: () => dragged.settle(0),
  };
}
