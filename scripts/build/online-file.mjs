// The single script leaves what talks to a server to a file of its own, dist/online.js.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

const PARTS = /\/(ranking|room\/together)\.js$/;

/** Of all that decides how the two files call each other. The docs do, as no name in them is shortened. */
function digestOfBuild() {
  const hash = createHash('sha256');
  for (const [folder, ending] of [
    ['src', '.ts'],
    ['docs', '.md'],
  ]) {
    const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(ending));
    for (const path of paths.sort()) hash.update(readFileSync(`${folder}/${path}`));
  }
  return hash.update(readFileSync('package-lock.json')).digest('hex').slice(0, 10);
}

const build = digestOfBuild();

export const onlineFile = () => ({
  name: 'online-file',
  resolveDynamicImport: (source) =>
    typeof source === 'string' && PARTS.test(source) ? resolve('dist/lib/embed/online-stand-in.js') : null,
  transform: (code, id) => (id.endsWith('online-event.js') ? code.replace('%BUILD%', build) : null),
});

/** The library that only online.js has. The single script must leave its names alone too. */
export const onlineLibrary = () => readFileSync('node_modules/socket.io-client/dist/socket.io.js', 'utf8');
