import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { verify } from '../../dist/lib/engines.js';
import { connect, newToken } from '../server/support/visitor.js';
import { allReady, startServer } from '../support/lab.js';
import { eventually, read, useLab, whenReady } from '../support/play.js';
import { enter, secretOf } from './crowd.js';
import {
  PHONE,
  agree,
  atHome,
  dragHome,
  get,
  heard,
  putHome,
  reload,
  sees,
  soon,
  useSites,
  wayHome,
} from './visitors.js';

const lab = useLab();
const site = useSites(lab);
const board = (more = '') => `<jigsaw-board id="game" server="SERVER" size="3x2" ${more}></jigsaw-board>`;
const ROOM = board('room="family"');
const ALL = [0, 1, 2, 3, 4, 5];
const control = (page, name) => page.locator(`[data-control=${name}]`);
const connectionIs = (page, state) => soon(async () => assert.equal(await get(page, 'connection'), state));
const announced = (page) => page.locator('.unseen[role=status]').textContent();

test('a desktop and a phone finish a jigsaw over a slow network, each with a tray of its own', async () => {
  const { visit, network } = await site(ROOM, { head: '<script src="/dist/loader.js"></script>' });
  network.delay = 100;
  const desk = await visit();
  const phone = await visit(PHONE);
  await soon(async () => assert.match(await announced(desk), /Guest 2 has joined/));
  const [own, other] = await get(desk, 'players');
  assert.deepEqual([own.self, other.self, own.color === other.color], [true, false, false]);

  for (const piece of ALL) {
    const page = piece % 2 ? phone : desk;
    await soon(async () => assert.ok((await wayHome(page, piece))[0]));
    await page.waitForTimeout(400);
    await dragHome(page, piece, { touch: page === phone });
    assert.ok((await atHome(page)).includes(piece), 'the move shows at once');
    await agree(desk, phone);
    if (piece === 0) assert.doesNotMatch(await announced(phone), /Piece/);
  }
  for (const page of [desk, phone]) {
    await soon(async () => assert.equal((await heard(page, 'complete')).length, 1));
    const [{ record, assisted }] = await heard(page, 'complete');
    assert.deepEqual([verify(record).won, assisted, record.log.length], [true, false, 6]);
    await sees(page, 'Pieces joined');
  }
  assert.equal(await get(desk, 'elapsed'), await get(phone, 'elapsed'));
  assert.deepEqual(
    (await heard(desk, 'move')).map(({ by }) => by),
    ['player', 'peer', 'player', 'peer', 'player', 'peer'],
  );

  await desk.evaluate(() => window.tag.newGame());
  await soon(async () => assert.equal(await get(desk, 'moves'), 0));
  await putHome(desk, 0);
  await phone.waitForTimeout(1000);
  await reload(phone);
  await connectionIs(phone, 'online');
  assert.equal(await get(phone, 'status'), 'won', 'each stays with the result until they go on');
  await phone.evaluate(() => window.tag.newGame());
  await agree(desk, phone);
  assert.deepEqual(await get(desk, 'state'), await get(phone, 'state'));
});

test('the page hears who is there and how the line stands, and is ready only with the table', async () => {
  const { visit, network } = await site(ROOM);
  const first = await visit();
  await putHome(first, 0);
  await soon(async () => assert.deepEqual(await atHome(await visit()), [0]));
  network.delay = 300;
  const page = await visit();
  assert.deepEqual(await atHome(page), [0]);
  const { players } = (await heard(page, 'players')).at(-1);
  assert.deepEqual(players, await get(page, 'players'));
  assert.deepEqual(Object.keys(players[0]), ['name', 'color', 'self', 'host']);
  network.down();
  await connectionIs(page, 'offline');
  const told = (await heard(page, 'players')).map(({ connection }) => connection);
  assert.deepEqual([...new Set(told)], ['connecting', 'online', 'offline']);
});

test("a room's game is sent to no ranking", async () => {
  const { visit, server } = await site(board('room="family" player="Ana"'));
  const page = await visit();
  for (const piece of ALL) {
    await page.waitForTimeout(400);
    await dragHome(page, piece);
  }
  await sees(page, 'Pieces joined');
  assert.equal((await heard(page, 'complete'))[0].assisted, false);
  assert.match((await server.command('boards')).stderr, /There are none/);
});

