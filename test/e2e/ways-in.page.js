import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { attributeName } from '../../dist/lib/core/attributes/settings.js';
import { PUZZLES as RULES } from '../../dist/lib/puzzles.js';
import { attributesOf } from '../../dist/lib/shell/element/attributes.js';
import { pathToFileURL } from 'node:url';
import { SCRIPT, allReady, startServer } from '../support/lab.js';
import { eventually, read, useLab, whenReady, winByMouse } from '../support/play.js';
import { PUZZLES, TAGS, TWO_FROM_SOLVED, markupOf } from '../support/puzzles.js';

const lab = useLab();
const LOADER = '<script src="/dist/loader.js"></script>';
const NEAR_WIN = markupOf('slide-puzzle', PUZZLES['slide-puzzle'].nearWin);
const PICTURE = '/test/fixtures/pictures/plain.jpg';
const source = readFileSync('dist/puzzle-elements.js', 'utf8');

const HEADS = {
  'a module': '<script type="module" src="/dist/puzzle-elements.js"></script>',
  'twice, and beside the loader': SCRIPT + SCRIPT + LOADER,
  'joined to other scripts': '<script src="/joined.js"></script>',
  'the loader as a module': '<script type="module" src="/dist/loader.js"></script>',
  "the tag's own module": '<script type="module" src="/dist/slide-puzzle.js"></script>',
};

for (const [way, head] of Object.entries(HEADS)) {
  test(`it plays from ${way}`, async () => {
    lab.pages.set('/joined.js', { body: `var first = function () {}\n${source}${source}[1].forEach(first)` });
    await winByMouse((await lab.open(NEAR_WIN, { head })).locator('slide-puzzle'));
  });
}

for (const script of ['puzzle-elements', 'loader']) {
  test(`${script}.js plays, translates and solves from file://, in a page of another encoding`, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'puzzle-'));
    context.after(() => rmSync(folder, { recursive: true }));
    const url = (path) => pathToFileURL(resolve(path)).href;
    const tag = markupOf('slide-puzzle', { size: '3&times;3', lang: 'fr', image: url(`.${PICTURE}`) });
    writeFileSync(
      join(folder, 'page.html'),
      `<meta charset="windows-1252"><script src="${url(`dist/${script}.js`)}"></script>${tag}`,
    );
    const page = await lab.visit(url(join(folder, 'page.html')));
    await allReady(page);
    await page.$eval('slide-puzzle', async (puzzle) =>
      (await puzzle.solution()).moves.forEach((move) => puzzle.move(move)),
    );
    await page.getByText('Résolu', { exact: false }).first().waitFor();
  });
}

test('the single script fetches nothing, whatever is asked of it', async () => {
  const page = await lab.open(
    TAGS.map((tag) => markupOf(tag, { theme: 'zen', lang: 'de', difficulty: 'easy' })).join(''),
  );
  await allReady(page);
  await page.$$eval('body > *', (tags) => Promise.all(tags.map((tag) => tag.hint())));
  assert.deepEqual(lab.requests.slice(1), ['/dist/puzzle-elements.js']);
});

test('the loader fetches only the tags in use, also those added later', async () => {
  const page = await lab.open('<game-2048></game-2048>', { head: LOADER });
  const fetchedTags = () => TAGS.filter((tag) => lab.requests.includes(`/dist/${tag}.js`));
  await allReady(page);
  assert.deepEqual(
    [fetchedTags(), lab.requests.filter((path) => /sealed|translations/.test(path))],
    [['game-2048'], []],
  );
  await page.evaluate((markup) => document.body.insertAdjacentHTML('afterbegin', markup), NEAR_WIN);
  await winByMouse(page.locator('slide-puzzle'));
  assert.deepEqual(fetchedTags(), ['slide-puzzle', 'game-2048']);
});

