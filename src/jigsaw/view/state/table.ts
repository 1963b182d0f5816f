import type { Change } from '../../../core/game/match.js';
import { ChangeTracker } from '../../../shell/stage/changes.js';
import type { Point, Rect } from '../../../shell/stage/geometry.js';
import type { ViewHost } from '../../../shell/stage/view.js';
import { type PieceBoard, touchedBy } from '../../engine/board.js';
import type { JigsawTypes } from '../../engine/game.js';
import type { GridBoard } from '../../engine/grid-board.js';
import { NONE, minus, squared } from '../../engine/pattern.js';
import { type Bounds, boxRound } from '../bounds.js';
import { PieceGeometry, type Pose } from '../piece-geometry.js';
import { Boxes } from './boxes.js';
import { type GameChoice, validChoice } from './game-choice.js';
import { type Peers, type TrayState, peersOf } from './peers.js';
import type { Interaction } from './interaction.js';

/** Larger than any count of touches, so that depth sorts by the group's size first. */
const DEPTHS = 2 ** 26;
/** Below the largest group there can be. */
const BOTTOM = DEPTHS * 15;
/** The order of this many groups is remembered, which keeps a save small. */
const LONGEST_STACK = 2000;

/** The board as the player meets it: which piece lies on which, which are hidden, and what is under a pointer. */
export class Table {
  readonly board: PieceBoard;
  readonly geometry: PieceGeometry;
  /** In a room, the others. */
  readonly peers?: Peers;
  /** Which pieces the tray has. Outside a room, that is the board's business. */
  readonly trayState: TrayState;
  readonly boxes: Boxes;
  /** The player's Edges only, which lasts for this game. */
  edgesChoice?: GameChoice;
  /** Goes up whenever a piece has moved, been raised or changed its box. */
  revision = 0;
  /** By group, the number of the touch that last raised it. */
  readonly #touched: Int32Array;
  readonly #changes = new ChangeTracker();
  #touches = 0;
  #edges?: number[];
  #borderDone = false;

  constructor(
    private readonly host: Pick<ViewHost<JigsawTypes>, 'match' | 'values' | 'settings' | 'remember' | 'offers'>,
    private readonly interaction: Pick<Interaction, 'current' | 'holdOf'>,
  ) {
    this.board = host.match.board;
    this.peers = peersOf(host.match);
    this.trayState = this.peers?.tray ?? this.board;
    this.boxes = new Boxes(this.board, this.trayState);
    this.geometry = new PieceGeometry(this.board.pattern);
    this.#touched = new Int32Array(this.board.pattern.count);
  }

  /** Where the picture stands, once the game is won. */
  get finished(): Rect | undefined {
    const { width, height } = this.board.options;
    return this.host.match.completed ? { ...this.board.origin(0), width, height } : undefined;
  }

  get edgesOnly(): boolean {
    const authored = this.host.settings.authored('edgesOnly') as boolean;
    this.edgesChoice = validChoice(this.edgesChoice, authored);
    return this.edgesChoice?.on ?? authored;
  }

  set edgesOnly(on: boolean) {
    this.edgesChoice = { on, insteadOf: this.host.settings.authored('edgesOnly') };
    this.host.remember();
  }

  /** Changes whenever `isHidden` may answer otherwise for the same board. */
  get hiding(): unknown {
    return this.#hidesInnerPieces && this.interaction.current;
  }

  /** Whether the edge pieces make a closed ring, wherever it lies. */
  get borderDone(): boolean {
    if (!this.#changes.isNew('border', this.revision)) return this.#borderDone;
    const { board } = this;
    const { pattern, group, inTray } = board;
    const isEdge = (piece: number): boolean => piece !== NONE && pattern.isEdge(piece);
    const inRing = (piece: number): boolean =>
      board.options.snap === 'free'
        ? group[piece] === group[0]
        : !inTray[piece] && (board as GridBoard).around(board.at(piece)).filter(isEdge).length > 1;
    return (this.#borderDone = (this.#edges ??= board.order.filter(isEdge)).every(inRing));
  }

  /** A player who has no control to bring them back gets them once the border is done. */
  get #hidesInnerPieces(): boolean {
    const { host } = this;
    return this.edgesOnly && ((host.values.toolbar && host.offers('edges')) || !this.borderDone);
  }

  stepped(change?: Change<JigsawTypes>): void {
    this.revision++;
    if (!change || 'tray' in change.step.move) return;
    const { step, kind, by } = change;
    this.boxes.stepped(change);
    for (const piece of touchedBy(step)) {
      // Arranged pieces overlap nothing, so their stacking order is reset.
      if ('arrange' in step.move) this.#touched[piece] = 0;
      else this.#putOnTop(piece);
    }
    this.host.remember('gather' in step.move && kind === 'play' && by !== 'peer');
  }

  /** Whether a loose piece lies where somebody has put it, and not where the deal or Arrange did. */
  wasPlaced(piece: number): boolean {
    return this.#touched[piece] > 0 && !this.board.liesAsDealt(piece);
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

  /** The deepest lies lowest: pieces in their place, then larger groups, and among equals those touched longer ago. */
  depthOf(piece: number): number {
    if (this.board.isHome(piece)) return BOTTOM;
    // Sizes count by their powers of two, so that a growing group is seldom painted again.
    const sizeClass = 31 - Math.clz32(this.board.groupOf(piece).length);
    return sizeClass * DEPTHS - this.#touched[this.board.group[piece]];
  }

  /** Whether "edges only" keeps a piece out of sight. */
  isHidden(piece: number): boolean {
    const { board } = this;
    if (!this.#hidesInnerPieces || piece === this.interaction.current) return false;
    return !board.pattern.isEdge(piece) && board.isSpare(piece);
  }

  /** Whether `lock`, or in a room the server or another's hand, keeps the player from moving a piece. */
  isLocked(piece: number): boolean {
    const { board, peers } = this;
    const locks = board.options.snap === 'free' && (this.host.values.lock || !!peers);
    return (locks && board.isHome(piece)) || !!peers?.heldByPeers.has(piece);
  }

  /** Whether a single piece that is put down at a spot would be about at its place, or beside a true neighbour. */
  belongsAt(piece: number, spot: Point): boolean {
    const { board, geometry } = this;
    const { pattern } = board;
    const home = pattern.homes[piece];
    const neighbours = pattern.cut.steps.map((_, side) => pattern.neighbour(piece, side));
    const places = neighbours
      .filter((other) => other !== NONE && !this.trayState.inTray[other])
      .map((other) => geometry.placement(other, this.poseOf(other)).point(home));
    return [home, ...places].some((place) => squared(minus(place, spot)) < (geometry.unit * 0.6) ** 2);
  }

  /** The pieces on show whose centres are in a box. */
  within([left, top, right, bottom]: Bounds): number[] {
    const { x, y } = this.board;
    const { inTray } = this.trayState;
    const found: number[] = [];
    for (let piece = 0; piece < x.length; piece++) {
      const inside = x[piece] >= left && x[piece] <= right && y[piece] >= top && y[piece] <= bottom;
      if (inside && !inTray[piece] && !this.isHidden(piece)) found.push(piece);
    }
    return found;
  }

  /** The topmost piece that can be moved at a point, or failing that the nearest that is within `slack` of it. */
  pieceAt(point: Point, slack = 0): number | undefined {
    const { geometry, board } = this;
    const distance = (piece: number): number => Math.sqrt(squared(minus(board.at(piece), point)));
    const near = this.within(boxRound(point, slack + geometry.reach))
      .filter((piece) => !this.interaction.holdOf(piece) && !this.isLocked(piece))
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
