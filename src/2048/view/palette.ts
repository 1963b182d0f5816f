import { type Theme, isDark } from '../../shell/stage/theme.js';
import { valueOf } from '../engine/shift.js';

/** From 2 on. Neighbours differ in lightness as well as hue, for colour-blind eyes. */
const FILLS = [
  'var(--p-tile)',
  '#8fe3bd',
  '#0b7570',
  '#9fd0ff',
  '#2c58cc',
  '#cdb4ff',
  '#7a32bd',
  '#ffb3d1',
  '#ff8f3d',
  '#bd1f4f',
  '#ffd21f',
  '#196b36',
  '#6fe3f2',
  '#a8400a',
  '#b5e04f',
  '#1b4f8f',
];

/** Past the list, each hue is far round the wheel from the last. */
const fillOf = (power: number): string => FILLS[power - 1] ?? `hsl(${power * 137} 65% ${power % 2 ? 76 : 24}%)`;

/** The colours of a tile and of its text. */
export function colorsOf(theme: Theme, power: number): [fill: string, ink: string] {
  const [plain, plainInk] = [theme.color('tile'), theme.color('tile-text')];
  if (theme.forced) return [plain, plainInk];
  const name = `tile-${valueOf(power)}`;
  const fill = theme.color(name, fillOf(power));
  return [fill, theme.color(`${name}-text`, fill === plain ? plainInk : isDark(fill) ? '#fff' : '#000d')];
}
