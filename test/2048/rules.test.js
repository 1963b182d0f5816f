import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { ATTRIBUTES, resolve } from '../../dist/lib/2048/engine/attributes.js';
import { game2048 } from '../../dist/lib/2048/engine/game.js';
import { range } from '../../dist/lib/core/util/data.js';
import { DIRECTIONS } from '../../dist/lib/core/game/directions.js';
import { InputError } from '../../dist/lib/core/util/errors.js';
import { grids, holds } from '../support/tile-properties.js';

const from = (text, target = null, seed = 'a') => {
  const { columns, rows, tiles } = ATTRIBUTES.position.read(text);
  return game2048.deal({ columns, rows, position: tiles, target }, seed);
};
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const withoutNewTile = (board, step) => (step ? board.snapshot().tiles.with(step.spawned, 0) : board.snapshot().tiles);
const positions = grids(16).chain((grid) => {
  const length = grid.columns * grid.rows;
  const tiles = fc.array(fc.constantFrom(0, 0, 2, 2, 4, 2 ** 30), { minLength: length, maxLength: length });
  return tiles.map((position) => ({ ...grid, position, target: null }));
});

/** The move worked out line by line on plain values, as the rules are told. */
function plainMove({ columns, rows, position }, way) {
  const upright = way === 'up' || way === 'down';
  const after = [];
  for (const line of range(upright ? columns : rows)) {
    const cells = range(upright ? rows : columns).map((nth) => (upright ? nth * columns + line : line * columns + nth));
    if (way === 'down' || way === 'right') cells.reverse();
    const tiles = cells.map((cell) => position[cell]).filter(Boolean);
    for (let at = 0; at < tiles.length; at++) if (tiles[at] === tiles[at + 1]) tiles.splice(at, 2, tiles[at] * 2);
    cells.forEach((cell, nth) => (after[cell] = tiles[nth] ?? 0));
  }
  return after;
}

test('moves agree with the recorded cases', () => {
  const cases = JSON.parse(readFileSync(new URL('../fixtures/cases/2048-moves.json', import.meta.url)));
  for (const { size, before, move, after, gained, moved } of cases) {
    const board = game2048.deal({ columns: size, rows: size, position: before, target: null }, 'a');
    const step = board.play(move);
    assert.deepEqual([withoutNewTile(board, step), board.score, !!step], [after, gained, moved], `${before} ${move}`);
  }
});

test('a tile merges once a move, and leaves no hole', () => {
  for (const [row, after] of [
    ['2 2 2 2', [4, 4, 0, 0]],
    ['2 2 4 4', [4, 8, 0, 0]],
    ['4 2 2 0', [4, 4, 0, 0]],
  ]) {
    const board = from(`${row}/0 0 0 0`);
    assert.deepEqual(withoutNewTile(board, board.play('left')).slice(0, 4), after);
  }
});

test('on any board, a move slides and merges as told, and adds one small tile if it changed anything', () =>
  holds(positions, fc.constantFrom(...DIRECTIONS), (options, way) => {
    const board = game2048.deal(options, 'a');
    const [step, expected] = [board.play(way), plainMove(options, way)];
    assert.deepEqual(withoutNewTile(board, step), expected);
    const added = sum(board.snapshot().tiles) - sum(options.position);
    assert.ok((`${expected}` === `${options.position}` ? [0] : [2, 4]).includes(added));
  }));

test('undo changes neither which tile comes nor where', () =>
  holds(grids(5), fc.string(), fc.array(fc.constantFrom(...DIRECTIONS), { size: 'medium' }), (grid, seed, ways) => {
    const [direct, wavering] = [0, 1].map(() => game2048.deal({ ...grid, target: null }, seed));
    assert.equal(direct.cells.filter(Boolean).length, 2);
    for (const way of ways) {
      for (const trial of DIRECTIONS) {
        const step = wavering.play(trial);
        if (step) wavering.revert(step);
      }
      for (const board of [direct, wavering]) board.play(way);
    }
    assert.deepEqual(wavering.snapshot(), direct.snapshot());
  }));

test('one new tile in ten is a 4, and each empty cell is as likely', () => {
  const steps = range(6000).map((seed) => from('0 2/0 0', null, `${seed}`).play('left'));
  const share = (counts) => steps.filter(counts).length / steps.length;
  assert.ok(Math.abs(share(({ spawnedPower }) => spawnedPower === 2) - 0.1) < 0.015);
  for (const cell of [1, 2, 3]) assert.ok(Math.abs(share(({ spawned }) => spawned === cell) - 1 / 3) < 0.025);
});

test('a board is stuck only when full and without a pair, and solved from its target up', () => {
  assert.deepEqual(
    ['2 4/4 2', '2 4/2 8', '2 4/4 0', '2 4 8/8 2 4'].map((text) => from(text).stuck),
    [true, false, false, true],
  );
  assert.deepEqual(
    [8, 16, 32, null].map((target) => from('16 0/0 0', target).solved),
    [true, true, false, false],
  );
});

test('a malformed move is named', () => {
  assert.equal(game2048.readMove(' Left '), 'left');
  for (const move of ['north', '', 3, null, ['up'], {}])
    assert.throws(() => game2048.readMove(move), /is not a move. Use up/);
});

test('targets and labels are read as people type them', () => {
  const { target, tileLabels, position } = ATTRIBUTES;
  assert.deepEqual([' 512 ', '4,096', '16 384', 64, 'NONE'].map(target.read), [512, 4096, 16384, 64, 'none']);
  for (const bad of ['1000', '0', '-8', 'lots', `${2 ** 41}`])
    assert.throws(() => target.read(bad), /power of two.*or none/);
  assert.throws(() => position.read('3 0/0 0'), /"3" is not a power of two/);
  assert.deepEqual(tileLabels.read(' Egg,Big chick ,, 鸡，Hen'), ['Egg', 'Big chick', '', '鸡', 'Hen']);
  holds(fc.array(fc.stringMatching(/^[\w<>&]+( \w+)?$/), { minLength: 1 }), (labels) => {
    assert.deepEqual([tileLabels.read(labels.join(' , ')), tileLabels.read(labels)], [labels, labels]);
  });
});

test('whatever an attribute holds is either refused or accepted in a record', () => {
  const nearMisses = fc.string({ unit: fc.constantFrom(...'02348 /,_x'), maxLength: 9 });
  holds(
    fc.constantFrom('size', 'position', 'target'),
    fc.oneof(nearMisses, fc.string({ unit: 'binary' }), fc.nat(20)),
    (name, text) => {
      try {
        const options = resolve({ difficulty: 'medium', [name]: ATTRIBUTES[name].read(text) });
        assert.deepEqual(game2048.readOptions(options), options);
      } catch (error) {
        assert.ok(error instanceof InputError, error);
        assert.throws(() => ATTRIBUTES[name].read(text));
      }
    },
  );
});

test('each difficulty has its board and target, and an attribute wins over it', () => {
  const presets = ['easy', 'medium', 'hard', 'expert'].map((difficulty) => Object.values(resolve({ difficulty })));
  assert.deepEqual(presets, [
    [5, 5, 2048],
    [4, 4, 2048],
    [4, 4, 4096],
    [3, 3, 512],
  ]);
  const size = { columns: 6, rows: 2 };
  assert.deepEqual(resolve({ difficulty: 'hard', size, target: 'none' }), { ...size, target: null });
});

test('a position with no tile is refused', () => {
  assert.throws(() => from('0 0/0 0'), /no tile/);
});
