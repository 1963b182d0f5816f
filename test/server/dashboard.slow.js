// The dashboard and what it publishes, in a browser, behind the manual's nginx under a path.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, before, test } from 'node:test';
import { PHONE, dragHome, get, sees, soon } from '../online/visitors.js';
import { startNginx } from '../support/nginx.js';
import { useLab } from '../support/play.js';
import { freePort } from '../support/processes.js';
import { day, editorOf, fixture, newPhoto } from './support/editor.js';
import { useSite } from './support/site.js';

const port = await freePort();
const BASE = `http://127.0.0.1:${port}/puzzle-server`;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8');
const lab = useLab();
const site = useSite({ args: ['--url', BASE, '--trust-proxy', 'loopback'] });
let [stopNginx, script] = [];

before(async () => {
  await soon(() => assert.ok(site.servers));
  [stopNginx, script] = [await startNginx(port, site.servers), await editorOf(site)];
});
after(() => stopNginx());

/** Runs in the page. */
function watch() {
  Object.defineProperty(window, 'tag', { get: () => document.querySelector('[status]') });
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    reportError(new Error(`${violatedDirective} ${blockedURI}`)),
  );
}

const photo = async (name) => ({ name, mimeType: 'image/jpeg', buffer: await newPhoto().toBuffer() });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).first().click();
const untilPlayable = (page) => page.locator('[status]:not([status=loading])').evaluate((tag) => tag.ready);

async function signedIn(name, options) {
  const page = await lab.visit((await site.command('invite', name)).stdout.trim(), { before: watch, ...options });
  await press(page, 'Sign in');
  await page.getByRole('link', { name: 'Editors' }).waitFor();
  return page;
}

async function make(page, kind) {
  await page.goto(`${BASE}/admin/#/new`);
  await follow(page, kind);
  await page.getByLabel('Title', { exact: true }).waitFor();
}

async function publish(page) {
  await page.getByText(/^Uploading/).waitFor({ state: 'detached' });
  await press(page, 'Publish');
  await page.getByRole('link', { name: 'Counts' }).waitFor();
  return `${BASE}/p/${/#\/p\/([\w-]+)/.exec(page.url())[1]}`;
}

async function reader(url, options) {
  const page = await lab.visit(url, { before: watch, ...options });
  await untilPlayable(page);
  return page;
}

async function winJigsaw(page, touch) {
  if (await page.locator('.covered').count()) await press(page, 'Start');
  for (const piece of [0, 1, 2, 3]) {
    await page.waitForTimeout(500);
    await dragHome(page, piece, { touch });
  }
  await sees(page, 'Solved!');
}

async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ exclude: ['#preview'] }, { runOnly: ['wcag2a', 'wcag2aa'] }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'it fits the screen');
}

test('on a phone, a photo becomes a branded link and an embed, which later edits reach', async () => {
  const editor = await signedIn('Ana', PHONE);
  await make(editor, /One puzzle/);
  await editor
    .locator('#file')
    .setInputFiles({ name: 'IMG.jpg', mimeType: 'image/jpeg', buffer: fixture('phone.heic') });
  await sees(editor, 'HEIC');
  await press(editor, 'Close');
  const large = Buffer.concat([await newPhoto().toBuffer(), Buffer.alloc(8_500_000)]);
  await editor.locator('#file').setInputFiles({ name: 'IMG.jpg', mimeType: 'image/jpeg', buffer: large });
  await editor.getByLabel('Title', { exact: true }).fill('Mill & weir');
  await editor.getByLabel('Number of pieces').fill('2 x 2');
  await editor.getByText('Your colours and logo').click();
  await editor.getByLabel('Main colour', { exact: true }).fill('C2185B');
  await editor.locator('#file-logo').setInputFiles(await photo('logo.jpg'));
  await sees(editor, 'logo.jpg');
  await assertAccessible(editor);
  const url = await publish(editor);
  await assertAccessible(editor);

  const blog = await lab.open(await editor.getByLabel('One line for your site').inputValue(), {
    head: '',
    before: watch,
  });
  await untilPlayable(blog);
  await soon(async () =>
    assert.equal(
      await blog.locator('.go button').evaluate((button) => getComputedStyle(button).backgroundColor),
      'rgb(194, 24, 91)',
    ),
  );
  await soon(async () => assert.ok(await blog.locator('.logo').evaluate((logo) => logo.naturalWidth)));
  await winJigsaw(blog);
  await blog.waitForTimeout(900);
  await press(blog, 'Share');
  assert.equal(await blog.getByLabel('Link to this puzzle').inputValue(), url);

  await follow(editor, /^Edit$/);
  await editor.getByLabel('Title', { exact: true }).fill('The mill');
  await press(editor, 'Save changes');
  await sees(editor, 'All saved');
  await blog.reload();
  await untilPlayable(blog);
  assert.equal(await get(blog, 'heading'), 'The mill');
  assert.equal(await blog.evaluate(async () => (await window.tag.stats()).won), 1);
  await follow(editor, 'Counts');
  await soon(async () =>
    assert.deepEqual((await editor.locator('.numbers td').allTextContents()).slice(1, 3), ['1', '1']),
  );
  await assertAccessible(editor);

  await follow(editor, 'Share');
  await press(editor, 'Unpublish');
  await soon(async () => assert.equal((await fetch(url)).status, 404));
  await press(editor, 'Delete');
  await press(editor, 'Cancel');
  await press(editor, 'Publish again');
  await soon(async () => assert.equal((await fetch(url)).status, 200));
});

