import { range } from '../../core/data.js';
import { FACES } from '../engine/geometry.js';
import { MASKED } from '../engine/mask.js';
import { ImpossibleCube, identify } from '../engine/position.js';

/** What is wrong with a draft: the key of the phrase that says so, and the stickers to look at. */
export interface Fault {
  readonly phrase: string;
  readonly facelets: readonly number[];
  /** Where the colours are miscounted: one that there is too much of, and one too little. */
  readonly colours?: readonly [number, number];
}

/** A cube as somebody is painting it, which need not be a possible one. */
export class Draft {
  readonly size: number;
  /** By facelet: a face's colour, or `MASKED` while it has none. */
  readonly colours: number[];

  /** `facelets` has `-` for a sticker without a colour. */
  constructor(facelets: string) {
    this.size = Math.sqrt(facelets.length / 6);
    this.colours = [...facelets].map((letter) => (FACES.includes(letter) ? FACES.indexOf(letter) : MASKED));
  }

  get facelets(): string {
    return this.colours.map((colour) => FACES[colour] ?? '-').join('');
  }

  countOf(colour: number): number {
    return this.colours.filter((one) => one === colour).length;
  }

  isCentre(facelet: number): boolean {
    const area = this.size ** 2;
    return area % 2 === 1 && facelet % area === area >> 1;
  }

  /** Leaves only the centres, as on a cube that is held the usual way. */
  clear(): void {
    for (const facelet of this.colours.keys()) {
      this.colours[facelet] = this.isCentre(facelet) ? Math.floor(facelet / this.size ** 2) : MASKED;
    }
  }

  /** Nothing where turning can reach it. */
  get fault(): Fault | undefined {
    const blank = range(this.colours.length).filter((facelet) => this.colours[facelet] === MASKED);
    if (blank.length) return { phrase: 'faultBlank', facelets: blank };
    const surplus = range(6).map((colour) => this.countOf(colour) - this.size ** 2);
    if (surplus.some(Boolean)) {
      const colours = [surplus.findIndex((count) => count > 0), surplus.findIndex((count) => count < 0)] as const;
      return { phrase: 'faultCount', facelets: [], colours };
    }
    try {
      return void identify(this.facelets);
    } catch (error) {
      if (!(error instanceof ImpossibleCube)) throw error;
      return { phrase: `fault${error.fault}`, facelets: error.facelets };
    }
  }
}
