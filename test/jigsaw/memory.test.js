import assert from 'node:assert/strict';
import test from 'node:test';
import { readMemory } from '../../dist/lib/jigsaw/view/state/memory.js';

const read = (stored) => JSON.parse(JSON.stringify(readMemory(stored, 12)));

test('a sound memory of the table is taken whole', () => {
  const memory = { zoom: 1, camera: [300, -40, 2.5], tray: 7.5, stack: [11, 0, 3], lid: [1, 0, 0.4] };
  assert.deepEqual(read(memory), memory);
});

test('of a damaged memory, only what makes sense is taken', () => {
  for (const stored of [undefined, null, 'zoom', 7, [1, 2, 3]]) assert.deepEqual(read(stored), {});
  for (const camera of [0, 51, NaN, '2', [1, 2], [1, 2, Infinity], [1, null, 2]])
    assert.deepEqual(read({ camera }), {});
  const stored = { zoom: '1', tray: {}, lid: 'open', stack: [2, 12, -1, 1.5, '3', null, 4], later: true };
  assert.deepEqual(read(stored), { stack: [2, 4] });
});
