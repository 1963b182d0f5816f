// A board is judged as the sum of its rows and columns. The weights were tuned on games of shallow search.

const POWERS = 64;
const byPower = (weight: (power: number) => number): Float64Array =>
  Float64Array.from({ length: POWERS }, (_, power) => weight(power));

/** What it costs to have a tile at all, which makes every merge a gain. */
const BULK = byPower((power) => power && 35 + 2.8 * power ** 3);
/** The steps between neighbours are measured on this scale, so that order matters most among large tiles. */
const HEIGHT = byPower((power) => 12 * power ** 3);
/** The worth of two equal tiles that could merge. */
const PAIR = 20;
/** The cost of each doubling between two tiles that would meet. */
const ROUGHNESS = 10;
/** Order counts for less in a line that is not along a wall. */
const INNER_ORDER = 0.5;

/** How far a lost game ranks below the board from which the search began. */
export const DEFEAT = 500_000;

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
  let [worth, rise, fall, lastTile] = [0, 0, 0, 0];
  for (let nth = 0, at = start; nth < length; nth++, at += stride) {
    const power = cells[at];
    const step = nth && HEIGHT[power] - HEIGHT[cells[at - stride]];
    if (step > 0) rise += step;
    else fall -= step;
    if (!power) continue;
    worth +=
      (power === lastTile ? PAIR : roomy && lastTile ? -ROUGHNESS * Math.abs(power - lastTile) : 0) - BULK[power];
    lastTile = power;
  }
  return worth - Math.min(rise, fall) * (roomy && !atWall ? INNER_ORDER : 1);
}
