import { clamp } from '../../../core/data.js';
import { OFFSETS } from '../../../core/directions.js';
import { directionOfArrow, letterOf } from '../../../shell/keys.js';
import type { Point } from '../../../shell/stage/geometry.js';
import type { Hold } from '../state/interaction.js';
import type { InputNeeds } from './needs.js';

const STEP_MILLISECONDS = 90;
/** The cells that an arrow key covers with Shift. */
const STRIDE = 5;
/** With nothing held, the part of the view that it pans by. */
const PAN = 0.25;

/** It is handed the words for screen readers, so that the rest of the view stays one file. */
export interface KeyNeeds extends InputNeeds {
  readonly tellPiece: (piece: number) => string;
  readonly tellSpot: (spot: Point) => string;
}

/** Play by keys alone: a cursor picks a piece, and carries it from cell to cell. */
export default class Keys {
  constructor(private readonly needs: KeyNeeds) {}

  /** Returns whether it used the key. */
  down(event: KeyboardEvent): boolean {
    const { host, interaction, actions, tray, table, camera } = this.needs;
    const { held, cursor, current, selection } = interaction;
    const { key, shiftKey, repeat } = event;
    const [way, letter] = [directionOfArrow(event), letterOf(event)];
    if (key === ' ') {
      interaction.space ??= 'down';
    } else if (!host.playable) {
      return false;
    } else if (way) {
      const [across, down] = OFFSETS[way];
      const cells = shiftKey ? STRIDE : 1;
      if (held) this.#step(held, across * cells, down * cells);
      else if (shiftKey && camera.zoomedIn)
        camera.pan({ x: -across * camera.area.width * PAN, y: -down * camera.area.height * PAN }, STEP_MILLISECONDS);
      else this.#look(across, down);
    } else if (key === 'Enter') {
      if (!repeat) this.#liftOrDrop();
    } else if (key === 'PageDown' || key === 'PageUp') {
      this.#next(key === 'PageUp' ? -1 : 1);
    } else if (key === 'Home' && held) {
      this.#carryTo(held, table.board.pattern.homes[0]);
    } else if (key === 'Escape' && (held || selection.size)) {
      if (held) this.#pointAt(held.piece);
      else actions.select([]);
    } else if (letter === 'S' && host.offers('select') && cursor !== undefined) {
      actions.toggle(cursor);
    } else if (letter === 'T' && tray.shown && current !== undefined) {
      if (actions.isFree(current)) actions.stow(actions.lift(current));
    } else {
      return false;
    }
    return true;
  }

  /** Space acts as it comes up, since while it is down the mouse may pan with it. */
  up({ key }: KeyboardEvent): void {
    const { interaction, host } = this.needs;
    if (key !== ' ') return;
    if (interaction.space === 'down' && host.playable) this.#liftOrDrop();
    interaction.space = undefined;
  }

  #liftOrDrop(): void {
    const { interaction, actions, host, table } = this.needs;
    const { held } = interaction;
    if (held?.carried) return actions.drop(held);
    if (held) return this.#pointAt(held.piece);
    if (interaction.cursor === undefined) this.#next(1);
    if (!actions.isFree(interaction.current!)) return host.announce(this.needs.tellPiece(interaction.current!));
    const hold = actions.lift(interaction.current!);
    if (table.trayState.inTray[hold.piece]) this.#carryTo(hold, table.board.pattern.homes[0]);
    host.announce(`${host.text('lifted')} ${this.needs.tellPiece(hold.piece)}`);
  }

  #pointAt(piece: number): void {
    const { interaction, actions, tray, camera, table, host } = this.needs;
    actions.putBack(interaction.held);
    actions.point(piece, true);
    interaction.hovered = undefined;
    if (tray.holds(piece)) tray.reveal(piece);
    else camera.reveal(table.board.at(piece));
    host.announce(this.needs.tellPiece(piece));
  }

  /** Goes to the next piece that is not in its place, in the order of the tray. */
  #next(step: number): void {
    const { table, interaction } = this.needs;
    const { cursor } = interaction;
    const { board } = table;
    const shown = board.order.filter((piece) => piece === cursor || !(table.isHidden(piece) || board.isHome(piece)));
    const at = shown.indexOf(cursor!);
    this.#pointAt(shown.at(at < 0 ? Math.min(0, step) : (at + step) % shown.length) ?? 0);
  }

  /** Goes to the nearest piece that way. */
  #look(across: number, down: number): void {
    const { table, interaction, tray, camera } = this.needs;
    const { cursor: from, current } = interaction;
    const { board } = table;
    if (from === undefined) return current === undefined ? this.#next(1) : this.#pointAt(current);
    const toStage = camera.goalTransform;
    const placeOf = (piece: number): Point =>
      tray.holds(piece) ? tray.placeOf(piece) : toStage.point(board.at(piece));
    const start = placeOf(from);
    let [best, least] = [from, Infinity];
    for (const piece of board.order) {
      const place = placeOf(piece);
      const [x, y] = [place.x - start.x, place.y - start.y];
      const ahead = x * across + y * down;
      const cost = ahead + Math.abs(x * down - y * across) * 3;
      if (ahead > 2 && cost < least && !table.isHidden(piece)) [best, least] = [piece, cost];
    }
    this.#pointAt(best);
  }

  #step(hold: Hold, across: number, down: number): void {
    const { board } = this.needs.table;
    const { pattern, layout } = board;
    const { x, y, width, height } = layout.table;
    const [column, row] = pattern.cellAt(hold.carried?.spot ?? board.at(hold.piece));
    const wanted = pattern.centre(column + across, row + down);
    const [marginX, marginY] = [pattern.width, pattern.height];
    const inside = {
      x: clamp(wanted.x, x + marginX, x + width - marginX),
      y: clamp(wanted.y, y + marginY, y + height - marginY),
    };
    this.#carryTo(hold, board.holds(wanted) ? wanted : pattern.centre(...pattern.cellAt(inside)));
  }

  #carryTo(hold: Hold, spot: Point): void {
    const { actions, camera, host } = this.needs;
    actions.set({ byKeys: true });
    actions.carry(hold, spot, { duration: STEP_MILLISECONDS });
    camera.reveal(spot);
    host.announce(this.needs.tellSpot(spot));
  }
}
