// The WordPress releases to test in, from Debian's packages. Each copies its files into a folder.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { findOrInstall, onPath } from '../../scripts/browsers.mjs';

const CORE = '/usr/share/wordpress';
export const THEME = 'twentytwentythree';
const PACKAGES = ['wordpress', `wordpress-theme-${THEME}`, 'php-cli', 'php-mysql', 'mariadb-server'];
const ATTEMPTS = 3;

const run = (command, args, cwd) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Debian's copy is full of links into other packages, and its .htaccess may be one that leads nowhere. */
const copyFollowingLinks = (from, to) => run('sh', ['-c', 'mkdir -p "$1" && cp -rL "$0"/* "$1"', from, to]);

export function installPackages() {
  const complete = () =>
    (existsSync(`${CORE}/wp-content/themes/${THEME}`) && onPath('php') && onPath('mariadbd')) || undefined;
  findOrInstall(complete, PACKAGES, `WordPress is missing. On Debian: apt-get install ${PACKAGES.join(' ')}`);
}

/** The one that this system's Debian has: on Debian 12 that is 6.1, the oldest that the plugin claims. */
const installed = (root) => copyFollowingLinks(CORE, root);

/** Unpacks unstable's WordPress and the libraries that it links to. Lists of its own leave the system's apt as it is. */
function unpackUnstable(folder) {
  rmSync(folder, { recursive: true, force: true });
  for (const name of ['lists/partial', 'cache', 'none']) mkdirSync(join(folder, name), { recursive: true });
  const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';
  writeFileSync(`${folder}/sources.list`, `deb [signed-by=${keyring}] ${debianMirror()} unstable main\n`);
  const options = Object.entries({
    'Dir::Etc::SourceList': `${folder}/sources.list`,
    'Dir::Etc::SourceParts': `${folder}/none`,
    'Dir::State::Lists': `${folder}/lists`,
    'Dir::State::Status': '/dev/null',
    'Dir::Cache': `${folder}/cache`,
    'Acquire::Retries': 3,
    // Unstable's list lapses in a week, and a mirror or a cache may be older.
    'Acquire::Check-Valid-Until': false,
  }).flatMap(([name, value]) => ['-o', `${name}=${value}`]);
  run('apt-get', [...options, '--error-on=any', 'update']);
  const needs = run('apt-cache', [...options, 'show', 'wordpress']).match(/^Depends:.*/m)[0];
  const libraries = new Set(needs.match(/\b(libjs-|libphp-|php-getid3)[\w.+-]*/g));
  run('apt-get', [...options, 'download', 'wordpress', ...libraries], folder);
  for (const name of readdirSync(folder).filter((one) => one.endsWith('.deb')))
    run('dpkg-deb', ['-x', name, 'files'], folder);
  return `${folder}/files`;
}

/** The address that this system gets Debian from. */
function debianMirror() {
  const targets = run('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)']).split('\n');
  return targets.find((address) => /\/debian\/?$/.test(address));
}

/** A link may lead to a package that was not unpacked. The system's own copy then stands in. */
function mendLinks(files) {
  for (const link of run('find', [files + CORE, '-xtype', 'l'])
    .split('\n')
    .filter(Boolean)) {
    const target = resolve('/', dirname(relative(files, link)), readlinkSync(link));
    rmSync(link);
    if (existsSync(target)) run('cp', ['-rL', target, link]);
  }
}

/** Debian's servers didn't give what was asked, which says nothing about the plugin. */
export class NotToBeHad extends Error {}

function patiently(fetch) {
  for (let attempt = 1; ; attempt++) {
    try {
      return fetch();
    } catch (error) {
      if (attempt === ATTEMPTS) throw new NotToBeHad(`Debian unstable's WordPress didn't download: ${error.message}`);
      run('sleep', [String(10 * attempt)]);
    }
  }
}

/** Debian unstable's, 7.1 or later. It runs on the installed one's PHP, database and theme. */
function newest(root) {
  const files = patiently(() => unpackUnstable(`${root}-packages`));
  mendLinks(files);
  copyFollowingLinks(files + CORE, root);
  copyFollowingLinks(`${CORE}/wp-content/themes`, `${root}/wp-content/themes`);
}

export const RELEASES = { installed, newest };

export const versionIn = (root) =>
  readFileSync(`${root}/wp-includes/version.php`, 'utf8').match(/\$wp_version = '(.+?)'/)[1];
