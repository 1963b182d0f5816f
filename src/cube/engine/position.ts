import { range, same } from '../../core/util/data.js';
import { InputError, quote } from '../../core/util/errors.js';
import { asText, tidy } from '../../core/attributes/values.js';
import { spend } from '../../core/game/work.js';
import { solvedStickers } from './cube.js';
import { FACES, ORIENTATIONS } from './geometry.js';
import {
  type Slots,
  arrange,
  arrangementOf,
  cornersOf,
  middleEdgesOf,
  orbitsOf,
  parityOf,
  slotsOf,
  sum,
} from './pieces.js';

export const SMALLEST = 2;
export const LARGEST = 100;

/** Room for every facelet of the largest cube, with spaces between. */
const LONGEST_TEXT = 300_000;

/** White, red, green, yellow, orange and blue. */
const COLOUR_INITIALS = 'WRGYOB';

/** The size of the cube that has so many facelets. */
export function sizeOf({ length }: string): number {
  const size = Math.sqrt(length / 6);
  if (size % 1 || size < SMALLEST || size > LARGEST) {
    throw new InputError(`It has ${length} stickers. A cube has 6×N×N, such as 24, 54 or 96, with N up to ${LARGEST}.`);
  }
  return size;
}

/** Colours that no turning leads to. */
export class ImpossibleCube extends InputError {
  constructor(
    reason: string,
    readonly fault: 'Count' | 'Piece' | 'Twisted' | 'Flipped' | 'Centres' | 'Swapped',
    /** Where the fault lies, if that can be told. */
    readonly facelets: readonly number[] = [],
  ) {
    super(`${reason}, so no turning can solve it.`);
  }
}

/** For each facelet, the home of the sticker on it. Throws the reason where no turning leads to these colours. */
export function stickersFromFacelets(facelets: string): Uint16Array {
  const size = sizeOf(facelets);
  spend(facelets.length * 1000);
  const area = size * size;
  const colours = [...facelets].map((letter) => FACES.indexOf(letter));
  const stickers = solvedStickers(size);
  const refuse = (...fault: ConstructorParameters<typeof ImpossibleCube>): never => {
    throw new ImpossibleCube(...fault);
  };
  const counts = [...FACES].map((letter) => facelets.split(letter).length - 1);
  const miscounted = counts.flatMap((count, face) => (count === area ? [] : `${count} of ${FACES[face]}`));
  if (miscounted.length) refuse(`The sticker count is ${miscounted.join(' and ')}, not ${area} of each`, 'Count');

  /** Returns the order of the pieces. */
  const place = (kind: string, slots: Slots, ways = 1, fault = ''): number[] => {
    const arrangement = arrangementOf(slots, colours, ways);
    const stray = slots[arrangement.pieces.indexOf(-1)];
    if (stray) {
      const letters = stray.map((facelet) => facelets[facelet]).join('');
      refuse(
        `The ${kind} ${letters} (facelet ${stray.join(', ')}) is ${fault}impossible or one too many`,
        'Piece',
        stray,
      );
    }
    if (ways === 3 && sum(arrangement.twists) % 3) refuse('A corner is twisted', 'Twisted');
    if (ways === 2 && sum(arrangement.twists) % 2) refuse('An edge is flipped', 'Flipped');
    arrange(stickers, slots, arrangement);
    return arrangement.pieces;
  };
  const corners = place('corner', cornersOf(size), 3, 'mirrored, ');
  if (size % 2) {
    const middles = range(6).map((face) => [face * area + (area >> 1)]);
    const centres = place('centre', middles);
    if (!ORIENTATIONS.some((hold) => same(hold, centres))) refuse('The centres are swapped', 'Centres', middles.flat());
    const edges = place('edge', middleEdgesOf(size), 2);
    if (parityOf(corners) ^ parityOf(edges) ^ parityOf(centres))
      refuse('Two edges or two corners are swapped', 'Swapped');
  }
  for (const orbit of orbitsOf(size)) {
    place(orbit[0] ? 'centre' : 'edge', slotsOf(size, orbit), 1, orbit[0] ? '' : 'flipped, ');
  }
  return stickers;
}

/** Facelets in one spelling, from the letters of faces or of colours. Throws unless they make a real cube. */
export function readFacelets(value: unknown): string {
  if (asText(value).length > LONGEST_TEXT) throw new InputError('It is far too long for any cube.');
  const typed = tidy(value)
    .replace(/[\s,/|]/g, '')
    .toUpperCase();
  const letters = /[UFDL]/.test(typed) ? FACES : COLOUR_INITIALS;
  const stray = new RegExp(`[^${letters}]`, 'u').exec(typed);
  if (stray) throw new InputError(`Sticker ${stray.index + 1} is ${quote(stray[0])}. Use the letters U R F D L B.`);
  sizeOf(typed);
  const facelets = typed.replace(/./g, (letter) => FACES[letters.indexOf(letter)]);
  stickersFromFacelets(facelets);
  return facelets;
}