test('two editors fill a calendar, and neither overwrites the other unawares', async () => {
  const [ana, bo] = [await signedIn('Ana', { timezoneId: 'UTC' }), await signedIn('Bo', { timezoneId: 'UTC' })];
  await make(ana, /Daily series/);
  await ana
    .getByLabel('Add pictures…')
    .setInputFiles([await photo('day 10.jpg'), await photo('day 9.jpg'), await photo(`${day(20)}.jpg`)]);
  await sees(ana, 'The pictures are running out');
  await ana.getByLabel('Credit', { exact: true }).fill('Photo: Ana');
  const url = await publish(ana);
  const stored = async () =>
    (await script.call('GET', `puzzles/${url.split('/').pop()}`)).pictures.map(({ date, caption = '' }) =>
      `${date} ${caption}`.trim(),
    );
  assert.deepEqual(await stored(), [`${day(0)} Photo: Ana`, day(1), day(20)]);

  await follow(ana, 'Calendar');
  await bo.goto(ana.url());
  await bo.getByLabel('Add pictures…').setInputFiles(await photo('more.jpg'));
  await ana.getByLabel('Credit', { exact: true }).fill('Photo: A. N.');
  await press(ana, 'Save changes');
  await sees(ana, 'All saved');
  await bo.getByText(/^Uploading/).waitFor({ state: 'detached' });
  await press(bo, 'Save changes');
  await sees(bo, 'Ana had made other changes');
  assert.deepEqual((await stored()).sort(), [`${day(0)} Photo: A. N.`, day(1), day(2), day(20)]);

  await bo.getByLabel('Credit', { exact: true }).fill('Photo: Bo');
  await press(bo, 'Save changes');
  await soon(async () => assert.equal((await stored())[0], `${day(0)} Photo: Bo`));
  await ana.getByLabel('Move to another day').fill(day(5));
  await press(ana, 'Move');
  await soon(async () => assert.equal(await ana.locator('#preview > *').evaluate((tag) => tag.save()?.seed), day(5)));
  await press(ana, 'Save changes');
  await sees(ana, 'Close the series until its first picture?');
  await press(ana, 'Save');
  await sees(ana, 'Bo has saved this puzzle meanwhile');
  await press(ana, 'Cancel');

  const ahead = await lab.visit('about:blank', { before: watch });
  await ahead.clock.setFixedTime(Date.now() + 86_400_000);
  await ahead.goto(url);
  await untilPlayable(ahead);
  await sees(ahead, 'Photo: Bo');
  assert.equal(await ahead.evaluate(() => window.tag.save().seed), day(0));
});

