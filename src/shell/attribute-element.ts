import type { Difficulty } from '../core/game.js';
import type { ThemeName } from './attributes.js';
import { GuestElement } from './guest-element.js';

/** The attributes that every puzzle has, as types and documentation. `attributes.ts` says how each is read. */
export abstract class AttributeElement extends GuestElement {
  /**
   * ★ A preset: `easy`, `medium`, `hard` or `expert`. An explicit attribute wins over it.
   * @attr difficulty
   * @default medium
   */
  declare difficulty: Difficulty;
  /**
   * ★ Any text, which fixes the deal, or `daily` for the date.
   * @attr seed
   */
  declare seed: string | null;
  /**
   * The time zone whose date `daily` and `{date}` stand for, such as `Europe/Paris`. Without it, the visitor's.
   * @attr time-zone
   */
  declare timeZone: string | null;
  /**
   * ★ The day that `daily` and `{date}` stand for, as `2026-12-23`. Without it, today.
   * @attr date
   */
  declare date: string | null;
  /**
   * ★ The first day of a series. With it the player is offered the archive.
   * @attr since
   */
  declare since: string | null;
  /**
   * ★ What the player may choose in place of the four difficulties: piece counts on the jigsaw (`24 48 100`), and sizes elsewhere (`3 4 5`).
   * @attr choices
   */
  declare choices: string | null;
  /**
   * The title on the start screen, at the win and in a shared result.
   * @attr heading
   */
  declare heading: string | null;
  /**
   * A caption or a credit.
   * @attr caption
   */
  declare caption: string | null;
  /**
   * The words of a shared result, with `{heading} {date} {time} {moves} {score} {streak}`. The link follows them.
   * @attr share-text
   */
  declare shareText: string | null;
  /**
   * The page that shared links lead to, for a tag in an iframe.
   * @attr share-url
   */
  declare shareUrl: string | null;
  /**
   * The address of a puzzle server, for a ranking of all players and for playing together.
   * @attr server
   */
  declare server: string | null;
  /**
   * For kiosks: after so long without input, such as `2m`, it drops the games and the player's choices, and deals anew.
   * @attr idle-reset
   */
  declare idleReset: number | string | null;
  /**
   * ★ The time allowed: `90`, `90s`, `2m` or `1:30`. A timed game can't be paused.
   * @attr time-limit
   */
  declare timeLimit: number | string | null;
  /**
   * ★ The number of moves allowed.
   * @attr move-limit
   */
  declare moveLimit: number | string | null;
  /**
   * `auto`, `light`, `dark`, `zen` (wood) or `aluminum`. `auto` follows the page's `color-scheme`.
   * @attr theme
   * @default auto
   */
  declare theme: ThemeName;
  /**
   * What the player is offered: a list of controls, changes such as `-hint +image`, `all` or `none`.
   * @attr controls
   */
  declare controls: string | null;
  /**
   * Off hides the buttons and counters, and keeps the shortcuts.
   * @attr toolbar
   * @default true
   */
  declare toolbar: boolean;
  /**
   * `page` takes keys without the focus, except from form fields.
   * @attr keys
   * @default focus
   */
  declare keys: 'focus' | 'page';
  /**
   * Keeps games, choices and scores in this browser: `on`, `off`, or a name to keep them under.
   * @attr persist
   * @default on
   */
  declare persist: string;
  /**
   * The `persist` name or the `id` that the tag had before, so that its visitors keep their games. `on` is for neither.
   * @attr persist-was
   */
  declare persistWas: string | null;
  /**
   * What starts the clock. `button` shows a start screen, with the picture and the choices.
   * @attr start
   * @default move
   */
  declare start: 'move' | 'button';
  /**
   * The name on the score table.
   * @attr player
   */
  declare player: string | null;
  /**
   * Sound effects.
   * @attr sound
   * @default false
   */
  declare sound: boolean;
  /**
   * The URL of music to loop during play.
   * @attr music
   */
  declare music: string | null;
  /**
   * `lazy` waits until the tag is near the viewport.
   * @attr loading
   * @default eager
   */
  declare loading: 'eager' | 'lazy';
}
