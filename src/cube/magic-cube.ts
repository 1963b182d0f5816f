import { readAddresses } from '../core/addresses.js';
import { InputError } from '../core/errors.js';
import type { Solution } from '../core/planner.js';
import { setting } from '../core/settings.js';
import { CONTROLLERS, SolvableElement } from '../shell/puzzle-element.js';
import type { PuzzleDefinition } from '../shell/definition.js';
import { ATTRIBUTES, resolve } from './engine/attributes.js';
import { type CubeTypes, cubeGame } from './engine/game.js';
import type { Stage } from './engine/beginner/steps.js';
import { LARGEST_TAUGHT, stagesOf } from './engine/lesson.js';
import { moveFinder } from './finder.js';
import { ENGLISH } from './text/english.js';
import { browserKnowsColor, colorList } from './drawing/colors.js';
import { cubeStyles } from './view/styles.js';
import { CubeView } from './view/view.js';
import { wireCube } from './wiring.js';

export type { CubeState } from './engine/game.js';
export type { CubeOptions } from './engine/options.js';

export interface CubeSolution extends Solution<string> {
  /** Under the beginner's method: each stage that is still to do, and the index in `moves` where it begins. */
  stages?: { name: Stage; from: number }[];
}

function readFaceImages(value: unknown): string[] {
  const addresses = readAddresses(value);
  if (addresses.length > 6)
    throw new InputError(`It has ${addresses.length} addresses. Give up to six, for U R F D L B.`);
  return addresses;
}

/**
 * A twisty cube of any order, to solve or to show an algorithm on.
 *
 * @tag magic-cube
 *
 * @fires {PuzzleEvent<'puzzle-step'>} puzzle-step - Playback is at another step: `{step, move}`, where `move` is the turn that leads there, or `null` at the start.
 *
 * @csspart sequence - The turns of `alg`, with the current one marked.
 * @csspart playback - The row of playback buttons.
 * @csspart scrubber - The slider that goes through `alg`.
 * @csspart strayed - The note that a learner has left `alg` by turns of their own.
 * @csspart coach - The explanation of a beginner's hint.
 * @csspart editor - The net and the colours of the `edit` control.
 * @csspart inspection - The countdown of `inspection`.
 * @csspart turns - The turn buttons.
 *
 * @cssprop --puzzle-cube - The body of the cube.
 * @cssprop --puzzle-sticker-u - The stickers of the top face. It wins over `colors`, as the next five do.
 * @cssprop --puzzle-sticker-r - The stickers of the right face.
 * @cssprop --puzzle-sticker-f - The stickers of the front face.
 * @cssprop --puzzle-sticker-d - The stickers of the bottom face.
 * @cssprop --puzzle-sticker-l - The stickers of the left face.
 * @cssprop --puzzle-sticker-b - The stickers of the back face.
 * @cssprop --puzzle-sticker-masked - The stickers that `mask` greys.
 */
