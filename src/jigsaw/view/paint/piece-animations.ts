import { ChangeTracker } from '../../../shell/stage/changes.js';
import type { Point } from '../../../shell/stage/geometry.js';
import { reducedMotion } from '../../../shell/stage/motion-preference.js';
import type { Stage } from '../../../shell/stage/stage.js';
import type { Theme } from '../../../shell/stage/theme.js';
import { minus, plus } from '../../engine/pattern.js';
import type { Camera } from '../state/camera.js';
import type { Hold, Interaction } from '../state/interaction.js';
import type { Table } from '../state/table.js';
import type { Tray } from '../state/tray.js';
import { DragLayer } from './drag-layer.js';
import { type Aim, DragSprite } from './drag-sprite.js';
import type { PiecePainter } from './piece-painter.js';
import type { ShownPieces } from './shown-pieces.js';

const FRAME_MS = 16;
const DROP_MS = 110;
const FLIGHT_MS = 200;
/** For this long, a piece that has been lifted and not moved may still be on the table beneath its sprite. */
const COVER_MS = 150;
/** A sprite that has landed waits no longer than this for the table to be painted. */
const LINGER_MS = 1000;
/** Over a tab, a piece is this part of its size in the tray, so that the tab can be seen. */
const SIZE_ON_TAB = 0.55;
/** More than this at once simply appear in their new places. */
const [MAX_FLIGHTS, MAX_PIECES_IN_FLIGHT] = [60, 400];

export interface AnimationDeps {
  readonly stage: Stage;
  readonly theme: Theme;
  readonly interaction: Readonly<Interaction>;
  readonly table: Table;
  readonly camera: Camera;
  readonly tray: Tray;
  readonly painter: PiecePainter;
  readonly shown: ShownPieces;
  /** Where on the stage the tray last showed a piece. */
  readonly lastTrayPlace: (piece: number) => Point;
}

/** Keeps a sprite in the air for each hold, and for each block of pieces on its way to where the board has it. */
export class PieceAnimations {
  readonly dragLayer: DragLayer;
  readonly #changes = new ChangeTracker();
  readonly #held = new Map<Hold, DragSprite>();
  readonly #flying = new Set<DragSprite>();
  /** When each came down. It stays on show until the table shows its pieces. */
  readonly #landed = new Map<DragSprite, number>();
  #coversUntil = 0;
  #glidesUntil = 0;

  constructor(private readonly deps: AnimationDeps) {
    this.dragLayer = new DragLayer(deps.stage, deps.camera);
  }

  get busy(): boolean {
    return this.#held.size + this.#flying.size > 0;
  }

  /** Whether all that is in the air is single pieces that have only just been lifted, and still cover where they lay. */
  get covering(): boolean {
    const still = [...this.#held.keys()].every(
      ({ pieces, carried, turns }) => pieces.length === 1 && !carried && !turns,
    );
    return still && !this.#flying.size && !this.#landed.size && performance.now() < this.#coversUntil;
  }

