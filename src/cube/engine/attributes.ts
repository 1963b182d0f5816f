import { InputError } from '../../core/errors.js';
import { DIFFICULTIES } from '../../core/game.js';
import type { DealValues } from '../../core/puzzle.js';
import { type ValuesOf, rule, setting } from '../../core/settings.js';
import {
  asText,
  choice,
  decimal,
  dimensions,
  meansNone,
  orNone,
  readDuration,
  readSwitch,
  tidy,
} from '../../core/values.js';
import { LONGEST_ALGORITHM } from './algorithm.js';
import { refuseDoubtful } from './doubts.js';
import { readMask } from './mask.js';
import { type CubeOptions, readOptions } from './options.js';
import { LARGEST, SMALLEST, readFacelets, sizeOf } from './position.js';

/** Degrees round to the right of F, and degrees above it. */
export type Camera = readonly [yaw: number, pitch: number];

const QUOTED = /"[^"]*"|'(?:\\'|[^'])*'/g;

function readSize(value: unknown): number {
  const [size, ...others] = dimensions(value);
  if (!(size >= SMALLEST && size <= LARGEST) || others.length > 2 || others.some((other) => other !== size)) {
    throw new InputError(`Use a number from ${SMALLEST} to ${LARGEST}, or equal sides such as 3x3x3.`);
  }
  return size;
}

/** The rest of the notation is checked in `resolve`, where the size is known. */
function readAlgorithm(value: unknown): string {
  const typed = asText(value).trim();
  if (typed.length > LONGEST_ALGORITHM) return typed;
  // A program's list of moves, whose quotation marks are no primes.
  const isList = /^\[\s*""[\s,"]*\];?$/.test(typed.replace(QUOTED, '""'));
  const text = isList
    ? typed
        .match(QUOTED)!
        .map((move) => move.slice(1, -1))
        .join(' ')
    : typed;
  refuseDoubtful(text);
  return text;
}

function readScramble(value: unknown): string {
  const word = tidy(value).toLowerCase();
  return meansNone(value) ? 'none' : word === 'inverse' ? word : readAlgorithm(value);
}

function readCamera(value: unknown): Camera {
  const parts = tidy(value)
    .replace(/[–−]/g, '-')
    .replace(/°|deg(rees?)?/gi, ' ')
    .trim()
    .split(/[\s,;/]+/);
  if (parts.length !== 2 || !parts.every((part) => /^[+-]?(\d{1,4}|\d{0,4}\.\d+)$/.test(part))) {
    throw new InputError('Use two angles in degrees, to the right and upwards, such as "30 25".');
  }
  return [+parts[0], +parts[1]];
}

const readInspection = (value: unknown): number | undefined => (tidy(value) === '0' ? undefined : readDuration(value));

export const ATTRIBUTES = {
  size: rule(readSize),
  position: rule(readFacelets),
  scramble: rule(readScramble),
  alg: rule(readAlgorithm),
  lowercase: rule(choice(['wide', 'slice']), 'wide'),
  goal: rule(choice(['solved', 'mask']), 'solved'),
  inspection: rule(orNone(readInspection)),
  method: setting(choice(['short', 'beginner']), 'short'),
  view: setting(choice(['3d', 'net', 'plan']), '3d'),
  camera: setting(readCamera, [35, 30]),
  mask: { ...setting(orNone(readMask)), ruleWith: 'goal' },
  speed: setting(decimal(0.01, 1000), 1),
  autoplay: setting(readSwitch, false),
  letters: setting(readSwitch, false),
};

/** `colors` and `face-images` are read by the tag, as they mean something only in a browser. */
export type CubeValues = ValuesOf<typeof ATTRIBUTES> & {
  readonly colors?: readonly string[];
  readonly faceImages?: readonly string[];
};

export function resolve(values: CubeValues & DealValues): CubeOptions {
  const { size, position, difficulty } = values;
  const preset = SMALLEST + DIFFICULTIES.indexOf(difficulty);
  return readOptions({ ...values, size: position ? sizeOf(position) : (size ?? preset) });
}
