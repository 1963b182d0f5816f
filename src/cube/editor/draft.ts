import { range } from '../../core/util/data.js';
import { FACES } from '../engine/geometry.js';
import { MASKED } from '../engine/mask.js';
import { ImpossibleCube, stickersFromFacelets } from '../engine/position.js';
import { suspectsOf } from './suspects.js';

/** What is wrong with a draft: the key of the phrase that says so, and the stickers to look at. */
export interface Fault {
  readonly phrase: string;
  readonly facelets: readonly number[];
  /** Where the colours are miscounted: one that there is too much of, and one too little. */
  readonly colours?: readonly [number, number];
}

const coloursOf = (facelets: string): number[] =>
  [...facelets].map((letter) => (FACES.includes(letter) ? FACES.indexOf(letter) : MASKED));

/** Only the middle centres, as on a cube that is held the usual way. */
export function blankCube(size: number): string {
  const half = '-'.repeat((size * size) >> 1);
  return FACES.replace(/./g, (face) => half + (size % 2 ? face : '') + half);
}

/** A cube as somebody is painting it, which need not be a possible one. */
export class Draft {
  readonly size: number;
  /** By facelet: a face's colour, or `MASKED` while it has none. */
  colours: number[];
  /** Earlier states, the latest last. */
  readonly #history: string[] = [];

  /** `facelets` has `-` for a sticker without a colour. */
  constructor(facelets: string, earlier?: string) {
    this.size = Math.sqrt(facelets.length / 6);
    this.colours = coloursOf(facelets);
    if (earlier) this.#history.push(earlier);
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  get facelets(): string {
    return this.colours.map((colour) => FACES[colour] ?? '-').join('');
  }

  countOf(colour: number): number {
    return this.colours.filter((one) => one === colour).length;
  }

  paint(facelet: number, colour: number): void {
    this.#change(Object.assign([...this.colours], { [facelet]: colour }));
  }

  /** Returns whether that changed anything. */
  clear(): boolean {
    return this.#change(coloursOf(blankCube(this.size)));
  }

  undo(): void {
    this.colours = coloursOf(this.#history.pop() ?? this.facelets);
  }

  #change(colours: number[]): boolean {
    const before = this.facelets;
    this.colours = colours;
    if (this.facelets !== before) this.#history.push(before);
    return this.facelets !== before;
  }

  /** Nothing where turning can reach it. */
  get fault(): Fault | undefined {
    const blank = range(this.colours.length).filter((facelet) => this.colours[facelet] === MASKED);
    if (blank.length) return { phrase: 'faultBlank', facelets: blank };
    const surplus = range(6).map((colour) => this.countOf(colour) - this.size ** 2);
    const suspects = suspectsOf(this.size, this.colours);
    if (surplus.some(Boolean)) {
      const colours = [surplus.findIndex((count) => count > 0), surplus.findIndex((count) => count < 0)] as const;
      const facelets = suspects.filter((facelet) => surplus[this.colours[facelet]] > 0);
      return { phrase: 'faultCount', facelets, colours };
    }
    if (suspects.length) return { phrase: 'faultPiece', facelets: suspects };
    try {
      return void stickersFromFacelets(this.facelets);
    } catch (error) {
      if (!(error instanceof ImpossibleCube)) throw error;
      return { phrase: `fault${error.fault}`, facelets: error.facelets };
    }
  }
}
