import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

const sourceOf = (folder) =>
  readdirSync(`src/${folder}`, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => readFileSync(`src/${folder}/${path}`, 'utf8'))
    .join('\n');

/** The classes that have a rule to themselves. */
const styledIn = (source) => new Set([...source.matchAll(/^\s*\.([\w-]+)(?:,| \{)$/gm)].map(([, name]) => name));

// A tag is one shadow tree, so a view's styles reach the shell's markup from the moment that they load.
for (const folder of ['slide', '2048', 'jigsaw', 'cube']) {
  test(`${folder} styles no element of its own by a class that the shell has`, () => {
    const [source, shell] = [sourceOf(folder), styledIn(sourceOf('shell'))];
    const given = new Set(
      [...source.matchAll(/class(?:Name)? ?= ?["']([^"']*)/g)].flatMap(([, names]) => names.split(' ')),
    );
    assert.ok(shell.has('note'));
    assert.deepEqual(
      [...styledIn(source)].filter((name) => given.has(name) && shell.has(name)),
      [],
    );
  });
}
