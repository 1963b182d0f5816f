// Hosts, names, and what one visitor can't spoil.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range, sleep } from '../../dist/lib/core/util/data.js';
import { jigsawOptions, recordOf } from '../support/costly-records.js';
import { eventually } from '../support/play.js';
import { day, editorOf } from './support/editor.js';
import { enterWin, newBoard, raceWin } from './support/games.js';
import { startSite, useSite } from './support/site.js';
import { SITE, newRoom, newToken } from './support/visitor.js';

const PROXY = ['--trust-proxy', 'loopback'];
const OPTIONS = jigsawOptions(4, 3);
const site = useSite({ args: PROXY });

let known;
const call = async (...given) => (await (known ??= editorOf(site))).call(...given);
const forwarded = (number) => ({ 'x-forwarded-for': `203.0.113.${number}` });
const from = (number, more) => ({ extraHeaders: { origin: SITE, ...forwarded(number) }, ...more });
const poster = (number, to = site) => ({ post: (route, body) => to.post(route, body, { headers: forwarded(number) }) });
const tryEnter = (visitor, room) => visitor.ask('enter', { room, name: '' });
const namesIn = ({ players }) => players.map(({ name }) => name);
const rowsOn = (board, names) =>
  eventually(async () =>
    assert.deepEqual(
      (await site.post('rankings', { board })).rows.map(({ player }) => player),
      names,
    ),
  );
const scoreNamed = async (name) => (await site.sql(`select id from scores where name = '${name}'`))[0].id;

async function privateRoom() {
  const host = site.visitor({ name: 'Host' });
  const room = await host.ask('open', { record: recordOf('jigsaw-board', OPTIONS, []), about: {} });
  await host.join(room);
  const act = async (action) => assert.deepEqual(await host.ask('host', action), {});
  return { host, room, act, guest: await site.enter(room, from(1, { name: 'Guest' })) };
}

test('only the host can act, and a name that they give stays', async () => {
  const { host, room, act, guest } = await privateRoom();
  assert.deepEqual(
    guest.players.map(({ host: isHost }) => isHost),
    [true, undefined],
  );
  for (const name of ['host', 'results'])
    assert.equal((await guest.ask(name, { action: 'restart' })).refused, 'not-host');
  await act({ action: 'rename', member: 1, name: 'Kind' });
  await guest.ask('name', { name: 'Unkind' });
  assert.deepEqual(namesIn(await site.enter(room, { token: guest.token, name: 'Unkind' })), ['Host', 'Kind']);
  await eventually(() => assert.deepEqual(namesIn(host), ['Host', 'Kind']));
});

test('one who was renamed, removed and let back in can have a name again', async () => {
  const { room, act, guest } = await privateRoom();
  for (const action of ['rename', 'remove', 'readmit']) await act({ action, member: 1, name: 'Rob' });
  assert.deepEqual(namesIn(await site.enter(room, { token: guest.token, name: 'Robin' })), ['Host', 'Robin']);
});

test('a removed player stays out until they are let back in, and a locked room takes only those who were there', async () => {
  const { host, room, act, guest } = await privateRoom();
  await act({ action: 'remove', member: 1 });
  await eventually(() => assert.deepEqual([guest.closed[0].refused, namesIn(host)], ['removed', ['Host']]));
  await site.enter(room);
  assert.equal((await tryEnter(guest, room)).refused, 'removed');
  await act({ action: 'readmit' });
  await act({ action: 'lock', locked: true });
  assert.deepEqual(
    [(await tryEnter(site.visitor(), room)).refused, (await tryEnter(guest, room)).locked],
    ['locked', true],
  );
});

test("one step removes all of an address's players, and lays out what they have piled up", async () => {
  const { host, room, act, guest } = await privateRoom();
  const [twin, other] = [await site.enter(room, from(1)), await site.enter(room, from(2))];
  await other.play(other.home(0));
  await twin.play(...[2, 5, 7, 10].map((piece) => ({ piece, x: 1234, y: 987 })));
  await act({ action: 'remove', member: guest.welcome.member, address: true });
  await eventually(() => assert.deepEqual([twin.closed.length, host.players.length, other.entries.length], [1, 2, 6]));
  assert.deepEqual(
    [new Set([2, 5, 7, 10].map((piece) => JSON.stringify(other.board.at(piece)))).size, other.board.isHome(0)],
    [4, true],
  );
  assert.equal((await tryEnter(site.visitor(from(1)), room)).refused, 'removed');
});

