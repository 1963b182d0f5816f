// Finds the names that only our own objects call each other by, so that the minifier may shorten them.
// It goes by spelling and errs on the safe side: a name that has any other use, anywhere, is kept everywhere.
import { readFileSync, readdirSync } from 'node:fs';
import ts from 'typescript';

const LETTERS = [...'etnrisaolcudhfpmgvybwxkjqzETNRISAOLCUDHFPMGVYBWXKJQZ'];
const SHORT_NAMES = ['', ...LETTERS].flatMap((last) => LETTERS.map((first) => first + last));
/** The classes that a page meets, or another copy of the pack. */
const OUTWARD = /Element\b|\bEventTarget\b|\bError\b/;
/** The types by which one part is handed others. */
const WIRING = /(Needs|Ports|Controllers|Host|Services|Definition)$/;

const readAll = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));

const wordsOf = (text) => text.match(/[\w$]+/g) ?? [];
const withoutComments = (code) => code.replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, '');
const isOutward = ({ heritageClauses = [] }) => heritageClauses.some((clause) => OUTWARD.test(clause.getText()));
/** A type in a cast or in `declare global` describes somebody else's object. */
const isOurs = (type) => ts.isInterfaceDeclaration(type) && ts.isSourceFile(type.parent);
const isFunction = (member) => ts.isMethodSignature(member) || (!!member.type && ts.isFunctionTypeNode(member.type));

/** Whether a declaration is of an inner name (true), of one that must be kept (false), or says neither. */
function declaresInner(node) {
  // A chunk's exports are read as properties, but the minifier leaves their declarations as they are.
  if (ts.isExportSpecifier(node) || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) return false;
  if (ts.isClassElement(node)) return !isOutward(node.parent);
  if (ts.isParameterPropertyDeclaration(node, node.parent)) return !isOutward(node.parent.parent);
  if (ts.isTypeElement(node)) {
    const wires = WIRING.test(ts.findAncestor(node, ({ parent }) => ts.isSourceFile(parent)).name?.text);
    // Any other member of a type may be data, which is stored, sent, or handed to the page.
    return wires || (isOurs(node.parent) && isFunction(node));
  }
  // So may a plain value, and a table of them may be looked up by a key that is put together.
  if (ts.isPropertyAssignment(node) && ts.isLiteralExpression(node.initializer)) return false;
  return undefined;
}

function readSource() {
  const [inner, kept, uses] = [new Set(), new Set(), new Map()];
  const visit = (node) => {
    const verdict = node.name && ts.isIdentifier(node.name) ? declaresInner(node) : undefined;
    if (verdict !== undefined) (verdict ? inner : kept).add(node.name.text);
    if (ts.isPropertyAccessExpression(node) || ts.isObjectLiteralElement(node))
      uses.set(node.name?.text, (uses.get(node.name?.text) ?? 0) + 1);
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) {
      // It may be a key, or a phrase with places such as {count}.
      for (const name of [node.text, ...(node.text.match(/(?<={)\w+(?=})/g) ?? [])]) kept.add(name);
    }
    ts.forEachChild(node, visit);
  };
  for (const code of readAll('src', /\.ts$/)) visit(ts.createSourceFile('', code, ts.ScriptTarget.ESNext, true));
  const platform = readAll('node_modules/typescript/lib', /^lib\.(dom|es).*\.d\.ts$/).map(withoutComments);
  const documented = readAll('docs', /^(?!architecture).*\.md$/).flatMap((text) => text.match(/```[^]*?```|`.*?`/g));
  // The types there are of WordPress and of other hosts.
  const hosts = readAll('src/embed', /\.ts$/).map(withoutComments);
  for (const word of wordsOf([...platform, ...documented, ...hosts].join(' '))) kept.add(word);
  return { inner, kept, uses };
}

let source;

/** Each inner name with its short one. `libraries` is the code of those in the bundle. */
export function shortNames(libraries) {
  const { inner, kept, uses } = (source ??= readSource());
  const code = libraries.map(withoutComments).join(' ');
  const theirs = new Set(code.match(/(?<=[.'"])[\w$]+|[\w$]+(?=\s*[:(])/g));
  const free = SHORT_NAMES.filter((name) => !theirs.has(name) && !uses.has(name) && !kept.has(name));
  const names = [...inner].filter((name) => uses.has(name) && !theirs.has(name) && !kept.has(name));
  names.sort((a, b) => uses.get(b) - uses.get(a));
  return Object.fromEntries(names.map((name, index) => [name, free[index]]));
}
