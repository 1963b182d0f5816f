import { expand } from './algorithm.js';
import { Cube } from './cube.js';
import { solvedOrientations } from './orientations.js';
import { parse } from './notation.js';
import type { CubeOptions } from './options.js';
import { type Turn, inverse, spell } from './turn.js';

/** A longer algorithm is no case to learn, and written out it might be too long to read back. */
const MAX_TURNS = 10_000;

/** The rotation that `turns` add up to. Only a turn that takes the middle of the cube along changes how it is held. */
function netRotation(turns: readonly Turn[], size: number): Turn[] {
  const rotating = turns.filter(({ from, to }) => from < size / 2 && to > size / 2);
  const held = String(new Cube(2).play(rotating.map((turn) => ({ ...turn, from: 0, to: 2 }))).stickers);
  const { rotation } = solvedOrientations(2).find(({ stickers }) => String(stickers) === held)!;
  return rotation.map((turn) => ({ ...turn, to: size }));
}

/**
 * Keeps the centres of a `scramble="inverse"` case at home where its algorithm ends tilted. The scramble is then written
 * out, as `inverse` in a record has to keep its meaning.
 */
export function withUprightCase(options: CubeOptions): CubeOptions {
  const { size, scramble, alg } = options;
  const algorithm = scramble === 'inverse' && alg ? parse(alg, options) : undefined;
  if (!algorithm || algorithm.length > MAX_TURNS) return options;
  const turns = expand(algorithm);
  const rotation = netRotation(turns, size);
  if (!rotation.length) return options;
  return { ...options, scramble: [...rotation, ...inverse(turns)].map((turn) => spell(turn, size)).join(' ') };
}
