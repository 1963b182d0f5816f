import { clamp } from '../../core/data.js';
import type { Point } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import { NONE, minus, plus } from '../engine/pattern.js';
import type { Parts } from './parts.js';

/** A finger may miss a piece by this many pixels. */
const FINGER_SLACK = 12;
const [DOUBLE_TAP_MILLISECONDS, DOUBLE_TAP_REACH] = [350, 24];
const PLACE_MILLISECONDS = 160;
/** A piece that stays this near the edge of the view for this long scrolls it, by up to so many pixels a millisecond. */
const [EDGE_ZONE, EDGE_DELAY, EDGE_SPEED] = [36, 150, 0.7];
const FLING_MILLISECONDS = 600;

interface Finger {
  point: Point;
  /** What it does alone. It is dropped when a second finger makes a pinch. */
  gesture?: Gesture;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Turns the mouse and fingers into acts of the hand, the camera and the tray. */
export class Gestures {
  /** The piece under the mouse. */
  hovered?: number;
  /** Set while Space is down: `used` once the mouse has panned with it. */
  space?: 'down' | 'used';
  dragging = false;
  readonly #parts: Parts;
  readonly #fingers = new Set<Finger>();
  #lastTap?: { piece: number; point: Point; time: number };

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  hover(point: Point): string | undefined {
    this.hovered = this.#pieceAt(point);
    if (this.space) return 'move';
    return this.#parts.hand.held ? 'pointer' : this.hovered === undefined ? undefined : 'grab';
  }

  wheel(point: Point, { ctrlKey, metaKey, deltaX, deltaY, deltaMode }: WheelEvent): boolean {
    const { host, camera, tray } = this.#parts;
    const pixels = (deltaY + deltaX) * (deltaMode ? 30 : 1);
    // The tray is like any box that scrolls: at its end, the page goes on.
    if (!ctrlKey && !metaKey) return tray.covers(point) && tray.scrollBy(pixels);
    // A pinch on a touchpad comes in small steps, and a wheel in large ones.
    if (host.offers('zoom')) camera.zoomBy(Math.exp(clamp(-pixels, -25, 25) / 100), point);
    return host.offers('zoom');
  }