test('a campaign counts down, opens by itself, and shows a winner their code at every visit', async () => {
  const editor = await signedIn('Ana');
  await make(editor, /Campaign/);
  await editor.getByLabel('Number of pieces').fill('2x2');
  await editor.getByLabel('Codes', { exact: true }).fill('Code\r\nSPRING-1\r\n');
  await editor.getByLabel('Link for winners').fill('https://shop.example/');
  await editor.getByLabel('Opens').pressSequentially('0105');
  await press(editor, 'Publish');
  await sees(editor, '"Opens" is only half filled in');
  await editor.getByLabel('Opens').fill(`${day(3)}T09:00`);
  const url = await publish(editor);
  const path = `puzzles/${url.split('/').pop()}`;
  await sees(await lab.visit(url, { before: watch }), /2 days|3 days/);
  await script.call('PUT', path, {
    ...(await script.call('GET', path)),
    opens: new Date(Date.now() + 3000).toISOString(),
  });

  const winner = await reader(url, PHONE);
  await winJigsaw(winner, true);
  await sees(winner, 'SPRING-1');
  await winner.evaluate(() => (window.tag.newGame(), window.tag.ready));
  await winner.reload();
  await sees(winner, 'SPRING-1');
  await winner.locator('a[href="https://shop.example/"]').waitFor();
  const late = await reader(url);
  await winJigsaw(late);
  await sees(late, 'All the codes have been given out');
  await editor.reload();
  await sees(editor, '0 codes left');
});

test('a teacher starts a race from the projector, and deals with a name', async () => {
  const teacher = await signedIn('Ana');
  await make(teacher, /Race for a class/);
  await teacher.locator('#file').setInputFiles(await photo('class.jpg'));
  await teacher.getByLabel('Number of pieces').fill('2x2');
  const url = await publish(teacher);
  const projector = await teacher.context().newPage();
  await projector.goto(`${url}/live`);
  const pupils = [];
  for (const name of ['Priya', 'Fuck']) {
    pupils.push(await lab.visit(url, { before: watch, ...PHONE }));
    await pupils.at(-1).getByLabel('Your name').fill(name);
    await press(pupils.at(-1), 'Join');
  }
  await soon(async () =>
    assert.deepEqual((await projector.locator('.names li').allInnerTexts()).sort(), ['Anonymous', 'Priya']),
  );
  await sees(pupils[1], 'Others will see this name once an editor has checked it.');
  assert.equal(await pupils[0].getByText('Others will see this name').count(), 0);
  await press(teacher, 'Lock');
  await sees(projector, 'No new players');
  await press(teacher, 'Let new players in');
  await sees(projector, 'Scan to play');
  await assertAccessible(projector);
  await press(projector, 'Start');
  await untilPlayable(pupils[0]);
  // The clock runs from the start, and not from a pupil's first move.
  await soon(async () =>
    assert.deepEqual([await get(pupils[1], 'status'), await get(pupils[1], 'moves')], ['playing', 0]),
  );
  await winJigsaw(pupils[0], true);
  await soon(async () =>
    assert.match(await projector.locator('.standings .done').innerText(), /^1\s+Priya\s+0:\d\d\.\d$/),
  );

  await teacher.getByLabel('Actions for Fuck').click();
  await teacher.getByRole('button', { name: 'Rename' }).click();
  await teacher.getByLabel('New name').fill('Finn');
  await teacher.keyboard.press('Enter');
  await sees(projector, 'Finn');
  const [file] = await Promise.all([teacher.waitForEvent('download'), follow(teacher, 'Download the results')]);
  assert.match(readFileSync(await file.path(), 'utf8'), /\r\n1,"Priya",.*\r\n,"Finn"/);
  await press(teacher, 'End the race');
  await sees(pupils[1], 'This has ended.');
  await follow(teacher, /^Edit$/);
  await teacher.getByLabel('Number of pieces').fill('3x2');
  await press(teacher, 'Save changes');
  await press(teacher, 'Save');
  await projector.locator('.standings .done').waitFor({ state: 'detached' });
  await follow(teacher, /^Names/);
  await sees(teacher, 'Names that may be rude');
  await assertAccessible(teacher);
});

test('a published room is played through the proxy, shown on the projector, and hosted from the dashboard', async () => {
  const { url, slug } = await script.publish({
    tag: 'jigsaw-board',
    attributes: { size: '2x2', room: 'Ours' },
    pictures: [{ picture: await script.upload() }],
  });
  const [desk, phone, teacher] = [await reader(url), await reader(url, PHONE), await signedIn('Ana')];
  await soon(async () => assert.equal((await get(desk, 'players')).length, 2));
  await winJigsaw(phone, true);
  const projector = await lab.visit(`${url}/live`);
  await sees(projector, /Solved! · 0:/);
  await teacher.goto(`${BASE}/admin/#/p/${slug}/live`);
  await sees(teacher, /Finished after/);
  await press(teacher, 'Lock');
  await teacher.getByRole('button', { name: 'Unlock' }).waitFor();
  await sees(projector, 'Guest 2');
  await sees(projector, 'No new players');
  const late = await reader(url);
  await sees(late, 'The host has locked the room');
  await press(teacher, 'Unlock');
  await soon(async () => assert.equal(await get(late, 'connection'), 'online'));

  await press(phone, 'Play again');
  await soon(async () => assert.equal(await get(phone, 'completed'), false));
  await projector.waitForTimeout(2500);
  await sees(projector, /Solved! · 0:/);
  for (const piece of [0, 1]) await dragHome(phone, piece, { touch: true });
  await sees(projector, /Last round: 0:/);
});

