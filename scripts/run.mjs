// What the npm scripts have in common.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

/** Runs a command line, and ends this process if it fails. */
export function run(command, env = {}) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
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
