// What the cube's Node tests share.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { cubeGame } from '../../dist/lib/cube/engine/game.js';

export const FACES = 'URFDLB';
export const cases = (name) => JSON.parse(readFileSync(new URL(`../fixtures/cases/${name}.json`, import.meta.url)));
export const check = (property, numRuns = 200) => fc.assert(property, { seed: 54, numRuns });

export const solved = (size) => FACES.replace(/./g, (face) => face.repeat(size * size));
export const deal = (options, seed = '') => cubeGame.deal(cubeGame.readOptions(options), seed);
export const faceletsOf = (options, seed) => deal(options, seed).snapshot().facelets;
export const after = (scramble, size = 3, more) => faceletsOf({ size, scramble, ...more });

/** Any turn of a cube, as its face, its first and last layers counted from 1, and its quarters. */
export const anyTurn = (size) => {
  const layer = fc.integer({ min: 1, max: size });
  return fc
    .tuple(fc.constantFrom(...FACES), layer, layer, fc.integer({ min: 1, max: 3 }))
    .map(([face, a, b, quarters]) => ({ face, first: Math.min(a, b), last: Math.max(a, b), quarters }));
};
export const written = (turns) =>
  turns.map(({ face, first, last, quarters }) => `${first}-${last}${face}w${quarters}`).join(' ');

/** A size, and turns for it. */
export const anyGame = (least, most, maxLength = 12) =>
  fc
    .integer({ min: least, max: most })
    .chain((size) => fc.tuple(fc.constant(size), fc.array(anyTurn(size), { minLength: 1, maxLength })));
