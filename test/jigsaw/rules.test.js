import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Match } from '../../dist/lib/core/game/match.js';
import { toRecord } from '../../dist/lib/core/records/record.js';
import { verify } from '../../dist/lib/engines.js';
import { planMoves } from '../../dist/lib/jigsaw/engine/solver.js';
import { jigsaw } from '../../dist/lib/jigsaw/engine/game.js';
import { RUNS, anyCut, anyPlay, deal, optionsFor } from './boards.js';

const together = (board, ...pieces) => board.groupIds(pieces).length === 1;
const matchOf = (options, seed = 'test') => new Match(jigsaw, { options, seed, difficulty: 'medium' });

test('true neighbours join within the snap distance, and then move as one', () => {
  const { board, put, width } = deal(6, 4);
  put(0, 2, 2);
  assert.equal(put(1, 2.26, 2).joined, false);
  assert.equal(put(1, 2.25, 2).joined, true);
  put(0, 3, 1);
  assert.deepEqual([board.x[1] - board.x[0], board.y[1] - board.y[0]], [width, 0]);
});

test('strangers, pieces turned differently and pieces in the tray never join', () => {
  const { board, play, put, homes, width } = deal(6, 4, { rotation: true });
  put(0, 2, 2, { rotation: 0 });
  play({ piece: 5, x: board.x[0] + width, y: board.y[0], rotation: 0 });
  put(1, 2, 2, { rotation: 90 });
  put(8, 0, -3, { rotation: 0 });
  play({ tray: 'fill' });
  put(14, 0, -3, { rotation: 0 });
  assert.equal(board.inTray[8], 1);
  assert.equal(board.groupIds(board.order).length, homes.length);
});

test('a piece snaps to the frame only upright', () => {
  const { board, put } = deal(4, 3, { rotation: true });
  put(5, 0.1, 0.1, { rotation: 180 });
  put(3, 0.1, 0.1, { rotation: 0 });
  assert.deepEqual([board.x[5] === board.pattern.homes[5].x, board.isHome(3)], [false, true]);
});

test('a piece that bridges two groups pulls in all that then line up', () => {
  const { board, put } = deal(6, 4);
  for (const piece of [0, 6, 12]) put(piece, 1, 0.5);
  put(2, 1.4, 0.5);
  put(3, 0.9, 0.5);
  put(1, 1.2, 0.5);
  assert.ok(together(board, 0, 1, 2, 3));
});

test('the picture wins anywhere, but only upright', () => {
  for (const snap of ['free', 'grid']) {
    const { board, play, homes } = deal(3, 3, { snap, rotation: true });
    const { width, height } = board.options;
    homes.forEach(({ x, y }, piece) => play({ piece, x: width - x, y: height - y, rotation: 180 }));
    assert.equal(board.solved, false);
    play({ pieces: board.order, dx: board.pattern.width, dy: 0, turn: 180 });
    assert.deepEqual([board.solved, board.isHome(0)], [true, false], snap);
  }
});

test('a block turns clockwise, and a full turn brings it back', () => {
  for (const [cut, snap] of [
    ['classic', 'free'],
    ['hex', 'free'],
    ['classic', 'grid'],
    ['hex', 'grid'],
  ]) {
    const { board, play, put } = deal(6, 6, { cut, snap, rotation: true });
    for (const piece of [14, 15]) put(piece, 0, 0, { rotation: 0 });
    play({ pieces: [14, 15], dx: 0, dy: 0, turn: board.pattern.angle });
    assert.ok(board.y[15] > board.y[14] && board.turn[15] === 1);
    for (let turn = 1; turn < board.pattern.sides; turn++) play({ pieces: [14, 15], dx: 0, dy: 0, turn: 1 });
    assert.ok(board.isHome(14) && board.isHome(15), `${cut}, ${snap}`);
  }
});

test('nothing turns without rotation', () => {
  const { put, play } = deal(4, 3);
  assert.equal(put(0, 0, 0, { rotation: 90 }), undefined);
  assert.equal(play({ pieces: [0], dx: 0, dy: 0, turn: 90 }), undefined);
  assert.ok(put(0, 0, 0, { rotation: -360 }));
});

test('on the grid a wrong piece fits tab to blank, and comes out again', () => {
  const { board, play, put, homes } = deal(8, 6, { snap: 'grid' });
  const { pattern } = board;
  put(18);
  for (const piece of board.order.filter((one) => one !== 18)) {
    const step = play({ piece, ...homes[19] });
    assert.equal(!!step, pattern.shape(piece, 3) * pattern.shape(18, 1) < 0);
    assert.equal(together(board, 18, piece), false);
    if (step) board.revert(step);
  }
  assert.equal(play({ piece: 19, ...homes[18] }), undefined);
  assert.equal(play({ piece: 19, x: 1e7, y: 0 }), undefined);
  put(19, 0.4, -0.4);
  assert.ok(board.isHome(19) && put(19, 2) && board.isHome(18));
});

