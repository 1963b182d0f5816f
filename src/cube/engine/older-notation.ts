// Spellings from older algorithm sheets, which the notation would read as something else. Only what an author types is
// rewritten: a record keeps the meaning that it was played with.
import { COMMENTS } from './ambiguous-notation.js';
import { plainText } from './notation.js';

const PAIR = 'Rr|rR|Ll|lL|Uu|uU|Dd|dD|Ff|fF|Bb|bB';
/** `(Rr)`, `(R' r')` or a lone `Rr2`: a face together with the slice behind it. */
const BRACKETED_PAIR = /\(([URFDLB])(2?'?) ?([URFDLB])\2\)/gi;
const BARE_PAIR = new RegExp(`(^|\\s)(${PAIR})(?=2?'?(?:\\s|$))`, 'g');
const ROTATIONS: Readonly<Record<string, string>> = { r: 'x', u: 'y', f: 'z', l: "x'", d: "y'", b: "z'" };

const isPair = (letters: string): boolean => PAIR.split('|').includes(letters);

function withWideTurns(text: string): string {
  return text
    .replace(BRACKETED_PAIR, (all, first: string, ending: string, second: string) =>
      isPair(first + second) ? `(${first.toUpperCase()}w${ending})` : all,
    )
    .replace(BARE_PAIR, (_, space: string, pair: string) => `${space}${pair[0].toUpperCase()}w`);
}

/** Where `(Rr)` is the wide turn, a small letter alone is the slice. */
const withSlices = (text: string): string =>
  text.replace(/(^|[\s(])\d+[urfdlb]|([urfdlb])(?!w)/g, (all, _, face?: string) =>
    face ? ` 2${face.toUpperCase()}` : all,
  );

const rotationOf = (_: string, face: string, half: string, prime: string): string =>
  `${ROTATIONS[face]}${prime}`.replace("''", '').replace(/^./, `$&${half}`);

const withRotations = (text: string): string =>
  text.replace(
    /\[((?: *[urfdlb]2?'?)+) *\]/g,
    (_, turns: string) => `(${turns.replace(/([a-z])(2?)('?)/g, rotationOf)})`,
  );

/** `(R U)3x`, `(R U) (x3)` and `(R U) (3x)`. An `(x2)` may be a rotation, so it is refused as ambiguous. */
const withRepeats = (text: string): string =>
  text.replace(
    /([)\]}]) *(?:(\d+)[x×](?![\w'])|[([] *(?:[x×*] *(?!2 *[)\]])(\d+)|[×*] *(2)|(\d+) *[x×]) *[)\]])/gi,
    (_, bracket: string, ...counts: (string | undefined)[]) => `${bracket}${counts.slice(0, 4).join('')} `,
  );

/** The same algorithm in today's notation. Text with no older spelling stays as it was typed. */
export function modernise(typed: string): string {
  const text = plainText(typed);
  const outsideComments = (whole: string, rewrite: (part: string) => string): string =>
    whole
      .split(new RegExp(`(${COMMENTS.source})`))
      .map((part, index) => (index % 2 ? part : rewrite(part)))
      .join('');
  const plain = outsideComments(text, (part) => withRepeats(withRotations(part)));
  const wide = outsideComments(plain, withWideTurns);
  const modern = wide === plain ? plain : outsideComments(wide, withSlices);
  return modern === text ? typed : modern;
}
