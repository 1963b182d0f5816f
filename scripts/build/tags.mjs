import { readdirSync } from 'node:fs';

/** Each tag and its compiled module: the file in a folder of src/ that bears a name in the package's exports. */
export function tagModules(exports) {
  const names = Object.keys(exports).map((path) => path.slice(2));
  const sources = readdirSync('src', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  return Object.fromEntries(
    sources.flatMap((path) => {
      const name = /^[^/]+\/([^/]+)\.ts$/.exec(path)?.[1];
      return name?.includes('-') && names.includes(name) ? [[name, `dist/lib/${path.replace(/ts$/, 'js')}`]] : [];
    }),
  );
}
