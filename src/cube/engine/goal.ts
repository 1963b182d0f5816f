import { range } from '../../core/util/data.js';
import { spend } from '../../core/game/work.js';
import { type Cube, solvedStickers } from './cube.js';
import { ORIENTATIONS } from './geometry.js';
import { MASKED, isStage, shadesOf } from './mask.js';

/** An exercise: only the stickers that a mask shows have to reach their faces. */
export class MaskGoal {
  /** How many stickers count. */
  readonly count: number;
  /** By a sticker's home. */
  readonly #shades: Uint16Array;
  /** Whether the six middle centres say which face has which colour. In a stage only those that it shows do. */
  readonly #byCentres: boolean;

  constructor(mask: string, size: number) {
    this.#shades = shadesOf(solvedStickers(size), size, mask);
    this.count = this.#shades.filter((shade) => shade !== MASKED).length;
    this.#byCentres = size % 2 === 1 && !isStage(mask);
  }

  /** The share of them that lies on their own colour's face. Without centres to go by, it is taken whichever way up suits. */
  shareDone({ size, stickers }: Cube): number {
    const area = size * size;
    const counts = range(6).map(() => Array<number>(MASKED + 1).fill(0));
    spend(2000 + stickers.length * 10);
    stickers.forEach((home, facelet) => counts[Math.floor(facelet / area)][this.#shades[home]]++);
    const holds = this.#byCentres
      ? [range(6).map((face) => Math.floor(stickers[face * area + (area >> 1)] / area))]
      : ORIENTATIONS;
    return (
      Math.max(...holds.map((hold) => hold.reduce((sum, colour, face) => sum + counts[face][colour], 0))) / this.count
    );
  }
}