  /** With `animate` off, pieces that have moved simply appear in their new places. */
  update(animate: boolean): void {
    const { interaction, table, camera } = this.deps;
    const { dragLayer } = this;
    const holds = [...interaction.holds.values()];
    for (const [hold, sprite] of this.#held) {
      if (holds.includes(hold)) continue;
      this.#held.delete(hold);
      const duration = hold.dropped ? DROP_MS : FLIGHT_MS;
      const glides = !reducedMotion() && sprite.slidesTo(this.#restOf(sprite)) && dragLayer.glide(duration);
      this.#fly(sprite, glides ? 0 : duration);
      if (glides) this.#glidesUntil = this.#wakeIn(duration);
    }
    for (const hold of holds) this.#carry(hold);
    if (this.#changes.isNew('board', table.revision)) {
      for (const sprite of this.#flying) this.#fly(sprite, FLIGHT_MS);
      if (animate) this.#animateMoved();
    }
    if (performance.now() >= this.#glidesUntil)
      for (const sprite of this.#flying) if (sprite.resting) this.#land(sprite);
    for (const sprite of [...this.#held.values(), ...this.#flying])
      if (sprite.bake(camera.goal.scale)) dragLayer.repaint();
  }

  /** Removes the sprites that have landed. `covered` is whether the table now shows their pieces. */
  removeLanded(covered: boolean): void {
    for (const [sprite, time] of this.#landed) {
      if (!covered && performance.now() - time < LINGER_MS) continue;
      this.#landed.delete(sprite);
      this.dragLayer.remove(sprite);
    }
  }

  #carry(hold: Hold): void {
    const { tray, camera, shown } = this.deps;
    const { piece, pieces, carried } = hold;
    let sprite = this.#held.get(hold);
    if (!sprite) {
      // What is picked up must be where the board has it.
      for (const other of this.#flying) this.#land(other);
      shown.land(pieces.filter((one) => !shown.isUpToDate(one)));
      this.#coversUntil = this.#wakeIn(COVER_MS);
      sprite = this.#takeOff(pieces, shown.poseOf(piece), pieces.length === 1);
      if (hold.followers) sprite.showCount(hold.followers.length + 1, camera.scale);
      this.#held.set(hold, sprite);
    }
    const atRest = this.#restOf(sprite);
    const aim = { ...atRest, turn: atRest.turn + hold.turns, lifted: true };
    // A piece that is lifted in the tray stays over its slot as that scrolls.
    if (!carried) return sprite.aimAt(aim, tray.hasPiece(piece) ? 0 : FLIGHT_MS, camera.scale);
    const size = carried.overTray ? (tray.scale / camera.scale) * (carried.overTabs ? SIZE_ON_TAB : 1) : 1;
    sprite.aimAt({ ...aim, place: carried.spot, size }, carried.duration, camera.scale);
  }

  /** Asks for a frame after so many milliseconds, and returns when that is. */
  #wakeIn(delay: number): number {
    const { stage } = this.deps;
    const time = performance.now() + delay;
    // A private browser's clock is coarse, and may not have got there when the timer has.
    const wake = (): unknown => (performance.now() < time ? setTimeout(wake, FRAME_MS) : stage.requestFrame());
    setTimeout(wake, delay + 1);
    return time;
  }

  #animateMoved(): void {
    const { shown, table, interaction, stage } = this.deps;
    const blocks = shown.movedBlocks(interaction.selection);
    if (!blocks.length || this.#flying.size + blocks.length > MAX_FLIGHTS || !stage.visible) return;
    for (const block of blocks) {
      if (block.length > MAX_PIECES_IN_FLIGHT || table.isHidden(block[0])) continue;
      this.#fly(this.#takeOff(block, this.#pivotOf(block)), FLIGHT_MS);
    }
  }

  /** A block turns round the piece that stays where it is, or else round its middle. */
  #pivotOf(block: readonly number[]): Point {
    const { shown, table } = this.deps;
    const poses = block.map((piece) => shown.poseOf(piece));
    const still = poses.find(
      ({ x, y }, index) => x === table.board.x[block[index]] && y === table.board.y[block[index]],
    );
    const mean = (axis: 'x' | 'y'): number => poses.reduce((sum, pose) => sum + pose[axis], 0) / poses.length;
    return still ?? { x: mean('x'), y: mean('y') };
  }

  #takeOff(pieces: readonly number[], pivot: Point, direct = false): DragSprite {
    const { shown, tray, camera, lastTrayPlace } = this.deps;
    const start =
      shown.wasInTray(pieces[0]) && tray.shown
        ? { place: camera.toTable(lastTrayPlace(pieces[0])), size: tray.scale / camera.scale }
        : { place: pivot, size: 1 };
    const sprite = new DragSprite(this.deps, pieces, pivot, start, direct);
    shown.takeOff(pieces);
    this.dragLayer.add(sprite);
    return sprite;
  }

  #fly(sprite: DragSprite, duration: number): void {
    this.#flying.add(sprite);
    sprite.aimAt(this.#restOf(sprite), duration, this.deps.camera.scale);
  }

  /** Where the board has a sprite's pieces. */
  #restOf({ pieces, from, pivot }: DragSprite): Aim {
    const [piece] = pieces;
    const { table, tray, camera } = this.deps;
    const { board } = table;
    const { sides } = board.pattern;
    const turn = (board.turn[piece] - from.turn + sides) % sides;
    if (table.trayState.inTray[piece] && tray.shown) {
      const size = (tray.scale / camera.scale) * (tray.isInOtherTab(piece) ? SIZE_ON_TAB : 1);
      // Several that were carried together shrink away, as each has a slot of its own.
      return { place: camera.toTable(tray.placeOf(piece)), turn, size: pieces.length > 1 ? 0.1 : size, lifted: false };
    }
    return { place: plus(board.at(piece), board.rotateOffset(minus(pivot, from), turn)), turn, size: 1, lifted: false };
  }

  #land(sprite: DragSprite): void {
    this.#flying.delete(sprite);
    this.#landed.set(sprite, performance.now());
    this.deps.shown.land(sprite.pieces);
  }
}
