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
/** No faster than a hand, or the time would wait for an editor. */
const win = async (page) => (await start(page), await page.waitForTimeout(300), finish(page));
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

test('a win that could not be sent goes after a reload, and its wait is no part of its time', async () => {
  const { visit, network } = await site(race('player="Ana"'));
  const page = await visit();
  const told = page.waitForResponse(
    (response) => response.url().endsWith('/starts') && response.request().method() === 'POST',
  );
  const began = Date.now();
  await start(page);
  await told;
  await page.waitForTimeout(300);
  await reload(page);
  network.down();
  await finish(page);
  await sees(page, 'will be sent when there is a connection');
  assert.equal(await get(page, 'error'), null);
  const mostThatItTook = Date.now() - began;
  await page.waitForTimeout(3000);
  await page.goto('about:blank');
  network.up();
  await page.goBack();
  await sees(page, 'Your rank among everyone: 1');
  const [{ player, elapsed }] = await everyone(page);
  assert.ok(player === 'Ana' && elapsed > 300 && elapsed < mostThatItTook + 1500, `${player} took ${elapsed} ms`);
});

test('a game that was begun and won offline is ranked, although the page leaves at once', async () => {
  const { visit, network } = await site(race('player="Ana"', 'everyone'));
  const page = await visit();
  await sees(page, 'No wins yet');
  network.down();
  await start(page);
  await page.waitForTimeout(2500);
  await finish(page);
  await sees(page, 'will be sent when there is a connection');
  await page.evaluate(() => (window.tag.restart(), window.tag.ready));
  network.up();
  await reload(page);
  await namesAre(page, ['Ana']);
  assert.ok((await everyone(page))[0].elapsed >= 2500);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('helped and loaded games are not sent, and a helped win says so', async () => {
  const page = await (await site(race('player="Ana" persist="off"'))).visit();
  const sent = requestsOf(page);
  await start(page);
  await page.evaluate(() => window.tag.load(window.tag.save()));
  await finish(page);
  await page.evaluate(() => (window.tag.newGame(), window.tag.ready));
  await start(page);
  await page.evaluate(() => window.tag.hint());
  await finish(page);
  await sees(page, "A game with help isn't ranked");
  assert.equal((await heard(page, 'complete')).length, 2);
  assert.deepEqual([await everyone(page), sent.includes('wins')], [[], false]);
});

test('an open ranking and a win follow the wins of others, and tell the same rank', async () => {
  const { visit } = await site(race('player="Ana"', 'everyone'));
  const [slow, quick] = [await visit(), await visit()];
  await start(slow);
  await slow.waitForTimeout(4000);
  await finish(slow);
  await sees(slow, 'Your rank among everyone: 1');
  await win(quick);
  await sees(slow, 'Your rank among everyone: 2');
  await soon(async () => assert.match(await slow.locator('body > puzzle-scores tr.latest').innerText(), /^2\s/));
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

for (const cors of [true, false]) {
  test(`a win that a proxy refuses as too large is given up with the cause, ${cors ? 'with' : 'without'} CORS`, async () => {
    const { visit } = await site(race());
    const page = await visit();
    let tries = 0;
    await page.route('**/wins', (route) => {
      tries++;
      return cors
        ? route.fulfill({ status: 413, headers: { 'access-control-allow-origin': '*' }, body: '<h1>Too large' })
        : route.abort();
    });
    await start(page);
    // A long game, by the player's own keys.
    await page.evaluate(() => {
      const board = window.tag.shadowRoot.querySelector('.board');
      for (let move = 0; move < 9000; move++)
        board.dispatchEvent(
          new KeyboardEvent('keydown', { key: move % 2 ? 'ArrowUp' : 'ArrowDown', bubbles: true, composed: true }),
        );
    });
    await finish(page);
    await sees(page, "isn't in the ranking");
    assert.match((await heard(page, 'error')).at(-1).message, /client_max_body_size/);
    assert.equal(tries, cors ? 1 : 4);
  });
}

test('a published name can be changed', async () => {
  const page = await (await site(race())).visit();
  await win(page);
  for (const name of ['Ana', 'Bo']) {
    await page.locator('#game .reward:not([inert])').getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
    await namesAre(page, [name]);
    await page.locator('#game').getByRole('button', { name: 'Change name' }).click();
  }
});

test('forget({all}) takes the published name, so the next win on this browser has none', async () => {
  const { visit } = await site(race());
  const page = await visit();
  await win(page);
  await page.locator('#game .reward:not([inert]) input').fill('Ana');
  await page.keyboard.press('Enter');
  await namesAre(page, ['Ana']);
  await page.evaluate(() => window.tag.forget({ all: true }));
  await reload(page);
  await page.evaluate(() => ((window.tag.position = '1 2 3 4/5 6 0 8/9 10 7 11'), window.tag.ready));
  await win(page);
  await namesAre(page, ['']);
});

test("the player's token is in no file of games", async () => {
  const page = await (await site(race())).visit();
  const started = page.waitForRequest((one) => one.method() === 'POST' && one.url().endsWith('/starts'));
  await win(page);
  const { token } = JSON.parse((await started).postData());
  await sees(page, 'Your rank among everyone');
  assert.ok(!(await page.evaluate(async () => (await window.tag.exportGames()).text())).includes(token));
});
