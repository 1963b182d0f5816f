import type { Point, Rect } from '../../../shell/stage/geometry.js';
import type { ViewHost } from '../../../shell/view.js';
import { type JigsawStep, type PieceBoard, touchedBy } from '../../engine/board.js';
import type { JigsawTypes } from '../../engine/game.js';
import { minus, squared } from '../../engine/pattern.js';
import { type Box, boxRound } from '../box.js';
import { PieceGeometry, type Pose } from '../piece-geometry.js';
import type { Interaction } from './interaction.js';

/** More than there will ever be touches, so that a group's size always counts before them. */
const DEPTHS = 2 ** 26;
/** The order of this many groups is remembered, which keeps a save small. */
const LONGEST_STACK = 2000;

/** The board as the player meets it: which piece lies on which, which are hidden, and what is under a pointer. */
export class Table {
  readonly board: PieceBoard;
  readonly geometry: PieceGeometry;
  /** Goes up whenever a piece has moved or been raised. */
  revision = 0;
  /** By group, the number of the touch that last raised it. */
  readonly #touched: Int32Array;
  #touches = 0;

  constructor(
    private readonly host: Pick<ViewHost<JigsawTypes>, 'match' | 'values' | 'remember'>,
    private readonly interaction: Pick<Interaction, 'current' | 'holdOf'>,
  ) {
    this.board = host.match.board;
    this.geometry = new PieceGeometry(this.board.pattern);
    this.#touched = new Int32Array(this.board.pattern.count);
  }

  /** Where the picture stands, once the game is won. */
  get finished(): Rect | undefined {
    const { width, height } = this.board.options;
    return this.host.match.completed ? { ...this.board.origin(0), width, height } : undefined;
  }

  /** Changes whenever `isHidden` may answer otherwise for the same board. */
  get hiding(): unknown {
    return this.host.values.edgesOnly && this.interaction.current;
  }

  stepped(step?: JigsawStep): void {
    this.revision++;
    // What is laid out or swept up comes to lie on nothing.
    if (!step || 'tray' in step.move || 'arrange' in step.move) return;
    for (const piece of touchedBy(step)) this.#putOnTop(piece);
    this.host.remember();
  }

  /** The loose groups that have been touched, from the bottom up. */
  get stack(): number[] {
    const { board } = this;
    const touched = this.#touched;
    return board.order
      .filter((piece) => touched[piece] && board.group[piece] === piece && !board.inTray[piece] && !board.isHome(piece))
      .sort((a, b) => touched[a] - touched[b])
      .slice(-LONGEST_STACK);
  }

  set stack(pieces: readonly number[]) {
    for (const piece of pieces) this.#putOnTop(piece);
  }

  /** Puts a piece's group on top of others of its size. */
  raise(piece: number): void {
    this.#putOnTop(piece);
    this.host.remember();
  }

  poseOf(piece: number): Pose {
    const { x, y, turn } = this.board;
    return { x: x[piece], y: y[piece], turn: turn[piece] };
  }

  /** The deepest lies lowest: larger groups, and among equals those touched longer ago. */
  depthOf(piece: number): number {
    // Sizes count by their powers of two, so that a growing group is seldom painted again.
    const sizeClass = 31 - Math.clz32(this.board.groupOf(piece).length);
    return sizeClass * DEPTHS - this.#touched[this.board.group[piece]];
  }

  /** Whether "edges only" keeps a piece out of sight. */
  isHidden(piece: number): boolean {
    const { board } = this;
    if (!this.host.values.edgesOnly || piece === this.interaction.current) return false;
    return !board.pattern.isEdge(piece) && board.isSpare(piece);
  }

  /** The pieces on show whose centres are in a box. */
  within([left, top, right, bottom]: Box): number[] {
    const { x, y, inTray } = this.board;
    const found: number[] = [];
    for (let piece = 0; piece < x.length; piece++) {
      const inside = x[piece] >= left && x[piece] <= right && y[piece] >= top && y[piece] <= bottom;
      if (inside && !inTray[piece] && !this.isHidden(piece)) found.push(piece);
    }
    return found;
  }

  /** The topmost piece that lies at a point, or failing that the nearest that is within `slack` of it. */
  pieceAt(point: Point, slack = 0): number | undefined {
    const { geometry, board } = this;
    const distance = (piece: number): number => Math.sqrt(squared(minus(board.at(piece), point)));
    const near = this.within(boxRound(point, slack + geometry.reach))
      .filter((piece) => !this.interaction.holdOf(piece))
      .sort((a, b) => this.depthOf(a) - this.depthOf(b) || board.group[b] - board.group[a]);
    return (
      near.find((piece) => geometry.covers(piece, this.poseOf(piece), point)) ??
      near.sort((a, b) => distance(a) - distance(b)).find((piece) => distance(piece) < geometry.unit / 2 + slack)
    );
  }

  #putOnTop(piece: number): void {
    this.revision++;
    this.#touched[this.board.group[piece]] = ++this.#touches;
  }
}
