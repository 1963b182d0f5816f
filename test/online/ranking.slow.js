import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useLab } from '../support/play.js';
import { get, heard, reload, sees, soon, useSites } from './visitors.js';

const lab = useLab();
const site = useSites(lab);
const race = (more = '', table = '') =>
  `<slide-puzzle id="game" server="SERVER" position="1 2 3/4 0 6/7 5 8" ${more}></slide-puzzle><puzzle-scores for="game" ${table}></puzzle-scores>`;

const press = async (page, key) => (await page.evaluate(() => window.tag.focus()), page.keyboard.press(key));
const start = (page) => press(page, 'ArrowUp');
const finish = (page) => press(page, 'ArrowLeft');
const win = async (page) => (await start(page), finish(page));
const everyone = (page) => page.$eval('body > puzzle-scores', (table) => table.entries({ everyone: true }));
const namesAre = (page, names) =>
  soon(async () =>
    assert.deepEqual(
      (await everyone(page)).map(({ player }) => player),
      names,
    ),
  );
const requestsOf = (page) => {
  const paths = [];
  page.on('request', (request) => request.method() === 'POST' && paths.push(request.url().replace(/.*\//, '')));
  return paths;
};

test('nothing is fetched, sent or stored before a game starts', async () => {
  const { visit } = await site(race());
  const page = await visit();
  const sent = requestsOf(page);
  await reload(page);
  await page.waitForTimeout(500);
  assert.deepEqual([sent, lab.requests.includes('/dist/online.js')], [[], false]);
  assert.deepEqual(await everyone(page), []);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('a name is published only when confirmed, and a player can leave the ranking', async () => {
  const { visit } = await site(race('', 'everyone limit="1"'));
  const [quick, slow] = [await visit(), await visit()];
  await start(slow);
  await win(quick);
  await sees(quick, 'Your rank among everyone: 1');
  await slow.waitForTimeout(1500);
  await finish(slow);
  await namesAre(quick, ['', '']);

  const field = slow.locator('#game').getByLabel('Your name');
  await slow.locator('#game .reward:not([inert]) input').waitFor();
  await field.fill('<i>Slow</i>');
  await field.press('Enter');
  await namesAre(quick, ['', '<i>Slow</i>']);
  await reload(slow);
  await sees(slow, 'Your rank among everyone: 2');
  const table = slow.locator('body > puzzle-scores');
  await soon(async () => assert.match(await table.locator('tr.latest').innerText(), /^2\s+<i>Slow<\/i>\s+You/));

  await table.getByText('Leave the ranking').click();
  await table.getByText('Remove my results').click();
  await namesAre(quick, ['']);
});

test('a name that only this browser knows stays here', async () => {
  const { visit } = await site(race().replace('server="SERVER"', 'data-server="SERVER"'));
  const page = await visit();
  await win(page);
  await page.locator('#game .reward:not([inert]) input').fill('Private');
  await page.keyboard.press('Enter');
  await page.evaluate(() => ((window.tag.server = window.tag.dataset.server), window.tag.restart(), window.tag.ready));
  await win(page);
  await sees(page, 'Everyone will see this name');
  await namesAre(page, ['']);
  assert.equal(await page.locator('#game').getByLabel('Your name').inputValue(), 'Private');
});

test('a win that could not be sent goes after a reload, timed from its start', async () => {
  const { visit, network } = await site(race('player="Ana"'));
  const page = await visit();
  const told = page.waitForResponse(
    (response) => response.url().endsWith('/starts') && response.request().method() === 'POST',
  );
  await start(page);
  await told;
  await page.waitForTimeout(300);
  await reload(page);
  network.down();
  await finish(page);
  await sees(page, 'will be sent when there is a connection');
  assert.equal(await get(page, 'error'), null);
  await page.waitForTimeout(1000);
  await page.goto('about:blank');
  network.up();
  await page.goBack();
  await sees(page, 'Your rank among everyone: 1');
  const [{ player, elapsed }] = await everyone(page);
  assert.ok(player === 'Ana' && elapsed > 1300, `${player} took ${elapsed} ms`);
});

test('helped, loaded and unheard-of games are not sent', async () => {
  const { visit, network } = await site(race('player="Ana" persist="off"'));
  const page = await visit();
  const sent = requestsOf(page);
  network.down();
  await start(page);
  const record = await page.evaluate(() => window.tag.save());
  await soon(async () => assert.equal((await heard(page, 'error'))[0].code, 'server'));
  network.up();
  await finish(page);
  await sees(page, "isn't in the ranking");

  await page.evaluate((saved) => window.tag.load(saved), record);
  await finish(page);
  await page.evaluate(() => (window.tag.newGame(), window.tag.ready));
  await start(page);
  await page.evaluate(() => window.tag.hint());
  await finish(page);
  assert.equal((await heard(page, 'complete')).length, 3);
  assert.deepEqual([await everyone(page), sent.includes('wins')], [[], false]);
});

for (const [what, attribute, next] of [
  [
    'a kiosk has a new player after each reset',
    'idle-reset="3"',
    (page) => soon(async () => assert.equal(await get(page, 'moves'), 0)),
  ],
  [
    'without saving, each game has a new player',
    'persist="off"',
    (page) => page.evaluate(() => (window.tag.newGame(), window.tag.ready)),
  ],
]) {
  test(what, async () => {
    const { visit } = await site(race(`player="Ana" ${attribute}`));
    const page = await visit();
    await win(page);
    await namesAre(page, ['Ana']);
    await next(page);
    await win(page);
    await namesAre(page, ['Ana', 'Ana']);
  });
}

test('a table that the server fails says so, and can try again', async () => {
  const { visit, network } = await site(race('', 'everyone'));
  network.down();
  const page = await visit();
  await sees(page, "The server can't be reached");
  await assert.rejects(everyone(page), /can't be reached/);
  network.up();
  await page.getByText('Try again').click();
  await sees(page, 'No wins yet');
});

test("a link to another deal is not ranked, and the page's own deal is", async () => {
  const { visit } = await site('<slide-puzzle id="game" server="SERVER" controls="share" size="3"></slide-puzzle>');
  const moveOnce = async (page) => {
    const sent = requestsOf(page);
    for (const key of ['ArrowUp', 'ArrowDown']) await press(page, key);
    await page.waitForTimeout(1000);
    assert.ok(await get(page, 'moves'));
    return sent;
  };
  const page = await visit();
  const sent = await moveOnce(page);
  await soon(async () => assert.deepEqual(sent, ['starts']));
  await page.locator('[data-control=share]').click();
  const url = await page.locator('.panel input').inputValue();
  assert.deepEqual(await moveOnce(await visit({ url })), []);
});

test('a game that is won before the script for the ranking has come is still ranked', async () => {
  const { visit } = await site(race('player="Ana"'));
  const page = await visit();
  let delay = 1500;
  await page.route('**/online.js*', (route) => {
    setTimeout(() => route.continue(), delay);
    delay = 0;
  });
  await win(page);
  await sees(page, 'Your rank among everyone: 1');
});

test('a server that never answers holds up neither the deal, the win nor the next game', async () => {
  const { visit, network } = await site(race('player="Ana"', 'everyone'));
  network.delay = 600_000;
  const page = await visit();
  await win(page);
  assert.equal((await heard(page, 'complete')).length, 1);
  await page.evaluate(() => (window.tag.newGame(), window.tag.ready));
  await start(page);
  assert.deepEqual([await get(page, 'moves'), await heard(page, 'error')], [1, []]);
});
