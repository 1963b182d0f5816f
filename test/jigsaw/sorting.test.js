import assert from 'node:assert/strict';
import { test } from 'node:test';
import { atOnce } from '../../dist/lib/core/util/data.js';
import { jigsaw } from '../../dist/lib/jigsaw/engine/game.js';
import { groupColors, nameColor, toLab } from '../../dist/lib/jigsaw/view/sorting/color-groups.js';
import { inPiles, isScattered } from '../../dist/lib/jigsaw/view/state/piles.js';
import { deal, optionsFor } from './boards.js';

const KINDS = [{}, { cut: 'natural' }, { snap: 'grid' }, { cut: 'hex', snap: 'grid', rotation: true }];
const SOME = [40, 41, 42, 61, 62, 100, 150, 151, 200];
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);
const middleOf = ({ options }) => ({ x: options.width / 2, y: options.height / 2 });

test('gathered pieces lie near the spot and on nothing, and join nothing', () => {
  for (const kind of KINDS) {
    const { board, play, put, width, height } = deal(20, 15, kind);
    const spot = middleOf(board);
    put(board.pattern.ownerAt(spot), 0, 0, { rotation: 0 });
    const step = play({ gather: SOME, ...spot });
    assert.deepEqual([step.count, step.joined, board.groupIds(board.order).length], [0, false, 300]);
    for (const piece of SOME) {
      const { x, y } = board.at(piece);
      assert.ok(Math.hypot(x - spot.x, y - spot.y) < width * 7 && !board.isHome(piece));
      const isOn = (other) => Math.abs(board.x[other] - x) < width && Math.abs(board.y[other] - y) < height;
      assert.deepEqual(board.order.filter(isOn), [piece]);
    }
  }
});

test('gathering takes pieces from the tray, and the order of its ids does not matter', () => {
  const [one, other] = [SOME, [...SOME].reverse()].map((gather) => {
    const { board, play } = deal(20, 15);
    play({ tray: 'fill' });
    play({ gather, x: 1e9, y: -1e9 });
    assert.equal(board.trayCount, 300 - SOME.length);
    assert.ok(gather.every((piece) => board.isOnTable(board.at(piece))));
    return board.snapshot();
  });
  assert.deepEqual(one, other);
});

test('a fresh table has room to gather any number of its pieces, anywhere', () => {
  for (const kind of KINDS) {
    for (const [columns, rows] of [
      [4, 3],
      [15, 10],
    ]) {
      const { board, play } = deal(columns, rows, kind);
      for (let count = 2; count <= columns * rows; count++) {
        const spot = { x: (count * 977) % board.options.width, y: (count * 431) % board.options.height };
        const step = play({ gather: board.order.slice(0, count), ...spot });
        assert.ok(step, `${count} of ${columns * rows}, ${JSON.stringify(kind)}`);
        board.revert(step);
      }
    }
  }
});

test('a gather with a joined piece is refused whole, and a malformed one is named', () => {
  const { board, play, put } = deal(6, 4);
  put(0);
  put(1);
  const before = board.snapshot();
  assert.equal(play({ gather: [5, 1], x: 0, y: 0 }), undefined);
  assert.deepEqual(board.snapshot(), before);
  const read = (move) => () => jigsaw.readMove(move, optionsFor({ pieces: 12 }));
  assert.throws(read({ gather: [], x: 0, y: 0 }), /one or more/);
  assert.throws(read({ gather: [12], x: 0, y: 0 }), /0 to 11/);
  assert.throws(read({ gather: [1], x: 0 }), /y must be/);
});

test('a pile is three or more pieces that lie together, and arranging can leave it', () => {
  const { board, play, homes } = deal(20, 15);
  assert.equal(isScattered(board, SOME), true);
  play({ gather: SOME, ...middleOf(board) });
  play({ gather: [7, 8], ...homes[21] });
  assert.equal(isScattered(board, SOME), false);
  const except = inPiles(board, [7, 8, ...SOME]);
  assert.deepEqual(sorted(except), SOME);
  const places = () => [7, ...SOME].map((piece) => board.at(piece));
  const [stray, ...pile] = places();
  play({ arrange: true, except });
  assert.deepEqual(places().slice(1), pile);
  assert.notDeepEqual(places()[0], stray);
});

test('colours that look alike share a group, and there are never more than eight', () => {
  const groupsOf = (colors) => atOnce(groupColors(colors.map(toLab))).map(sorted);
  const shades = (red, green, blue) => [0, 2, 4].map((more) => [red + more, green + more, blue + more]);
  assert.deepEqual(groupsOf([]), []);
  assert.deepEqual(groupsOf(shades(90, 140, 220)), [[0, 1, 2]]);
  assert.deepEqual(groupsOf([...shades(20, 20, 120), ...shades(240, 220, 40), ...shades(210, 30, 30)]), [
    [3, 4, 5],
    [6, 7, 8],
    [0, 1, 2],
  ]);
  const every = Array.from({ length: 512 }, (_, at) => [at >> 6, (at >> 3) & 7, at & 7].map((part) => part * 36));
  const groups = groupsOf(every);
  assert.deepEqual([groups.length, sorted(groups.flat())], [8, [...every.keys()]]);
});

test('plain colours get their everyday names', () => {
  const colors = {
    red: [210, 30, 30],
    orange: [245, 140, 20],
    yellow: [240, 220, 40],
    green: [40, 150, 60],
    blue: [40, 90, 220],
    purple: [130, 50, 180],
    pink: [245, 130, 180],
    brown: [120, 75, 35],
    grey: [128, 128, 128],
    black: [10, 10, 10],
    white: [250, 250, 250],
  };
  for (const [name, rgb] of Object.entries(colors)) assert.equal(nameColor(toLab(rgb)).color, name);
});
