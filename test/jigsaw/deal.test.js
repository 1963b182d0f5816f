import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ATTRIBUTES } from '../../dist/lib/jigsaw/engine/attributes.js';
import { jigsaw } from '../../dist/lib/jigsaw/engine/game.js';
import { covers, traceOutline } from '../../dist/lib/jigsaw/view/outline.js';
import { RUNS, anyCut, anyNatural, anyOptions, deal, optionsFor } from './boards.js';

const gridOf = ({ columns, rows }) => `${columns}x${rows}`;

test('a count gives the nearest grid of near-square pieces', () => {
  const grids = [4, 12, 48, 150, 500, 1000, 10_000].map((pieces) => gridOf(optionsFor({ pieces })));
  assert.deepEqual(grids, ['2x2', '4x3', '8x6', '15x10', '25x20', '40x25', '125x80']);
  const cases = [
    fc.integer({ min: 40, max: 10_000 }),
    fc.integer({ min: 300, max: 4000 }),
    fc.constantFrom('classic', 'hex'),
  ];
  fc.assert(
    fc.property(...cases, (pieces, width, cut) => {
      const options = optionsFor({ pieces, cut }, { width, height: 1000 });
      const { columns, rows } = jigsaw.readOptions(options);
      const stretch = (options.width / columns / (options.height / rows)) * (cut === 'hex' ? 0.866 : 1);
      assert.ok(Math.abs((columns * rows) / pieces - 1) < 0.1, `${columns}x${rows}`);
      assert.ok(stretch > 0.75 && stretch < 1.33, `stretched by ${stretch}`);
      assert.ok(Math.abs(options.width / options.height / (width / 1000) - 1) < 0.01);
    }),
    RUNS,
  );
});

test('the presets set the count and the rotation, unless an attribute does', () => {
  const preset = (difficulty, more) => {
    const { columns, rows, rotation } = optionsFor({ difficulty, ...more });
    return [columns * rows, rotation];
  };
  assert.deepEqual(preset('easy'), [12, false]);
  assert.deepEqual(preset('expert'), [500, true]);
  assert.deepEqual(preset('hard', { rotation: false, pieces: 24 }), [24, false]);
});

test('attributes are read as people type them, and refused with a reason', () => {
  for (const typed of ['1000', '1,000', '1 000']) assert.equal(ATTRIBUTES.pieces.read(typed), 1000);
  assert.deepEqual(ATTRIBUTES.size.read(' 8 × 6'), { columns: 8, rows: 6 });
  assert.deepEqual(['', 'false', ' AUTO'].map(ATTRIBUTES.tray.read), ['on', 'off', 'auto']);
  assert.deepEqual(['150%', '2x', 'fit'].map(ATTRIBUTES.zoom.read), [1.5, 2, 1]);
  for (const typed of ['3', '10001', 'many']) assert.throws(() => ATTRIBUTES.pieces.read(typed), /4 to 10000/);
  for (const typed of ['1', '101', '0x9', '2x2x2', 'banana']) assert.throws(() => ATTRIBUTES.size.read(typed), /8x6/);
});

test('the options of a record are checked', () => {
  const good = optionsFor({});
  const faults = { columns: 0, rows: 9999, width: good.width + 1, cut: 'star', snapDistance: -1, rotation: 'on' };
  for (const [name, value] of Object.entries(faults))
    assert.throws(() => jigsaw.readOptions({ ...good, [name]: value }), new RegExp(name));
});

test('the most lopsided puzzles are dealt and can be finished', () => {
  for (const [columns, rows] of [
    [10_000, 1],
    [2, 5000],
  ]) {
    for (const snap of ['free', 'grid']) {
      const { board, put, homes } = deal(columns, rows, { snap, cut: 'hex', rotation: true });
      homes.forEach((_, piece) => put(piece, 0, 0, { rotation: 0 }));
      assert.ok(board.solved);
    }
  }
});

