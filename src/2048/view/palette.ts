import { type Theme, isDark } from '../../shell/stage/theme.js';
import { valueOf } from '../engine/shift.js';

/** From 2 to 2048 they get ever darker and go from yellow through red to blue, so that a glance tells small from large. */
const FILLS = [
  'var(--p-tile)',
  '#ffe371',
  '#ffb62e',
  '#f9800f',
  '#f4543f',
  '#cc2244',
  '#9c1270',
  '#681a94',
  '#3029ad',
  '#124d8c',
  '#111f4f',
];

/** Tiles above 2048 are dark and saturated, each with a hue far from the last. */
const fillOf = (power: number): string => FILLS[power - 1] ?? `hsl(${power * 103 + 195} 90% 20%)`;

/** The colours of a tile and of its text. */
export function colorsOf(theme: Theme, power: number): [fill: string, ink: string] {
  const [plain, plainInk] = [theme.color('tile'), theme.color('tile-text')];
  if (theme.forced) return [plain, plainInk];
  const name = `tile-${valueOf(power)}`;
  const fill = theme.color(name, fillOf(power));
  return [fill, theme.color(`${name}-text`, fill === plain ? plainInk : isDark(fill) ? '#fff' : '#000d')];
}