test("a room keeps the lobby's removals and names, and with a new picture its players and its lock", async () => {
  const document = {
    tag: 'jigsaw-board',
    attributes: { size: '2x2', room: 'Ours' },
    pictures: [{ picture: await script.upload() }],
  };
  const { url, slug, site: name } = await script.publish({ ...document, opens: '2999-01-01T00:00:00Z' });
  const path = `puzzles/${slug}`;
  const [bad, tom] = [await lab.visit(url, { before: watch }), await lab.visit(url, { before: watch })];
  for (const [page, typed] of [
    [bad, 'Bad'],
    [tom, 'Mr Poo'],
  ]) {
    await page.getByLabel('Your name').fill(typed);
    await press(page, 'Join');
  }
  await soon(async () => assert.equal((await script.call('GET', `${path}/racers`)).length, 2));
  const [first, second] = await script.call('GET', `${path}/racers`);
  await script.call('POST', `${path}/racers/${first.id}`, { action: 'remove' });
  await script.call('POST', `${path}/racers/${second.id}`, { action: 'rename', name: 'Tom' });
  const { opens } = await script.call('POST', `${path}/race`, { action: 'start' });
  const atTable = () =>
    soon(async () =>
      assert.deepEqual(
        (await get(tom, 'players')).map((one) => one.name),
        ['Tom'],
      ),
    );
  await sees(bad, /removed/);
  await atTable();

  const [room] = await script.call('GET', `rooms?site=${name}`);
  await script.call('POST', `rooms/${room.id}`, { action: 'lock', locked: true });
  const picture = await script.upload();
  await script.publish({ ...document, opens, pictures: [{ picture }] }, slug);
  await tom.locator(`[image-id="${picture}"]`).waitFor();
  await atTable();
  await sees(await reader(url), 'The host has locked the room');

  const teacher = await signedIn('Ana');
  await teacher.goto(`${BASE}/admin/#/p/${slug}/live`);
  await teacher.getByRole('button', { name: 'Unlock' }).waitFor();
  await press(teacher, 'All rooms');
  await soon(async () => assert.equal(await teacher.getByText(/^An earlier table/).count(), 1));

  const present = (await script.call('GET', `rooms?site=${name}`)).find(({ id }) => id !== room.id);
  await script.call('POST', `rooms/${present.id}`, { action: 'lock', locked: false });
  await script.call('POST', `rooms/${present.id}`, { action: 'readmit' });
  await press(bad, 'Try again');
  await soon(async () => assert.equal(await get(bad, 'connection'), 'online'));
});

test('an editor is asked before an edit voids games, and a reader is told why theirs is void', async () => {
  const pictures = [{ picture: await script.upload() }];
  const { url, slug } = await script.publish({ tag: 'jigsaw-board', attributes: { size: '2x2' }, pictures });
  const [page, editor] = [await reader(url), await signedIn('Ana')];
  await page.evaluate(() => window.tag.begin());
  await soon(async () => assert.equal((await script.call('GET', `puzzles/${slug}/stats`)).length, 1));
  await editor.goto(`${BASE}/admin/#/p/${slug}/edit`);
  await editor.getByLabel('Number of pieces').fill('3x2');
  await press(editor, 'Save changes');
  await sees(editor, 'Change a puzzle that people have played?');
  await press(editor, 'Save');
  await sees(editor, 'All saved');
  await winJigsaw(page);
  await sees(page, 'This puzzle has changed since you began');
});

