import { html, nothing } from 'lit';
import { clamp } from '../../../core/util/data.js';
import type { Size } from '../../../core/game/game.js';
import { isPlain, letterOf } from '../../../shell/input/keys.js';
import { markUsed } from '../../../shell/input/used-input.js';
import { createCanvas, releaseCanvas } from '../../../shell/stage/canvas.js';
import { ChangeTracker } from '../../../shell/stage/changes.js';
import { type Point, type Rect, distance, fitInto } from '../../../shell/stage/geometry.js';
import { HANDLE_SLOP } from '../../../shell/stage/pointer.js';
import { ICONS } from '../../../shell/ui/icons.js';
import { ICONS as TOOL_ICONS } from '../icons.js';
import { isLeftToLid } from '../state/lid-rules.js';
import type { TableMemory } from '../state/memory.js';
import type { ExtraDeps } from './deps.js';

type Pose = NonNullable<TableMemory['lid']>;

/** Pixels between the lid and the edge of the stage. */
const MARGIN = 8;
/** Of its longer side, in pixels: the least, and the range in which it starts. */
const [SMALLEST, SMALLEST_AT_FIRST, LARGEST_AT_FIRST] = [96, 140, 320];
const [KEY_STEP, KEY_GROWTH] = [0.1, 1.2];

/** The picture in colour, floating over the table. It is dragged to move it, and resized by its corner or a pinch. */
export class Lid {
  /** Missing until it has first been shown. */
  memory?: Pose;
  readonly #context = createCanvas(1, 1);
  readonly #changes = new ChangeTracker();
  readonly #pointers = new Map<number, Point>();
  /** Where it was before a tap enlarged it. */
  #before?: Pose;
  /** Where a pointer went down, until it has moved. */
  #pressedAt?: Point;
  /** While its corner is being dragged, the corner that stays, as parts of its width and height. */
  #anchor?: Point;

  constructor(private readonly deps: ExtraDeps) {
    const { lid } = deps.recalled;
    this.memory = lid && [clamp(lid[0], 0, 1), clamp(lid[1], 0, 1), clamp(lid[2], 0, 1)];
    deps.signal.addEventListener('abort', () => releaseCanvas(this.#context.canvas));
  }

  render(closable: boolean): unknown {
    const { host } = this.deps;
    const pose = (this.memory ??= this.#clearestCorner());
    const { x, y, width, height } = this.#rectOf(pose);
    const corner = this.#anchor ?? this.#outerCorner;
    const close = { name: 'close', icon: ICONS.close, run: () => host.choose('thumbnail', false) };
    const pressed = host.values.ghost;
    const ghost = {
      name: 'ghost',
      icon: TOOL_ICONS.ghost,
      key: 'G',
      pressed,
      run: () => host.choose('ghost', !pressed),
    };
    const hasGhost = host.offers('ghost') && isLeftToLid(host, 'ghost');
    if (!this.#pointers.size) this.#paint({ width, height });
    return html`<div
      class="lid ${corner.x ? 'right' : 'left'} ${corner.y ? 'low' : 'high'}"
      part="thumbnail"
      role="group"
      tabindex="0"
      aria-label=${host.text('lid')}
      .style=${`translate:${Math.round(x)}px ${Math.round(y)}px;width:${width}px;height:${height}px`}
      @pointerdown=${this.#down}
      @pointermove=${this.#move}
      @pointerup=${this.#up}
      @pointercancel=${this.#up}
      @wheel=${{ handleEvent: this.#wheel, passive: false }}
      @keydown=${(event: KeyboardEvent) => this.#key(event, closable)}
    >
      ${this.#context.canvas}${closable ? host.button(close) : nothing}${hasGhost ? host.button(ghost) : nothing}
      <div class="grip"></div>
    </div>`;
  }

  /** The part of the stage that it may cover, which is never the tray. */
  get #room(): Rect {
    const { width, height } = this.deps.camera.area;
    return {
      x: MARGIN,
      y: MARGIN,
      width: Math.max(1, width - MARGIN * 2),
      height: Math.max(1, height - MARGIN * 2),
    };
  }

  get #largest(): Size {
    return fitInto(this.deps.table.board.options, this.#room);
  }

  get #outerCorner(): Point {
    const [across, down] = this.memory!;
    return { x: Math.round(across), y: Math.round(down) };
  }

  /** The size at which its longer side has so many pixels. */
  #sizeFor(pixels: number): number {
    const { width, height } = this.#largest;
    return Math.min(1, pixels / Math.max(width, height));
  }

  #rectOf([across, down, size]: Pose): Rect {
    const room = this.#room;
    const scale = Math.max(size, this.#sizeFor(SMALLEST));
    const [width, height] = [this.#largest.width * scale, this.#largest.height * scale];
    return { x: room.x + (room.width - width) * across, y: room.y + (room.height - height) * down, width, height };
  }

  /** The corner in which it hides the fewest pieces. */
  #clearestCorner(): Pose {
    const { table, camera } = this.deps;
    const size = clamp(0.33, this.#sizeFor(SMALLEST_AT_FIRST), this.#sizeFor(LARGEST_AT_FIRST));
    const hidden = (pose: Pose): number => {
      const { x, y, width, height } = this.#rectOf(pose);
      const [start, end] = [camera.toTable({ x, y }), camera.toTable({ x: x + width, y: y + height })];
      return table.within([start.x, start.y, end.x, end.y]).length;
    };
    const corners: Pose[] = [
      [1, 0, size],
      [0, 0, size],
      [1, 1, size],
      [0, 1, size],
    ];
    return corners.reduce((best, pose) => (hidden(pose) < hidden(best) ? pose : best));
  }

  #paint({ width, height }: Size): void {
    const { host, painter, table } = this.deps;
    const { options } = table.board;
    const context = this.#context;
    const { canvas } = context;
    const [across, down] = [width, height].map((side) => Math.ceil(side * host.stage.pixelRatio));
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', host.alt || host.text('lid'));
    if (!this.#changes.isNew('look', across, down, painter.picture, host.theme.revision)) return;
    Object.assign(canvas, { width: across, height: down });
    context.scale(across / options.width, down / options.height);
    painter.picture?.cover(context, across / options.width);
  }

  #take(pose: Pose): void {
    this.memory = pose;
    this.#before = undefined;
    this.deps.host.remember();
    this.deps.host.refresh();
  }

  /** Moves it by `way`, and scales it round a point that is given in parts of its width and height. */
  #adjust(delta: Point, factor = 1, anchor = this.#outerCorner): void {
    const [across, down, size] = this.memory!;
    const [room, old] = [this.#room, this.#rectOf(this.memory!)];
    const wanted = factor === 1 ? size : clamp((old.width / this.#largest.width) * factor, this.#sizeFor(SMALLEST), 1);
    const now = this.#rectOf([across, down, wanted]);
    const along = (axis: 'x' | 'y', side: 'width' | 'height', before: number): number => {
      const start = old[axis] + delta[axis] + (old[side] - now[side]) * anchor[axis];
      const spare = room[side] - now[side];
      return spare < 1 ? before : clamp((start - room[axis]) / spare, 0, 1);
    };
    this.#take([along('x', 'width', across), along('y', 'height', down), wanted]);
  }

  /** As large as there is room for, or back as it was. */
  #toggleLarge(): void {
    const pose = this.memory!;
    const [across, down, size] = pose;
    if (size === 1) return this.#take(this.#before ?? [across, down, this.#sizeFor(SMALLEST_AT_FIRST)]);
    this.#take([across, down, 1]);
    this.#before = pose;
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    return this.deps.host.stage.toStage(clientX, clientY);
  }

  readonly #down = (event: PointerEvent): void => {
    const target = event.target as Element;
    if (event.button || target.closest('button')) return;
    markUsed(event);
    const point = this.#pointOf(event);
    // A release can go missing, as when the game is paused in the middle of a drag.
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, point);
    this.#pressedAt = this.#pointers.size === 1 ? point : undefined;
    this.#anchor = target.matches('.grip') ? this.#outerCorner : undefined;
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
  };

