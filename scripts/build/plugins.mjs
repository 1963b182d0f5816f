import { minify } from 'oxc-minify';
import { shortNames } from './inner-names.mjs';

/** Lit notes its versions and metadata on `window` and `Symbol`. A guest on someone else's page leaves no such marks. */
export const privateLit = () => ({
  name: 'private-lit',
  transform(code, id) {
    if (!/[\\/](lit-html|lit-element|reactive-element)\.js$/.test(id)) return null;
    const unversioned = code.replace(/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[^"]*"\)/, '0');
    if (unversioned === code) this.error('Lit no longer registers its version in the way that this plugin removes.');
    const own = unversioned.replace(
      /Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/,
      '0',
    );
    return own === unversioned ? own : `const litPropertyMetadata = new WeakMap();${own}`;
  },
});

/** A browser may remember for good that a module failed to load, so a failure is tried again under a new address. */
export const retryImports = () => ({
  name: 'retry-imports',
  renderDynamicImport: () => ({
    left: '(url => import(url).catch(() => import(`${url}?${Date.now()}`)))(',
    right: ')',
  }),
});

/**
 * Wraps a bundled `*.sealed.js` module in a single function that needs nothing from outside,
 * so that the same bytes can run on the page and, through `toString()`, in a worker.
 */
export const seal = () => ({
  name: 'seal',
  renderChunk: (code) => `export default function () {\n${code}\nreturn sealed();\n}\n`,
});

/** Whether a class's constructor sets a field whatever happens, as it does a parameter property. */
function isAlwaysSet({ key }, members) {
  const statements = members.find(({ kind }) => kind === 'constructor')?.value.body.body ?? [];
  const sets = ({ object, property }) => object?.type === 'ThisExpression' && property.name === key.name;
  return statements.some(({ expression }) => expression?.operator === '=' && sets(expression.left));
}

/**
 * Takes out what a bundle has no use for: `const`, as with one keyword the minifier can join more declarations, and the
 * declarations of fields that a constructor sets.
 */
export const fewerDeclarations = () => ({
  name: 'fewer-declarations',
  renderChunk(code) {
    const letters = code.split('');
    const visit = (node) => {
      if (node?.type === 'VariableDeclaration' && node.kind === 'const') letters.splice(node.start, 5, ...'let  ');
      for (const field of node?.type === 'ClassBody' ? node.body : []) {
        const bare = field.type === 'PropertyDefinition' && field.key.type === 'Identifier' && !field.value;
        if (bare && !field.static && isAlwaysSet(field, node.body)) letters.fill(' ', field.start, field.end);
      }
      if (node && typeof node === 'object') Object.values(node).forEach(visit);
    };
    visit(this.parse(code));
    return letters.join('');
  },
});

/**
 * Minifies with oxc, which also shortens the inner names, and starts afresh with the private ones of each class.
 * Builds that call each other's inner names are given one `shared` object, in which the first leaves its short names.
 */
export function shorten({ classic, shared = {} }) {
  let cache;
  return {
    name: 'shorten',
    buildEnd() {
      const libraries = [...this.getModuleIds()].filter((id) => /node_modules|\.sealed\.js$/.test(id));
      const code = libraries.map((id) => this.getModuleInfo(id).code);
      cache = shared.names ??= shortNames([...code, shared.otherCode ?? '']);
    },
    async renderChunk(chunk, { fileName }) {
      const { code, errors } = await minify(fileName, chunk, {
        module: !classic,
        compress: { target: 'es2022' },
        mangleProps: { include: new RegExp(`^(${Object.keys(cache).join('|')})$`), cache },
        codegen: { asciiOnly: classic },
      });
      if (errors.length) this.error(`${fileName}: ${errors[0].message}`);
      return code;
    },
  };
}

/** Puts a notice first, and a semicolon that ends whatever script this one is appended to. */
export const banner = (text) => ({
  name: 'banner',
  renderChunk: { order: 'post', handler: (code) => `/*! ${text} */;${code}\n` },
});
