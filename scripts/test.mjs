// npm test, npm run test:browsers and npm run test:wordpress. Each installs what it lacks, and builds first.
import { readdirSync } from 'node:fs';
import { chromiumPath, firefoxPath } from './browsers.mjs';
import { installMissing, run } from './run.mjs';

const filesEnding = (suffix) =>
  readdirSync('test', { recursive: true })
    .filter((path) => path.endsWith(suffix) && !path.includes('node_modules'))
    .map((path) => `test/${path}`)
    .join(' ');

const nodeTests = (files) => run(`node --test --test-reporter=spec --test-concurrency=2 ${files}`);

const SUITES = {
  main() {
    nodeTests(filesEnding('.test.js'));
    run('web-test-runner');
  },
  browsers() {
    const firefox = { BROWSER: 'firefox', FIREFOX_PATH: firefoxPath() };
    run('web-test-runner', firefox);
    run('web-test-runner --files "test/**/input.browser.js"', { ...firefox, RESIST_FINGERPRINTING: '1' });
    nodeTests('test/e2e/webkit.js');
  },
  wordpress: () => nodeTests('test/e2e/wordpress.js'),
};

installMissing();
process.env.CHROME_PATH = chromiumPath();
run('npm run --silent build:site');
SUITES[process.argv[2] ?? 'main']();
