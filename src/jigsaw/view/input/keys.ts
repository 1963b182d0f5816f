import { clamp } from '../../../core/util/data.js';
import { OFFSETS } from '../../../core/game/directions.js';
import { directionOfArrow, letterOf } from '../../../shell/input/keys.js';
import type { Point } from '../../../shell/stage/geometry.js';
import { minus, plus } from '../../engine/pattern.js';
import { describePiece, describeSpot } from '../speech.js';
import type { Hold } from '../state/interaction.js';
import type { Destination } from '../state/tray.js';
import type { InputDeps } from './deps.js';

const STEP_MS = 90;
/** The cells that an arrow key covers with Shift. */
const STRIDE = 5;
/** With nothing held, the part of the view that it pans by. */
const PAN = 0.25;

/** Play by keys alone: a cursor picks a piece, and carries it from cell to cell. */
export class Keys {
  constructor(private readonly deps: InputDeps) {}

  /** Returns whether it used the key. */
  down(event: KeyboardEvent): boolean {
    const { host, interaction, actions, tray, table, camera } = this.deps;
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
        camera.pan({ x: -across * camera.area.width * PAN, y: -down * camera.area.height * PAN }, STEP_MS);
      else this.#moveCursor(across, down);
    } else if (key === 'Enter') {
      if (!repeat) this.#liftOrDrop();
    } else if (key === 'PageDown' || key === 'PageUp') {
      this.#next(key === 'PageUp' ? -1 : 1);
    } else if (key === 'Home' && held) {
      this.#carryTo(held, table.board.pattern.centre(0, 0));
    } else if (key === 'Escape' && (held || selection.size)) {
      if (held) this.#pointAt(held.piece);
      else actions.select([]);
    } else if (letter === 'S' && host.offers('select') && cursor !== undefined) {
      actions.toggle(cursor);
    } else if (letter === 'T' && tray.shown && current !== undefined) {
      this.#send(current, tray.hasPiece(current) ? 'unsorted' : (table.boxes.shown ?? 'unsorted'));
    } else if (/^[1-9]$/.test(key) && tray.tabCount && tray.shown) {
      const [first] = selection;
      const piece = held?.piece ?? first ?? cursor ?? interaction.hovered;
      if (piece !== undefined && !repeat) this.#send(piece, table.boxes.all[Number(key) - 1] ?? 'new');
    } else if (letter === 'B' && tray.shown && table.boxes.all.length) {
      this.#nextTab(shiftKey ? -1 : 1);
    } else {
      return false;
    }
    return true;
  }

  /** Space acts as it comes up, since while it is down the mouse may pan with it. */
  up({ key }: KeyboardEvent): void {
    const { interaction, host } = this.deps;
    if (key !== ' ') return;
    if (interaction.space === 'down' && host.playable) this.#liftOrDrop();
    interaction.space = undefined;
  }

  /** Sends a piece, with the selection that it is part of. In the tray, the cursor goes on to the next. */
  #send(piece: number, to: Destination): void {
    const { interaction, actions, boxActions, tray } = this.deps;
    if (!actions.isFree(piece)) return;
    const slot = tray.contents.slots.get(piece);
    boxActions.sendHold(actions.lift(piece), to);
    const next = slot === undefined ? undefined : (tray.contents.pieces[slot] ?? tray.contents.pieces.at(-1));
    if (interaction.byKeys && next !== undefined) actions.setCurrent(next);
  }

  #nextTab(step: number): void {
    const { host, table, tray, actions, interaction } = this.deps;
    const tabs = [undefined, ...table.boxes.all];
    const box = tabs.at((tabs.indexOf(table.boxes.shown) + step) % tabs.length);
    tray.show(box);
    const { pieces } = tray.contents;
    if (!interaction.held && pieces.length) {
      actions.setCurrent(pieces[0], true);
      tray.reveal(pieces[0]);
    }
    host.announce(host.text('boxCount', { name: box?.name ?? host.text('unsorted'), count: pieces.length }));
  }

  #liftOrDrop(): void {
    const { interaction, actions, host, table } = this.deps;
    const { held } = interaction;
    if (held?.carried) return actions.drop(held);
    if (held) return this.#pointAt(held.piece);
    if (interaction.cursor === undefined) this.#next(1);
    if (!actions.isFree(interaction.current!)) return host.announce(describePiece(host, interaction.current!));
    const hold = actions.lift(interaction.current!);
    if (table.trayState.inTray[hold.piece]) this.#carryTo(hold, table.board.pattern.centre(0, 0));
    host.announce(`${host.text('lifted')} ${describePiece(host, hold.piece)}`);
  }

  #pointAt(piece: number): void {
    const { interaction, actions, tray, camera, table, host } = this.deps;
    actions.putBack(interaction.held);
    actions.setCurrent(piece, true);
    interaction.hovered = undefined;
    if (tray.hasPiece(piece)) tray.reveal(piece);
    else camera.reveal(table.board.at(piece));
    host.announce(describePiece(host, piece));
  }

  /** Goes to the next piece that is not in its place, in the order of the tray. */
  #next(step: number): void {
    const { table, interaction, tray } = this.deps;
    const { cursor } = interaction;
    const { board } = table;
    const left = board.order.filter((piece) => piece === cursor || !(table.isHidden(piece) || board.isHome(piece)));
    const inSight = left.filter((piece) => !tray.isInOtherTab(piece));
    const shown = inSight.some((piece) => piece !== cursor) ? inSight : left;
    const at = shown.indexOf(cursor!);
    this.#pointAt(shown.at(at < 0 ? Math.min(0, step) : (at + step) % shown.length) ?? 0);
  }

  /** Goes to the nearest piece that way. */
  #moveCursor(across: number, down: number): void {
    const { table, interaction, tray, camera } = this.deps;
    const { cursor: from, current } = interaction;
    const { board } = table;
    if (from === undefined) return current === undefined ? this.#next(1) : this.#pointAt(current);
    const toStage = camera.goalTransform;
    const placeOf = (piece: number): Point =>
      tray.hasPiece(piece) ? tray.placeOf(piece) : toStage.point(board.at(piece));
    const start = placeOf(from);
    let [best, least] = [from, Infinity];
    for (const piece of board.order) {
      if (tray.isInOtherTab(piece)) continue;
      const place = placeOf(piece);
      const [x, y] = [place.x - start.x, place.y - start.y];
      const ahead = x * across + y * down;
      const cost = ahead + Math.abs(x * down - y * across) * 3;
      if (ahead > 2 && cost < least && !table.isHidden(piece)) [best, least] = [piece, cost];
    }
    this.#pointAt(best);
  }

  #step(hold: Hold, across: number, down: number): void {
    const { board } = this.deps.table;
    const { pattern, layout } = board;
    const { x, y, width, height } = layout.table;
    const [column, row] = pattern.cellAt(hold.carried?.spot ?? board.at(hold.piece));
    const wanted = pattern.centre(column + across, row + down);
    const [marginX, marginY] = [pattern.width, pattern.height];
    const inside = {
      x: clamp(wanted.x, x + marginX, x + width - marginX),
      y: clamp(wanted.y, y + marginY, y + height - marginY),
    };
    this.#carryTo(hold, board.isOnTable(wanted) ? wanted : pattern.centre(...pattern.cellAt(inside)));
  }

  /** A natural piece stands as far from the centre of `cell` as it does from that of its own, so that it can snap. */
  #carryTo(hold: Hold, cell: Point): void {
    const { actions, camera, host, table } = this.deps;
    const { pattern, turn } = table.board;
    const home = pattern.homes[hold.piece];
    const offset = minus(home, pattern.centre(...pattern.cellAt(home)));
    const spot = plus(cell, pattern.rotate(offset, (turn[hold.piece] + hold.turns) % pattern.sides));
    actions.set({ byKeys: true });
    actions.carry(hold, spot, { duration: STEP_MS });
    camera.reveal(spot);
    host.announce(describeSpot(host, spot));
  }
}
