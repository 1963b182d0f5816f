import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nameBoards } from '../../dist/lib/shell/screens/board-names.js';
import { Translator } from '../../dist/lib/shell/text/translator.js';

const namesOf = (all) =>
  nameBoards(
    all.map((options) => ({ options })),
    new Translator(),
  );

test('score tables are told apart by phrases, and never by a raw value', () => {
  const cuts = ['classic', 'hex'].map((cut) => ({ columns: 8, rows: 6, cut }));
  assert.deepEqual(namesOf(cuts), ['8 × 6', '8 × 6 · Hexagons']);
  const scrambles = ['inverse', 'u'].map((scramble) => ({ size: 2, scramble }));
  assert.deepEqual(namesOf(scrambles), ['2 × 2 × 2', '2 × 2 × 2 (2)']);
});