  readonly #move = (event: PointerEvent): void => {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#pointOf(event)];
    if (!from || !event.buttons || (this.#pressedAt && distance(this.#pressedAt, to) < HANDLE_SLOP)) return;
    this.#pressedAt = undefined;
    this.#pointers.set(event.pointerId, to);
    const delta = { x: to.x - from.x, y: to.y - from.y };
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const anchor = this.#anchor;
    if (other) {
      const factor = distance(to, other) / (distance(from, other) || 1);
      this.#adjust({ x: delta.x / 2, y: delta.y / 2 }, factor, { x: 0.5, y: 0.5 });
    } else if (anchor) {
      const { width, height } = this.#rectOf(this.memory!);
      const outwards = delta.x * (anchor.x ? -width : width) + delta.y * (anchor.y ? -height : height);
      this.#adjust({ x: 0, y: 0 }, 1 + outwards / (width ** 2 + height ** 2), anchor);
    } else {
      this.#adjust(delta);
    }
  };

  readonly #up = (event: PointerEvent): void => {
    const { host } = this.deps;
    if (!this.#pointers.delete(event.pointerId)) return;
    if (this.#pressedAt && event.type === 'pointerup') this.#toggleLarge();
    this.#pressedAt = this.#anchor = undefined;
    host.refresh();
    // After a click, keys should play.
    host.element.focus({ preventScroll: true, focusVisible: false });
  };

  readonly #wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#adjust({ x: 0, y: 0 }, Math.exp(clamp(-event.deltaY, -25, 25) / 100));
  };

  #key(event: KeyboardEvent, closable: boolean): void {
    const { host } = this.deps;
    const [{ key }, letter] = [event, letterOf(event)];
    if (event.target !== event.currentTarget || !isPlain(event)) return;
    const { width, height } = this.#room;
    const across = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const down = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
    const growth = Number(letter === '+' || letter === '=') - Number(letter === '-');
    if (across || down || growth) {
      this.#adjust({ x: across * width * KEY_STEP, y: down * height * KEY_STEP }, KEY_GROWTH ** growth);
    } else if (key === 'Enter' || key === ' ') {
      this.#toggleLarge();
    } else if (closable && (key === 'Escape' || letter === 'L')) {
      host.element.focus({ preventScroll: true });
      host.choose('thumbnail', false);
    } else {
      return;
    }
    event.preventDefault();
  }
}
