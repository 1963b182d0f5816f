// The curves of the natural cut. Only its corners belong to the rules, so these may be refined without a new format.
import { clamp } from '../../core/util/data.js';
import { createRandom } from '../../core/game/random.js';
import type { Point } from '../../shell/stage/geometry.js';
import type { Pattern } from '../engine/pattern.js';

/** A side is six curves: a shoulder, a neck and half a head, and the same again backwards. */
export const POINTS_IN_SIDE = 19;

/** Half of a tab, in cells, along the side from its middle and out from it. */
type Profile = readonly [
  neckAlong: number,
  neckOut: number,
  widestAlong: number,
  widestOut: number,
  /** The control point before the top: level with it for a round head, lower for a point, higher for a dent. */
  crownAlong: number,
  crownOut: number,
];

interface Tab {
  readonly top: number;
  readonly halves: readonly [Profile, Profile?];
}

const TABS: Readonly<Record<string, Tab>> = {
  knob: { top: 0.27, halves: [[0.062, 0.06, 0.118, 0.165, 0.068, 0.27]] },
  bulb: { top: 0.3, halves: [[0.048, 0.085, 0.095, 0.205, 0.055, 0.3]] },
  mushroom: { top: 0.255, halves: [[0.058, 0.065, 0.16, 0.165, 0.085, 0.255]] },
  spade: { top: 0.305, halves: [[0.052, 0.055, 0.135, 0.14, 0.035, 0.27]] },
  dovetail: { top: 0.225, halves: [[0.075, 0.045, 0.142, 0.185, 0.11, 0.228]] },
  heart: { top: 0.225, halves: [[0.055, 0.05, 0.142, 0.19, 0.045, 0.29]] },
  boot: {
    top: 0.255,
    halves: [
      [0.07, 0.07, 0.09, 0.17, 0.055, 0.255],
      [0.045, 0.06, 0.175, 0.175, 0.1, 0.255],
    ],
  },
};
const TAB_LIST = Object.values(TABS);

/** How far a tab's foot strays from the straight line, in cells, and how far it leans, in radians. */
const [WANDER, LEAN] = [0.05, 0.2];

/** How far a blank keeps from the line that halves a corner with another blank, in cells. */
const LEAST_CLEARANCE = 0.012;

/** The two points of a crossing, and what each of the cuts does there. */
interface End {
  /** Where the side ends, and the crossing's other point. */
  readonly point: Point;
  readonly twin: Point;
  /** Set where the side is part of the cut that runs through, and so must carry on in line with both points. */
  readonly runsThrough: boolean;
}

const between = (a: Point, b: Point, part: number): Point => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
});

/** Works out each side once, when it is first drawn. */
export class NaturalSides {
  /** For the top and the left side of each piece: the x and y of each point, clockwise, and then of the two twins. */
  readonly #numbers: Float32Array;
  readonly #known: Uint8Array;

  constructor(private readonly pattern: Pattern) {
    this.#known = new Uint8Array(pattern.count * 2);
    this.#numbers = new Float32Array(pattern.count * 2 * (POINTS_IN_SIDE + 2) * 2);
  }

  /**
   * The points of an inner side, clockwise round the piece. Before and after them come the other points of its two
   * crossings, so there are two more than `POINTS_IN_SIDE`.
   */
  pointsOf(piece: number, side: number): Point[] {
    if (side === 1 || side === 2)
      return this.pointsOf(this.pattern.neighbour(piece, side), this.pattern.opposite(side)).reverse();
    const index = piece * 2 + (side ? 1 : 0);
    const numbers = this.#numbers;
    const first = index * (POINTS_IN_SIDE + 2) * 2;
    if (!this.#known[index]) {
      this.#known[index] = 1;
      this.#workOut(piece, side).forEach(({ x, y }, at) => numbers.set([x, y], first + at * 2));
    }
    const points: Point[] = [];
    for (let at = first; points.length < POINTS_IN_SIDE + 2; at += 2)
      points.push({ x: numbers[at], y: numbers[at + 1] });
    return points;
  }

  #workOut(piece: number, side: number): Point[] {
    const { pattern } = this;
    const other = pattern.neighbour(piece, side);
    const shape = pattern.shape(piece, side);
    if (shape < 0) return this.#workOut(other, pattern.opposite(side)).reverse();