test("each round's result is kept, is shown to one who was away, and comes as CSV", async () => {
  const { host, room, act, guest } = await privateRoom();
  await guest.ask('name', { name: '=1+1' });
  await guest.play(...range(3).map(guest.home));
  const away = { round: guest.round, count: 3 };
  await host.send(
    range(12)
      .slice(3)
      .map((piece) => host.sent(host.home(piece), 3)),
  );
  for (const step of [() => host.ask('next', { round: away.round }), () => act({ action: 'restart' })]) {
    const { round } = host;
    await step();
    await eventually(() => assert.notEqual(host.round, round));
    await host.play(host.home(0), host.home(1));
  }
  const { missed, entries } = await site.visitor({ token: guest.token }).ask('enter', { room, name: '', have: away });
  assert.deepEqual([missed.credits.map(({ count }) => count), entries.length], [[9, 2], 2]);
  const lines = (await host.ask('results', {})).csv.trim().split('\r\n').slice(1);
  assert.deepEqual(
    lines.map((line) =>
      line
        .split(',')
        .filter((_, index) => index !== 1 && index !== 3)
        .join(),
    ),
    ['1,"yes","Host",9', `1,"yes","'=1+1",2`, '2,"no","Host",1'],
  );
});

test("a round's CSV has those who moved pieces and joined none, and the players' result doesn't", async () => {
  const { host, room, act, guest } = await privateRoom();
  const spoiler = await site.enter(room, { name: 'Spoiler' });
  await guest.play({ piece: 7, x: 1234, y: 987 });
  await spoiler.play({ piece: 10, x: 1234, y: 987 });
  await act({ action: 'remove', member: spoiler.welcome.member });
  await eventually(() => assert.equal(host.entries.length, 2));
  await host.play(...range(12).map(host.home));
  const { result } = await site.visitor().ask('enter', { room, name: '' });
  const lines = (await host.ask('results', {})).csv.trim().split('\r\n').slice(1);
  assert.deepEqual(
    [result.credits.map(({ name }) => name), lines.map((line) => line.split(',').slice(-2).join())],
    [['Host'], ['"Host",11', '"Guest",0']],
  );
});

test('an editor is the host of a named room, where a flagged name is a guest until it is allowed', async () => {
  const room = newRoom(OPTIONS);
  const [ana] = [await site.enter(room, { name: 'Ana' }), await site.enter(room, { name: 'Dick' })];
  await eventually(() => assert.deepEqual(namesIn(ana), ['Ana', '']));
  assert.equal((await ana.ask('host', { action: 'tidy' })).refused, 'not-host');
  const { id } = (await call('GET', `rooms?site=${SITE}`)).find(({ name }) => name === room.name);
  assert.equal((await call('GET', `rooms/${id}`)).players[1].typed, 'Dick');
  await call('PUT', 'names', { site: SITE, name: 'dick', verdict: 'allowed' });
  await call('POST', `rooms/${id}`, { action: 'rename', member: 0, name: 'Anna' });
  await eventually(() => assert.deepEqual(namesIn(ana), ['Anna', 'Dick']), 20_000);
});

test('a time that no hand could make, and one record under many tokens, wait for an editor', async () => {
  const board = newBoard();
  const { own } = await enterWin(site, board, raceWin(), { name: 'Robot', ago: 0, waited: 1e6 });
  for (const number of range(6)) await enterWin(site, board, raceWin({ elapsed: 5000 }), { name: `Copy ${number}` });
  assert.equal(own.waiting, 'time');
  await rowsOn(board, ['Copy 0', 'Copy 1', 'Copy 2']);
  const robot = (await call('GET', 'review')).scores.find(({ name }) => name === 'Robot');
  await call('POST', `scores/${robot.id}`, { action: 'allow' });
  await rowsOn(board, ['Robot', 'Copy 0', 'Copy 1', 'Copy 2']);
});

test('the wait of a win is not added to its time, and a day that has not come has no ranking', async () => {
  const { own } = await enterWin(site, newBoard(), raceWin({ elapsed: 1800 }), { ago: 3_602_000, waited: 3_600_000 });
  assert.ok(own.elapsed >= 1800 && own.elapsed < 60_000, `${own.elapsed}`);
  assert.equal(
    (await enterWin(site, newBoard(undefined, undefined, { seed: day(2) }), raceWin({ seed: day(2) }))).refused,
    'closed',
  );
});

