import { DIRECTIONS, type Direction } from '../core/directions.js';

/** The Latin letter of a key in upper case, also on a keyboard for another script. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^\p{L}$/u.test(key) && !/[a-z]/i.test(key) && code.startsWith('Key') ? code.slice(3) : key.toUpperCase();

/** A key press in the spelling of `Control.key`. */
export function shortcutOf(event: KeyboardEvent): string {
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) return letter;
  return `Ctrl+${letter === 'Z' && event.shiftKey ? 'Y' : letter}`;
}

export const directionOfArrow = ({ key }: KeyboardEvent): Direction | undefined =>
  DIRECTIONS.find((way) => key.toLowerCase() === `arrow${way}`);
