// For the element tests of what is kept.
import { make, sleep } from './hands.js';

let places = 0;
export const freshPlace = () => `place-${performance.timeOrigin}-${places++}`;

/** Takes a tag out, and makes another with these attributes, as a reload would. */
export async function reload(puzzle, attributes) {
  // Reading waits for the writes before it.
  await sleep(100);
  await puzzle.stats();
  puzzle.remove();
  return make(puzzle.localName, attributes);
}