test('a flagged name is seen only by its player, a removed one never comes back, and a hidden player stays hidden', async () => {
  const boards = range(3).map(() => newBoard());
  const flagged = await enterWin(site, boards[0], raceWin({ elapsed: 9e6 }), { name: 'Sh1t' });
  assert.deepEqual([flagged.own.player, flagged.own.waiting], ['Sh1t', 'name']);
  const { token } = await enterWin(site, boards[0], raceWin(), { name: 'Mr Smith smells' });
  await rowsOn(boards[0], ['Mr Smith smells', '']);
  const id = await scoreNamed('Mr Smith smells');
  await call('POST', `scores/${id}`, { action: 'remove-name' });
  await enterWin(site, boards[1], raceWin(), { token, name: 'MR  SMITH smells' });
  await rowsOn(boards[1], ['']);
  await site.post('names', { token, board: boards[0], name: 'Mrs Smith too' });
  await call('POST', `scores/${id}`, { action: 'remove-name' });
  for (const name of ['Mr Smith smells', 'Mrs Smith too'])
    assert.equal((await site.post('names', { token, board: boards[1], name })).refused, 'removed');
  await call('POST', `scores/${id}`, { action: 'hide' });
  await enterWin(site, boards[2], raceWin(), { token, name: 'New' });
  for (const board of boards.slice(1)) await rowsOn(board, []);
});

test("removing one score leaves the player's name on their others", async () => {
  const boards = range(2).map(() => newBoard());
  const { token } = await enterWin(site, boards[0], raceWin(), { name: 'Annabel' });
  const id = await scoreNamed('Annabel');
  await enterWin(site, boards[1], raceWin(), { token, name: 'Annabel' });
  await call('POST', `scores/${id}`, { action: 'remove-score' });
  await rowsOn(boards[0], []);
  await rowsOn(boards[1], ['Annabel']);
});

test('an editor lays out a room, starts it again and gets its results', async () => {
  const room = newRoom(OPTIONS);
  const ana = await site.enter(room, { name: 'Ana' });
  await ana.play(ana.home(0), ana.home(1), ...[7, 10].map((piece) => ({ piece, x: 1234, y: 987 })));
  const { id } = (await call('GET', `rooms?site=${SITE}`)).find(({ name }) => name === room.name);
  await call('POST', `rooms/${id}`, { action: 'tidy' });
  const spots = () => new Set([7, 10].map((piece) => `${ana.board.at(piece).x} ${ana.board.at(piece).y}`));
  await eventually(() => assert.deepEqual([ana.entries.length, spots().size], [5, 2]));
  await call('POST', `rooms/${id}`, { action: 'restart' });
  assert.match(await (await (await known).request('GET', `rooms/${id}/results.csv`)).text(), /"no",.*"Ana",1/);
});

test("one step undoes an address's scores and empty boards, and leaves the others'", async () => {
  const [board, empty] = [newBoard(), newBoard()];
  await enterWin(poster(7), board, raceWin({ elapsed: 7000 }), { name: 'Spam' });
  await enterWin(poster(7), board, raceWin({ elapsed: 7001 }), { name: 'More spam' });
  await poster(7).post('starts', { token: newToken(), board: empty, seed: '', ago: 0 });
  await enterWin(poster(8), board, raceWin({ elapsed: 9000 }), { name: 'Honest' });
  await call('POST', `scores/${await scoreNamed('Spam')}`, { action: 'remove-address' });
  await rowsOn(board, ['Honest']);
  assert.deepEqual(await site.sql(`select id from boards where about like '%${empty.place}%'`), []);
});

test("an address's score is removed also where its start is too old to name the address", async () => {
  const board = newBoard();
  await enterWin(poster(9), board, raceWin({ elapsed: 7100 }), { name: 'Slow spam' });
  await site.sql(
    "update starts set source = null where player in (select player from scores where name = 'Slow spam')",
  );
  await call('POST', `scores/${await scoreNamed('Slow spam')}`, { action: 'remove-address' });
  await rowsOn(board, []);
});

test("a ranking's version changes with its rows", async () => {
  const board = newBoard();
  await enterWin(site, board, raceWin());
  const { id, version } = await site.post('rankings', { board });
  const now = async () => (await (await fetch(`${site.servers[0].address}/v1/changes/${id}`)).json()).version;
  assert.equal(await now(), version);
  await enterWin(site, board, raceWin({ elapsed: 9000 }));
  await eventually(async () => assert.notEqual(await now(), version));
});

