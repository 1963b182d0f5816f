import type { Point } from '../../../shell/stage/geometry.js';
import type { ViewHost } from '../../../shell/stage/view.js';
import type { JigsawTypes } from '../../engine/game.js';
import type { PieceBox } from '../state/boxes.js';
import type { Hold, Interaction } from '../state/interaction.js';
import type { Table } from '../state/table.js';
import { traySwitchOf } from '../state/tray-switch.js';
import type { Destination } from '../state/tray.js';
import type { PieceActions } from './actions.js';

interface Deps {
  readonly host: ViewHost<JigsawTypes>;
  readonly interaction: Interaction;
  readonly table: Table;
  readonly actions: PieceActions;
}

const piecesOf = ({ pieces, followers = [] }: Hold): number[] => [...pieces, ...followers];

/** What the player can do with the tray and its boxes, by whatever device. */
export class BoxActions {
  constructor(private readonly deps: Deps) {}

  /** The pieces that a press on a tab would send there: those that have been lifted, or else selected. */
  get piecesToSend(): number[] {
    const { held, selection } = this.deps.interaction;
    return this.#takeable(held ? piecesOf(held) : [...selection]);
  }

  setOpen(open: boolean): void {
    const { host, table } = this.deps;
    const traySwitch = traySwitchOf(host.match);
    // A script may have put pieces in a closed tray, and only an open one can be emptied.
    if (!open && table.trayState.trayCount) traySwitch.choose(true);
    traySwitch.choose(open);
    host.remember();
    host.relayout();
  }

  /** Sends a hold to a tab, or with none to the one on show. */
  sendHold(hold: Hold, to: Destination = this.deps.table.boxes.shown ?? 'unsorted'): void {
    const { actions, table } = this.deps;
    actions.putBack(hold);
    this.send(piecesOf(hold), to, hold.carried?.spot ?? table.board.at(hold.piece));
  }

  /** Sends the single ones among some pieces to a tab. Where there are none, it marks `spot` as refused. */
  send(pieces: readonly number[], to: Destination, spot: Point = this.deps.table.board.at(pieces[0])): void {
    const { host, actions, table } = this.deps;
    const singles = new Set(this.#takeable(pieces));
    const box = to === 'unsorted' ? undefined : to === 'new' ? singles.size > 0 && this.create() : to;
    if (!singles.size || box === false) return actions.refuse(spot);
    const changesBox = [...singles].some((piece) => table.boxes.of(piece) !== box);
    actions.putAllBack();
    actions.select([]);
    this.fill([{ box, pieces: table.board.order.filter((piece) => singles.has(piece)) }]);
    if (!changesBox) return;
    host.sound('move');
    host.announce(host.text('boxed', { name: box?.name ?? host.text('unsorted'), count: singles.size }));
  }

  /** Puts the single pieces of each pile in its box, or with none among the unsorted. One undo takes all back to the table. */
  fill(piles: readonly { box: PieceBox | undefined; pieces: readonly number[] }[]): void {
    const { host, actions, table } = this.deps;
    const { board, boxes, trayState } = table;
    const singles = piles.map(({ pieces }) => this.#takeable(pieces));
    const usesBoxes = piles.some(({ box, pieces }) => box ?? pieces.some((piece) => boxes.of(piece)));
    if (usesBoxes) traySwitchOf(host.match).choose(true);
    actions.stow(singles.flat());
    if (!usesBoxes) return;
    // A paused game can't open its tray, which will take these pieces when it does.
    const awaitsTray = (piece: number): boolean => !trayState.trayOpen && board.isOutsideFrame(piece);
    const { inTray } = trayState;
    piles.forEach(({ box }, at) =>
      boxes.put(
        singles[at].filter((piece) => inTray[piece] || awaitsTray(piece)),
        box,
      ),
    );
    this.changed();
  }

  /** A box with the next free number. Returns false where there are too many. */
  create(): PieceBox | false {
    const { host, table } = this.deps;
    const nameOf = (number: number): string => host.text('boxNumber', { number });
    let number = table.boxes.all.length + 1;
    // An author's wording may have no number in it.
    if (nameOf(1) !== nameOf(2)) while (table.boxes.named(nameOf(number))) number++;
    const box = table.boxes.add({ name: nameOf(number) });
    this.changed();
    return box ?? false;
  }

  /** The boxes are not as they were. That is work of the player's, and so worth saving even before the first move. */
  changed(): void {
    const { host, table } = this.deps;
    table.stepped();
    host.remember(true);
    host.relayout();
  }

  #takeable(pieces: readonly number[]): number[] {
    const { table } = this.deps;
    return pieces.filter((piece) => table.board.isSingle(piece) && !table.isLocked(piece));
  }
}
