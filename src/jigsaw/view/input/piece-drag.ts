import { clamp } from '../../../core/data.js';
import type { Point } from '../../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../../shell/stage/pointer.js';
import { minus, plus } from '../../engine/pattern.js';
import { CHOSEN } from '../state/interaction.js';
import type { InputNeeds } from './needs.js';

/** A piece that stays this near the edge of the view for this long scrolls it, by up to so many pixels a millisecond. */
const [EDGE_ZONE, EDGE_DELAY, EDGE_SPEED] = [36, 150, 0.7];

/** Pans while `pointer` is near an edge of the view, until the function returned is called. */
function scrollAtEdges({ host, camera, tray }: InputNeeds, pointer: () => Point, scrolled: () => void): () => void {
  let [last, waited] = [performance.now(), 0];
  return host.stage.everyFrame((now) => {
    const [{ x, y }, { width, height }] = [pointer(), camera.area];
    const push = (at: number, length: number): number =>
      clamp((clamp(at, EDGE_ZONE, length - EDGE_ZONE) - at) / EDGE_ZONE, -1, 1) * EDGE_SPEED * Math.min(50, now - last);
    const way = { x: push(x, width), y: push(y, height) };
    waited = (way.x || way.y) && !tray.covers({ x, y }) ? waited + now - last : 0;
    last = now;
    if (waited > EDGE_DELAY) {
      camera.pan(way);
      scrolled();
    }
    return true;
  });
}

interface DragOptions {
  /** What happens if the pointer is lifted without having moved. */
  readonly tapped: (point: Point) => void;
  /** Whether to lift the piece as it is touched. It never is while another is waiting to be put there. */
  readonly liftsAtOnce: boolean;
}

/** One pointer on one piece. Its hold may be ended for it at any time, and then it does nothing more. */
export function dragPiece(
  needs: InputNeeds,
  press: Press,
  piece: number,
  options: DragOptions,
): Required<Omit<Gesture, 'scrolls'>> {
  const { interaction, actions, camera, tray, table, host } = needs;
  const { holds, dragging } = interaction;
  const { pointerId } = press.event;
  const grip = tray.holds(piece) ? { x: 0, y: 0 } : minus(table.board.at(piece), camera.toTable(press));
  let pointer: Point = press;
  let stopScrolling: (() => void) | undefined;
  const carry = (): void => {
    const hold = holds.get(pointerId);
    if (hold) actions.carry(hold, plus(camera.toTable(pointer), grip), { overTray: tray.covers(pointer) });
  };
  // A piece stays in sight, although the table may go on beyond the board.
  const carryTo = ({ x, y }: Point): void => {
    pointer = { x: clamp(x, 1, host.stage.width - 1), y: clamp(y, 1, host.stage.height - 1) };
    carry();
  };
  /** Returns whether it had moved. */
  const stop = (): boolean => {
    stopScrolling?.();
    return dragging.delete(pointerId);
  };

  if (options.liftsAtOnce && !holds.has(CHOSEN)) actions.lift(piece, pointerId);
  return {
    cursor: 'grabbing',
    move(point) {
      if (!dragging.has(pointerId) && host.playable) actions.lift(piece, pointerId);
      dragging.add(pointerId);
      carryTo(point);
      if (camera.zoomedIn) stopScrolling ??= scrollAtEdges(needs, () => pointer, carry);
    },
    end(point) {
      const hold = holds.get(pointerId);
      if (!stop()) return options.tapped(point);
      if (!hold) return;
      carryTo(point);
      if (tray.covers(pointer)) actions.stow(hold);
      else actions.drop(hold);
    },
    cancel() {
      stop();
      actions.putBack(holds.get(pointerId));
    },
  };
}