test('open rankings are asked to wait longer only while there are many', async (context) => {
  const quiet = await startSite(context);
  const poll = async () => (await fetch(`${quiet.servers[0].address}/v1/changes/${'0'.repeat(32)}`)).json();
  assert.deepEqual(await poll(), { version: 0 });
  await eventually(async () => assert.ok((await Promise.all(range(100).map(poll))).at(-1).slowdown > 1), 30_000);
  await eventually(async () => assert.deepEqual((await sleep(300), await poll()), { version: 0 }), 30_000);
});

test("one address's new rankings are spread out, and another's don't wait for them", async () => {
  const start = (number) => poster(number).post('starts', { token: newToken(), board: newBoard(), seed: 's', ago: 0 });
  let done = 0;
  const burst = range(30).map(() => start(77).then(() => done++));
  await eventually(() => assert.ok(done > 1));
  await start(78);
  assert.ok(done < 30);
  await Promise.all(burst);
});

test("an address that has taken every seat doesn't keep another out", async () => {
  const room = newRoom(OPTIONS);
  const crowd = await Promise.all(range(100).map(() => site.enter(room, from(9))));
  assert.deepEqual(
    [(await tryEnter(site.visitor(from(9)), room)).refused, (await tryEnter(site.visitor(from(10)), room)).refused],
    ['full', undefined],
  );
  for (const visitor of crowd) visitor.close();
});

test('one address has only a share of memory, boards, copied moves and selections', async (context) => {
  const limits = { 'address-open-size': 500, 'address-boards': 2, 'address-copied-moves': 1, 'player-pieces': 20 };
  const small = await startSite(context, { limits, args: PROXY });
  const [server] = small.servers;
  const visitor = (number) => small.visitor({ address: server.address, ...from(number) });
  const [ana, bo, cy] = range(3).map(() => visitor(1));
  for (const one of [ana, bo]) await one.join(newRoom(OPTIONS));
  assert.match((await tryEnter(cy, newRoom(OPTIONS))).message, /address-open-size/);
  assert.ok((await tryEnter(visitor(2), newRoom(OPTIONS))).round);

  const all = { pieces: range(12), dx: 0, dy: 0 };
  assert.deepEqual(await ana.play(all, all, all, ana.home(0)), ['too-many']);

  const game = { record: recordOf('jigsaw-board', OPTIONS, [ana.home(0)]), about: {} };
  assert.ok((await cy.ask('open', game)).secret);
  assert.match((await cy.ask('open', game)).message, /address-copied-moves/);

  const start = (number) =>
    poster(number, small).post('starts', { token: newToken(), board: newBoard(), seed: '', ago: 0 });
  assert.deepEqual(
    [await start(1), await start(1), await start(1), await start(2)].map(({ status }) => status === 200),
    [true, true, false, true],
  );
});

test('a race shows who waits, then the standings, and an editor renames, removes, locks and races again', async () => {
  const attributes = { position: '1 2 3/4 0 6/7 5 8', seed: 's' };
  const race = await (
    await (known ??= editorOf(site))
  ).publish({ tag: 'slide-puzzle', attributes, opens: '2999-01-01T00:00:00Z' });
  const path = `puzzles/${race.slug}`;
  const pupils = ['Ana', 'Bo', 'Cy'].map((name) => ({ name, token: newToken(), progress: 0 }));
  const shows = (state, rows) =>
    eventually(async () => {
      const live = await (await race.get('/live.json')).json();
      assert.deepEqual(
        [live.state, live.rows.map(({ name, rank, progress }) => `${name} ${rank ?? progress}`)],
        [state, rows],
      );
    });
  for (const pupil of pupils) await race.post('racers', { ...pupil, progress: 0.9 });
  await shows('waiting', ['Ana 0', 'Bo 0', 'Cy 0']);
  for (const action of ['lock', 'start']) await call('POST', `${path}/race`, { action });
  assert.equal((await race.post('racers', { name: 'Late', token: newToken(), progress: 0 })).refused, 'locked');
  await race.post('racers', { ...pupils[1], progress: 0.5 });
  await enterWin(race, newBoard(undefined, undefined, { seed: 's' }), raceWin({ elapsed: 4000 }), pupils[2]);
  await shows('open', ['Cy 1', 'Bo 0.5', 'Ana 0']);

  const [, bo, ana] = await call('GET', `${path}/racers`);
  await call('POST', `${path}/racers/${bo.id}`, { action: 'rename', name: 'Boris' });
  await call('POST', `${path}/racers/${ana.id}`, { action: 'remove' });
  assert.deepEqual(
    [(await race.post('racers', { ...pupils[1], progress: 0.6 })).name, (await race.post('racers', pupils[0])).refused],
    ['Boris', 'removed'],
  );
  assert.match(
    await (await (await known).request('GET', `${path}/racers.csv`)).text(),
    /\r\n1,"Cy",4,,100\r\n,"Boris",,,60\r\n$/,
  );
  const board = newBoard(undefined, undefined, { seed: 's' });
  const late = await enterWin(race, board, raceWin({ elapsed: 4500 }));
  assert.match(late.message, /takes no new players/);
  await enterWin(race, board, raceWin({ elapsed: 5000 }), pupils[1]);
  assert.equal((await race.post('names', { ...pupils[1], board })).own.player, 'Boris');
  assert.equal((await call('GET', `boards?site=${race.site}`))[0].leader, 'Cy');
  await call('POST', `scores/${await scoreNamed('Cy')}`, { action: 'remove-name' });
  await shows('open', [' 1', 'Boris 2']);
  await call('POST', `${path}/race`, { action: 'again' });
  await shows('waiting', []);
  assert.equal((await call('GET', `boards?site=${race.site}`))[0].scores, 2);
});

