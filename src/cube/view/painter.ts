import { range } from '../../core/util/data.js';
import { createCanvas, releaseCanvas } from '../../shell/stage/canvas.js';
import { isDark } from '../../shell/stage/theme.js';
import { FACES } from '../engine/geometry.js';
import { type Area, type Plane, cellsOf, cornersOf, inset, trace } from '../drawing/planes.js';

export interface Look {
  /** For U R F D L B, and then for a masked sticker. */
  readonly colors: readonly string[];
  readonly body: string;
  /** Drawn round the body in place of its shadow, where the ground is as dark or the system imposes its colours. */
  readonly outline?: string;
  /** The font family of the letters, if there are any. */
  readonly letters?: string;
  /** The width of a sticker in the screen's pixels. */
  readonly pixels: number;
}

/** Up to this size each sticker is drawn afresh. A larger cube keeps a picture of each face, at a fixed cost. */
export const LARGEST_TRACED = 20;
const LARGEST_SEAMED = 7;
const MAX_FACE_CANVAS_PX = 1400;
export const MARGIN = 0.07;
export const ROUND = 0.2;
/** In the screen's pixels. */
const SMALLEST_ROUNDED = 8;
const SMALLEST_LETTERED = 12;

/** Makes the square from -0.5 to 0.5 cover an area, as nearly as a skew can. */
export function skewTo(context: CanvasRenderingContext2D, plane: Plane, area: Area): void {
  const [a, b, c, d] = cornersOf(plane, area);
  const [across, down] = [(b.x + c.x - a.x - d.x) / 2, (c.y + d.y - a.y - b.y) / 2];
  const [rise, lean] = [(b.y + c.y - a.y - d.y) / 2, (c.x + d.x - a.x - b.x) / 2];
  context.transform(across, rise, lean, down, (a.x + b.x + c.x + d.x) / 4, (a.y + b.y + c.y + d.y) / 4);
}

/** Draws stickers on any plane. */
export class Painter {
  /** For each facelet, its place among the colours of the look. */
  stickers: ArrayLike<number> = [];
  /** What lies over the colour of each sticker that no mask greys. */
  pictures?: { paint(context: CanvasRenderingContext2D, plane: Plane, cell: Area, facelet: number): void };
  readonly look: Look;
  readonly #size: number;
  /** Each with the stickers that it shows. */
  readonly #faceCanvases: { context: CanvasRenderingContext2D; shown: number[] }[] = [];

  constructor(size: number, look: Look) {
    this.#size = size;
    this.look = look;
  }

  paint(context: CanvasRenderingContext2D, face: number, plane: Plane, area: Area): void {
    if (this.#size > LARGEST_TRACED) {
      const picture = this.#canvasOf(face);
      const [x, y, farX, farY] = area.map((line) => (line * picture.width) / this.#size);
      context.save();
      skewTo(context, plane, area);
      context.drawImage(picture, x, y, farX - x, farY - y, -0.5, -0.5, 1, 1);
      return context.restore();
    }
    this.#trace(context, face, plane, cellsOf(area));
  }

  release(): void {
    this.#faceCanvases.forEach(({ context }) => releaseCanvas(context.canvas));
  }

  #trace(context: CanvasRenderingContext2D, face: number, plane: Plane, cells: readonly Area[]): void {
    const { colors, letters, pixels } = this.look;
    const fill = (color: string, area: Area, round: number): void => {
      context.beginPath();
      trace(context, plane, area, round);
      context.fillStyle = color;
      context.fill();
    };
    for (const cell of cells) {
      const facelet = (face * this.#size + cell[1]) * this.#size + cell[0];
      const sticker = this.stickers[facelet];
      const color = colors[sticker];
      // The plastic of each piece catches a little light, which shows the seams between them.
      if (this.#size <= LARGEST_SEAMED) fill('#ffffff1c', inset(cell, 0.012), 0.12);
      if (pixels < SMALLEST_ROUNDED) fill(color, inset(cell, MARGIN / 2), 0);
      else fill(color, inset(cell, MARGIN), ROUND);
      if (FACES[sticker]) this.pictures?.paint(context, plane, cell, facelet);
      if (!letters || !FACES[sticker] || pixels < SMALLEST_LETTERED) continue;
      context.save();
      skewTo(context, plane, cell);
      // Browsers have a smallest font, so a large one is scaled down.
      context.scale(0.01, 0.01);
      context.font = `700 50px ${letters}`;
      context.textAlign = 'center';
      context.fillStyle = isDark(color) ? '#fff' : '#000';
      context.fillText(FACES[sticker], 0, 18);
      context.restore();
    }
  }

  /** The picture of a face, with whichever stickers have changed drawn again. */
  #canvasOf(face: number): HTMLCanvasElement {
    const size = this.#size;
    const scale = Math.max(4, Math.round(Math.min(this.look.pixels, MAX_FACE_CANVAS_PX / size)));
    const { context, shown } = (this.#faceCanvases[face] ??= {
      context: createCanvas(scale * size, scale * size),
      shown: range(size * size).fill(-1),
    });
    const changed: Area[] = [];
    context.fillStyle = this.look.body;
    for (let at = 0, facelet = face * size * size; at < shown.length; at++, facelet++) {
      if (shown[at] === this.stickers[facelet]) continue;
      shown[at] = this.stickers[facelet];
      const [x, y] = [at % size, Math.floor(at / size)];
      context.fillRect(x * scale, y * scale, scale, scale);
      changed.push([x, y, x + 1, y + 1]);
    }
    this.#trace(context, face, (x, y) => ({ x: x * scale, y: y * scale }), changed);
    return context.canvas;
  }
}
