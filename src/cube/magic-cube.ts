import { setting } from '../core/settings.js';
import { CONTROLLERS, SolvableElement } from '../shell/puzzle-element.js';
import type { PuzzleDefinition } from '../shell/definition.js';
import { moveFinder } from './engine/move-finder.js';
import { ATTRIBUTES, resolve } from './engine/attributes.js';
import { type CubeTypes, cubeGame } from './engine/game.js';
import { ENGLISH } from './text/english.js';
import { browserKnowsColor, colorList } from './drawing/colors.js';
import type { Lasting } from './view/controls.js';
import { Playback } from './view/playback.js';
import { cubeStyles } from './view/styles.js';
import { TurnPad } from './view/turn-pad.js';
import { CubeView } from './view/view.js';

export type { CubeState } from './engine/game.js';
export type { CubeOptions } from './engine/options.js';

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
    attributes: { ...ATTRIBUTES, colors: setting(colorList(browserKnowsColor)) },
    sizedBy: ['size', 'position'],
    fixedBy: ['position', 'scramble', 'alg'],
    resolve,
    moveFinder,
    strings: ENGLISH,
    translations: () => import('./text/translations.js'),
    controls: { turns: true, view: true, playback: true },
    styles: cubeStyles,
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

  readonly #lasting: Lasting = { playback: new Playback(this, this[CONTROLLERS]), pad: new TurnPad() };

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
