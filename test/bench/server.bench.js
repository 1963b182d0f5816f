// The server in a process of its own, held to one core where `taskset` exists, with its clients in this one on the others.
// It reads /proc, so it needs Linux.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { range, sleep } from '../../dist/lib/core/data.js';
import { jigsaw } from '../../dist/lib/jigsaw/engine/game.js';
import { onPath } from '../../scripts/browsers.mjs';
import { enterWin, newBoard, raceWin } from '../server/support/games.js';
import { runSql } from '../server/support/sql.js';
import { SITE, Visitor, connect, newRoom, newToken } from '../server/support/visitor.js';
import { honestJigsaw, jigsawOptions, recordOf } from '../support/costly-records.js';
import { startPuzzleServer } from '../support/puzzle-server.js';

const LAST_CORE = availableParallelism() - 1;
const SECONDS = 30;
const HANDS_TO_A_MOVE = 20;

const quantile = (values, share) => Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)];
const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
const pin = (pid, cores) => LAST_CORE && onPath('taskset') && execFileSync('taskset', ['-a', '-p', '-c', cores, pid]);
const peakMegabytes = (pid) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] * 1.024e-3;

function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

async function withServer(measure) {
  const server = await startPuzzleServer({ allow: SITE });
  server.post = async (route, body) => {
    const request = { method: 'POST', headers: { origin: SITE }, body: JSON.stringify(body) };
    return (await fetch(`${server.address}/v1/${route}`, request)).json();
  };
  try {
    pin(server.pid, '0');
    pin(process.pid, `1-${LAST_CORE}`);
    await measure(server);
  } finally {
    pin(process.pid, `0-${LAST_CORE}`);
    await server.close();
  }
}

/** Each player carries a piece for two seconds, and puts it in its place. They keep no board, to spare this process. */
async function crowd(server, rooms, size, report) {
  const options = jigsawOptions(50, 40);
  const { homes } = jigsaw.deal(options, 's').pattern;
  const [sentAt, delays, players] = [new Map(), [], []];
  for (const room of range(rooms).map(() => newRoom(options, { seed: 's' }))) {
    const entering = range(size).map(async (index) => {
      const socket = connect(server.address, { token: newToken() });
      const { round, member, message } = await socket.emitWithAck('enter', { room, name: `Player ${index}` });
      if (!round) throw new Error(message);
      const player = { socket, round, index, seen: 0 };
      socket.on('news', ({ from, entries }) => {
        player.seen = from + entries.length;
        for (const [id, by] of entries) if (by !== member) delays.push(performance.now() - sentAt.get(id));
      });
      return player;
    });
    players.push(...(await Promise.all(entering)));
  }

  const [began, cpuBefore] = [performance.now(), cpuSeconds(server.pid)];
  const playing = players.map(async (player, number) => {
    const { socket, round, index } = player;
    // Spread evenly, so that they don't all move at once.
    const [offset, phase] = [(number * 37) % 100, (number * 7) % HANDS_TO_A_MOVE];
    let piece = index;
    for (let tick = 0; tick < SECONDS * 10; tick++) {
      const due = began + offset + tick * 100;
      await sleep(Math.max(0, due - performance.now()));
      const at = [tick * 31, index * 57];
      socket.emit('hand', { at, carried: [[piece, ...at, 0]] });
      if (tick % HANDS_TO_A_MOVE !== phase) continue;
      const id = newToken().slice(0, 13);
      // From when it was due, so that a client which falls behind hides no delay.
      sentAt.set(id, due);
      socket.emit('moves', { round, moves: [{ id, move: { piece, ...homes[piece] }, seen: player.seen }] }, () => {});
      piece += size;
    }
  });
  await Promise.all(playing);
  const cores = (cpuSeconds(server.pid) - cpuBefore) / ((performance.now() - began) / 1000);
  await sleep(1000);
  for (const { socket } of players) socket.close();

  const [what, expected] = [`${players.length} players in rooms of ${size}`, sentAt.size * (size - 1)];
  const inTime = delays.filter((delay) => delay <= 250).length / expected;
  const spread = `median ${ms(quantile(delays, 0.5))}, 95th percentile ${ms(quantile(delays, 0.95))}`;
  const seen = `${(inTime * 100).toFixed(1)}% within 250 ms, ${spread}, ${expected - delays.length} never`;
  report(`${what}, ${sentAt.size} moves seen by the others`, seen, '95%', inTime >= 0.95);
  report(`${what}, CPU`, `${cores.toFixed(2)} of a core`, 'one core', cores < 1);
  report(`${what}, peak memory`, `${peakMegabytes(server.pid).toFixed(0)} MB`, '300', peakMegabytes(server.pid) <= 300);
}