export class MagicCube extends SolvableElement<CubeTypes> {
  /** @internal */
  static override readonly definition: PuzzleDefinition<CubeTypes> = {
    game: cubeGame,
    attributes: { ...ATTRIBUTES, colors: setting(colorList(browserKnowsColor)), faceImages: setting(readFaceImages) },
    sizedBy: ['size', 'position'],
    fixedBy: ['position', 'scramble', 'alg'],
    resolve,
    moveFinder,
    strings: ENGLISH,
    translations: () => import('./text/translations.js'),
    controls: { turns: true, view: true, playback: true, edit: false },
    styles: cubeStyles,
    emblem: () => import('./view/emblem.js'),
    createView: (host) => new CubeView(host, (host.element as MagicCube).#lasting),
  };

  /**
   * ★ The order of the cube, from 2 to 100: `3` or `3x3x3`.
   * @attr size
   */
  declare size: number | string | null;
  /**
   * ★ An algorithm to start from, `none` for a solved cube, or `inverse` for the cube that `alg` solves.
   * @attr scramble
   */
  declare scramble: string | null;
  /**
   * ★ The facelets to start from, as in `state`, held any way up. It sets the size too.
   * @attr position
   */
  declare position: string | null;
  /**
   * ★ An algorithm to show step by step, in place of a game.
   * @attr alg
   */
  declare alg: string | null;
  /**
   * ★ What a lowercase face such as `r` turns: two layers (`wide`), or only the second (`slice`).
   * @attr lowercase
   * @default wide
   */
  declare lowercase: 'wide' | 'slice';
  /**
   * ★ What wins: the `solved` cube, or with `mask` an exercise, in which only the stickers that `mask` shows count.
   * @attr goal
   * @default solved
   */
  declare goal: 'solved' | 'mask';
  /**
   * How hints and solutions go: in few turns (`short`), or on sizes 2 and 3 layer by layer with reasons (`beginner`).
   * @attr method
   * @default short
   */
  declare method: 'short' | 'beginner';
  /**
   * ★ Seconds to look, and to turn the whole cube, before the clock starts by itself. Times then show hundredths.
   * @attr inspection
   */
  declare inspection: number | string | null;
  /**
   * On sizes 2 and 3, the URLs of up to six pictures for U R F D L B, parted by commas or lines.
   * @attr face-images
   */
  declare faceImages: string | readonly string[] | null;
  /**
   * The cube in perspective, unfolded flat, or its top layer from above.
   * @attr view
   * @default 3d
   */
  declare view: '3d' | 'net' | 'plan';
  /**
   * Where the cube is seen from: degrees to the right of the front face, and degrees above it.
   * @attr camera
   * @default 35 30
   */
  declare camera: string | null;
  /**
   * Six CSS colours for U R F D L B, or `yellow-up`.
   * @attr colors
   */
  declare colors: string | null;
  /**
   * The stickers to show: `cross`, `f2l`, `oll`, or a character for each facelet of the solved cube, with `-` for grey.
   * @attr mask
   */
  declare mask: string | null;
  /**
   * How many times as fast turns, playback and `solve()` go.
   * @attr speed
   * @default 1
   */
  declare speed: number;
  /**
   * Plays `alg` as soon as it is dealt.
   * @attr autoplay
   * @default false
   */
  declare autoplay: boolean;
  /**
   * Writes the letter of its home face on each sticker, for colour-blind players.
   * @attr letters
   * @default false
   */
  declare letters: boolean;

  readonly #lasting = wireCube(this, this[CONTROLLERS]);

  /** How many turns of `alg` the cube shows. Set it to go there. */
  get step(): number {
    return this.#lasting.playback.step;
  }
  set step(step: number) {
    this.#lasting.playback.step = step;
  }

  /** How many turns `alg` has, with its brackets written out. */
  get stepCount(): number {
    return this.#lasting.playback.stepCount;
  }

  /** Whether `alg` is being played. */
  get playing(): boolean {
    return this.#lasting.playback.playing;
  }

  /** Plays `alg` from the present step, or from the start if it is at the end. */
  play(): void {
    this.#lasting.playback.play();
  }

  /** Stops playing `alg`, and stays at the present step. */
  stop(): void {
    this.#lasting.playback.stop();
  }

  /**
   * Resolves to `{moves, optimal}` for the present state, with `stages` under the beginner's method, and plays nothing.
   * `null` if the game changes first.
   */
  override async solution(): Promise<CubeSolution | null> {
    const solution = await super.solution();
    const taught = solution && this.method === 'beginner' && this.state!.size <= LARGEST_TAUGHT;
    return taught ? { ...solution, stages: stagesOf(this.#lasting.lesson() ?? [], solution.moves.length) } : solution;
  }

  /** Resolves to an algorithm that makes this deal from a solved cube. Rejects above size 7. It is no assistance. */
  scrambleText(): Promise<string | null> {
    return this.#lasting.scrambleText();
  }
}

MagicCube.define();

declare global {
  interface HTMLElementTagNameMap {
    'magic-cube': MagicCube;
  }
}

declare module '../shell/events.js' {
  interface PuzzleEventDetails {
    /** `move` is the turn that leads to `step`, and `null` at the start. */
    'puzzle-step': { step: number; move: string | null };
  }
}
