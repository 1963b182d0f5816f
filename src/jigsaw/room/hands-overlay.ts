// The others' hands are elements over the board, which the browser moves by itself. On the stage, a room in which
// anybody stirs would have every frame painted and copied whole.
import type { Member } from '../../core/online/protocol.js';
import type { Point } from '../../shell/stage/geometry.js';
import { type Bounds, boxRound, union } from '../view/bounds.js';
import { colorOf } from './colors.js';
import { CrowdCanvas } from './crowd-canvas.js';
import { type DrawingParts, type CarriedPieces, type PeerHand, discard, drawPieces, element } from './peer-hand.js';

/** More names than this would hide the table, and each element adds to every frame. The rest are a crowd. */
export const MAX_NAMED = 10;
/** In pixels. A larger group is drawn coarser. */
const LONGEST_SIDE = 1024;

interface Drawn {
  readonly pointer: HTMLElement;
  readonly loads: Map<CarriedPieces['pieces'], { readonly canvas: HTMLCanvasElement; scale: number }>;
}

export class HandsOverlay {
  readonly element = element('div', 'hands');
  readonly #drawn = new Map<string, Drawn>();
  readonly #crowd: CrowdCanvas;
  #crowdIsDue = false;
  #style = '';
  #duration = 0;

  constructor(
    private readonly parts: DrawingParts,
    private readonly hands: ReadonlyMap<string, PeerHand>,
    private readonly nameOf: (member: Member) => string,
  ) {
    const { camera, signal } = parts;
    this.#crowd = new CrowdCanvas(parts, this.element);
    this.element.setAttribute('aria-hidden', 'true');
    camera.moved.add(() => this.update(hands.keys(), 0), signal);
    signal.addEventListener('abort', () => {
      for (const seat of this.#drawn.keys()) this.#remove(seat);
      this.#crowd.draw([]);
    });
  }

  /** Moves some seats' hands to where they are now, over so many milliseconds. */
  update(seats: Iterable<string>, duration = this.#duration): void {
    const { width, height } = this.parts.camera.area;
    const style = `width:${width}px;height:${height}px;--glide:${duration}ms`;
    // Setting it restyles every hand.
    if (style !== this.#style) this.element.style.cssText = this.#style = style;
    this.#duration = duration;
    for (const seat of seats) {
      const hand = this.hands.get(seat);
      if (!hand) this.#remove(seat);
      else if (this.#drawn.has(seat) || this.#drawn.size < MAX_NAMED)
        this.#place(this.#drawn.get(seat) ?? this.#add(seat, hand.member), hand);
    }
    // Once for a whole burst of moves.
    if (!this.#crowdIsDue) queueMicrotask(() => this.#drawCrowd());
    this.#crowdIsDue = true;
  }

  #drawCrowd(): void {
    this.#crowdIsDue = false;
    if (!this.parts.signal.aborted)
      this.#crowd.draw([...this.hands].flatMap(([seat, hand]) => (this.#drawn.has(seat) ? [] : hand)));
  }

  #add(seat: string, member: Member): Drawn {
    const drawn = { pointer: element('div', 'pointer'), loads: new Map() };
    drawn.pointer.style.background = colorOf(member);
    this.element.append(drawn.pointer);
    this.#drawn.set(seat, drawn);
    return drawn;
  }

  #remove(seat: string): void {
    const drawn = this.#drawn.get(seat);
    drawn?.pointer.remove();
    drawn?.loads.forEach(({ canvas }) => discard(canvas));
    this.#drawn.delete(seat);
  }

  #place({ pointer, loads }: Drawn, hand: PeerHand): void {
    const { camera, table } = this.parts;
    const { x, y, scale } = camera.goal;
    const shift = (spot: Point): string => `translate(${x + spot.x * scale}px,${y + spot.y * scale}px)`;
    const name = this.nameOf(hand.member);
    if (pointer.textContent !== name) pointer.textContent = name;
    pointer.style.transform = shift(hand.at);
    for (const [pieces, { canvas }] of loads) {
      if (hand.loads.some((load) => load.pieces === pieces)) continue;
      discard(canvas);
      loads.delete(pieces);
    }
    for (const { pieces, spot, turns } of hand.loads) {
      const load = loads.get(pieces) ?? { canvas: element('canvas', 'load'), scale: 0 };
      if (scale > load.scale * 1.3 || scale < load.scale / 2)
        this.#draw(load.canvas, pieces, (load.scale = scale), hand.member);
      load.canvas.style.transform = `${shift(spot)} rotate(${turns * table.board.pattern.angle}deg) scale(${scale / load.scale})`;
      if (!loads.has(pieces)) this.element.prepend(load.canvas);
      loads.set(pieces, load);
    }
  }

  /** Draws pieces as they lay, so that the centre of the first is at the canvas's origin. */
  #draw(canvas: HTMLCanvasElement, pieces: readonly number[], scale: number, member: Member): void {
    const { host, table } = this.parts;
    const { board, geometry } = table;
    const grip = board.at(pieces[0]);
    const [left, top, right, bottom]: Bounds = pieces
      .map((piece) => boxRound(board.at(piece), geometry.reach))
      .reduce(union);
    const density = Math.min(scale * host.stage.pixelRatio, LONGEST_SIDE / Math.max(right - left, bottom - top));
    canvas.width = Math.ceil((right - left) * density);
    canvas.height = Math.ceil((bottom - top) * density);
    const [across, down] = [(grip.x - left) * scale, (grip.y - top) * scale];
    Object.assign(canvas.style, {
      width: `${(right - left) * scale}px`,
      margin: `${-down}px 0 0 ${-across}px`,
      transformOrigin: `${across}px ${down}px`,
    });
    const context = canvas.getContext('2d');
    if (!context) return;
    context.scale(density, density);
    context.translate(-left, -top);
    drawPieces(this.parts, context, pieces, member, density);
  }
}
