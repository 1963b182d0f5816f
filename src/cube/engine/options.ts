import { InputError, quote, readAttribute } from '../../core/util/errors.js';
import { LONGEST_TIME_LIMIT, checkName, checkWhole } from '../../core/attributes/values.js';
import { type Algorithm, expand, repeat } from './algorithm.js';
import { Cube, solvedStickers } from './cube.js';
import { checkMask, isMasked, readMask } from './mask.js';
import { parse } from './notation.js';
import { LARGEST, SMALLEST, stickersFromFacelets, readFacelets, sizeOf } from './position.js';

export interface CubeOptions {
  readonly size: number;
  /** Facelets to start from. */
  readonly position?: string;
  /** An algorithm, `none` or `inverse`. It is played on the position, or on a solved cube. */
  readonly scramble?: string;
  readonly alg?: string;
  readonly lowercase?: 'slice';
  /** An exercise, which is won once the stickers that `mask` shows are home. */
  readonly goal?: 'mask';
  readonly mask?: string;
  /** Seconds to look before the clock starts. */
  readonly inspection?: number;
}

/** The turns that come before the first move. */
export function scrambleOf(options: CubeOptions): Algorithm {
  const { scramble = 'none', alg } = options;
  if (scramble === 'none') return repeat([]);
  if (scramble !== 'inverse') return parse(scramble, options);
  if (!alg) throw new InputError('It undoes alg, so set that too.');
  return repeat([parse(alg, options)], -1);
}

/** The cube that the options spell out, which is solved where they say nothing. */
export const givenCube = (options: CubeOptions): Cube =>
  new Cube(options.size, options.position ? stickersFromFacelets(options.position) : undefined).play(
    expand(scrambleOf(options)),
  );

function checkSeconds(seconds: unknown): number {
  if (typeof seconds === 'number' && seconds > 0 && seconds <= LONGEST_TIME_LIMIT) return seconds;
  throw new InputError(`inspection must be a number of seconds, not ${quote(seconds)}.`);
}

function readGoalMask(given: unknown, size: number): string {
  if (given == null) throw new InputError(`goal="mask" can't be used. Set mask too, to the stickers that count.`);
  const mask = checkMask(
    readAttribute('mask', given, () => readMask(given)),
    size,
  );
  if (solvedStickers(size).some((home) => !isMasked(mask, size, home))) return mask;
  throw new InputError(`goal="mask" can't be used. On a cube of size ${size}, this mask shows no sticker.`);
}

export function readOptions(given: Readonly<Record<string, unknown>>): CubeOptions {
  const size = checkWhole('size', given.size, SMALLEST, LARGEST);
  const slice = checkName('lowercase', given.lowercase ?? 'wide', ['wide', 'slice']) === 'slice';
  const options: { -readonly [Name in keyof CubeOptions]: CubeOptions[Name] } = { size };
  if (slice) options.lowercase = 'slice';
  for (const name of ['position', 'alg', 'scramble'] as const) {
    const text = given[name];
    if (text == null || text === '') continue;
    readAttribute(name, text, () => {
      if (typeof text !== 'string') throw new InputError('Give text.');
      options[name] = name === 'position' ? readFacelets(text) : text;
      if (name === 'alg') parse(text, options);
      else if (name === 'scramble') scrambleOf(options);
      else if (sizeOf(options.position!) !== size) throw new InputError(`It is not of size ${size}.`);
    });
  }
  if (given.inspection != null && !options.alg) options.inspection = checkSeconds(given.inspection);
  const exercise = checkName('goal', given.goal ?? 'solved', ['solved', 'mask']) === 'mask';
  return exercise && !options.alg ? { ...options, goal: 'mask', mask: readGoalMask(given.mask, size) } : options;
}
