// Rooms and rankings. With BASELINE=FOLDER, the server of that built checkout also takes the thousand players.
import { resolve } from 'node:path';
import { range, sleep } from '../../dist/lib/core/util/data.js';
import { enterWin, newBoard, raceWin } from '../server/support/games.js';
import { startPostgres } from '../server/support/postgres.js';
import { runSql } from '../server/support/sql.js';
import { Visitor, newRoom, newToken } from '../server/support/visitor.js';
import { honestJigsaw, jigsawOptions, recordOf } from '../support/costly-records.js';
import { crowd } from './crowd.js';
import { coresFor, delayOf, fromAddress, ms, quantile, timed, withServers } from './server-process.js';
import { spoil } from './spoiler.js';

/** What honest visitors do besides moving single pieces. V8 compiles much of the server anew when it first sees each. */
async function warmUp(server) {
  const headers = fromAddress(50_000);
  const visitor = new Visitor(server.address, { extraHeaders: headers });
  await visitor.join(
    await visitor.ask('open', { record: recordOf('jigsaw-board', jigsawOptions(100, 100), []), about: {} }),
  );
  visitor.socket.emit('hand', { carried: [[0, 0, 0, 0, 1, 2]] });
  await visitor.play({ pieces: [0, 1, 2], dx: 1, dy: 1 });
  await enterWin({ post: (route, body) => server.post(route, body, headers) }, newBoard(), raceWin());
  visitor.close();
}

async function crowds(report) {
  const measure = async (what, [rooms, size], { spoiled, paced, ...settings } = {}) => {
    const { cores, inTime, median, slow, lost, megabytes } = await withServers(async (...servers) => {
      for (const server of servers) await warmUp(server);
      return crowd(servers, rooms, size, { paced, meanwhile: spoiled && spoil.bind(undefined, servers[0]) });
    }, settings);
    const seen = `${(inTime * 100).toFixed(1)}% within 250 ms, median ${ms(median)}, 95th percentile ${ms(slow)}`;
    const cost = `${lost} never, ${cores.toFixed(2)} of a core, ${megabytes.toFixed(0)} MB`;
    report(what, `${seen}, ${cost}`, '95% in 400 MB', inTime >= 0.95 && megabytes <= 400);
    return cores;
  };
  const cores = await measure('1,000 players in 50 rooms', [50, 20]);
  if (process.env.BASELINE) {
    const main = resolve(process.env.BASELINE, 'server/dist/main.js');
    const ratio = cores / (await measure('the same on the baseline', [50, 20], { main }));
    report("CPU, as a share of the baseline's", ratio.toFixed(2), 'two thirds', ratio <= 2 / 3);
  }
  await measure('the same while one more address tries to spoil it', [50, 20], { spoiled: true });
  await measure('the same with scripts that send ten hands a second regardless', [50, 20], { paced: false });
  await measure('100 players in one room', [1, 100]);
  const postgres = await startPostgres();
  try {
    await measure('1,000 players on two processes', [50, 20], { count: 2, database: await postgres.newDatabase() });
  } finally {
    await postgres.close();
  }
}

/** They ask at the pace of a page's `RankingPoller`, while there is a new win every 15 seconds. */
async function openRankings(server, report) {
  const board = newBoard();
  const win = (number) =>
    enterWin({ post: (...given) => server.post(...given, fromAddress(number)) }, board, raceWin({ elapsed: 500 }));
  for (const number of range(100)) await win(number);
  const first = await server.post('rankings', { board });
  const end = performance.now() + 75_000;
  const watch = async (number) => {
    const [token, headers] = [newToken(), fromAddress(number)];
    let { version } = first;
    for (let pause = Math.random() * 4000; performance.now() + pause < end; pause *= 0.75 + Math.random() / 2) {
      await sleep(pause);
      const latest = await (await fetch(`${server.address}/v1/changes/${first.id}`, { headers })).json();
      pause = (latest.version === version ? 4000 : 10_000) * (latest.slowdown ?? 1);
      if (latest.version !== version) ({ version } = await server.post('rankings', { board, token }, headers));
    }
  };
  const winSometimes = async () => {
    for (const number of range(5)) await Promise.all([win(number), sleep(15_000)]);
  };
  const watching = Promise.all([winSometimes(), ...range(1000).map(watch)]);
  // Not measured, as they are still connecting.
  await sleep(15_000);
  const cores = await coresFor([server], () => watching);
  report('a thousand open rankings', `${cores.toFixed(3)} of a core`, 'under 0.1', cores < 0.1);
}

async function rankings(server, report) {
  const boards = [];
  for (const rows of [10_000, 100_000]) {
    const board = newBoard();
    const { token } = await enterWin(server, board, raceWin({ elapsed: 1e9 }));
    runSql(
      server,
      `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${rows - 1})
      insert into scores (id, board, player, name, minus_score, elapsed, moves, won_at)
      select hex(randomblob(8)), id, hex(randomblob(16)), 'Player ' || n, 0, abs(random()) % 1e6, 2, n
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
    const { time, longest } = await delayOf(player, work);
    report(what, `${ms(time)}, while another room waited ${ms(longest)} at most`);
  }
  for (const visitor of [player, guest]) visitor.close();
}

export default async function ({ report }) {
  await crowds(report);
  for (const measure of [openRankings, rankings, neighbours]) await withServers((server) => measure(server, report));
}