test('the loader hands its version on, and no chunk asks for a module without it', async () => {
  const page = await lab.open('', { head: LOADER.replace('.js', '.js?ver=2') });
  const asked = [];
  page.on('request', (request) => asked.push(request.url().replace(lab.origin, '')));
  await page.evaluate((markup) => (document.body.innerHTML = markup), NEAR_WIN);
  await allReady(page);
  assert.deepEqual(
    asked.filter((path) => !path.includes('/chunks/')),
    ['/dist/slide-puzzle.js?ver=2'],
  );
  for (const name of readdirSync('dist/chunks').filter((one) => one.endsWith('.js')))
    assert.doesNotMatch(readFileSync(`dist/chunks/${name}`, 'utf8'), /["'`]\.\.\/[\w-]+\.js/, name);
});

test('a data-puzzle div keeps its game when a morph puts its markup back', async () => {
  const content = '<p data-slot="won" hidden>Prize</p>';
  const page = await lab.open(
    markupOf(
      'div',
      { 'data-puzzle': 'slide-puzzle', 'data-position': TWO_FROM_SOLVED, 'data-persist': 'off' },
      content,
    ),
  );
  await allReady(page);
  await page.$eval(
    'slide-puzzle',
    (puzzle, markup) => (puzzle.move(5), (puzzle.parentElement.innerHTML = markup)),
    content,
  );
  assert.deepEqual(
    await page.$eval('slide-puzzle', (puzzle) => [puzzle.moves, puzzle.textContent, puzzle.firstChild.slot]),
    [1, 'Prize', 'won'],
  );
});

const logErrors = () => {
  window.errors = [];
  addEventListener('puzzle-error', ({ detail }) => window.errors.push(detail));
};

test('a solver that fails to load is reported, and a later try works', async () => {
  const page = await lab.open(markupOf('slide-puzzle', { position: TWO_FROM_SOLVED }), { head: LOADER });
  await allReady(page);
  await page.route(/sealed/, (route) => route.abort());
  assert.equal(await page.$eval('slide-puzzle', (puzzle) => puzzle.hint()), null);
  assert.match(await page.getByRole('alert').textContent(), /Check your connection/);
  assert.match(await page.$eval('slide-puzzle', ({ error }) => error.message), /solver didn't load/);
  await page.unrouteAll();
  assert.equal(await page.$eval('slide-puzzle', (puzzle) => puzzle.hint()), 5);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test("a tag's chunk that fails to load is reported, and a later try works", async () => {
  const page = await lab.open('', { head: LOADER, before: logErrors });
  await page.route(/chunks/, (route) => route.abort());
  await page.evaluate((markup) => (document.body.innerHTML = markup), NEAR_WIN);
  await eventually(async () =>
    assert.match((await page.evaluate(() => window.errors))[0].message, /<slide-puzzle> didn't load/),
  );
  await page.unrouteAll();
  await winByMouse(page.locator('slide-puzzle'));
});

for (const [name, head] of Object.entries({ script: SCRIPT, loader: LOADER })) {
  test(`the ${name} fills a data-puzzle div, with known attributes only`, async () => {
    const data = {
      'data-puzzle': 'Slide-Puzzle',
      'data-position': '1 2 3/4 5 6/7 0 8',
      'data-onclick': 'alert(1)',
      'data-style': 'color:red',
    };
    const page = await lab.open(
      `${markupOf('div', data, '<p data-slot="won" hidden>Prize</p>')}<div data-puzzle="script"></div>`,
      { head },
    );
    const puzzle = page.locator('div > slide-puzzle');
    await winByMouse(puzzle);
    await page.getByText('Prize').waitFor();
    assert.deepEqual(await puzzle.evaluate((tag) => tag.getAttributeNames().sort()), [
      'completed',
      'moves',
      'position',
      'status',
    ]);
    assert.equal(await page.locator('[data-puzzle=script] *').count(), 0);
    await puzzle.evaluate((tag) => (tag.parentElement.dataset.position = '1 2/0 3'));
    await eventually(async () => assert.equal((await read(puzzle, 'state')).rows, 2));
  });
}

async function framed(context, query, sandbox = 'sandbox="allow-scripts"') {
  const other = await startServer();
  context.after(other.stop);
  const page = await lab.open(
    `<iframe ${sandbox} width="360" height="600" src="${other.origin}/dist/embed.html?${new URLSearchParams(query)}"></iframe>`,
    { head: '<script>window.posted = []; onmessage = ({ data }) => posted.push(data)</script>' },
  );
  const posted = (type) =>
    eventually(
      async () => (await page.evaluate(() => window.posted)).find((data) => data.type === type) ?? assert.fail(type),
    );
  return { frame: page.frameLocator('iframe'), posted };
}

test('the iframe page plays in a sandbox, fills its frame, and posts events and its height', async (context) => {
  const { frame, posted } = await framed(context, {
    tag: 'slide-puzzle',
    ...PUZZLES['slide-puzzle'].nearWin,
    image: PICTURE,
    onclick: 'alert(1)',
    style: 'display:none',
  });
  const puzzle = frame.locator('slide-puzzle');
  await winByMouse(puzzle);
  assert.deepEqual(await puzzle.evaluate((tag) => [tag.offsetWidth, tag.offsetHeight, tag.hasAttribute('onclick')]), [
    360,
    600,
    false,
  ]);
  assert.deepEqual(await posted('puzzle-resize'), {
    source: 'puzzle-elements',
    type: 'puzzle-resize',
    detail: { height: 400 },
  });
  assert.equal((await posted('puzzle-complete')).detail.record.log.length, 1);
});

test('the iframe page refuses other tags and addresses, and says so', async (context) => {
  for (const [query, cause] of [
    [{ tag: 'script' }, /tag="script"/],
    [{ tag: 'jigsaw-board', image: ' JavaScript:alert(1)' }, /http, https or data/],
    [{ tag: 'game-2048', 'tile-images': `${PICTURE}, javascript:alert(1)` }, /tile-images="javascript/],
    [{ tag: 'game-2048', server: 'data:image/png,' }, /server=.*http or https/],
  ]) {
    const { frame, posted } = await framed(context, query);
    assert.match(await frame.getByRole('alert').textContent(), cause);
    assert.match((await posted('puzzle-error')).detail.message, cause);
  }
});

test('every attribute reaches its tag from the iframe page and from a div', async () => {
  const page = await lab.open('');
  for (const { declarations } of JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules) {
    const [{ tagName, attributes }] = declarations;
    const names = attributes.map(({ name }) => name);
    const lacking = (tag, all) => all.filter((name) => !tag.hasAttribute(name));
    const data = Object.fromEntries(names.map((name) => [`data-${name}`, '']));
    const query = new URLSearchParams([['tag', tagName], ...names.map((name) => [name, ''])]);
    const markup =
      markupOf('div', { 'data-puzzle': tagName, ...data }) + `<iframe src="/dist/embed.html?${query}"></iframe>`;
    await page.evaluate((html) => (document.body.innerHTML = html), markup);
    assert.deepEqual(await page.locator(tagName).evaluate(lacking, names), []);
    if (tagName !== 'puzzle-scores')
      assert.deepEqual(await page.frameLocator('iframe').locator(tagName).evaluate(lacking, names), []);
  }
});

test('the iframe page takes the language and the colours of a page on its own origin', async () => {
  for (const [scheme, system] of [
    ['normal', 'dark'],
    ['dark', 'light'],
  ]) {
    const frame = `<iframe style="color-scheme:${scheme}" src="/dist/embed.html?tag=game-2048" width="400" height="450"></iframe>`;
    const page = await lab.open(frame, { head: '', lang: 'de', colorScheme: system });
    await page.frameLocator('iframe').getByText('Punkte').first().waitFor();
    const card = page.frameLocator('iframe').locator('[part~=frame]');
    const [red] = await card.evaluate((one) => getComputedStyle(one).backgroundColor.match(/\d+/));
    assert.equal(red < 128, scheme === 'dark');
  }
});

test('a picture from another origin without CORS shows, and only toBlob() refuses', async (context) => {
  const other = await startServer();
  context.after(other.stop);
  const puzzle = (
    await lab.open(markupOf('slide-puzzle', { ...PUZZLES['slide-puzzle'].nearWin, image: other.origin + PICTURE }))
  ).locator('slide-puzzle');
  await winByMouse(puzzle);
  await assert.rejects(
    puzzle.evaluate((tag) => tag.toBlob()),
    /another origin.*CORS/,
  );
});

test('a picture that stalls is reported, and Try again brings it', async () => {
  const page = await lab.open('');
  await page.clock.install();
  await page.route('**/plain.jpg', () => {}, { times: 1 });
  const asked = page.waitForRequest('**/plain.jpg');
  const markup = markupOf('jigsaw-board', { image: '/test/fixtures/pictures/plain.jpg' });
  await page.evaluate((html) => (document.body.innerHTML = html), markup);
  await asked;
  await page.clock.fastForward(13_000);
  const puzzle = page.locator('jigsaw-board');
  await page
    .getByRole('alert')
    .getByText(/picture/)
    .waitFor();
  assert.match(await puzzle.evaluate((tag) => tag.error.message), /"plain\.jpg" is taking too long/);
  await page.getByRole('button', { name: 'Try again' }).click();
  await eventually(async () =>
    assert.deepEqual([await read(puzzle, 'status'), await read(puzzle, 'error')], ['ready', null]),
  );
});

test('while a module is on its way, the loader shows its card and asks for its chunks and its picture, once', async () => {
  const [photo, lazy] = ['plain.jpg', 'tiny.png'].map((name) => `/test/fixtures/pictures/${name}`);
  const markup = `<slide-puzzle image="${photo}"></slide-puzzle><p style="height:9000px"></p><slide-puzzle loading="lazy" image="${lazy}"></slide-puzzle>`;
  lab.pages.set('/waiting.html', { body: `<!doctype html><script src="/dist/loader.js" defer></script>${markup}` });
  const page = await lab.visit('about:blank');
  const held = new Promise((hold) => void page.route('**/slide-puzzle.js', hold));
  await page.goto(`${lab.origin}/waiting.html`, { waitUntil: 'domcontentloaded' });
  await eventually(() =>
    assert.ok(lab.requests.includes(photo) && lab.requests.some((path) => /chunks.shell/.test(path))),
  );
  const puzzle = page.locator('slide-puzzle').first();
  const waiting = await puzzle.boundingBox();
  await (await held).continue();
  await whenReady(puzzle);
  assert.deepEqual(await puzzle.boundingBox(), waiting);
  assert.deepEqual(
    lab.requests.filter((path) => [photo, lazy].includes(path)),
    [photo],
  );
  assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 0);
});

test("no attribute that is not a rule changes where an iframe's games are", async () => {
  const page = await lab.visit('/dist/embed.html');
  for (const puzzle of RULES) {
    const placeWith = async (names) => {
      const query = new URLSearchParams([['tag', puzzle.game.name], ...names.map((name) => [name, ''])]);
      await page.goto(`${lab.origin}/dist/embed.html?${query}`);
      return page.locator(puzzle.game.name).getAttribute('persist');
    };
    const settings = Object.entries(attributesOf(puzzle)).filter(([name, { rule }]) => !rule && name !== 'persist');
    assert.equal(await placeWith(settings.map(([name]) => attributeName(name))), await placeWith([]));
  }
});

test("an iframe's games outlive a change of its pictures and its time zone", async () => {
  const urlWith = (...images) => {
    const gallery = `data:application/json,${encodeURIComponent(JSON.stringify(images.map((one) => lab.origin + one)))}`;
    return `${lab.origin}/dist/embed.html?${new URLSearchParams({ tag: 'slide-puzzle', position: TWO_FROM_SOLVED, gallery })}`;
  };
  const page = await lab.visit(urlWith(PICTURE));
  const puzzle = page.locator('slide-puzzle');
  await whenReady(puzzle);
  await puzzle.evaluate((tag) => (tag.move(5), tag.stats()));
  await page.goto(`${urlWith(PICTURE, '/test/fixtures/pictures/web.webp')}&time-zone=Europe/London`);
  await whenReady(puzzle);
  assert.equal(await read(puzzle, 'moves'), 1);
});

const frameOf = (query) =>
  `<iframe width="420" height="520" src="/dist/embed.html?${new URLSearchParams({ tag: 'slide-puzzle', position: TWO_FROM_SOLVED, ...query })}"></iframe>`;

test('a series in an iframe keeps its wins with a new list or on another page, and shares none with another series', async () => {
  const page = await lab.open('');
  const puzzle = page.frameLocator('iframe').locator('slide-puzzle');
  const winsOf = async (path, list) => {
    lab.pages.set(list, { body: JSON.stringify([`${PICTURE}?id=${list}`]) });
    lab.pages.set(path, { body: frameOf({ seed: 'daily', gallery: list, fbclid: Math.random() }) });
    await page.goto(lab.origin + path);
    await whenReady(puzzle);
    return puzzle.evaluate(async (tag) => (await tag.stats()).won);
  };
  await winsOf('/cats.html', '/cats.json');
  await puzzle.evaluate((tag) => (tag.move(5), tag.move(8), tag.stats()));
  assert.deepEqual(
    [
      await winsOf('/dogs.html', '/dogs.json'),
      await winsOf('/home.html', '/cats.json'),
      await winsOf('/cats.html', '/more-cats.json'),
    ],
    [0, 1, 1],
  );
});

test('a link opens only in the iframe that it was shared from, and one of an earlier release still opens', async () => {
  const frames = [{ difficulty: 'hard' }, {}].map((more) => frameOf({ controls: '+share', position: '', ...more }));
  const page = await lab.open(frames.join(''));
  const puzzles = [0, 1].map((index) => page.frameLocator('iframe').nth(index).locator('slide-puzzle'));
  const url = page.url();
  await whenReady(puzzles[1]);
  const { id, record } = await puzzles[1].evaluate((tag) => ({ id: tag.id, record: tag.save() }));
  const followed = async (place) => {
    const { format, game, options, difficulty } = record;
    const link = Buffer.from(JSON.stringify({ format, game, options, difficulty, seed: 'shared', place }));
    await page.goto(`${url}?puzzle=${link.toString('base64url')}`);
    for (const puzzle of puzzles) await whenReady(puzzle);
    return Promise.all(puzzles.map((puzzle) => puzzle.evaluate((tag) => tag.save().seed === 'shared')));
  };
  assert.deepEqual(await followed(`slide-puzzle:#${id}`), [false, true]);
  assert.equal((await followed('slide-puzzle:0'))[1], true);
});
