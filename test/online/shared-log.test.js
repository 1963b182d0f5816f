// Pages that play ahead of a server, with their messages delayed at random, all end with its table.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { atOnce } from '../../dist/lib/core/util/data.js';
import { Match } from '../../dist/lib/core/game/match.js';
import { createRandom } from '../../dist/lib/core/game/random.js';
import { toRecord } from '../../dist/lib/core/records/record.js';
import { verify } from '../../dist/lib/engines.js';
import { jigsaw } from '../../dist/lib/jigsaw/engine/game.js';
import { Referee } from '../../dist/lib/jigsaw/engine/referee.js';
import { colorOf } from '../../dist/lib/jigsaw/room/colors.js';
import { initialRecordOf } from '../../dist/lib/jigsaw/room/initial-record.js';
import { SharedLog } from '../../dist/lib/jigsaw/room/shared-log.js';

const OPTIONS = { columns: 5, rows: 4, width: 3000, height: 2400, cut: 'classic', snapDistance: 0.25, rotation: true };
const deal = (snap, seed = 'room') => new Match(jigsaw, { options: { ...OPTIONS, snap }, seed, difficulty: 'medium' });

function seat(snap, member) {
  const match = deal(snap);
  const log = new SharedLog(match, member);
  const play = (move) => {
    const step = log.allows(move) && match.history.play(move);
    return step && log.played(step);
  };
  return { match, log, play, up: [], down: [] };
}

function randomMove(board, random) {
  const piece = random.below(20);
  const { x, y } = board.pattern.homes[piece];
  const shift = random.below(3) * 600;
  return random.below(4)
    ? { piece, x: x + shift, y, rotation: 0 }
    : { pieces: [piece, (piece + 7) % 20], dx: 600, dy: -600, turn: 90 };
}

for (const snap of ['free', 'grid']) {
  test(`every table ends as the server's, with snap="${snap}"`, () => {
    let objections = 0;
    for (let seed = 0; seed < 25; seed++) {
      const random = createRandom(`${seed}`);
      const server = deal(snap);
      const referee = new Referee(server.board);
      const pages = [0, 1, 2, 3].map((member) => seat(snap, member));
      const serve = ({ up, down, log: { member } }) => {
        const { id, move, seen } = up.shift();
        const step = !server.board.solved && !referee.objection(move, member, seen) && server.history.play(move);
        if (!step) return (objections++, down.push([[], [id]]));
        referee.note(step, member);
        for (const page of pages) page.down.push([[[id, member, step.move]]]);
      };
      for (let turn = 0; turn < 400 || pages.some(({ up, down }) => up.length + down.length); turn++) {
        const [page, action] = [pages[random.below(4)], random.below(6)];
        const move = action === 0 && turn < 400 && page.play(randomMove(page.match.board, random));
        if (move) page.up.push(move);
        else if (action === 1 && page.up.length) serve(page);
        else if (action > 1 && page.down.length) page.log.catchUp(...page.down.shift());
      }
      for (const { match, log } of pages) {
        assert.deepEqual(match.board.snapshot(), server.board.snapshot(), `seed ${seed}`);
        assert.deepEqual([match.history.log, log.pending], [server.history.log, []]);
        assert.ok(verify(toRecord(match)).valid);
      }
    }
    assert.ok(objections > 50, "the pages got in each other's way");
  });
}

test('the view is told only of what it has not shown', () => {
  const { log, play } = seat('free', 0);
  const [kept, overtaken] = [0, 9].map((piece) => play({ piece, x: 1500 + piece * 50, y: 900, rotation: 0 }));
  const theirs = { piece: 9, x: 200, y: 2000, rotation: 0 };
  const changes = log.catchUp([
    ['theirs', 1, theirs],
    [kept.id, 0, kept.move],
  ]);
  assert.deepEqual(
    changes.map(({ kind, step }) => [kind, step.move]),
    [
      ['undo', overtaken.move],
      ['play', theirs],
    ],
  );
  assert.deepEqual(log.catchUp([], [overtaken.id]), []);
});

test('a late move does not drag what another has joined to its piece', () => {
  const { match, log } = seat('free', 0);
  const put = (piece, x) => ({ piece, x, y: 1000, rotation: 0 });
  const late = { id: 'late', move: put(0, 2000), seen: 1, order: 1 };
  atOnce(
    log.load(
      [
        ['a', 0, put(0, 1000)],
        ['b', 1, put(1, 1600)],
        ['c', 0, put(19, 100)],
      ],
      [late],
    ),
  );
  assert.deepEqual([match.board.groupOf(0).length, match.board.x[0]], [2, 1000]);
});

test('a game becomes a room with its table, and with no tray or redo', () => {
  for (const snap of ['free', 'grid']) {
    for (const between of [[{ tray: 'fill' }], [{ arrange: true }], [{ stow: [3] }]]) {
      const match = deal(snap);
      const home = (piece) => ({ piece, ...match.board.pattern.homes[piece], rotation: 0 });
      for (const move of [home(0), ...between, home(1), home(2)]) assert.ok(match.play(move, 'player'));
      match.undo('player');
      const room = deal(snap);
      for (const move of initialRecordOf(match).log) assert.ok(room.replay(move));
      assert.deepEqual([room.board.trayCount, room.moves, room.progress], [0, 2, match.progress]);
    }
  }
});

test('a hundred players have a hundred colours, on which white can be read', () => {
  const colors = Array.from({ length: 100 }, (_, member) => colorOf(member));
  assert.equal(new Set(colors).size, 100);
  for (const color of colors) {
    const [red, green, blue] = color.match(/\w\w/g).map((hex) => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
    assert.ok(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 4.5, color);
  }
});
