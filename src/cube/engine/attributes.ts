import { choiceList } from '../../core/attributes/lists.js';
import { InputError } from '../../core/util/errors.js';
import { DIFFICULTIES } from '../../core/game/game.js';
import type { DealValues } from '../../core/puzzle.js';
import { type ValuesOf, rule, ruleWith, setting } from '../../core/attributes/settings.js';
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
} from '../../core/attributes/values.js';
import { LONGEST_ALGORITHM } from './algorithm.js';
import { rejectAmbiguous } from './ambiguous-notation.js';
import { withUprightCase } from './inverse-case.js';
import { readMask } from './mask.js';
import { modernise } from './older-notation.js';
import { type CubeOptions, readOptions } from './options.js';
import { LARGEST, SMALLEST, readFacelets, sizeOf } from './position.js';
import { withoutTime } from './time-list.js';

/** Degrees round to the right of F, and degrees above it. */
export type Camera = readonly [yaw: number, pitch: number];

const PLAIN_MOVE = /^[URFDLBMESurfdlbxyz]w?2?'?$/;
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
  // Most algorithms need none of what follows, whose many patterns are slow at their first use.
  if (typed.length > LONGEST_ALGORITHM || typed.split(' ').every((move) => PLAIN_MOVE.test(move))) return typed;
  // A program's list of moves, whose quotation marks are no primes.
  const isList = /^\[\s*""[\s,"]*\];?$/.test(typed.replace(QUOTED, '""'));
  const text = isList
    ? typed
        .match(QUOTED)!
        .map((move) => move.slice(1, -1))
        .join(' ')
    : typed;
  const modern = modernise(withoutTime(text));
  rejectAmbiguous(modern);
  return modern;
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

/** Those that the diagram has too. */
export const VIEW_ATTRIBUTES = {
  /**
   * The cube in perspective, unfolded flat, or its top layer from above.
   * @option 3d Solid
   * @option net Unfolded
   * @option plan From above
   */
  view: setting(choice(['3d', 'net', 'plan']), '3d'),
  /**
   * Where the cube is seen from: degrees to the right of the front face, and degrees above it.
   * @label Seen from
   * @help Degrees to the right, and degrees above.
   */
  camera: setting(readCamera, [35, 30]),
};

/** It shows the top, the front and the right face. */
export const USUAL_CAMERA: Camera = VIEW_ATTRIBUTES.camera.fallback;

export const ATTRIBUTES = {
  /**
   * The order of the cube, from 2 to 100: `3` or `3x3x3`.
   * @help 3 is the usual cube. From 2 to 100.
   */
  size: rule(readSize),
  /**
   * The sizes that the player may choose from, such as `3 4 5`, in place of the four difficulties.
   * @label Sizes to choose from
   * @help Such as 3 4 5. The player picks one.
   */
  choices: rule<string[], string | null>(choiceList(readSize)),
  /**
   * The facelets to start from, as in `state`, held any way up. It sets the size too.
   * @label Starting position
   * @help A letter of U R F D L B for each sticker.
   */
  position: rule(readFacelets),
  /**
   * An algorithm to start from, `none` for a solved cube, or `inverse` for the cube that `alg` solves.
   * @help Turns to start from. The word inverse undoes the algorithm, and none is solved.
   */
  scramble: rule(readScramble),
  /**
   * An algorithm to show step by step, in place of a game.
   * @label Turns to show step by step
   * @help Such as R U R' U'. After // a line may have a comment.
   */
  alg: rule(readAlgorithm),
  /**
   * What a lowercase face such as `r` turns: two layers (`wide`), or only the second (`slice`).
   * @label A small letter such as r turns
   * @option wide Two layers
   * @option slice The second layer
   */
  lowercase: rule(choice(['wide', 'slice']), 'wide'),
  /**
   * What wins: the `solved` cube, or with `mask` an exercise, in which only the stickers that `mask` shows count.
   * @label To win, solve
   * @option solved The whole cube
   * @option mask Only the stickers in colour
   */
  goal: rule(choice(['solved', 'mask']), 'solved'),
  /**
   * Seconds to look, and to turn the whole cube, before the clock starts by itself. Times then show hundredths.
   * @label Seconds to look before the clock starts
   */
  inspection: rule(orNone(readInspection)),
  /**
   * How hints and solutions go: in few turns (`short`), or on sizes 2 and 3 layer by layer with reasons
   * (`beginner`).
   * @label Hints
   * @option short Take the short way
   * @option beginner Teach layer by layer
   */
  method: setting(choice(['short', 'beginner']), 'short'),
  ...VIEW_ATTRIBUTES,
  /**
   * The stickers to show: a stage such as `cross`, `f2l`, `oll`, `ll` or `cmll`, or a character for each facelet of the
   * solved cube, with `-` for grey.
   * @label Stickers in colour
   * @help cross, fl, f2l, oll, ll, cll, ell, coll, cmll, f2b, line, 2x2x2 or 2x2x3. The others are grey.
   */
  mask: ruleWith('goal', setting(orNone(readMask))),
  /**
   * How many times as fast turns, playback and `solve()` go.
   * @label Speed of turns
   * @help 2 is twice as fast.
   */
  speed: setting(decimal(0.01, 1000), 1),
  /**
   * Plays `alg` as soon as it is dealt.
   * @label Play the turns at once
   */
  autoplay: setting(readSwitch, false),
  /**
   * The keys that turn the cube: the `letters` of the notation, or for `speed` those of csTimer's virtual cube.
   * @label Keys
   * @option letters The letters of the turns
   * @option speed As in csTimer
   */
  keyLayout: setting(choice(['letters', 'speed']), 'letters'),
  /**
   * Writes the letter of its home face on each sticker, for colour-blind players.
   * @label Letters on the stickers
   * @help For colour-blind players.
   */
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
  return withUprightCase(readOptions({ ...values, size: position ? sizeOf(position) : (size ?? preset) }));
}
