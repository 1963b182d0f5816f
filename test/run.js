// npm test and each npm run test:NAME. Each installs what it lacks, and builds first.
import { readdirSync } from 'node:fs';
import { chromiumPath, firefoxPath, installOrca } from './support/browsers.js';
import { buildServer, installMissing, run, runSideBySide } from '../scripts/run.mjs';

const filesEnding = (suffix, isWanted = () => true) =>
  readdirSync('test', { recursive: true })
    .filter((path) => path.endsWith(suffix) && !path.includes('node_modules') && isWanted(path))
    .map((path) => `test/${path}`)
    .join(' ');

const NODE_TEST = 'node --test --test-reporter=spec --test-concurrency=2';
const nodeTests = (files, env) => run(`${NODE_TEST} ${files}`, env);

const isOfLargeFolder = (path) => /^(shell|jigsaw)/.test(path);
const elementTests = (isWanted) => `web-test-runner --files ${filesEnding('.browser.js', isWanted)}`;

const SUITES = {
  // The element tests spend most of their time waiting for frames. They are split so that both sides take about as long.
  main: () =>
    runSideBySide(
      `${NODE_TEST} ${filesEnding('.test.js')} && ${elementTests((path) => !isOfLargeFolder(path))}`,
      elementTests(isOfLargeFolder),
    ),
  pages: () => nodeTests(filesEnding('.page.js')),
  browsers() {
    const firefox = { BROWSER: 'firefox', FIREFOX_PATH: firefoxPath() };
    run('web-test-runner', firefox);
    run('web-test-runner --files "test/**/input.browser.js"', { ...firefox, RESIST_FINGERPRINTING: '1' });
    nodeTests('test/e2e/webkit.js');
    nodeTests('test/e2e/monkey.js test/compatibility/oldest-browsers.js test/e2e/minifiers.js');
  },
  'screen-reader'() {
    installOrca();
    const desktop = 'xvfb-run -a -s "-screen 0 1280x1024x24" dbus-run-session --';
    run(`${desktop} node --test --test-reporter=spec test/e2e/screen-reader.js`);
  },
  server: () => nodeTests(filesEnding('.slow.js')),
  async postgres() {
    // Here, so that two test files don't install it at once.
    (await import('./server/support/postgres.js')).postgresPrograms();
    nodeTests('test/server/*.js', { DATABASE: 'postgres' });
  },
  builder: () => nodeTests('test/e2e/builder.js test/e2e/classroom.js'),
  frameworks() {
    installMissing('test/frameworks');
    nodeTests('test/frameworks/*.js');
  },
  wordpress() {
    for (const WORDPRESS of ['installed', 'newest']) nodeTests('test/e2e/wordpress.js', { WORDPRESS });
  },
};

installMissing();
process.env.CHROME_PATH = chromiumPath();
run('npm run --silent build:site');
buildServer();
await SUITES[process.argv[2] ?? 'main']();