/** The corners and control points of a piece where it lies. */
function pointsOf(board, piece) {
  const { pattern } = board;
  const home = pattern.homes[piece];
  const points = [];
  const add = (...numbers) => {
    const [x, y] = numbers.slice(-2);
    const turned = pattern.rotate({ x: x - home.x, y: y - home.y }, board.turn[piece]);
    points.push({ x: board.x[piece] + turned.x, y: board.y[piece] + turned.y });
  };
  traceOutline({ moveTo: add, lineTo: add, bezierCurveTo: add }, pattern, [piece]);
  return points;
}

test('a free deal lies on the table, with no piece on another or on the frame, tabs and all', () => {
  for (const anyOfCut of [anyOptions, anyNatural])
    fc.assert(
      fc.property(anyOfCut, fc.string(), (options, seed) => {
        const board = jigsaw.deal({ ...options, snap: 'free' }, seed);
        const { table, pieces, width, height } = board.snapshot();
        // Room for the longest tabs of the largest natural piece would make every piece show smaller.
        const tip = options.cut === 'natural' ? Math.min(board.pattern.width, board.pattern.height) * 0.15 : 0;
        const boxes = pieces.map((_, piece) => {
          const [xs, ys] = ['x', 'y'].map((axis) => pointsOf(board, piece).map((point) => point[axis]));
          return [Math.min(...xs) + tip, Math.min(...ys) + tip, Math.max(...xs) - tip, Math.max(...ys) - tip];
        });
        const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
        boxes.forEach((box, piece) => {
          assert.ok(box[0] >= table.x && box[2] <= table.x + table.width, 'beside the table');
          assert.ok(box[1] >= table.y && box[3] <= table.y + table.height, 'above or below the table');
          assert.ok(![[0, 0, width, height], ...boxes.slice(0, piece)].some((other) => meet(box, other)), 'overlap');
        });
      }),
      RUNS,
    );
});

test('on the grid, dealt pieces touch neither each other nor the frame', () => {
  fc.assert(
    fc.property(anyOptions, fc.string(), (options, seed) => {
      const board = jigsaw.deal({ ...options, snap: 'grid' }, seed);
      for (const piece of board.order) {
        const spot = board.at(piece);
        const cells = [spot, ...board.pattern.cut.steps.map((_, side) => board.pattern.across(spot, side))];
        assert.ok(board.isOnTable(spot) && board.isSpare(piece) && board.occupant(spot) === piece);
        assert.ok(cells.every((cell) => board.pattern.ownerAt(cell) < 0));
      }
    }),
    RUNS,
  );
});

test('the pieces of every cut cover the frame once, and nothing beyond it', () => {
  const fraction = fc.integer({ min: -50, max: 1050 }).map((thousandths) => thousandths / 1000 + 0.000_317);
  fc.assert(
    fc.property(anyCut, fc.array(fc.tuple(fraction, fraction), { minLength: 8 }), (options, points) => {
      const { pattern, order } = jigsaw.deal(options, 'cover');
      for (const [across, down] of points) {
        const point = { x: across * options.width, y: down * options.height };
        const inside = Math.min(across, down) > 0 && Math.max(across, down) < 1;
        assert.equal(order.filter((piece) => covers(pattern, piece, point)).length, Number(inside));
      }
    }),
    RUNS,
  );
});

test('every inner side has a curve of its own, and the border is flat', () => {
  const { pattern, order } = deal(8, 6).board;
  const shapes = order.flatMap((piece) => [0, 1, 2, 3].map((side) => pattern.shape(piece, side)));
  assert.equal(shapes.filter((shape) => !shape).length, 2 * (8 + 6));
  assert.equal(new Set(shapes.filter((shape) => shape > 0)).size, 7 * 6 + 8 * 5);
});

test('joined pieces are traced as one outline, with a loop for each hole', () => {
  const { pattern } = deal(3, 3).board;
  const loops = (pieces) => {
    let count = 0;
    traceOutline({ moveTo: () => count++, lineTo() {}, bezierCurveTo() {} }, pattern, pieces);
    return count;
  };
  assert.deepEqual([loops([0, 1, 2, 3, 4, 5, 6, 7, 8]), loops([0, 1, 2, 3, 5, 6, 7, 8])], [1, 2]);
});