test("files that are named for their days get them, and the editor hears of those that can't", async () => {
  const editor = await signedIn('Ana', { timezoneId: 'UTC' });
  await make(editor, /Daily series/);
  await editor
    .getByLabel('Add pictures…')
    .setInputFiles(await Promise.all([-1, 0, 1].map((offset) => photo(`${day(offset)}.jpg`))));
  await sees(editor, new RegExp(`past or taken. "${day(-1)}.jpg" is on`));
  await press(editor, 'Close');
  const path = `puzzles/${(await publish(editor)).split('/').pop()}`;
  assert.deepEqual(
    (await script.call('GET', path)).pictures.map(({ date }) => date),
    [0, 1, 2].map(day),
  );
});

test('a race keeps its choice of buttons when it is given another puzzle', async () => {
  const teacher = await signedIn('Ana');
  await make(teacher, /Race for a class/);
  await teacher.getByText('Sliding puzzle', { exact: true }).first().click();
  const { tag, attributes } = await script.call('GET', `puzzles/${(await publish(teacher)).split('/').pop()}`);
  assert.deepEqual([tag, attributes.controls], ['slide-puzzle', '-new -hint']);
});

for (const [tag, attributes, play] of [
  ['slide-puzzle', {}, ['ArrowUp', 'ArrowDown']],
  ['game-2048', {}, ['ArrowLeft', 'ArrowRight']],
  ['magic-cube', { size: '2' }, ['r']],
]) {
  test(`a race of ${tag} is ranked, and plays in a frame with no origin and no storage`, async () => {
    const {
      url,
      slug,
      site: name,
    } = await script.publish({ tag, attributes: { ...attributes, seed: 's' }, opens: new Date().toISOString() });
    const page = await lab.open(
      `<iframe sandbox="allow-scripts" src="${url}?frame" width="448" height="560"></iframe>`,
      { head: '', before: watch },
    );
    const frame = page.frameLocator('iframe');
    await frame.getByLabel('Your name').fill('Ana');
    await press(frame, 'Join');
    await untilPlayable(frame);
    await frame.locator('.board').focus();
    for (const key of play) await page.keyboard.press(key);
    await soon(async () =>
      assert.deepEqual(
        [
          (await script.call('GET', `boards?site=${name}`)).length,
          (await script.call('GET', `puzzles/${slug}/racers`))[0].name,
        ],
        [1, 'Ana'],
      ),
    );
  });
}

test("replacing a day's picture keeps its game", async () => {
  const attributes = { seed: 'daily', position: '1 2 3/4 0 6/7 5 8' };
  const put = async (slug) =>
    script.publish(
      { tag: 'slide-puzzle', attributes, pictures: [{ picture: await script.upload(), date: day(0) }] },
      slug,
    );
  const { url, slug } = await put();
  const page = await reader(url);
  await page.evaluate(() => (window.tag.move(5), window.tag.stats()));
  await put(slug);
  await page.reload();
  await untilPlayable(page);
  assert.equal(await get(page, 'moves'), 1);
});

const countsOf = async (slug) => {
  const [{ started, finished }] = await script.call('GET', `puzzles/${slug}/stats`);
  return [started, finished];
};

test('a helped game is counted, with no cookie', async () => {
  const { url, slug } = await script.publish({ tag: 'slide-puzzle', attributes: { position: '1 2 3/4 0 6/7 5 8' } });
  const page = await reader(url);
  await page.evaluate(() => (window.tag.begin(), window.tag.ready.then(() => window.tag.solve())));
  await soon(async () => assert.deepEqual(await countsOf(slug), [1, 1]));
  assert.deepEqual(await page.context().cookies(), []);
});

const setPublished = async (slug, published) =>
  script.call('PUT', `puzzles/${slug}`, { ...(await script.call('GET', `puzzles/${slug}`)), published });
const campaign = () =>
  script.publish({ tag: 'jigsaw-board', attributes: { size: '2x2' }, reward: { message: 'Yours', codes: ['A-1'] } });

test('a win without a connection is rewarded and counted at the next visit, although that has a new deal', async () => {
  const { url, slug } = await campaign();
  const page = await reader(url);
  await dragHome(page, 0);
  await soon(async () => assert.deepEqual(await countsOf(slug), [1, 0]));
  await page.waitForTimeout(1500);
  await page.route('**/v1/*', (route) => route.abort());
  await winJigsaw(page);
  await sees(page, 'will be sent when there is a connection');
  const next = await page.context().newPage();
  await page.close();
  await next.goto(url);
  await sees(next, 'A-1');
  await soon(async () => assert.deepEqual(await countsOf(slug), [1, 1]));
});