test('a race for points is ranked by them when it ends, and every race can be downloaded', async () => {
  const editor = await (known ??= editorOf(site));
  const race = await editor.publish({ tag: 'game-2048', attributes: { seed: 's' }, opens: new Date().toISOString() });
  const path = `puzzles/${race.slug}`;
  await race.post('racers', { name: 'Amy', token: newToken(), progress: 0.5, score: 164 });
  await race.post('racers', { name: 'Ben', token: newToken(), progress: 0.4, score: 480 });
  const csv = async (name) =>
    (await (await editor.request('GET', `${path}/${name}.csv`)).text()).split('\r\n').slice(1, -1);
  assert.deepEqual(await csv('racers'), [',"Ben",,480,40', ',"Amy",,164,50']);
  await call('POST', `${path}/race`, { action: 'end' });
  await race.post('racers', { name: 'Too late', token: newToken(), progress: 0, score: 0 });
  assert.equal((await editor.request('POST', `${path}/racers/nobody`, { action: 'remove' })).status, 404);
  assert.deepEqual(await csv('racers'), ['1,"Ben",,480,40', '2,"Amy",,164,50']);
  await call('PUT', path, { ...(await call('POST', `${path}/race`, { action: 'again' })), tag: 'magic-cube' });
  assert.deepEqual([await csv('racers'), await csv('races')], [[], ['1,1,"Ben",,480,40', '1,2,"Amy",,164,50']]);
});

test('a lock ends when its puzzle is no race any more', async () => {
  const attributes = { position: '1 2 3/4 0 6/7 5 8', seed: 's' };
  const puzzle = await (await (known ??= editorOf(site))).publish({ tag: 'slide-puzzle', attributes, locked: true });
  const { own } = await enterWin(puzzle, newBoard(undefined, undefined, { seed: 's' }), raceWin({ elapsed: 4000 }));
  assert.equal(own.rank, 1);
});

test('a time waits below a tenth of a second a move, and not at it', async () => {
  const waiting = async (elapsed) =>
    (await enterWin(site, newBoard(), raceWin({ elapsed }), { ago: 0, waited: 1e6 })).own.waiting;
  assert.deepEqual([await waiting(199), await waiting(200)], ['time', undefined]);
});

test('a flagged name shows in a ranking once an editor allows it', async () => {
  const board = newBoard();
  await enterWin(site, board, raceWin({ elapsed: 8123 }), { name: 'Big Dick' });
  await rowsOn(board, ['']);
  await call('PUT', 'names', { site: SITE, name: 'Big Dick', verdict: 'allowed' });
  await rowsOn(board, ['Big Dick']);
});

test('a latecomer who began while a race was locked is ranked once they have been let in', async () => {
  const attributes = { position: '1 2 3/4 0 6/7 5 8', seed: 's' };
  const document = {
    tag: 'slide-puzzle',
    attributes,
    opens: new Date(Date.now() - 60_000).toISOString(),
    locked: true,
  };
  const race = await (await (known ??= editorOf(site))).publish(document);
  const [token, board, record] = [
    newToken(),
    newBoard(undefined, undefined, { seed: 's' }),
    raceWin({ elapsed: 4000 }),
  ];
  await race.post('starts', { token, board, seed: 's', ago: 5000 });
  await call('POST', `puzzles/${race.slug}/race`, { action: 'unlock' });
  assert.equal((await race.post('wins', { token, board, record: { ...record, seed: 's' }, name: '' })).own.rank, 1);
});
