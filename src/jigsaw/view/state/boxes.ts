import type { Change } from '../../../core/game/match.js';
import type { PieceBoard } from '../../engine/board.js';
import type { JigsawTypes } from '../../engine/game.js';
import { namedBy } from '../../engine/moves.js';
import type { TrayState } from './peers.js';

export const MAX_BOXES = 50;
export const LONGEST_BOX_NAME = 100;

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

export interface BoxLabel {
  name: string;
  /** Set where sorting made it, so that sorting again finds it under any name. */
  readonly color?: Rgb;
  readonly shape?: string;
}

/** One of the player's piles in the tray. */
export interface PieceBox extends BoxLabel {
  readonly pieces: Set<number>;
}

export interface StoredBox extends BoxLabel {
  readonly pieces: readonly number[];
}

/** Which box each piece is in. The rules know nothing of boxes, and closing the tray doesn't empty them. */
export class Boxes {
  readonly all: PieceBox[] = [];
  /** The one that the tray shows, or with none the unsorted pieces. */
  shown?: PieceBox;
  readonly #boxOf = new Map<number, PieceBox>();
  /** The box that each piece has left, for an undo. */
  readonly #formerBoxOf = new Map<number, PieceBox>();

  constructor(
    private readonly board: PieceBoard,
    private readonly trayState: TrayState,
  ) {}

  get stored(): StoredBox[] {
    return this.all.map((box) => ({ ...box, pieces: [...box.pieces] }));
  }

  /** In a room, others may have joined a piece since the boxes were stored. */
  restore(stored: readonly StoredBox[], shown = -1): void {
    const { board } = this;
    for (const { pieces, ...label } of stored)
      this.put(
        pieces.filter((piece) => board.isSingle(piece)),
        this.add(label),
      );
    this.shown = this.all[shown];
  }

  of(piece: number): PieceBox | undefined {
    return this.#boxOf.get(piece);
  }

  named(name: string): PieceBox | undefined {
    return this.all.find((box) => box.name === name);
  }

  /** A name that is taken gets a number. */
  freeName(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.named(name); number++) name = `${wanted} ${number}`;
    return name;
  }

  /** Returns nothing once there are `MAX_BOXES`. */
  add(label: BoxLabel): PieceBox | undefined {
    if (this.all.length >= MAX_BOXES) return undefined;
    const box = { ...label, name: this.freeName(label.name), pieces: new Set<number>() };
    this.all.push(box);
    return box;
  }

  /** Its pieces are unsorted again. */
  remove(box: PieceBox): void {
    if (!this.all.includes(box)) return;
    this.put([...box.pieces], undefined);
    this.all.splice(this.all.indexOf(box), 1);
    if (this.shown === box) this.shown = undefined;
  }

  /** With no box, the pieces are unsorted. */
  put(pieces: readonly number[], box: PieceBox | undefined): void {
    for (const piece of pieces) {
      if (this.of(piece) === box) continue;
      this.of(piece)?.pieces.delete(piece);
      box?.pieces.add(piece);
      if (box) this.#boxOf.set(piece, box);
      else this.#boxOf.delete(piece);
    }
  }

  /** A piece that is put down on the table leaves its box, and goes back there if that is undone. */
  stepped({ kind, step: { move, joined } }: Change<JigsawTypes>): void {
    if (!this.all.length) return;
    const { inTray } = this.trayState;
    const pieces = 'stow' in move ? move.stow : namedBy(move);
    const putsDown = 'stow' in move ? kind === 'undo' : kind !== 'undo';
    if (putsDown) {
      for (const piece of joined ? this.board.withGroups(pieces) : pieces) if (!inTray[piece]) this.#release(piece);
    } else if (kind !== 'play') {
      for (const piece of pieces) if (inTray[piece]) this.#takeBack(piece);
    }
  }

  #release(piece: number): void {
    const box = this.of(piece);
    if (box) this.#formerBoxOf.set(piece, box);
    this.put([piece], undefined);
  }

  #takeBack(piece: number): void {
    const box = this.#formerBoxOf.get(piece);
    this.#formerBoxOf.delete(piece);
    if (box && this.all.includes(box)) this.put([piece], box);
  }
}
