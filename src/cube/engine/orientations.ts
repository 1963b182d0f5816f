import { Cube } from './cube.js';
import type { Turn } from './turn.js';

/** The fewest turns of the whole cube that lead to each of the 24 ways to hold it. The first is none. */
function rotationsOf(size: number): Turn[][] {
  const whole = (face: number, amount: number): Turn[] => (amount ? [{ face, from: 0, to: size, amount }] : []);
  const tilts = [[], whole(1, 1), whole(1, -1), whole(2, 2), whole(2, 1), whole(2, -1)];
  return tilts.flatMap((tilt) => [0, 1, -1, 2].map((amount) => [...tilt, ...whole(0, amount)]));
}

/** The solved cube, held each of those ways. */
export const solvedOrientations = (size: number): { rotation: Turn[]; stickers: Uint16Array }[] =>
  rotationsOf(size).map((rotation) => ({ rotation, stickers: new Cube(size).play(rotation).stickers }));