  press(press: Press): Gesture | undefined {
    const { hand, camera, host } = this.#parts;
    hand.point(hand.current, false);
    if (!press.touch) return this.#single(press);
    if (this.dragging) return { end: (_, tap) => tap && hand.turn() };
    const [other] = this.#fingers;
    if (other && (this.#fingers.size > 1 || !host.offers('zoom'))) return undefined;
    other?.gesture?.cancel?.();
    if (other) other.gesture = undefined;
    const finger: Finger = { point: press, gesture: other ? undefined : this.#single(press) };
    this.#fingers.add(finger);
    return {
      scrolls: finger.gesture?.scrolls,
      move: (point) => {
        const from = finger.point;
        const still = [...this.#fingers].find((one) => one !== finger)?.point;
        finger.point = point;
        if (finger.gesture) finger.gesture.move?.(point);
        else if (!still) camera.pan(minus(point, from));
        else
          camera.zoomBy(
            distance(point, still) / (distance(from, still) || 1),
            midway(from, still),
            midway(point, still),
          );
      },
      end: (point, tap) => {
        this.#fingers.delete(finger);
        finger.gesture?.end?.(point, tap);
      },
      cancel: () => {
        this.#fingers.delete(finger);
        finger.gesture?.cancel?.();
      },
    };
  }

  #pieceAt(point: Point, slack = 0): number | undefined {
    const { host, tray, camera, spread, scene, hand, painter } = this.#parts;
    if (!host.playable) return undefined;
    if (tray.covers(point)) return tray.pieceAt(point);
    scene.catchUp();
    const spot = camera.toTable(point);
    const reach = painter.unit * 0.6 + slack / camera.lens.scale;
    const { held } = hand;
    if (held && !held.spot && !tray.holds(held.piece)) {
      const lifted = held.pieces.find((piece) => distance(this.#parts.board.at(piece), spot) < reach);
      if (lifted !== undefined) return lifted;
    }
    return spread.pieceAt(spot, held ? 0 : slack / camera.lens.scale);
  }

  #single(press: Press): Gesture | undefined {
    const { host, hand, tray, camera, overlay } = this.#parts;
    const { button, shiftKey, ctrlKey, metaKey } = press.event;
    if (button === 1 || (this.space && !button)) {
      this.space &&= 'used';
      return this.#pan(press);
    }
    overlay.landAll();
    const piece = this.#pieceAt(press, press.touch ? FINGER_SLACK : 0);
    if (button) {
      if (button !== 2 || piece === undefined || !host.match.deal.options.rotation) return undefined;
      hand.turn(piece);
      return {};
    }
    if (tray.covers(press)) return this.#inTray(press, piece);
    const adding = shiftKey || ctrlKey || metaKey;
    if (piece !== undefined) return this.#drag(press, piece, adding || hand.selecting);
    if (host.playable && (!press.touch || hand.selecting)) return this.#lasso(press, adding);
    const end = (point: Point, tap: boolean): void => void (tap && this.#tap(point));
    return camera.zoomedIn ? { ...this.#pan(press), end } : { scrolls: true, end };
  }

  #pan(from: Point): Gesture {
    return {
      cursor: 'move',
      move: (point) => {
        this.#parts.camera.pan(minus(point, from));
        from = point;
      },
    };
  }

  #lasso(press: Point, adding: boolean): Gesture {
    const { camera, overlay, hand, spread } = this.#parts;
    const from = camera.toTable(press);
    const show = (lasso?: typeof overlay.lasso): void => {
      overlay.lasso = lasso;
      overlay.redraw();
    };
    return {
      move: (point) => {
        const { x, y } = camera.toTable(point);
        hand.putBack();
        show({
          x: Math.min(x, from.x),
          y: Math.min(y, from.y),
          width: Math.abs(x - from.x),
          height: Math.abs(y - from.y),
        });
      },
      end: (point) => {
        if (!overlay.lasso) return this.#tap(point);
        const { x, y, width, height } = overlay.lasso;
        overlay.landAll();
        hand.select([...(adding ? hand.selection : []), ...spread.within([x, y, x + width, y + height])]);
        show();
      },
      cancel: () => show(),
    };
  }

  /** A piece is lifted as it is touched, unless another is waiting to be put there. */
  #drag(press: Point, piece: number, toggles = false): Gesture {
    const { hand, camera, tray, board, host } = this.#parts;
    const grip = tray.holds(piece) ? { x: 0, y: 0 } : minus(board.at(piece), camera.toTable(press));
    const waiting = !!hand.held;
    let [pointer, stopScrolling] = [press, undefined as (() => void) | undefined];
    const carry = (): void => hand.carry(plus(camera.toTable(pointer), grip), { overTray: tray.covers(pointer) });
    // A piece stays in sight, although the table may go on beyond the board.
    const follow = ({ x, y }: Point): void => {
      pointer = { x: clamp(x, 1, host.stage.width - 1), y: clamp(y, 1, host.stage.height - 1) };
      carry();
    };
    const stop = (): void => {
      stopScrolling?.();
      this.dragging = false;
    };
    if (!waiting && !toggles) hand.lift(piece);
    return {
      cursor: 'grabbing',
      move: (point) => {
        if (!this.dragging && host.playable) hand.lift(piece);
        this.dragging = true;
        follow(point);
        if (camera.zoomedIn) stopScrolling ??= this.#scrollAtEdges(() => pointer, carry);
      },
      end: (point) => {
        const dragged = this.dragging;
        stop();
        if (dragged) follow(point);
        if (dragged) hand[tray.covers(pointer) ? 'stow' : 'drop']();
        else if (toggles && !waiting) hand.toggle(piece);
        else this.#tap(point, piece, waiting);
      },
      cancel: () => {
        if (this.dragging || !waiting) hand.putBack();
        stop();
      },
    };
  }

  #scrollAtEdges(pointer: () => Point, scrolled: () => void): () => void {
    const { host, camera, tray } = this.#parts;
    let [last, waited] = [performance.now(), 0];
    return host.stage.everyFrame((now) => {
      const [{ x, y }, { width, height }] = [pointer(), camera.area];
      const push = (at: number, length: number): number =>
        clamp((clamp(at, EDGE_ZONE, length - EDGE_ZONE) - at) / EDGE_ZONE, -1, 1) *
        EDGE_SPEED *
        Math.min(50, now - last);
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

  /** A finger that goes along the tray scrolls it, and takes its piece with it as soon as it heads out. */
  #inTray(press: Press, piece?: number): Gesture {
    const { tray, hand } = this.#parts;
    const [along, across] = tray.axis === 'x' ? (['x', 'y'] as const) : (['y', 'x'] as const);
    const gear = press.touch ? -1 : tray.gearAt(press);
    let [last, lastTime, speed] = [press as Point, performance.now(), 0];
    let drag: Gesture | undefined;
    tray.halt();
    if (piece !== undefined && !press.touch) return this.#drag(press, piece);
    return {
      scrolls: piece === undefined && !tray.farthest,
      move: (point) => {
        const way = minus(point, press);
        const leaving = !tray.covers(point) || (last === press && Math.abs(way[across]) > Math.abs(way[along]) * 0.6);
        if (piece !== undefined && leaving) drag ??= this.#drag(press, piece);
        if (drag) return drag.move!(point);
        const [step, now] = [(point[along] - last[along]) * gear, performance.now()];
        tray.scrollBy(step);
        [last, lastTime, speed] = [point, now, (speed + step / Math.max(8, now - lastTime)) / 2];
      },
      end: (point, tap) => {
        if (drag) drag.end!(point, tap);
        else if (tap) this.#tap(point, piece, !!hand.held);
        // An ease-out starts at three times its mean speed.
        else if (gear < 0 && performance.now() - lastTime < 80)
          tray.scrollBy((speed * FLING_MILLISECONDS) / 3, FLING_MILLISECONDS);
      },
      cancel: () => drag?.cancel!(),
    };
  }

  /** One tap lifts a piece and the next puts it down. Two in quick succession turn it. */
  #tap(point: Point, piece?: number, waiting = true): void {
    const { hand, tray, camera, board, host } = this.#parts;
    const [last, time, { held }] = [this.#lastTap, performance.now(), hand];
    const again = last && time - last.time < DOUBLE_TAP_MILLISECONDS && distance(last.point, point) < DOUBLE_TAP_REACH;
    const spot = camera.toTable(point);
    this.#lastTap = piece === undefined ? undefined : { piece, point, time };
    if (again && board.options.rotation && held?.pieces.includes(last.piece)) {
      this.#lastTap = undefined;
      hand.turn(last.piece);
      if (!held.turns) hand.putBack();
    } else if (waiting && held?.pieces.includes(piece!)) {
      hand.putBack();
    } else if (piece !== undefined && (!held || !waiting || this.#isOtherChoice(piece, held.piece, spot))) {
      hand.lift(piece);
      host.announce(host.text('lifted'));
    } else if (!held) {
      hand.select([]);
    } else if (tray.covers(point)) {
      hand.stow();
    } else {
      hand.carry(spot, { duration: PLACE_MILLISECONDS });
      hand.drop();
    }
  }

  /** Whether a tap on `piece` asks for that one instead, and not for the one held to be put there. */
  #isOtherChoice(piece: number, held: number, spot: Point): boolean {
    const { tray, board } = this.#parts;
    return tray.holds(piece) ? tray.holds(held) : board.isSpare(piece) && board.pattern.ownerAt(spot) === NONE;
  }
}
