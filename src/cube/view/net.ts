import type { Size } from '../../core/game.js';
import { fitInto } from '../../shell/stage/geometry.js';
import { onSide, opposite, ringOf } from '../engine/geometry.js';
import type { Turn } from '../engine/turn.js';
import type { Painter } from './painter.js';
import { type Area, type Plane, bandOf, inset, trace, wholeFace } from './planes.js';
import type { Scene } from './scene.js';

/** The column and the row of U R F D L B. */
const COLUMNS = [1, 2, 1, 1, 0, 3];
const ROWS = [0, 1, 1, 2, 1, 1];
/** Between faces, and round the stickers of each, as fractions of its width. */
const GAP = 0.07;
const RIM = 0.018;

/** The cube unfolded. In a turn, the stickers round it slide from face to face, and a face at its end spins. */
export class Net implements Scene {
  readonly unit: number;
  readonly planes: Plane[];
  readonly #size: number;

  constructor(size: number, { width, height }: Size) {
    const frame = fitInto({ width: 4, height: 3 }, { x: 0, y: 0, width, height });
    const pitch = frame.width / 4;
    const unit = (this.unit = (pitch * (1 - GAP)) / size);
    this.#size = size;
    this.planes = COLUMNS.map((column, face) => (x, y) => ({
      x: frame.x + (column + GAP / 2) * pitch + x * unit,
      y: frame.y + (ROWS[face] + GAP / 2) * pitch + y * unit,
    }));
  }

  paint(context: CanvasRenderingContext2D, painter: Painter, twist?: Turn): void {
    const size = this.#size;
    const { face: axis = 0, from = 0, to = 0, amount = 0 } = twist ?? {};
    const { body, outline } = painter.look;
    const ring = ringOf(axis);
    this.planes.forEach((plane, face) => {
      const clear = (area: Area, round?: number): void => {
        context.beginPath();
        trace(context, plane, area, round);
        context.fillStyle = body;
        context.fill();
      };
      clear(inset(wholeFace(size), -RIM * size), 0.02 + 0.16 / size);
      context.closePath();
      context.strokeStyle = outline ?? '#fff2';
      context.stroke();

      const spin = face === axis && !from ? amount : face === opposite(axis) && to === size ? -amount : 0;
      const [cos, sin] = [Math.cos((spin * Math.PI) / 2), Math.sin((spin * Math.PI) / 2)];
      const [half, fit] = [size / 2, 1 / (Math.abs(cos) + Math.abs(sin))];
      const spun: Plane = (x, y) =>
        plane(half + ((x - half) * cos - (y - half) * sin) * fit, half + ((x - half) * sin + (y - half) * cos) * fit);
      painter.paint(context, face, spun, wholeFace(size));

      const place = ring.findIndex((side) => side >> 2 === face);
      if (place < 0 || !amount) return;
      context.save();
      clear(bandOf(size, ring[place], from, to));
      context.clip();
      for (const quarters of [Math.floor(amount), Math.floor(amount) + 1]) {
        const source = ring[(place - quarters) & 3];
        const slid: Plane = (x, y) => {
          const [along, depth] = onSide(size, -source, y, x);
          return plane(...onSide(size, ring[place], depth, along - (amount - quarters) * size));
        };
        painter.paint(context, source >> 2, slid, bandOf(size, source, from, to));
      }
      context.restore();
    });
  }
}
