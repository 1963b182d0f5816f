import { clamp } from '../../../core/util/data.js';
import type { Point } from '../../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../../shell/stage/pointer.js';
import { minus, plus } from '../../engine/pattern.js';
import { EDGE_ZONE } from '../state/camera.js';
import type { InputDeps } from './deps.js';
import { MOUSE_SNAP, TOUCH_SNAP } from './snap-assist.js';

/** A piece that stays near the edge of the view for this long scrolls it, by up to so many pixels a millisecond. */
const [EDGE_DELAY, EDGE_SPEED] = [150, 0.7];
const MAX_HANDS = 10;
/** Long enough for a piece to be seen to rise or to land. */
const SETTLING_MS = 150;

/** Pans while `pointer` is near an edge of the view, until the function returned is called. */
function scrollAtEdges({ host, camera, tray, interaction }: InputDeps, pointer: () => Point): () => void {
  let [last, waited] = [performance.now(), 0];
  return host.stage.everyFrame((now) => {
    const [{ x, y }, { width, height }] = [pointer(), camera.area];
    const push = (at: number, length: number): number =>
      clamp((clamp(at, EDGE_ZONE, length - EDGE_ZONE) - at) / EDGE_ZONE, -1, 1) * EDGE_SPEED * Math.min(50, now - last);
    const delta = { x: push(x, width), y: push(y, height) };
    waited = (delta.x || delta.y) && !tray.covers({ x, y }) ? waited + now - last : 0;
    last = now;
    // One player must not pull the table from under the others.
    if (waited > EDGE_DELAY && interaction.dragging.size < 2) camera.pan(delta);
    return true;
  });
}

interface DragOptions {
  /** What happens if the pointer is lifted without having moved. */
  readonly tapped: (point: Point) => void;
  /** Whether to lift the piece as it is touched. */
  readonly liftsAtOnce: boolean;
}

/** One pointer on one piece. Its hold may be ended for it at any time, and then it does nothing more. */
export function dragPiece(
  deps: InputDeps,
  press: Press,
  piece: number,
  options: DragOptions,
): Required<Omit<Gesture, 'scrolls' | 'scrollsAlong' | 'usesDrag'>> {
  const { interaction, actions, boxActions, camera, tray, table, host } = deps;
  const { holds, dragging } = interaction;
  const { pointerId } = press.event;
  const grip = tray.hasPiece(piece) ? { x: 0, y: 0 } : minus(table.board.at(piece), camera.toTable(press));
  let pointer: Point = press;
  let taken = false;
  let following: AbortController | undefined;
  let stopScrolling: (() => void) | undefined;
  const take = (): void => {
    if (taken) return;
    taken = true;
    if (!host.playable || !actions.isFree(piece) || interaction.pointerHolds.length >= MAX_HANDS) return;
    host.deferRendering(SETTLING_MS);
    actions.lift(piece, pointerId);
  };
  const carry = (): void => {
    const hold = holds.get(pointerId);
    if (!hold) return;
    const overTray = tray.covers(pointer);
    const overTabs = overTray && !tray.listCovers(pointer);
    actions.carry(hold, plus(camera.toTable(pointer), grip), { overTray, overTabs });
    tray.tabs?.aimAt(overTabs ? pointer : undefined);
  };
  // A piece stays in sight, although the table may go on beyond the board.
  const carryTo = ({ x, y }: Point): void => {
    pointer = { x: clamp(x, 1, host.stage.width - 1), y: clamp(y, 1, host.stage.height - 1) };
    carry();
  };
  /** Returns whether it had moved. */
  const stop = (): boolean => {
    following?.abort();
    stopScrolling?.();
    tray.tabs?.aimAt();
    return dragging.delete(pointerId);
  };

  if (options.liftsAtOnce) take();
  return {
    cursor: 'grabbing',
    move(point) {
      take();
      // The piece stays under the pointer when the table moves.
      if (!following) camera.moved.add(carry, (following = new AbortController()).signal);
      dragging.add(pointerId);
      carryTo(point);
      if (camera.zoomedIn) stopScrolling ??= scrollAtEdges(deps, () => pointer);
    },
    end(point) {
      const hold = holds.get(pointerId);
      if (!stop()) return options.tapped(point);
      if (!hold) return;
      carryTo(point);
      host.deferRendering(SETTLING_MS);
      const tab = hold.carried?.overTabs ? tray.tabs?.aimAt(pointer) : undefined;
      tray.tabs?.aimAt();
      if (tray.covers(pointer)) boxActions.sendHold(hold, tab);
      else actions.drop(hold, (press.touch ? TOUCH_SNAP : MOUSE_SNAP) / camera.scale);
    },
    cancel() {
      stop();
      actions.putBack(holds.get(pointerId));
    },
  };
}
