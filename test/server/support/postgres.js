// A throwaway PostgreSQL from Debian's package, on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findOrInstall, isRoot, onPath } from '../../../scripts/browsers.mjs';
import { eventually } from '../../support/play.js';
import { freePort } from '../../support/processes.js';
import { query } from './sql.js';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const initdb = versions.map((version) => join(DEBIAN, version, 'bin/initdb')).find(existsSync) ?? onPath('initdb');
  return initdb && dirname(initdb);
}

export const postgresPrograms = () =>
  findOrInstall(findPrograms, ['postgresql'], 'PostgreSQL is missing. On Debian: apt-get install postgresql');

export async function startPostgres() {
  const programs = postgresPrograms();
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'puzzle-pg-')), await freePort()];
  // It won't run as root.
  const [uid, gid] = isRoot ? ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody']))) : [];
  if (isRoot) chownSync(folder, uid, gid);
  const how = { uid, gid, cwd: folder, stdio: 'ignore' };
  const first = ['-D', 'data', '-U', 'puzzles', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(programs, 'initdb'), first, how);
  const urlOf = (name) => `postgres://puzzles@127.0.0.1:${port}/${name}`;
  let [child, ended, databases] = [undefined, undefined, 0];
  const quit = () => child.kill('SIGQUIT');
  process.on('exit', quit);

  const postgres = {
    async start() {
      child = spawn(join(programs, 'postgres'), ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', folder], how);
      ended = once(child, 'exit');
      await eventually(() => query(urlOf('postgres'), 'select 1'), 60_000);
    },
    /** Stops it as a crash would, with no checkpoint. */
    async crash() {
      quit();
      await ended;
    },
    async newDatabase() {
      const name = `test${databases++}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async close() {
      await postgres.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}
