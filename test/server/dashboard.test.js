// The dashboard's pure parts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from '../../scripts/build/source.mjs';

const { readCodes } = await importSource('server/shared/codes.ts');
const { voidsGames } = await importSource('server/shared/edit-warning.ts');
const { merge } = await importSource('server/shared/merge.ts');

test('codes are read as spreadsheets paste them', () => {
  for (const pasted of [
    'A-1\nB 2',
    '\ufeffCode\r\nA-1\r\n\r\nB 2\r\n',
    '"A-1"\r"B 2"',
    'A-1\tB 2\t',
    'A-1, B 2',
    ...['Coupon_code', 'Unique code', 'Gutscheincode', 'DISCOUNT CODE'].map((heading) => `${heading}\nA-1\nB 2`),
    ' A-1\u00a0\t\nB 2\u200b;\nA-1',
  ])
    assert.deepEqual(readCodes(pasted), ['A-1', 'B 2'], JSON.stringify(pasted));
  for (const code of ['007', 'SPRINGCODE', 'Coupon-10']) assert.deepEqual(readCodes(code), [code]);
  assert.throws(() => readCodes('A-1\t10%\nB-2\t20%'), /2 columns/);
  assert.throws(() => readCodes('1.23457E+15'), /rounded/);
});

test('a reward that one editor has edited and another taken away is a conflict, and is kept whole', () => {
  const base = { tag: 'game-2048', attributes: {}, pictures: [], reward: { message: 'Old', codes: ['X'] } };
  const mine = { ...base, reward: { ...base.reward, link: 'https://shop.example/' } };
  assert.deepEqual(merge(base, mine, { ...base, reward: undefined }), { merged: mine, conflicts: ['reward'] });
});

test("two editors' changes are joined, and only those to one thing conflict", () => {
  const on = (date, picture) => ({ date, picture });
  const base = {
    tag: 'jigsaw-board',
    attributes: { heading: 'Old', pieces: '24' },
    pictures: [on('2027-01-01', 'a'), on('2027-01-02', 'b')],
    published: true,
  };
  const mine = { ...base, attributes: { heading: 'Mine' }, pictures: [base.pictures[0], on('2027-01-03', 'c')] };
  const theirs = {
    ...base,
    pictures: [...base.pictures, on('2027-01-04', 'd')],
    reward: { codes: ['X'] },
    published: false,
  };
  const { merged, conflicts } = merge(base, mine, theirs);
  assert.deepEqual(
    [
      merged.attributes,
      merged.pictures.map(({ picture }) => picture).sort(),
      merged.reward,
      merged.published,
      conflicts,
    ],
    [{ heading: 'Mine' }, ['a', 'c', 'd'], { codes: ['X'] }, false, []],
  );
  const rival = {
    ...base,
    attributes: { ...base.attributes, heading: 'Theirs' },
    pictures: [...base.pictures, on('2027-01-03', 'e')],
  };
  assert.deepEqual(merge(base, mine, rival).conflicts, ['setting heading', 'day 2027-01-03']);
});

test('an edit voids begun games where it takes away their rules, size or picture', () => {
  const puzzle = (attributes, ...pictures) => ({
    tag: 'jigsaw-board',
    attributes,
    pictures: pictures.map((picture) => ({ picture })),
  });
  const before = puzzle({ choices: '6 12' }, 'a');
  for (const [after, voids] of [
    [puzzle({ choices: '6 12 24', heading: 'New' }, 'b', 'a'), false],
    [puzzle({ choices: '8 12' }, 'a'), true],
    [puzzle({ choices: '6 12', cut: 'natural' }, 'a'), true],
    [puzzle({ choices: '6 12' }, 'b'), true],
  ])
    assert.equal(voidsGames(before, after, ['cut', 'choices']), voids, JSON.stringify(after));
  assert.equal(voidsGames(puzzle({}), puzzle({}, 'a'), []), true);
  const series = (...days) => ({
    ...puzzle({ seed: 'daily' }),
    pictures: days.map((day) => ({ picture: day, date: `2026-12-${day}` })),
  });
  assert.deepEqual(
    [series(11, 12), series(10, 12)].map((after) => voidsGames(series(10, 11, 12), after, [])),
    [true, false],
  );
  assert.equal(voidsGames(puzzle({ seed: 'daily' }, 'a'), puzzle({ seed: 'daily' }, 'b'), ['seed']), false);
});