test("a carried piece is seen and can't be taken, and a drag outlasts the others' moves", async () => {
  const { visit } = await site(board('room="family" player="<b>Ana</b>"'));
  const [ana, ben] = [await visit(), await visit()];
  const meanwhile = async () => {
    await ben.locator('.hands .load').waitFor();
    assert.equal(await ben.locator('.hands .pointer').textContent(), '<b>Ana</b>');
    assert.deepEqual(await putHome(ben, 0, 5), [false, true]);
    await soon(async () => assert.deepEqual(await atHome(ana), [5]));
  };
  await dragHome(ana, 0, { meanwhile });
  await agree(ana, ben);
  assert.deepEqual(await atHome(ben), [0, 5]);
  await ben.locator('.hands .load').waitFor({ state: 'detached' });
  await ana.close();
  await ben.locator('.hands .pointer').waitFor({ state: 'detached' });
  await soon(async () => assert.match(await announced(ben), /has left/));
});

test('nobody can wipe the table or move a placed piece', async () => {
  const { visit } = await site(board('room="family" controls="all" lock="off" idle-reset="1"'));
  const page = await visit();
  const fresh = await page.evaluate(() => window.tag.save());
  await putHome(page, 0);
  const results = await page.evaluate(async (record) => {
    const { tag } = window;
    const refused = [{ arrange: true }, { tray: 'fill' }, { stow: [1] }, { piece: 0, x: 900, y: 900 }].map((move) =>
      tag.move(move),
    );
    [tag.pause(), tag.restart(), tag.newGame()];
    await Promise.all([tag.load(record), tag.solve(), new Promise((done) => setTimeout(done, 1500))]);
    await tag.ready;
    return [...refused, tag.undo(), tag.status, tag.moves];
  }, fresh);
  assert.deepEqual(results, [false, false, false, false, false, 'playing', 1]);
  await control(page, 'menu').click();
  await control(page, 'help').waitFor();
  for (const name of ['new', 'restart', 'undo', 'pause', 'solve', 'arrange', 'difficulty', 'image'])
    assert.equal(await control(page, name).count(), 0, name);
});

test('moves made offline outlast a reload, and one that was overtaken is dropped with a notice', async () => {
  const { visit, network, server } = await site(ROOM);
  const away = await visit();
  await putHome(away, 0);
  const stays = await visit();
  await agree(away, stays);
  network.down();
  await connectionIs(away, 'offline');
  await away.evaluate(() => window.tag.move({ piece: 5, x: 900, y: 300 }));
  await putHome(away, 1);
  await sees(away, 'No connection');
  await reload(away);
  assert.deepEqual([await atHome(away), await get(away, 'moves')], [[0, 1], 3]);

  await away.goto('about:blank');
  await server.kill();
  await server.start();
  network.up();
  await putHome(stays, 5);
  await connectionIs(stays, 'online');
  const witness = await visit();
  await soon(async () => assert.deepEqual(await atHome(witness), [0, 5]));
  await away.goBack();
  await sees(away, 'your move was taken back');
  await agree(away, stays, witness);
  assert.deepEqual(await atHome(away), [0, 1, 5]);
});

test('the win waits for the server, and a move whose answer was lost counts once', async () => {
  const { visit, network } = await site(ROOM);
  const page = await visit();
  network.stall('down');
  await putHome(page, ...ALL);
  await page.waitForTimeout(500);
  assert.equal(await get(page, 'completed'), false);
  network.cut();
  await soon(async () => assert.equal((await heard(page, 'complete')).length, 1));
  assert.equal(await get(await visit(), 'moves'), 6);
});

test('a first visitor plays while the server is down, and brings those moves to the room', async () => {
  const { visit, network } = await site(ROOM);
  network.down();
  const page = await visit();
  assert.equal(await get(page, 'connection'), 'offline');
  await putHome(page, 2);
  network.up();
  await connectionIs(page, 'online');
  const other = await visit();
  await agree(page, other);
  assert.deepEqual(await atHome(other), [2]);
  assert.deepEqual(
    (await heard(page, 'error')).map(({ code }) => code),
    ['server'],
  );
});