test('a game that is begun while its puzzle is unpublished wins once that is back', async () => {
  const { url, slug } = await campaign();
  const page = await reader(url);
  await setPublished(slug, false);
  await Promise.all([page.waitForResponse(/starts$/), dragHome(page, 0)]);
  await setPublished(slug, true);
  await winJigsaw(page);
  await sees(page, 'A-1');
});

test('a win of an unpublished puzzle is told so, and with persist off nothing of it is stored', async () => {
  const { url, slug } = await script.publish({ tag: 'jigsaw-board', attributes: { size: '2x2', persist: 'off' } });
  const page = await reader(url);
  await setPublished(slug, false);
  await winJigsaw(page);
  await sees(page, "ranking isn't open");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('an editor is asked before an edit voids games, also of a puzzle that is unpublished just now', async () => {
  const puzzle = await campaign();
  await puzzle.post('counts', {});
  await setPublished(puzzle.slug, false);
  const editor = await signedIn('Ana');
  await editor.goto(`${BASE}/admin/#/p/${puzzle.slug}/edit`);
  await editor.getByLabel('Number of pieces').fill('3x2');
  await press(editor, 'Save changes');
  await sees(editor, 'Change a puzzle that people have played?');
});

test('unpublishing closes a room for those who are in it, until it is published again', async () => {
  const { url, slug } = await script.publish({ tag: 'jigsaw-board', attributes: { room: 'all', size: '2x2' } });
  const page = await reader(url);
  const isOnline = (wanted) => page.waitForFunction((one) => (window.tag.connection === 'online') === one, wanted);
  await isOnline(true);
  await setPublished(slug, false);
  await isOnline(false);
  await setPublished(slug, true);
  await isOnline(true);
});

test("a room's player is counted once, however often they reload", async () => {
  const { url, slug } = await script.publish({ tag: 'jigsaw-board', attributes: { room: 'all', size: '2x2' } });
  const page = await reader(url);
  for (const piece of [0, 1, 2, 3]) {
    await page.reload();
    await untilPlayable(page);
    await dragHome(page, piece);
    await page.waitForTimeout(500);
  }
  await soon(async () => assert.deepEqual(await countsOf(slug), [1, 1]));
});

test('the embed shows nothing on a site that is not listed', async () => {
  const { url } = await script.publish({ tag: 'game-2048', sites: ['https://blog.example'] });
  const before = () => (console.error = (text) => (window.told = text));
  const page = await lab.open(`<script async src="${url}/embed.js"></script>`, { head: '', before });
  await page.waitForFunction(() => /may not be shown/.test(window.told));
  assert.equal(await page.locator('game-2048').count(), 0);
});

test('the dashboard proposes a long slug, and another each time', async () => {
  const slugs = [];
  for (const name of ['Ana', 'Bo']) {
    const editor = await signedIn(name);
    await make(editor, /One puzzle/);
    slugs.push(await editor.getByLabel('End of its address').inputValue());
  }
  assert.match(slugs.join(), /^([a-z\d]{10,}),(?!\1)[a-z\d]{10,}$/);
});

test("a room's form doesn't ask for a server", async () => {
  const teacher = await signedIn('Ana');
  await make(teacher, /Jigsaw together/);
  await untilPlayable(teacher);
  await teacher.waitForTimeout(500);
  assert.deepEqual(await teacher.locator('.fault').allInnerTexts(), []);
});

test('the embed stands where its script does, on a site that is listed', async () => {
  const { url } = await script.publish({ tag: 'game-2048', sites: [lab.origin] });
  const markup = `<div id="spot"><script async src="${url}/embed.js"></script></div><p>After</p>`;
  await (await lab.open(markup, { head: '' })).locator('#spot game-2048[status=ready]').waitFor();
});

test("a racer who has won is asked for no second name, and sees the next race's lobby", async () => {
  const attributes = { size: '2x2', seed: 'race' };
  const { url, slug } = await script.publish({ tag: 'jigsaw-board', attributes, opens: new Date().toISOString() });
  const pupil = await reader(url);
  await pupil.getByRole('button', { name: 'Join' }).waitFor();
  await winJigsaw(pupil);
  await pupil.getByRole('button', { name: 'Join' }).waitFor({ state: 'hidden' });
  await script.call('POST', `puzzles/${slug}/race`, { action: 'again' });
  await pupil.getByRole('button', { name: 'Join' }).waitFor();
});
