import type { Point } from '../../shell/stage/geometry.js';
import { minus, squared } from '../engine/pattern.js';
import { type Box, boxRound } from './lens.js';
import { covers } from './outline.js';
import type { Pose } from './painter.js';
import type { Parts } from './parts.js';

const [ABSENT, FAINT, PLAIN, SELECTED] = [0, 1, 2, 3];
const DEPTHS = 2 ** 26;

/**
 * The pieces as they are drawn, which may lag behind the board. Comparing the two shows what to paint again, whatever
 * kind of step came between. Flat arrays make a look at every piece cheaper than keeping an index.
 */
export class Spread {
  /** Pieces that are being carried or are in flight. They keep the pose that they were lifted in. */
  readonly aloft: Uint8Array;
  readonly #parts: Parts;
  readonly #x: Int32Array;
  readonly #y: Int32Array;
  readonly #turn: Uint8Array;
  readonly #inTray: Uint8Array;
  readonly #group: Int32Array;
  readonly #look: Uint8Array;
  /** The deepest is drawn first: larger groups, and among equals those touched longer ago. */
  readonly #depth: Int32Array;
  readonly #touched: Int32Array;
  #touches = 0;

  constructor(parts: Parts) {
    const { board } = (this.#parts = parts);
    const { count } = board.pattern;
    [this.#x, this.#y, this.#group] = [board.x.slice(), board.y.slice(), board.group.slice()];
    [this.#turn, this.#inTray] = [board.turn.slice(), board.inTray.slice()];
    [this.aloft, this.#look] = [new Uint8Array(count), new Uint8Array(count)];
    [this.#depth, this.#touched] = [new Int32Array(count), new Int32Array(count)];
  }

  pose(piece: number): Pose {
    return { x: this.#x[piece], y: this.#y[piece], turn: this.#turn[piece] };
  }

  wasInTray(piece: number): boolean {
    return !!this.#inTray[piece];
  }

  /** Whether "edges only" keeps a piece out of sight. */
  isHidden(piece: number): boolean {
    const { host, board, hand } = this.#parts;
    return host.values.edgesOnly && piece !== hand.current && !board.pattern.isEdge(piece) && board.isSpare(piece);
  }

  /** Takes the board's pose for a piece, so that it is not seen to move there. */
  adopt(piece: number): void {
    const { board } = this.#parts;
    this.#x[piece] = board.x[piece];
    this.#y[piece] = board.y[piece];
    this.#turn[piece] = board.turn[piece];
    this.#inTray[piece] = board.inTray[piece];
    this.#group[piece] = board.group[piece];
  }

  /** Puts a piece's group on top of others of its size. */
  raise(piece: number): void {
    this.#touched[this.#parts.board.group[piece]] = ++this.#touches;
  }

  /** The pieces that the board has elsewhere, in the blocks that have moved as one. */
  strays(): number[][] {
    const { group, pattern } = this.#parts.board;
    const blocks = new Map<number, number[]>();
    for (let piece = 0; piece < pattern.count; piece++) {
      if (this.aloft[piece] || !this.#hasMoved(piece)) continue;
      const key = this.#group[piece] * pattern.count + group[piece];
      if (!blocks.get(key)?.push(piece)) blocks.set(key, [piece]);
    }
    return [...blocks.values()];
  }

  /** Catches up with the board, and reports each box of the table that now looks different. */
  update(invalidate: (box: Box) => void): void {
    const { board, painter, hand, host } = this.#parts;
    const { group, inTray, options } = board;
    const [looks, depths, { edgesOnly }, { selection }] = [this.#look, this.#depth, host.values, hand];
    // A hidden piece still takes up its cell of the grid.
    const hidden = options.snap === 'grid' ? FAINT : ABSENT;
    for (let piece = 0; piece < group.length; piece++) {
      const aloft = this.aloft[piece];
      let look = selection.size && selection.has(piece) ? SELECTED : PLAIN;
      if (aloft || inTray[piece]) look = ABSENT;
      else if (edgesOnly && this.isHidden(piece)) look = hidden;
      // Sizes count by their powers of two, so that a growing group is seldom painted again.
      const depth = (31 - Math.clz32(board.groupOf(piece).length)) * DEPTHS - this.#touched[group[piece]];
      const changed = !aloft && (this.#hasMoved(piece) || this.#group[piece] !== group[piece]);
      if (!changed && look === looks[piece] && depth === depths[piece]) continue;
      if (looks[piece]) invalidate(boxRound(this.pose(piece), painter.reach));
      if (changed) this.adopt(piece);
      looks[piece] = look;
      depths[piece] = depth;
      if (look) invalidate(boxRound(this.pose(piece), painter.reach));
    }
  }

  /** The pieces on show whose centres are in a box, or within `margin` of it. */
  within([left, top, right, bottom]: Box, margin = 0, least = PLAIN): number[] {
    const [xs, ys, looks, found] = [this.#x, this.#y, this.#look, [] as number[]];
    for (let piece = 0; piece < xs.length; piece++) {
      const x = xs[piece];
      if (x < left - margin || x > right + margin || looks[piece] < least) continue;
      if (ys[piece] >= top - margin && ys[piece] <= bottom + margin) found.push(piece);
    }
    return found;
  }

  /** The topmost piece at a point of the table, or failing that the nearest that is within `slack` of it. */
  pieceAt(point: Point, slack = 0): number | undefined {
    const { painter } = this.#parts;
    const near = this.#stacked(this.within(boxRound(point, slack), painter.reach)).reverse();
    const distance = (piece: number): number => Math.sqrt(squared(minus(this.pose(piece), point)));
    const hit = near.find((piece) => covers(painter.pattern, piece, painter.toPicture(piece, this.pose(piece), point)));
    return (
      hit ?? near.sort((a, b) => distance(a) - distance(b)).find((one) => distance(one) < painter.unit / 2 + slack)
    );
  }

  /** Calls `draw` for each run of joined pieces among some, from the bottom up. */
  eachGroup(pieces: readonly number[], draw: (group: number[], pose: Pose) => void): void {
    let run: number[] = [];
    this.#stacked([...pieces]).forEach((piece, index, all) => {
      run.push(piece);
      if (this.#group[all[index + 1]] === this.#group[piece]) return;
      draw(run, this.pose(run[0]));
      run = [];
    });
  }

  /** Paints the pieces that reach into a box. */
  paint(context: CanvasRenderingContext2D, box: Box, scale: number): void {
    const { painter, host } = this.#parts;
    this.eachGroup(this.within(box, painter.reach, FAINT), (group, pose) => {
      const look = this.#look[group[0]];
      context.globalAlpha = look === FAINT ? 0.15 : 1;
      painter.draw(context, group, pose, scale);
      if (look !== SELECTED) return;
      context.strokeStyle = host.theme.color('accent');
      context.lineWidth = Math.min(painter.unit * 0.14, (3 * host.stage.pixelRatio) / scale);
      painter.outline(context, group, pose);
    });
  }

  #stacked(pieces: number[]): number[] {
    return pieces.sort((a, b) => this.#depth[b] - this.#depth[a] || this.#group[a] - this.#group[b]);
  }

  #hasMoved(piece: number): boolean {
    const { x, y, turn, inTray } = this.#parts.board;
    return (
      x[piece] !== this.#x[piece] ||
      y[piece] !== this.#y[piece] ||
      turn[piece] !== this.#turn[piece] ||
      inTray[piece] !== this.#inTray[piece]
    );
  }
}
