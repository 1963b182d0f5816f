// Reads the English text of the tags, whose keys the `strings` property takes.
import { readdirSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** Each folder of src/ that has text, with its phrases by key. */
export async function phrasesByFolder() {
  const files = readdirSync('src', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /english\.ts$/.test(path))
    .sort();
  const imports = files.map((path, index) => `import * as table${index} from './src/${path}';`);
  const contents = `${imports.join('\n')} export default [${files.map((_, index) => `table${index}`)}];`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { default: modules } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const folders = {};
  files.forEach((path, index) => {
    // The puzzles of square tiles have these among their own.
    if (!path.endsWith('tile-english.ts'))
      Object.assign((folders[path.split('/')[0]] ??= {}), ...Object.values(modules[index]));
  });
  return folders;
}
