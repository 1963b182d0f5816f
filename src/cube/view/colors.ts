import { InputError, quote } from '../../core/errors.js';
import { tidy } from '../../core/values.js';

/** The usual colours of U R F D L B. Each name is also the key of its phrase. */
const USUAL: Readonly<Record<string, string>> = {
  white: '#fdfdfb',
  red: '#e8212f',
  green: '#10bb55',
  yellow: '#ffdd1c',
  orange: '#ff8a14',
  blue: '#1766ee',
};
const NAMES = Object.keys(USUAL);

/** Turned over, with green still in front. */
const YELLOW_UP = [3, 4, 2, 0, 1, 5].map((face) => NAMES[face]);

/** The colours of the faces, and what each is called, where it has a name. */
export function schemeOf(colors: readonly string[] = NAMES): { color: string; name?: string }[] {
  const ours = colors === NAMES || colors === YELLOW_UP;
  return colors.map((color) => ({
    color: ours ? USUAL[color] : color,
    name: /^[a-z]+$/i.test(color) ? color.toLowerCase() : undefined,
  }));
}

export function readColors(value: unknown): readonly string[] {
  const typed = tidy(value);
  if (/^white[ -]?up$/i.test(typed)) return NAMES;
  if (/^yellow[ -]?up$/i.test(typed)) return YELLOW_UP;
  // Spaces and commas part the colours, except inside a function such as rgb().
  const words = [''];
  let depth = 0;
  for (const letter of typed.slice(0, 2000)) {
    depth += +(letter === '(') - +(letter === ')');
    if (depth || !/[\s,;]/.test(letter)) words[words.length - 1] += letter;
    else words.push('');
  }
  const colors = words.filter(Boolean).map((word) => word.replace(/^[\da-f]{6}$/i, '#$&'));
  const stray = colors.find((color) => !CSS.supports('border', `solid 0 ${color}`));
  if (stray || colors.length !== 6) {
    const fault = stray ? `${quote(stray)} is not a colour` : `It has ${colors.length} colours`;
    throw new InputError(`${fault}. Use six CSS colours for U R F D L B, or yellow-up.`);
  }
  return colors;
}