async function timed(work) {
  const began = performance.now();
  const answer = await work();
  if (answer.refused && answer.refused !== 'record') throw new Error(answer.message);
  return performance.now() - began;
}

async function rankings(server, report) {
  const boards = [];
  for (const rows of [10_000, 100_000]) {
    const board = newBoard();
    const { token } = await enterWin(server, board, raceWin({ elapsed: 1e9 }));
    runSql(
      server,
      `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${rows - 1})
      insert into scores select hex(randomblob(8)), id, hex(randomblob(16)), 'Player ' || n, 0, abs(random()) % 1e6, 2, n
      from numbers, boards where about like '%${board.place}%'`,
    );
    if ((await server.post('rankings', { board, token })).own.rank !== rows) throw new Error('The board is not full.');
    boards.push({ board, token, top: [], last: [] });
  }
  // By turns, so that both meet the same machine.
  for (let turn = 0; turn < 200; turn++) {
    for (const { board, token, top, last } of boards) {
      top.push(await timed(() => server.post('rankings', { board, token: newToken() })));
      last.push(await timed(() => server.post('rankings', { board, token })));
    }
  }
  const [[small, large], lasts] = ['top', 'last'].map((kind) => boards.map((board) => quantile(board[kind], 0.5)));
  const figure = `${ms(small)} and ${ms(large)}, ratio ${(large / small).toFixed(2)}`;
  report('the top hundred of 10,000 and of 100,000 rows', figure, 'the same, within 10%', large / small <= 1.1);
  report("the same with the last player's own rank", lasts.map(ms).join(' and '));
}

/** What something large costs, and the longest that a move in another room waits for its answer meanwhile. */
async function neighbours(server, report) {
  const [opener, record] = [new Visitor(server.address, {}), honestJigsaw()];
  const { secret } = await opener.ask('open', { record: { ...record, cursor: 20_000 }, about: {} });
  opener.close();
  const [player, guest] = range(2).map(() => new Visitor(server.address, {}));
  await player.join(newRoom(jigsawOptions(4, 3)));
  const enter = () => guest.ask('enter', { room: { secret }, name: '' });
  const dear = recordOf('magic-cube', { size: 100 }, Array(2000).fill('(x y)5000'));
  for (const [what, work] of [
    ['entering a room of 10,000 pieces and 20,000 moves, from the disk', enter],
    ['the same, from memory', enter],
    ['refusing a record that is too dear', () => enterWin(server, newBoard('magic-cube', { size: 100 }), dear)],
  ]) {
    let [time, longest] = [undefined, 0];
    const working = timed(work).then((taken) => (time = taken));
    for (; time === undefined; await Promise.race([working, sleep(5)]))
      longest = Math.max(longest, await timed(() => player.send([player.sent({ pieces: [0], dx: 0, dy: 0 })])));
    report(what, `${ms(time)}, while another room waited ${ms(longest)} at most`);
  }
  for (const visitor of [player, guest]) visitor.close();
}

export default async function ({ report }) {
  await withServer((server) => crowd(server, 50, 20, report));
  await withServer((server) => crowd(server, 1, 100, report));
  await withServer((server) => rankings(server, report));
  await withServer((server) => neighbours(server, report));
}
