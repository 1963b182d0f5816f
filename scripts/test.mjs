// npm test: the engines and whole pages under Node's test runner, then the elements in Chromium.
import { readdirSync } from 'node:fs';
import { chromiumPath } from './browsers.mjs';
import { installMissing, run } from './run.mjs';

installMissing();
const CHROME_PATH = chromiumPath();
const files = readdirSync('test', { recursive: true }).filter(
  (path) => path.endsWith('.test.js') && !path.includes('node_modules'),
);
run('npm run --silent build');
run(`node --test --test-reporter=spec --test-concurrency=2 ${files.map((path) => `test/${path}`).join(' ')}`, {
  CHROME_PATH,
});
run('web-test-runner', { CHROME_PATH });