test('an invitation takes the progress but not the tray, and leaving brings the own game back', async () => {
  const { visit } = await site(board());
  const host = await visit(PHONE);
  await putHome(host, 0, 1, 2);
  await host.evaluate(() => window.tag.undo());
  assert.equal(await get(host, 'connection'), 'off');
  await control(host, 'together').click();
  const link = await host.locator('.panel input[readonly]').inputValue();
  assert.match(new URL(link).hash, /^#together=\w+\.[\w-]{22,}$/);
  await host.locator('.panel').getByLabel('Your name').fill('Gran');
  await host.keyboard.press('Enter');

  const guest = await visit({ url: link });
  await soon(async () =>
    assert.deepEqual(
      (await get(guest, 'players')).map(({ name }) => name),
      ['Gran', 'Guest 2'],
    ),
  );
  assert.ok((await guest.evaluate(() => window.tag.save().log)).every((move) => 'piece' in move));
  await putHome(guest, 4);
  await reload(host);
  await soon(async () => assert.deepEqual(await atHome(host), [0, 1, 4]));

  await host.goto(link.replace(/#.*/, '?again'));
  await sees(host, 'Your jigsaw with others is unfinished');
  await control(host, 'continue').click();
  await soon(async () => assert.deepEqual(await atHome(host), [0, 1, 4]));

  await control(host, 'players').click();
  await control(host, 'leaveRoom').click();
  await connectionIs(host, 'off');
  assert.deepEqual([await atHome(host), await control(host, 'continue').count()], [[0, 1], 0]);
  await host.goBack();
  await soon(async () => assert.deepEqual(await atHome(host), [0, 1, 4]));
});

test("a link to a room that isn't there says so, and an own picture isn't shared", async () => {
  const { visit } = await site(board('controls="+image"'));
  const host = await visit();
  const link = await host.evaluate(() => window.tag.invite());
  const guest = await visit({ url: link.slice(0, -3) });
  await sees(guest, 'That room is no longer there');
  assert.deepEqual([await get(guest, 'connection'), await putHome(guest, 0)], ['off', [true]]);

  const owner = await visit();
  await owner.locator('input[type=file]').setInputFiles('test/fixtures/pictures/plain.jpg');
  await soon(async () => assert.match(await owner.evaluate(() => window.tag.save().picture), /^hash:/));
  await assert.rejects(
    owner.evaluate(() => window.tag.invite()),
    /own picture/,
  );
  await control(owner, 'together').click();
  await sees(owner, 'Your own picture stays on this device');
});

test('the 101st is told that the room is full, and gets in when there is a place', async (t) => {
  const { visit, server } = await site(board());
  const first = await visit();
  const url = await first.evaluate(() => window.tag.invite());
  const crowd = await Promise.all(Array.from({ length: 99 }, () => enter(server.address, lab.origin, secretOf(url))));
  t.after(() => crowd.forEach(({ socket }) => socket.close()));
  await sees(first, '100 playing');
  const late = await visit({ url });
  await sees(late, 'The room is full');
  await first.evaluate(() => window.tag.remove());
  await connectionIs(late, 'online');
});

test('a site that is not allowed is told why, and its visitor can still win', async () => {
  const { visit } = await site(ROOM, { allow: 'https://example.org' });
  const page = await visit();
  assert.match((await heard(page, 'error'))[0].message, /--allow/);
  await putHome(page, ...ALL);
  await soon(async () => assert.equal(await get(page, 'status'), 'won'));
});

test("a room needs a server and no limit, and goes by the author's options alone", async () => {
  const { visit } = await site('<jigsaw-board id="game" server="SERVER" choices="4 12"></jigsaw-board>');
  const [page, other] = [await visit(), await visit()];
  const set = (one, values) =>
    one.evaluate((all) => Object.assign(window.tag, all).ready.then(() => window.tag.error), values);
  await control(page, 'difficulty').or(control(page, 'menu')).first().click();
  if (!(await page.getByText('12 pieces').isVisible())) await control(page, 'difficulty').last().click();
  await page.getByText('12 pieces').click();
  await soon(async () => assert.equal((await get(page, 'state')).pieces.length, 12));
  assert.match((await set(page, { room: 'class', timeLimit: 60 })).message, /time-limit/);
  assert.equal(await set(page, { timeLimit: null }), null);
  await set(other, { room: 'class' });
  await putHome(other, 1);
  await soon(async () => assert.deepEqual(await atHome(page), [1]));
  await set(page, { room: null });
  assert.deepEqual([await get(page, 'connection'), (await get(page, 'state')).pieces.length], ['off', 12]);
  assert.match((await set(page, { room: 'class', server: null })).message, /room needs server/);
});

test('it works under a strict policy, in the language of the page', async () => {
  const policy =
    "default-src 'self'; connect-src http://127.0.0.1:* ws://127.0.0.1:*; require-trusted-types-for 'script'";
  const { visit } = await site(ROOM, { lang: 'de', headers: { 'content-security-policy': policy } });
  const page = await visit();
  await visit();
  await sees(page, '2 spielen mit');
  assert.notEqual(
    await page
      .locator('.dot')
      .first()
      .evaluate((dot) => getComputedStyle(dot).backgroundColor),
    'rgba(0, 0, 0, 0)',
  );
});

test('a piece that a phone puts back in its tray is cleared off the frame for everyone', async () => {
  for (const snap of ['free', 'grid']) {
    const { visit } = await site(board(`room="family" snap="${snap}"`));
    const [phone, desk] = [await visit(PHONE), await visit()];
    await phone.evaluate(() => window.tag.move({ piece: 0, ...window.tag.state.pieces[4].home }));
    await agree(phone, desk);
    const [[onTable], [inTray]] = [await wayHome(phone, 0), await wayHome(phone, 1)];
    await phone.mouse.move(...onTable);
    await phone.mouse.down();
    await phone.mouse.move(...inTray, { steps: 5 });
    await phone.mouse.up();
    await soon(async () => assert.equal(await get(desk, 'moves'), 2));
    const { width, height, pieces } = await get(desk, 'state');
    const [{ x, y }] = pieces;
    assert.ok(x < 0 || y < 0 || x > width || y > height, snap);
    assert.ok(pieces.every((piece) => !piece.inTray));
    const frame = await phone.evaluate(() => window.tag.locate('frame').bottom);
    assert.ok((await wayHome(phone, 0))[0][1] > frame, 'the phone shows it in its tray');
  }
});

test("an invitation leads to the host's picture of a gallery, under a hash route", async () => {
  const pictures = ['owl', 'balloons'].map((name) => `<img slot="gallery" alt="" src="/demo/pictures/${name}.svg">`);
  const { visit, path } = await site(board().replace('></', `>${pictures.join('')}</`));
  const host = await visit({ url: `${path}#/games` });
  await control(host, 'gallery').click();
  await host.locator('.picture').nth(1).click();
  await soon(async () => assert.match(await host.evaluate(() => window.tag.save().picture), /balloons/));
  const link = await host.evaluate(() => window.tag.invite());
  assert.match(link, /#\/games\?together=/);
  const guest = await visit({ url: link });
  assert.match(await guest.evaluate(() => window.tag.save().picture), /balloons/);
  assert.equal(await get(guest, 'connection'), 'online');
});

test('two tabs are one player, and a table whose server has lost its data starts again', async () => {
  const { visit, server, path } = await site(ROOM);
  const first = await visit();
  await putHome(first, 0);
  await soon(async () => assert.equal(await first.evaluate(async () => (await indexedDB.databases()).length), 1));
  await first.waitForTimeout(300);
  const second = await first.context().newPage();
  await second.goto(lab.origin + path);
  await allReady(second);
  await putHome(second, 1);
  await agree(first, second);
  assert.deepEqual([await atHome(first), (await get(second, 'players')).length], [[0, 1], 1]);

  await server.kill();
  rmSync(server.data, { recursive: true });
  await server.start();
  for (const page of [first, second]) await soon(async () => assert.equal(await get(page, 'moves'), 0));
  await putHome(first, 3);
  await soon(async () => assert.deepEqual(await atHome(second), [3]));
});

test('a long game becomes a room, and is entered, on a line that takes half a minute for it', async () => {
  const { visit, network } = await site(
    '<jigsaw-board id="game" server="SERVER" size="3x2" tray="off"></jigsaw-board>',
  );
  const page = await visit();
  const bytes = await page.evaluate(() => {
    for (let move = 0; move < 5000; move++) window.tag.move({ piece: 0, x: -500 - (move % 2) * 50, y: -500 });
    return JSON.stringify(window.tag.save()).length;
  });
  network.bytesPerSecond = Math.ceil(bytes / 25);
  await page.evaluate(() => window.tag.invite());
  await eventually(async () => assert.equal(await get(page, 'connection'), 'online'), 60_000);
  assert.equal(await get(page, 'moves'), 5000);
});

test('a room asks for a name once, and the host renames, downloads, starts again and removes', async () => {
  const { visit } = await site(board());
  const host = await visit();
  const url = await host.evaluate(() => window.tag.invite());
  const [guest, shy] = [await visit({ url, ...PHONE }), await visit({ url })];
  await guest.getByLabel('Your name').fill('Bo');
  await guest.keyboard.press('Enter');
  await shy.getByLabel('Your name').waitFor();
  await putHome(shy, 0, 1);
  await agree(host, shy);
  await reload(shy);
  await connectionIs(shy, 'online');
  assert.equal(await shy.getByLabel('Your name').count(), 0);

  const press = (name) => host.getByRole('button', { name, exact: true }).first().click();
  await control(host, 'players').click();
  await host.getByRole('img', { name: 'QR code of the link' }).waitFor();
  await press('Manage');
  await host.getByRole('group', { name: 'Bo' }).getByRole('textbox').fill('Boris');
  await press('Rename');
  await soon(async () => assert.equal((await get(shy, 'players'))[1].name, 'Boris'));
  await press('Manage');
  await press('Remove all on their network');
  await host.getByRole('button', { name: 'Yes, even if' }).waitFor();
  assert.equal((await get(host, 'players')).length, 3);
  await press('Remove');
  await sees(guest, 'The host has removed you');
  await press('Start again');
  await press('Yes, clear the table for everyone');
  await soon(async () => assert.deepEqual(await atHome(shy), []));
  await control(host, 'players').click();
  const [file] = await Promise.all([host.waitForEvent('download'), press('Download the results')]);
  assert.match(readFileSync(await file.path(), 'utf8'), /^\ufeff"round".*\r\n1,.*,"no",.*,"Guest 3",1\r\n$/);
});

test('a name that is typed in a room fits its row, and goes into no ranking', async () => {
  const slide = '<slide-puzzle server="SERVER" position="1 2 3/4 0 6/7 5 8"></slide-puzzle>';
  const { visit } = await site(board() + slide);
  const host = await visit();
  const guest = await visit({ url: await host.evaluate(() => window.tag.invite()), ...PHONE });
  const field = guest.locator('.room .name-field');
  assert.ok((await field.boundingBox()).height <= 36);
  await field.getByRole('textbox').fill('Mummy');
  await guest.keyboard.press('Enter');
  await soon(async () => assert.equal((await get(host, 'players'))[1].name, 'Mummy'));

  await guest.locator('slide-puzzle .board').focus();
  const sent = guest.waitForRequest(/\/wins$/);
  for (const key of ['ArrowUp', 'ArrowLeft']) await guest.keyboard.press(key);
  assert.equal((await sent).postDataJSON().name, '');
});

test("everyone has the room's clock, and one who was away is shown the win", async () => {
  const { visit, path } = await site(ROOM);
  const early = await visit();
  await putHome(early, 0);
  await early.waitForTimeout(4000);
  const late = await visit();
  const startOf = (page) => page.evaluate(() => Date.now() - window.tag.elapsed);
  assert.ok(Math.abs((await startOf(early)) - (await startOf(late))) < 2000);
  await early.goto('about:blank');
  await putHome(late, ...ALL.slice(1));
  await sees(late, 'Pieces joined');
  await late.evaluate(() => window.tag.newGame());
  await soon(async () => assert.equal(await get(late, 'moves'), 0));
  await early.goto(lab.origin + path);
  await sees(early, 'The others finished it while you were away');
});

test('no move is lost when a long log is shortened, also one that was made offline', async () => {
  const { visit, network, server } = await site(ROOM, { limits: { 'room-moves': 10 } });
  const page = await visit();
  const shuffle = (count) =>
    page.evaluate(
      (moves) => Array.from({ length: moves }, (_, move) => window.tag.move({ piece: 5, x: -300 - move, y: -300 })),
      count,
    );
  await putHome(page, 0);
  await soon(async () => assert.match((await server.command('rooms')).stdout, /family/));
  network.down();
  await shuffle(25);
  await putHome(page, 1, 2);
  network.up();
  const other = await visit();
  await soon(async () => assert.deepEqual(await atHome(other), [0, 1, 2]));
  await agree(page, other);
  assert.ok((await get(other, 'moves')) < 20);
});

for (const where of ['its own site', 'another site']) {
  test(`an invitation from an iframe leads to the page round it, and into the room, on ${where}`, async (context) => {
    const other = await startServer();
    context.after(other.stop);
    const host = where === 'another site' ? other.origin : lab.origin;
    const query = 'tag=jigsaw-board&size=3x2&controls=%2Bshare&server=SERVER';
    const { path } = await site(
      `<iframe src="${host}/dist/embed.html?${query}" width="800" height="600" referrerpolicy="no-referrer-when-downgrade"></iframe>`,
      { head: '', allow: host },
    );
    const boardAt = async (url) => {
      const board = (await lab.visit(url)).frameLocator('iframe').locator('jigsaw-board');
      await whenReady(board);
      return board;
    };
    const first = await boardAt(path);
    assert.equal(await read(first, 'shareUrl'), lab.origin + path);
    const link = await first.evaluate((tag) => tag.invite());
    assert.ok(link.startsWith(`${lab.origin}${path}${host === lab.origin ? '#' : '?'}together=`), link);
    const second = await boardAt(link);
    await soon(async () => assert.equal((await read(second, 'players')).length, 2));
    assert.equal(await second.evaluate((tag) => tag.invite()), link);
  });
}

test('on a crowded server a page sends its hand less often, and the others still follow it', async (context) => {
  const { visit, server } = await site(ROOM);
  const [ana, ben] = [await visit(), await visit()];
  const idle = Array.from({ length: 900 }, () => connect(server.address, { token: newToken(), origin: lab.origin }));
  context.after(() => idle.forEach((socket) => socket.close()));
  await soon(() => assert.ok(idle.every(({ connected }) => connected)));
  await ana.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.sentAt = [];
    WebSocket.prototype.send = function (text) {
      if (text.includes('"carried"')) window.sentAt.push(performance.now());
      send.call(this, text);
    };
  });
  const [[x, y]] = await wayHome(ana, 0);
  await ana.mouse.move(x, y);
  await ana.mouse.down();
  for (let step = 1; step <= 100; step++) await Promise.all([ana.mouse.move(x + step, y), ana.waitForTimeout(30)]);
  await ben.locator('.hands .load').waitFor();
  const [before, last] = await ana.evaluate(() => window.sentAt.slice(-2));
  assert.ok(last - before >= 290, `${last - before} ms apart`);
});

test('the host is marked in players, lays the loose pieces out and locks the room', async () => {
  const { visit } = await site(board());
  const host = await visit();
  const url = await host.evaluate(() => window.tag.invite());
  const guest = await visit({ url });
  await soon(async () =>
    assert.deepEqual(
      (await get(guest, 'players')).map((one) => one.host),
      [true, false],
    ),
  );
  await guest.evaluate(() => [0, 5].forEach((piece) => window.tag.move({ piece, x: 900, y: 300 })));
  await agree(guest, host);
  await control(host, 'players').click();
  await control(host, 'lockRoom').click();
  await host.locator('[data-control=lockRoom][aria-pressed=true]').waitFor();
  await control(host, 'tidyRoom').click();
  await soon(async () => {
    const { 0: one, 5: other } = (await get(guest, 'state')).pieces;
    assert.notDeepEqual([one.x, one.y], [other.x, other.y]);
  });
  await sees(await visit({ url }), 'The host has locked the room');
});
