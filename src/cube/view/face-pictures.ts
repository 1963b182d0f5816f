import { range } from '../../core/util/data.js';
import { type Area, type Plane, inset, trace } from '../drawing/planes.js';
import { Cube } from '../engine/cube.js';
import { type Turn, inverse } from '../engine/turn.js';
import { MARGIN, ROUND, skewTo } from './painter.js';

/** Maps a 3×3×3's layer boundaries to a 5×5×5's, where each centre is a 3×3 block whose stickers show its rotation. */
const WIDENED = [0, 1, 4, 5];
const widened = (turns: readonly Turn[]): Turn[] =>
  turns.map((turn) => ({ ...turn, from: WIDENED[turn.from], to: WIDENED[turn.to] }));

/** The clockwise quarter turns that take the cell `home` of a face to the cell `now`. */
function quartersBetween(home: number, now: number, size: number): number {
  let quarters = 0;
  for (let cell = home; cell !== now && quarters < 4; quarters++) {
    cell = (cell % size) * size + (size - 1 - Math.floor(cell / size));
  }
  return quarters;
}

/** Draws on each sticker its part of its face's picture, the way round that turning has left it. */
export class FacePictures {
  squares: readonly (HTMLCanvasElement | null | undefined)[] = [];
  /** A centre's sticker doesn't tell which way it points, so that is followed here. */
  readonly #centres = new Cube(5);
  #stickers: Uint16Array = new Uint16Array();
  #quarters: number[] = [];

  constructor(
    private readonly size: number,
    turnsSoFar: readonly Turn[],
  ) {
    this.turned(turnsSoFar);
  }

  turned(turns: readonly Turn[]): void {
    if (this.size === 3) this.#centres.play(widened(turns));
  }

  /** `stickers` are those on show, which the turns `unshown` have yet to move. */
  show(stickers: Uint16Array, unshown: readonly Turn[]): void {
    const { size } = this;
    const area = size * size;
    this.#stickers = stickers;
    this.#quarters = Array.from(stickers, (home, facelet) => quartersBetween(home % area, facelet % area, size));
    if (size !== 3) return;
    const centres = new Cube(5, this.#centres.stickers).play(widened(inverse(unshown))).stickers;
    const { solved } = new Cube(size, stickers);
    for (const face of range(6)) {
      // The rules don't ask which way a centre points, so on a solved cube it falls in with its corners.
      this.#quarters[face * 9 + 4] = solved
        ? this.#quarters[face * 9]
        : quartersBetween(centres[face * 25 + 6] % 25, 6, 5);
    }
  }

  paint(context: CanvasRenderingContext2D, plane: Plane, cell: Area, facelet: number): void {
    const { size } = this;
    const home = this.#stickers[facelet];
    const picture = this.squares[Math.floor(home / size ** 2)];
    if (!picture) return;
    const side = picture.width / size;
    context.save();
    context.beginPath();
    trace(context, plane, inset(cell, MARGIN / 2), ROUND / 2);
    context.clip();
    skewTo(context, plane, cell);
    context.rotate((this.#quarters[facelet] * Math.PI) / 2);
    context.drawImage(
      picture,
      (home % size) * side,
      (Math.floor(home / size) % size) * side,
      side,
      side,
      -0.5,
      -0.5,
      1,
      1,
    );
    context.restore();
  }
}
