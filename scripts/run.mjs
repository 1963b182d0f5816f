// What the npm scripts have in common.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';

/** Runs a command line, and ends this process if it fails. */
export function run(command, env = {}) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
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
  if (stale) run(`npm ci --ignore-scripts --include=dev --no-audit --no-fund --prefix ${folder}`);
}

/** Installs what the server lacks, and builds it. That needs nothing of the tags' own dependencies. */
export function buildServer() {
  installMissing('server');
  run('node server/build.mjs');
}
