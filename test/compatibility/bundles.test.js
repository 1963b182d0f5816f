import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { shortNames } from '../../scripts/build/inner-names.mjs';
import { pack, readTable, translationFiles } from '../../scripts/build/pack-translations.mjs';
import { unpackTable } from '../../scripts/build/unpack-translations.mjs';

test('packed translations come back as they were', async () => {
  const tables = await Promise.all(translationFiles().map(readTable));
  const awkward = { text: '~ "文字" ~~ \\ 🧩 نص، نص', plural: { one: '一', other: '{count} 个' } };
  tables.push(Object.fromEntries(Object.keys(tables[0]).map((language) => [language, awkward])));
  const packed = pack(tables);
  assert.ok(tables.length > 5);
  tables.forEach((table, index) => assert.deepEqual({ ...unpackTable(packed, index) }, table));
});

test('no name that has been released or stored is shortened', () => {
  const short = shortNames([]);
  assert.ok(Object.keys(short).length > 100);
  assert.equal(new Set(Object.values(short)).size, Object.keys(short).length);
  for (const file of readdirSync('test/fixtures/golden')) {
    const text = readFileSync(`test/fixtures/golden/${file}`, 'utf8').replace(/"npm scripts".*/, '');
    const shortened = text.match(/(?<=")\w+(?=")/g).filter((name) => Object.hasOwn(short, name));
    assert.deepEqual(shortened, [], file);
  }
});

test('no name that a chunk exports is shortened where it is used', () => {
  const short = shortNames([]);
  const exported = readdirSync('dist/chunks').flatMap((file) => {
    const list = /export ?{([^}]*)}/.exec(readFileSync(`dist/chunks/${file}`, 'utf8'))?.[1];
    return list?.match(/[\w$]+(?=\s*(,|$))/g) ?? [];
  });
  const shortened = exported.filter((name) => Object.hasOwn(short, name));
  assert.ok(exported.includes('loadGallery'));
  assert.deepEqual(shortened, []);
});
