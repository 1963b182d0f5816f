// A board is judged as the sum of its rows and columns. The weights were tuned on late games of shallow search, and
// are large enough for a worth to be rounded to a whole number.

const POWERS = 64;
const byPower = (weight: (power: number) => number): Float64Array =>
  Float64Array.from({ length: POWERS }, (_, power) => weight(power));

/** What it costs to have a tile at all, which makes every merge a gain. */
const BULK = byPower((power) => power && 240 + 12 * power ** 3);
/** The steps between neighbours are measured on this scale, so that order matters most among large tiles. */
const HEIGHT = byPower((power) => 10 * power ** 4);
/** The worth of two equal tiles that could merge. */
const PAIR = 400;
/** The cost of each doubling between two tiles that would meet. */
const ROUGHNESS = 50;
/** Order counts for less in a line that is not along a wall. */
const INNER_ORDER = 0.45;
/** The share of its height that a tile costs in such a line, which draws large tiles to a corner. */
const INNER_HEIGHT = 0.025;

/** How far a lost game ranks below the board from which the search began: further than its largest tile out of place. */
export const defeatOn = (cells: Uint8Array): number => 2 * HEIGHT[Math.max(12, ...cells)];

/** The worth of `length` cells, `stride` apart. Best is a line that is light, only rises or only falls, and has pairs. */
export function judgeLine(
  cells: ArrayLike<number>,
  start: number,
  stride: number,
  length: number,
  atWall: boolean,
): number {
  // A short line has no room to be choosy about neighbours, and no real inside.
  const roomy = length > 3;
  const inside = roomy && !atWall;
  let [worth, rise, fall, lastTile] = [0, 0, 0, 0];
  for (let nth = 0, at = start; nth < length; nth++, at += stride) {
    const power = cells[at];
    const step = nth && HEIGHT[power] - HEIGHT[cells[at - stride]];
    if (step > 0) rise += step;
    else fall -= step;
    if (!power) continue;
    worth +=
      (power === lastTile ? PAIR : roomy && lastTile ? -ROUGHNESS * Math.abs(power - lastTile) : 0) - BULK[power];
    if (inside) worth -= INNER_HEIGHT * HEIGHT[power];
    lastTile = power;
  }
  return Math.round(worth - Math.min(rise, fall) * (inside ? INNER_ORDER : 1));
}
