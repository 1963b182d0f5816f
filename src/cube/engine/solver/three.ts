import min2phase from 'min2phase.js';
import { FACES } from '../geometry.js';
import type { Turn } from '../turn.js';

/** How many tries min2phase makes between two yields. */
const PROBES = 20;
/** Each length is good enough after so many tries. Some positions, such as the superflip, would take seconds more. */
const enoughAt = (length: number): number => (length > 21 ? 40_000 : length > 20 ? 6000 : 600);

const SOLVED = FACES.replace(/./g, (face) => face.repeat(9));
/** Each of its first searches builds one more level of its tables. */
let warmUps = 30;

/**
 * Face turns that solve the corners, and the edges and centres nearest the middle. Nothing where those make no real
 * 3×3×3, as can happen on an even cube.
 */
export function* solveAsThree(size: number, colours: Uint16Array): Generator<void, Turn[] | undefined> {
  /*! min2phase.js, copyright (c) 2023 Chen Shuang, MIT licence */
  for (; warmUps > 0; yield) {
    new min2phase.Search().solution(SOLVED);
    if (!--warmUps) min2phase.initFull();
  }
  const lines = [0, size >> 1, size - 1];
  const facelets = FACES.replace(/./g, (_, face: number) =>
    lines.flatMap((row) => lines.map((column) => FACES[colours[(face * size + row) * size + column]])).join(''),
  );
  const search = new min2phase.Search();
  let best: string[] | undefined;
  let found = search.solution(facelets, 23, PROBES, PROBES);
  // Error 8 is "none in these tries", and Error 7 "there is no shorter one". The others are faults in the cube.
  for (let probes = 0; !/Error [1-7]/.test(found); probes += PROBES) {
    if (found !== 'Error 8') best = found.match(/\S+/g) ?? [];
    if (best && probes >= enoughAt(best.length)) break;
    yield;
    found = search.next(PROBES, PROBES);
  }
  return best?.map(([face, ending]) => ({
    face: FACES.indexOf(face),
    from: 0,
    to: 1,
    amount: "2'".indexOf(ending) + 2,
  }));
}