    const random = createRandom(`${shape}`, 'side');
    const vary = (most: number): number => (random.below(2001) / 1000 - 1) * most;
    const [start, end] = [this.#endOf(piece, side, 0), this.#endOf(piece, side, 1)];
    const [from, to] = [start.point, end.point];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const unit = Math.min(pattern.width, pattern.height);
    // The blank must leave room in its piece for those of the other sides.
    const room = Math.min(length * 1.35, this.#depthOf(other, pattern.opposite(side)) * 1.08, unit * 1.12);
    let size = room * (0.97 + vary(0.1));
    const slack = clamp(length / unit - 0.7, 0, 0.5);
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const middle = between(from, to, 0.5 + vary(slack * 0.24));
    // The foot mostly lies back from the piece with the blank, as that is where room is short.
    const rise = (vary(WANDER) - WANDER * 0.55) * room;
    const foot = { x: middle.x + Math.sin(heading) * rise, y: middle.y - Math.cos(heading) * rise };
    const angle = heading + vary(LEAN * (0.5 + slack));
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    const at = (along: number, out: number): Point => ({
      x: foot.x + (cosine * along + sine * out) * size,
      y: foot.y + (sine * along - cosine * out) * size,
    });

    const { top, halves } = TAB_LIST[random.below(TAB_LIST.length)];
    const profiles = random.shuffle([halves[0], halves[1] ?? halves[0]]);
    for (const last of [0, 1] as const) {
      const clearance = this.#clearanceAt(other, pattern.opposite(side), last ? 0 : 1);
      const [, , widest, widestOut, crown, crownOut] = profiles[last];
      const sign = last ? 1 : -1;
      const isTight = (): boolean =>
        Math.min(
          clearance(at(sign * widest * 1.1, (widestOut + crownOut) / 2)),
          clearance(at(sign * crown, crownOut)),
        ) <
        unit * LEAST_CLEARANCE;
      for (let step = 0; step < 8 && isTight(); step++) size *= 0.94;
    }
    const half = ({ point, twin, runsThrough }: End, sign: number, profile: Profile): Point[] => {
      const [neck, neckOut, widest, widestOut, crown, crownOut] = profile;
      const wide = widest * (1 + vary(0.1));
      const direction = runsThrough
        ? Math.atan2(point.y - twin.y, point.x - twin.x)
        : heading + (sign > 0 ? Math.PI : 0) + vary(0.3);
      const handle = Math.hypot(point.x - foot.x, point.y - foot.y) * 0.5;
      const climb = (widestOut - neckOut) * 0.5;
      return [
        twin,
        point,
        { x: point.x + Math.cos(direction) * handle, y: point.y + Math.sin(direction) * handle },
        at(sign * neck, neckOut - 0.125),
        at(sign * neck, neckOut),
        at(sign * neck, neckOut + climb),
        at(sign * wide, widestOut - climb),
        at(sign * wide, widestOut),
        at(sign * wide, widestOut + (crownOut - widestOut) * 0.6),
        at(sign * crown, crownOut),
      ];
    };
    return [...half(start, -1, profiles[0]), at(0, top), ...half(end, 1, profiles[1]).reverse()];
  }

  /** The start of a piece's side, or with `last` its end. */
  #endOf(piece: number, side: number, last: 0 | 1): End {
    const { pattern } = this;
    const corners = pattern.corners!;
    const own = corners.at(piece, side + last);
    const theirs = corners.at(pattern.neighbour(piece, side), pattern.opposite(side) + 1 - last);
    if (own.x === theirs.x && own.y === theirs.y) {
      // The piece beyond this corner has the crossing's other point. On the border there is none.
      const beyond = pattern.neighbour(piece, (side + (last ? 1 : 3)) % 4);
      const twin = beyond < 0 ? own : corners.at(beyond, side + 1 - last);
      return { point: own, twin, runsThrough: false };
    }
    const far = corners.at(piece, side + 1 - last);
    const ownIsNearer = Math.hypot(own.x - far.x, own.y - far.y) < Math.hypot(theirs.x - far.x, theirs.y - far.y);
    return { point: ownIsNearer ? own : theirs, twin: ownIsNearer ? theirs : own, runsThrough: true };
  }

  /**
   * How far a point is on this side's half of the corner at its start, or with `last` its end. Blanks on both sides of
   * a sharp corner would otherwise cut it off.
   */
  #clearanceAt(piece: number, side: number, last: 0 | 1): (point: Point) => number {
    const { pattern } = this;
    if (pattern.shape(piece, (side + (last ? 1 : 3)) % 4) >= 0) return () => Infinity;
    const [corner, ...ends] = (last ? [1, 0, 2] : [0, 1, 3]).map((step) => pattern.corners!.at(piece, side + step));
    const [own, next] = ends.map(({ x, y }) => Math.atan2(y - corner.y, x - corner.x));
    const normal = Math.atan2(Math.sin(own) - Math.sin(next), Math.cos(own) - Math.cos(next));
    return ({ x, y }) => (x - corner.x) * Math.cos(normal) + (y - corner.y) * Math.sin(normal);
  }

  /** From the middle of a piece's side to the middle of the opposite one, or the same across, whichever is less. */
  #depthOf(piece: number, side: number): number {
    const corners = this.pattern.corners!;
    const [a, b, c, d] = [0, 1, 2, 3].map((corner) => corners.at(piece, side + corner));
    const span = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
    return Math.min(span(between(a, b, 0.5), between(c, d, 0.5)), span(between(b, c, 0.5), between(d, a, 0.5)));
  }
}
