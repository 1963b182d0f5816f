import { Lazy } from '../../core/util/lazy.js';
import { html, nothing } from 'lit';
import { type Direction, directionOf } from '../../core/game/directions.js';
import type { Change } from '../../core/game/match.js';
import type { PictureList } from '../../shell/pictures/picture-list.js';
import type { Effect } from '../../shell/sound/effects.js';
import { type Point, type Rect, contains } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import { reducedMotion } from '../../shell/stage/motion-preference.js';
import { directionOfKey } from '../../shell/stage/tiles.js';
import { describeCell } from '../../shell/text/describe-cell.js';
import { renderGrid } from '../../shell/ui/grid.js';
import type { View, ViewHost } from '../../shell/stage/view.js';
import type { Step2048, Types2048 } from '../engine/game.js';
import { shift, valueOf } from '../engine/shift.js';
import { Scene } from './scene.js';

const SWIPE_DISTANCE = 18;
const GAIN_MS = 650;
/** More merges than this are too many to listen to. The largest are told. */
const MAX_MERGES_TOLD = 8;
const ARROW_ICONS = { left: 'm14 6-6 6 6 6', up: 'm6 14 6-6 6 6', down: 'm6 10 6 6 6-6', right: 'm10 6 6 6-6 6' };

const pictures = new Lazy('the pictures', () => import('./pictures.js'));

/** Turns input into moves, and moves into motion and words. */
export class View2048 implements View<Types2048> {
  readonly #host: ViewHost<Types2048>;
  readonly #scene: Scene;
  readonly #gain = document.createElement('b');
  #pictures?: PictureList;
  #cancelGain?: () => void;
  /** A tap shows an arrow at each wall, for those who can't swipe. It moves no tile, as it may be meant only to focus. */
  #wallArrows = false;

  constructor(host: ViewHost<Types2048>) {
    this.#host = host;
    this.#scene = new Scene(host);
    Object.assign(this.#gain, { className: 'gain', part: 'gain', hidden: true, ariaHidden: 'true' });
  }

  layout(): void {
    const host = this.#host;
    const { tileImages } = host.values;
    if (tileImages ?? this.#pictures) this.#pictures = host.feature(pictures)?.picturesOf(host, tileImages ?? []);
    this.#scene.pictures = this.#pictures?.squares;
    this.#scene.layout();
  }

  destroy(): void {
    pictures.value?.releasePictures(this.#host);
  }

  stepped(change?: Change<Types2048>): void {
    this.#scene.show(change);
    if (!change?.step.gained || change.kind === 'undo') return;
    // In the next frame, so that a burst of moves pays for it once.
    this.#cancelGain?.();
    this.#cancelGain = this.#host.stage.everyFrame(() => {
      this.#floatGain(change.step);
      return false;
    });
  }

  describe(step: Step2048): string {
    const { text, match } = this.#host;
    const merges = this.#mergesOf(step).slice(0, MAX_MERGES_TOLD);
    const tiles = merges.map(({ power }) => this.#nameOf(power)).join(', ');
    const place = describeCell(text, match.deal.options, step.spawned);
    return [
      text('moved', { way: text(step.move) }),
      ...(tiles ? [text('merged', { tiles, score: match.score })] : []),
      text('spawned', { tile: this.#nameOf(step.spawnedPower), place }),
    ].join(' ');
  }

  hint(way: Direction): string {
    const { text } = this.#host;
    this.#scene.hint(way);
    return text('advice', { way: text(way) });
  }

  soundOf({ gained }: Step2048): Effect {
    return gained ? 'join' : 'move';
  }

  locate(what: unknown): Rect | undefined {
    const cell = parseFloat(what as string);
    return cell in this.#host.match.board.cells ? this.#scene.grid.cell(cell) : undefined;
  }

  press(from: Press): Gesture | undefined {
    if (!this.#host.playable || from.event.button || !contains(this.#scene.grid.frame, from)) return undefined;
    let swiped = false;
    const move = ({ x, y }: Point): void => {
      if (swiped || Math.hypot(x - from.x, y - from.y) < SWIPE_DISTANCE) return;
      swiped = true;
      this.#showWallArrows(false);
      this.#try(directionOf(x - from.x, y - from.y));
    };
    return { move, end: (point, tap) => (tap ? this.#showWallArrows(!this.#wallArrows) : move(point)) };
  }

  key(event: KeyboardEvent): boolean {
    const way = directionOfKey(event);
    if (!way) return false;
    this.#showWallArrows(false);
    this.#try(way);
    return true;
  }

  renderOver(): unknown {
    const { x, y, width, height } = this.#scene.grid.frame;
    const box = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    const shown = this.#wallArrows && this.#host.playable && !this.#hasArrowRow;
    return [
      this.#gain,
      shown ? html`<div class="walls" part="arrows" .style=${box}>${this.#renderArrows()}</div>` : nothing,
    ];
  }

  renderBelow(): unknown {
    const shown = this.#hasArrowRow && !this.#host.match.ending;
    return [
      this.#pictures && pictures.value!.renderLegend(this.#host, this.#pictures),
      shown ? html`<div class="arrows" part="arrows">${this.#renderArrows()}</div>` : nothing,
    ];
  }

  renderAccessible(): unknown {
    const { match, text } = this.#host;
    return renderGrid(text('name'), match.deal.options, (cell) => this.#nameOf(match.board.cells[cell]));
  }

  get #hasArrowRow(): boolean {
    return this.#host.offers('arrows') && this.#host.values.toolbar;
  }

  #renderArrows(): unknown {
    const host = this.#host;
    return Object.entries(ARROW_ICONS).map(([name, icon]) =>
      host.button({
        name,
        icon,
        label: host.text('move', { way: host.text(name) }),
        run: () => this.#try(name as Direction),
      }),
    );
  }

  #showWallArrows(shown: boolean): void {
    this.#wallArrows = shown;
    this.#host.refresh();
  }

  #try(way: Direction): void {
    const host = this.#host;
    if (!host.playable || host.play(way)) return;
    this.#scene.nudge(way);
    host.announce(host.text('blocked', { way: host.text(way) }));
  }

  #nameOf(power: number): string {
    const { values, text } = this.#host;
    return power ? values.tileLabels?.[power - 1] || `${valueOf(power)}` : text('empty');
  }

  /** The tiles that a step made, the largest first. */
  #mergesOf({ before, move }: Step2048): { cell: number; power: number }[] {
    const { cells, merged } = shift(before, this.#host.match.deal.options, move);
    return merged.map((cell) => ({ cell, power: cells[cell] })).sort((a, b) => b.power - a.power);
  }

  #floatGain(step: Step2048): void {
    if (reducedMotion()) return;
    const gain = this.#gain;
    const { x, y, width } = this.#scene.grid.cell(this.#mergesOf(step)[0].cell);
    for (const earlier of gain.getAnimations()) earlier.cancel();
    gain.textContent = this.#host.text('gain', { count: step.gained });
    gain.style.cssText = `left:${x + width / 2}px;top:${y}px`;
    gain.hidden = false;
    const rise = { transform: ['translateY(8px)', 'translateY(-26px)'], opacity: [0, 1, 1, 1, 0] };
    gain.animate(rise, { duration: GAIN_MS, easing: 'ease-out', fill: 'forwards' }).onfinish = () =>
      (gain.hidden = true);
  }
}
