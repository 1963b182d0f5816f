import { type Dialect, parse } from './notation.js';

/** Of a line of an algorithm: so many of its turns, or a comment. */
export type Part = number | string;

/** A comment, the end of a line, or what lies between. Full-width signs count, as they do in the notation. */
const TOKEN = /(?:[/／]{2}|[#＃])(.*)|\/\*([^]*?)\*\/|(\n)|(?:&#|(?![/／]{2}|\/\*)[^#＃\n])+/g;
/** A bracket that stays open makes each line be read again. */
const LONGEST_TEXT = 20_000;

/** Whether an algorithm surely has no line break and no comment. */
export const isOneLine = (alg: string): boolean => !/[\n/／#＃]/.test(alg);

/**
 * An algorithm as its author laid it out. A comment or a line's end inside brackets moves to after them, as their turns
 * are written out. Nothing where it is too long for that.
 */
export function linesOf(alg: string, dialect: Dialect): Part[][] | undefined {
  if (alg.length > LONGEST_TEXT) return undefined;
  const lines: Part[][] = [];
  let [line, waiting]: Part[][] = [[], []];
  let [text, placed] = ['', 0];
  /** Places the turns read so far, and the comments that waited for them. False inside brackets. */
  const place = (): boolean => {
    try {
      const { length } = parse(text, dialect);
      line.push(...(length > placed ? [length - placed] : []), ...waiting);
      [placed, waiting] = [length, []];
      return true;
    } catch {
      return false;
    }
  };
  for (const [token, toLineEnd, between, lineEnd] of `${alg}\n`.matchAll(TOKEN)) {
    const comment = (toLineEnd ?? between)?.trim();
    text += comment === undefined ? token : ' ';
    if (comment) waiting.push(comment);
    if (!(comment || lineEnd) || !place() || !lineEnd) continue;
    if (line.length) lines.push(line);
    [line, text, placed] = [[], '', 0];
  }
  const turns = lines.flat().reduce<number>((sum, part) => sum + (typeof part === 'number' ? part : 0), 0);
  return turns === parse(alg, dialect).length ? lines : undefined;
}
