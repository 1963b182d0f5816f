// What the npm scripts have in common.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';

/** Sends a child's output to stderr, so that stdout has only the command's result, such as a key. */
const TO_STDERR = ['ignore', 2, 2];

/** Runs a command line, and ends this process if it fails. */
export function run(command, env = {}, stdio = 'inherit') {
  const { status } = spawnSync(command, { shell: true, stdio, env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs two command lines at once. What the second prints is held back until both have ended. */
export async function runSideBySide(first, second) {
  const printed = [];
  const shown = spawn(first, { shell: true, stdio: 'inherit' });
  const held = spawn(second, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  for (const stream of [held.stdout, held.stderr]) stream.on('data', (text) => printed.push(text));
  const endings = await Promise.all([shown, held].map((child) => once(child, 'close')));
  process.stdout.write(Buffer.concat(printed));
  if (endings.some(([status]) => status !== 0)) process.exitCode = 1;
}

/** Installs the dependencies of a folder, unless they are there and as new as its lock file. */
export function installMissing(folder = '.') {
  const installed = `${folder}/node_modules/.package-lock.json`;
  const stale =
    !existsSync(installed) || statSync(installed).mtimeMs < statSync(`${folder}/package-lock.json`).mtimeMs - 5000;
  if (stale) run(`npm ci --ignore-scripts --include=dev --no-audit --no-fund --prefix ${folder}`, {}, TO_STDERR);
}

function areTagsBuilt() {
  const built = statSync('dist/puzzle-elements-wordpress.zip', { throwIfNoEntry: false })?.mtimeMs;
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`);
  const sources = [...filesIn('src'), ...filesIn('scripts/build'), 'rollup.config.mjs', 'package-lock.json'];
  return sources.every((path) => statSync(path).mtimeMs <= built);
}

/** Installs what is missing, and builds the server with the tags that it serves. */
export function buildServer() {
  installMissing();
  installMissing('server');
  if (!areTagsBuilt()) {
    console.error('Building…');
    run('npm run --silent build', {}, TO_STDERR);
  }
  run('node server/build.mjs', {}, TO_STDERR);
}
