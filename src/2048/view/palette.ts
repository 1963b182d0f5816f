import { type Theme, isDark } from '../../shell/stage/theme.js';
import { valueOf } from '../engine/shift.js';

/** From 2 to 2048 they get ever darker and go from yellow through red to violet, so that a glance tells small from large. */
const FILLS = [
  'var(--p-tile)',
  '#ffe9a6',
  '#ffd04d',
  '#ffa733',
  '#fb7f33',
  '#f0583d',
  '#cf2847',
  '#a81566',
  '#7a1a85',
  '#46249b',
  '#172a6e',
];

/** Past the list they are as dark as jewels, each far round the wheel from the last. */
const fillOf = (power: number): string => FILLS[power - 1] ?? `hsl(${power * 137 + 320} 85% ${power % 2 ? 25 : 15}%)`;

/** The colours of a tile and of its text. */
export function colorsOf(theme: Theme, power: number): [fill: string, ink: string] {
  const [plain, plainInk] = [theme.color('tile'), theme.color('tile-text')];
  if (theme.forced) return [plain, plainInk];
  const name = `tile-${valueOf(power)}`;
  const fill = theme.color(name, fillOf(power));
  return [fill, theme.color(`${name}-text`, fill === plain ? plainInk : isDark(fill) ? '#fff' : '#000d')];
}
