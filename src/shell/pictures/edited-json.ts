import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { InputError, quote } from '../../core/util/errors.js';

/** Reads JSON that may have comments and trailing commas. Throws a message that names the line. */
export function readEditedJson(typed: string): unknown {
  // Text that was copied from a web page is indented with no-break spaces.
  const text = typed.replace(/"(?:\\.|[^"\\\n])*"|\u00a0/g, (found) => (found === '\u00a0' ? ' ' : found));
  const lineOf = ({ offset }: { offset: number }): number => text.slice(0, offset).split('\n').length;
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors.length) {
    const fault = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    const where = quote(text.slice(errors[0].offset).split('\n', 1)[0].trim());
    throw new InputError(`It is not JSON. Line ${lineOf(errors[0])}, at ${where}: ${fault.toLowerCase()}.`);
  }
  const valueOf = ({ type, value, children = [] }: Node): unknown => {
    if (type !== 'object') return type === 'array' ? children.map(valueOf) : value;
    const fields = new Map<unknown, unknown>();
    for (const [key, field] of children.map((property) => property.children!)) {
      // The later would silently take the place of the earlier.
      if (fields.has(key.value))
        throw new InputError(`Line ${lineOf(key)} gives ${quote(key.value)} a second time. Is a "}, {" missing?`);
      fields.set(key.value, valueOf(field));
    }
    return Object.fromEntries(fields as Map<string, unknown>);
  };
  return valueOf(tree!);
}
