// Text that the notation would read, but hardly as it was meant. Only what an author types is held to this:
// a record keeps the meaning that it was played with.
import { InputError, quote } from '../../core/util/errors.js';
import { tidy } from '../../core/attributes/values.js';

export const COMMENTS = /&#?\w+;|(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)/g;
/** Letters and what follows them up to a space or a mark. */
const TOKENS = /[a-z][a-z\d'’′]*/gi;
const NAME = 'is not a move, and reads as a name. Write out its moves with spaces between, or put // before it';

/** Words such as "sexy", "full" and "RED" are made of the letters of moves. */
function isWord(token: string): boolean {
  const [, letters, ending] = /^([a-z]{3,})([\d'’′]*)$/i.exec(token) ?? [];
  if (!letters || /^(.wi|([xyz]i?)+)$/.test(letters)) return false;
  if (/^[A-Z]+$/.test(letters)) return /.E./.test(letters);
  return /^.[a-z]+$/.test(letters) && (!ending || /e|(.)\1/.test(letters));
}

/** The place and the nature of the first doubt about a line. */
function doubtIn(line: string): [at: number, fault: string] | undefined {
  // "F2L:" and "Ub:" would be played as the setup of a conjugate.
  const label = /^(\s*)(?![A-Z]w?[\di]?\s?:)[A-Z][A-Za-z\d]+\s?:\s*\S+\s/.exec(line) ?? /^(\s*)F2L\s+\S/.exec(line);
  if (label) return [label[1].length, NAME];
  const word = [...line.matchAll(TOKENS)].find(([token]) => isWord(token));
  if (word) return [word.index, NAME];
  // Between single moves, a slash only parts them.
  const parts = line.split(/[/|]/).filter((part) => /[a-z]/i.test(part));
  if (parts.length > 1 && parts.some((part) => /[URFDLBMESXYZ].*[URFDLBMESXYZ]/i.test(part)))
    return [
      line.indexOf(parts[1], line.indexOf(parts[0]) + parts[0].length) - 1,
      'may part two algorithms. Give one, or leave the mark out',
    ];
  const twice = /([)\]}] *)\(x2\)/.exec(line);
  if (twice)
    return [twice.index + twice[1].length, 'may be a repeat or a rotation. Write (R U)2, or x2 without brackets'];
  const times = /([^\s)\]}] +)(?:x([3-9]|\d\d+)$|\(x([3-9]|\d\d+)\))/.exec(line.trimEnd());
  return times
    ? [times.index + times[1].length, 'would turn the whole cube. For a repeat, write brackets: (R U)3']
    : undefined;
}

/** Throws an `InputError` that gives the token in doubt and its position, counted from 1. */
export function rejectAmbiguous(typed: string): void {
  let offset = 0;
  const text = tidy(typed).replace(COMMENTS, (comment) => comment.replace(/./g, ' '));
  for (const line of text.split('\n')) {
    const [at, fault] = doubtIn(line) ?? [];
    if (at !== undefined) {
      const [token] = /^.\w{0,11}/.exec(line.slice(at))!;
      throw new InputError(`${quote(token)} ${fault}. It is at position ${offset + at + 1}.`);
    }
    offset += line.length + 1;
  }
}