test('on the grid a selection moves whole or not at all', () => {
  const { board, play, put, width } = deal(6, 4, { snap: 'grid', cut: 'square' });
  for (const piece of [0, 1, 3]) put(piece);
  const before = board.snapshot();
  assert.equal(play({ pieces: [0, 1], dx: width * 2, dy: 0 }), undefined);
  assert.deepEqual(board.snapshot(), before);
  assert.equal(play({ pieces: [0, 1], dx: width, dy: 0 }).count, 1);
});

test('the tray takes only loose pieces beside the frame, and gives them back where they were', () => {
  const { board, play, put } = deal(4, 3);
  put(0);
  put(5, 1, 1);
  const before = board.snapshot();
  const { count, automatic } = play({ tray: 'fill' });
  assert.deepEqual([count, automatic, board.trayCount], [0, true, 10]);
  play({ tray: 'empty' });
  assert.deepEqual(board.snapshot(), before);
});

test('arranging clears the frame of loose pieces, edges nearest, and leaves what is built', () => {
  const { board, play, put } = deal(8, 6);
  put(0);
  put(20, 1, 1);
  put(21, 1, 1);
  put(30, -1, -1);
  const built = () => [0, 20, 21].map((piece) => board.at(piece));
  const before = built();
  assert.equal(play({ arrange: true }).count, 0);
  assert.deepEqual(built(), before);
  const slotOf = (piece) =>
    [...board.layout.slots].findIndex(({ x, y }) => x === board.x[piece] && y === board.y[piece]);
  assert.ok(slotOf(7) >= 0 && slotOf(30) > slotOf(7));
});

test('a malformed move is named', () => {
  const options = optionsFor({ pieces: 12 });
  const faults = [
    [null, /not a move/],
    [{ piece: 12, x: 0, y: 0 }, /0 to 11/],
    [{ piece: 0, x: NaN, y: 0 }, /x must be/],
    [{ piece: 0, x: 0, y: 0, rotation: 45 }, /steps of 90/],
    [{ pieces: [], dx: 0, dy: 0 }, /one or more/],
    [{ pieces: [0], dx: 0 }, /dy must be/],
  ];
  for (const [move, message] of faults) assert.throws(() => jigsaw.readMove(move, options), message);
  assert.deepEqual(jigsaw.readMove({ piece: 1, x: 2.6, y: -0.2, extra: 1 }, options), { piece: 1, x: 3, y: 0 });
});

function assertSound(board) {
  const { table, pieces } = board.snapshot();
  const onTable = pieces.filter(({ inTray }) => !inTray);
  assert.equal(board.trayCount, pieces.length - onTable.length);
  for (const { x, y } of onTable)
    assert.ok(x > table.x && x < table.x + table.width && y > table.y && y < table.y + table.height, 'off the table');
  pieces.forEach(({ group }, piece) => assert.deepEqual(board.origin(piece), board.origin(group)));
  if (board.options.snap === 'grid') assert.equal(new Set(onTable.map(({ x, y }) => `${x} ${y}`)).size, onTable.length);
  const whole = pieces.every(
    ({ rotation, inTray }, piece) =>
      !rotation && !inTray && String(Object.values(board.origin(piece))) === String(Object.values(board.origin(0))),
  );
  if (board.solved || board.options.snap === 'grid') assert.equal(board.solved, whole);
}

test('any play keeps the board sound, and is taken back exactly', () => {
  fc.assert(
    fc.property(anyCut, anyPlay, (options, plays) => {
      const board = jigsaw.deal(options, 'any');
      const past = [];
      for (const moveOn of plays) {
        const before = board.snapshot();
        const step = board.play(jigsaw.readMove(moveOn(board), options));
        if (step) past.unshift([step, before]);
        else assert.deepEqual(board.snapshot(), before);
        assertSound(board);
      }
      for (const [step, before] of past) {
        board.revert(step);
        assert.deepEqual(board.snapshot(), before);
      }
    }),
    RUNS,
  );
});

test('from any position, the solution and the hints both win, and the record verifies', () => {
  fc.assert(
    fc.property(anyCut, anyPlay, fc.boolean(), (options, plays, byHints) => {
      const match = matchOf(options);
      const { board } = match;
      for (const moveOn of plays) match.play(moveOn(board), 'player');
      const plan = planMoves(board);
      for (let turn = 0; match.open; turn++) {
        assert.ok(turn < board.pattern.count * 3, 'it goes round in circles');
        assert.ok(match.play(byHints ? planMoves(board, 1)[0] : plan[turn], 'script'));
      }
      const { valid, won, moves } = verify(JSON.stringify(toRecord(match)));
      assert.deepEqual([valid, won, moves], [true, true, match.moves]);
    }),
    { ...RUNS, numRuns: 300 },
  );
});

test('a long game of 10,000 pieces verifies, and endless arranging does not', () => {
  const match = matchOf(optionsFor({ pieces: 10_000 }));
  const dealt = toRecord(match);
  match.board.pattern.homes.forEach((home, piece) => {
    match.play({ piece, x: home.x + 5000, y: -900 }, 'player');
    match.play({ piece, ...home }, 'player');
  });
  assert.equal(verify(toRecord(match)).won, true);
  const log = Array.from({ length: 5000 }, () => ({ arrange: true }));
  assert.match(verify({ ...dealt, log }).reason, /too much work/);
});
