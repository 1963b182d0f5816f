// A name in golden/public-names.json has been released, and must never go. A release adds its own to the list.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { publicNames } from '../support/public-names.js';

const RELEASED = JSON.parse(readFileSync('test/fixtures/golden/public-names.json', 'utf8'));
const released = (kind) => Object.keys(RELEASED).flatMap((what) => (what.endsWith(` ${kind}`) ? RELEASED[what] : []));

const source = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => readFileSync(`src/${path}`, 'utf8').replace(/\/\*\*[^]*?\*\//g, ''))
  .join('\n');

test('every released name is still there', async () => {
  const present = await publicNames();
  const missing = Object.entries(RELEASED).flatMap(([what, names]) =>
    names.filter((name) => !present[what]?.includes(name)).map((name) => `${what}: ${name}`),
  );
  assert.deepEqual(missing, []);
});

test('every released part is on an element, and not only in a comment', () => {
  const used = [...source.matchAll(/\bpart(?:="|: ')([\w -]+)/g)].flatMap(([, names]) => names.split(' '));
  assert.deepEqual(
    released('parts').filter((name) => !used.includes(name)),
    [],
  );
});

test('every released event is fired, and not only in a comment', () => {
  const code = source.replace(/^\s*'puzzle-\w+': .*$/gm, '');
  assert.deepEqual(
    released('events').filter((name) => !code.includes(`'${name}'`)),
    [],
  );
});
