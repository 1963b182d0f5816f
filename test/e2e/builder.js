// The site's builder. Run by `npm run test:builder`.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { newPhoto, sharp } from '../server/support/editor.js';
import { download, openBuilder, serveZip } from '../support/builder.js';
import { startServer } from '../support/lab.js';
import { eventually, read, useLab, whenReady, winByMouse } from '../support/play.js';
import { startPuzzleServer } from '../support/puzzle-server.js';
import { PUZZLES } from '../support/puzzles.js';

const lab = useLab();
const PICTURES = 'test/fixtures/pictures';
const NASTY = `"><img src=/injected> & [x] 'q' \\ </script>`;
const DESIGN = { tag: 'slide-puzzle', ...PUZZLES['slide-puzzle'].nearWin, alt: NASTY, won: NASTY };

const WRITTEN_BY_SIZE = ['choices', 'pieces'];

/** A tenth of a second of silence. */
const MUSIC = {
  name: 'tune.wav',
  mimeType: 'audio/wav',
  buffer: Buffer.concat([
    Buffer.from('524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000', 'hex'),
    Buffer.alloc(800, 128),
  ]),
};

const build = (query, options) => openBuilder(lab, query, options);
const code = (builder) => builder.locator('#snippet').textContent();
const codeMatches = (builder, pattern) => eventually(async () => assert.match(await code(builder), pattern));

async function previewed(builder, look) {
  const puzzle = builder.locator('#preview > *');
  await whenReady(puzzle);
  return puzzle.evaluate(look);
}

async function paste(builder, tag, options) {
  const markup = await code(builder);
  const page = await lab.open(markup, { head: '', ...options });
  const puzzle = (markup.startsWith('<iframe') ? page.frameLocator('iframe') : page).locator(tag);
  await whenReady(puzzle);
  return puzzle;
}

async function openOffline(context, bytes) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-'));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'puzzle.html'), bytes);
  return lab.visit(pathToFileURL(join(folder, 'puzzle.html')).href, { offline: true });
}

test('it plays what is chosen, shows its events, and keeps it in the address', async () => {
  const page = await build({ tag: 'jigsaw-board' });
  await page.getByRole('radio', { name: '2048' }).check();
  await page.getByLabel('Look', { exact: true }).selectOption('Dark');
  await page.getByText('More options').click();
  await page.getByLabel('Starting position').fill(PUZZLES['game-2048'].nearWin.position);
  await page.keyboard.press('Tab');
  await page.reload();
  await winByMouse(page.locator('game-2048'));
  assert.match(await page.locator('#events').textContent(), /puzzle-complete.*"moves":1/);
  assert.match(await code(page), /<game-2048 position="[^"]+" theme="dark"><\/game-2048>/);
});

test('every attribute of every tag has a field, and every field and control a plain label', async () => {
  const page = await build();
  for (const { declarations } of JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules) {
    const [{ tagName, attributes }] = declarations;
    if (tagName === 'puzzle-scores') continue;
    await page.locator(`[name=tag][value=${tagName}]`).check();
    const fields = await page.$$eval('#choices [name]', (inputs) => inputs.map(({ name }) => name));
    const wanted = attributes.filter(({ name }) => !['image', 'controls', ...WRITTEN_BY_SIZE].includes(name));
    assert.deepEqual(
      wanted.filter(({ name, form }) => !fields.includes(name) || !form),
      [],
    );
    assert.deepEqual(
      (await page.locator('#controls label').allTextContents()).filter((text) => /^\s*[a-z]/.test(text)),
      [],
    );
  }
});

for (const way of ['html', 'div', 'iframe']) {
  test(`its ${way} plays when pasted into a blank page`, async () => {
    const builder = await build({ ...DESIGN, image: `${lab.origin}/site/pictures/owl.svg?a&b`, way });
    const puzzle = await paste(builder, 'slide-puzzle');
    await winByMouse(puzzle);
    assert.equal(await read(puzzle, 'alt'), NASTY);
    await (way === 'iframe' ? builder.getByText("can't show your message") : puzzle.page().getByText(NASTY)).waitFor();
    assert.ok(!lab.requests.includes('/injected'));
  });
}

test('each starting point plays, and Back undoes it', async () => {
  const builder = await build({ tag: 'game-2048', size: '5', lang: 'fr' });
  const expected = {
    Daily: (tag) => tag.seed === 'daily' && !!tag.since && tag.gallery.length === 3,
    Gallery: (tag) => !tag.seed && tag.gallery.length === 3,
    Lesson: (tag) => tag.stepCount === 7,
    Classroom: (tag) => tag.state.pieces.length === 24 && tag.lang === 'fr',
  };
  for (const [name, holds] of Object.entries(expected)) {
    await builder.getByRole('button', { name: new RegExp(`^${name} `) }).click();
    await eventually(async () => assert.ok(await previewed(builder, holds), name));
    assert.deepEqual(
      [await builder.locator('.fault').count(), await previewed(builder, (tag) => tag.status)],
      [0, 'ready'],
    );
  }
  await builder.evaluate(() => history.go(-4));
  await codeMatches(builder, /<game-2048 size="5" lang="fr">/);
});

test('a gallery of own photos plays in every way, once its files are uploaded', async (context) => {
  const site = await startServer();
  context.after(site.stop);
  const builder = await build({ tag: 'slide-puzzle', way: 'iframe' });
  await builder.getByRole('radio', { name: 'Several' }).check();
  await builder.locator('#files').setInputFiles([`${PICTURES}/My Photo (1).JPG`, `${PICTURES}/exif-6.jpg`]);
  await builder.locator('.pictures [src^=blob]').first().waitFor();
  await builder.getByLabel('Title of picture 1').fill('Mill & "weir" 100%');
  await builder.getByText(/can't reach "My Photo \(1\)-\w+.JPG", "exif-6-\w+.jpg" on your computer/).waitFor();
  assert.equal(await code(builder), '');

  serveZip(site, '/mine/', await download(builder, 'Get the files'));
  await builder.getByLabel("that folder's web address").fill(`${site.origin}/mine`);
  for (const way of ['iframe', 'HTML', 'div']) {
    await builder.getByRole('radio', { name: way }).check();
    const puzzle = await paste(builder, 'slide-puzzle');
    assert.match(await puzzle.evaluate((tag) => tag.save().picture), /\/mine\/My%20Photo%20\(1\)-\w+.JPG$/);
    await puzzle.getByRole('button', { name: 'Gallery' }).click();
    await puzzle.getByRole('button', { name: 'Mill & "weir" 100%' }).waitFor();
  }
  await builder.getByRole('radio', { name: 'WordPress' }).check();
  await builder.getByText('press Choose gallery').waitFor();
});

test('code that leads to this computer says so, and a folder on the web takes the sample picture along', async () => {
  const builder = await build();
  await builder.getByText('works only on this computer').waitFor();
  await builder.getByLabel("that folder's web address").fill('www.example.org/games/puzzle-elements.js');
  await codeMatches(
    builder,
    /src="https:..www.example.org.games.puzzle-elements.js"[^]*image="https:..www.example.org.games.harbour.svg"/,
  );
  assert.deepEqual(await builder.locator('#way-note p').allTextContents(), ['Upload "harbour.svg" to that folder.']);
  assert.ok('harbour.svg' in unzipSync(await download(builder, 'Get the files')));
});

test('an own file can be chosen twice, outlasts a reload, and leaves the description alone', async () => {
  const builder = await build();
  const showsOwn = () =>
    eventually(async () => assert.match(await previewed(builder, (tag) => tag.error?.message ?? tag.image), /^blob:/));
  await builder.locator('#file').setInputFiles(`${PICTURES}/plain.jpg`);
  await showsOwn();
  assert.equal(await builder.getByLabel('Picture description').inputValue(), '');
  await builder.getByLabel('Picture description').fill('Our garden');
  await builder.getByLabel("a picture's web address").fill(`${lab.origin}/${PICTURES}/tiny.png`);
  await codeMatches(builder, /tiny.png" alt="Our garden"/);
  // A browser tells of a choice only where it differs from the one that the input holds.
  assert.equal(await builder.locator('#file').inputValue(), '');
  await builder.locator('#file').setInputFiles(`${PICTURES}/plain.jpg`);
  await codeMatches(builder, /image="plain-\w+.jpg" alt="Our garden"/);
  await builder.reload();
  await showsOwn();
  await (
    await lab.visit(builder.url())
  )
    .locator('#problem', { hasText: /"plain.jpg" is not in this browser/ })
    .waitFor();
});

test("a pasted algorithm keeps its lines in every way's code", async () => {
  const builder = await build({ tag: 'magic-cube' });
  await builder.getByLabel('Turns to show').fill("R U // up\r\nR' U' // and back");
  await builder.getByLabel('Scramble', { exact: true }).fill('F // first\nB');
  for (const way of ['HTML', 'div', 'iframe']) {
    await builder.getByRole('radio', { name: way }).check();
    const cube = await paste(builder, 'magic-cube');
    assert.deepEqual([await read(cube, 'stepCount'), await read(cube, 'scramble')], [4, 'F // first\nB']);
  }
});

test("the checklist writes the controls, and keeps a hidden picture's lid shut", async () => {
  const builder = await build({ tag: 'jigsaw-board', pieces: '4', controls: '-hnit' });
  await builder.locator('#way-note', { hasText: 'no control "hnit"' }).waitFor();
  assert.equal(await code(builder), '');
  const box = (name) => builder.locator('#controls').getByLabel(name, { exact: true });
  await box('Hint').uncheck();
  await box('Statistics').check();
  await box('A look at the goal').uncheck();
  await codeMatches(builder, /controls="-hint -preview \+stats"/);
  assert.equal(await box('The box lid').isChecked(), false);
});

test("what can't play is not handed out, and the reason is given", async (context) => {
  const other = await startServer();
  context.after(other.stop);
  const builder = await build();
  builder.on('download', () => lab.errors.push('It downloaded.'));
  const refuses = async (reason, button = 'download') => {
    await builder.locator(`#${button}`).click();
    await builder.locator(`#${button}-note .fault`, { hasText: reason }).waitFor();
  };
  for (const [query, reason, button] of [
    [{ pieces: '2' }, /Number of pieces: "2" can't be used/],
    [{ 'idle-reset': 'soon' }, /left alone for: "soon"/],
    [{ image: 'C:\\Photos\\mill.jpg' }, /place on your computer/],
    [{ image: `${other.origin}/${PICTURES}/plain.jpg` }, /won't let it be copied/],
    [{ music: `${lab.origin}/none.mp3` }, /Music: "none.mp3" didn't load/],
    [{ tag: 'game-2048', 'tile-images': `${lab.origin}/none.png` }, /none.png/],
    [{ room: 'a', server: lab.origin, 'time-limit': '2m' }, /Time limit: A shared table can't/],
    [{ server: 'javascript:alert(1)' }, /Puzzle server: /],
    [{ tag: 'magic-cube', alg: 'R U' }, /no result to report/, 'scorm'],
  ]) {
    await builder.goto(`${lab.origin}/site/builder.html?${new URLSearchParams({ tag: 'jigsaw-board', ...query })}`);
    await refuses(reason, button);
  }
  await builder.getByRole('radio', { name: 'Jigsaw' }).check();
  await builder.locator('#file').setInputFiles(`${PICTURES}/phone.heic`);
  await builder.locator('#problem', { hasText: 'HEIC' }).waitFor();
  await refuses(/"phone.heic" is a HEIC photo/, 'scorm');
  assert.equal(await code(builder), '');
});

test("the download plays from a file with no network, with the author's picture, music and language", async (context) => {
  const builder = await build({ ...DESIGN, lang: 'ar' });
  await builder.locator('#file').setInputFiles(`${PICTURES}/exif-6.jpg`);
  await codeMatches(builder, /exif-6/);
  await builder.locator('#file-music').setInputFiles(MUSIC);
  await codeMatches(builder, /tune-\w{8}.wav.*exif-6-\w{8}.jpg/);
  const page = await openOffline(context, await download(builder, 'Download'));
  const puzzle = page.locator('slide-puzzle');
  await winByMouse(puzzle);
  await page.getByText(NASTY).waitFor();
  assert.match(await read(puzzle, 'image'), /^data:image\/jpeg/);
  assert.equal(await read(puzzle, 'music'), `data:audio/wav;base64,${MUSIC.buffer.toString('base64')}`);
  assert.deepEqual(await page.$eval('html', ({ lang, dir }) => [lang, dir]), ['ar', 'rtl']);
});

test("the download has a list's pictures and the tiles' inside", async (context) => {
  for (const [query, name, count] of [
    [{ tag: 'jigsaw-board', gallery: 'pictures/daily.json' }, 'gallery', 3],
    [{ tag: 'game-2048', 'tile-images': 'pictures/coffee/seed.svg\npictures/coffee/cup.svg' }, 'tileImages', 2],
  ]) {
    const puzzle = (await openOffline(context, await download(await build(query), 'Download'))).locator(query.tag);
    await whenReady(puzzle);
    assert.equal(await read(puzzle, 'error'), null);
    assert.equal(JSON.stringify(await read(puzzle, name)).match(/data:image/g).length, count);
  }
});

test('a new design has the natural cut', async () => {
  assert.equal(await previewed(await build({}), (tag) => tag.save().options.cut), 'natural');
});

test('an iframe on another site is as previewed, and may share and download', async (context) => {
  const other = await startServer();
  context.after(other.stop);
  const design = { tag: 'jigsaw-board', size: '2x2', controls: '+share', 'share-url': `${lab.origin}/post` };
  const builder = await build({ ...design, way: 'iframe', folder: `${other.origin}/dist` });
  await builder.getByLabel('Language').selectOption('Deutsch');
  const puzzle = await paste(builder, 'jigsaw-board', { colorScheme: 'dark' });
  const seen = await puzzle.evaluate((tag) => [
    tag.theme,
    document.documentElement.lang,
    document.featurePolicy.allowsFeature('clipboard-write'),
    document.referrer.includes('/page-'),
  ]);
  assert.deepEqual(seen, ['light', 'de', true, true]);
  assert.match(await code(builder), /allow="[^"]*web-share/);
  await puzzle.evaluate(async (tag) => (await tag.solution()).moves.forEach((move) => tag.move(move)));
  await puzzle.locator('.actions [data-control=menu]').click();
  const downloading = puzzle.page().waitForEvent('download');
  await puzzle.getByRole('button', { name: 'Bild speichern' }).first().click();
  assert.match((await downloading).suggestedFilename(), /\.(png|jpe?g)$/);
});

for (const viewport of [
  { width: 390, height: 780 },
  { width: 1280, height: 800 },
]) {
  test(`at ${viewport.width} px the preview stays in view, and hides no field that has the focus`, async () => {
    const builder = await build(undefined, { viewport });
    for (const field of [builder.locator('#folder'), builder.locator('#address')]) {
      await field.focus();
      const [stage, box] = [await builder.locator('#preview > *').boundingBox(), await field.boundingBox()];
      assert.ok(stage.y >= 0 && stage.y + stage.height <= viewport.height);
      assert.ok(box.y >= stage.y + stage.height || box.x + box.width <= stage.x);
    }
  });
}

test('a shared table needs a server, and then every way and download leads to it', async (context) => {
  const server = await startPuzzleServer({ allow: lab.origin });
  context.after(() => server.close());
  const builder = await build({ way: 'html' });
  await builder.getByRole('button', { name: /^Together/ }).click();
  await builder.locator('#problem', { hasText: 'Puzzle server: A shared table needs one' }).waitFor();
  await builder.getByLabel('Puzzle server').fill(server.address);
  await builder.getByLabel('Number of pieces').fill('4');
  serveZip(lab, '/uploaded/', await download(builder, 'Get the files'));
  serveZip(lab, '/page/', await download(builder, 'Download'));
  serveZip(lab, '/course/', await download(builder, 'SCORM'));
  await builder.getByLabel("that folder's web address").fill('/uploaded');
  assert.equal(await previewed(builder, (tag) => tag.connection), 'off');

  const tables = [];
  for (const way of ['HTML', 'div', 'iframe']) {
    await builder.getByRole('radio', { name: way }).check();
    tables.push(await paste(builder, 'jigsaw-board'));
  }
  for (const folder of ['page', 'course'])
    tables.push((await lab.visit(`/${folder}/index.html`)).locator('jigsaw-board'));
  // The downloads have their own copy of the picture, and so a table of their own.
  await eventually(async () => {
    const players = await Promise.all(tables.map((table) => table.evaluate((tag) => tag.players?.length)));
    assert.ok(players.slice(0, 3).every((count) => count === 3) && players.slice(3).every(Boolean), `${players}`);
  });
});

test('a design too long for a web server outlasts a reload', async () => {
  const builder = await build({ tag: 'magic-cube' });
  await builder.getByLabel('Turns to show').fill("R U R' U' // and again\n".repeat(800));
  await builder.keyboard.press('Tab');
  await builder.reload();
  assert.equal(await previewed(builder, (tag) => tag.stepCount), 3200);
  await builder.getByRole('radio', { name: 'iframe' }).check();
  await builder.getByText("too much for an iframe's address").waitFor();
});

test('axe finds no fault, in light or dark', async () => {
  for (const colorScheme of ['light', 'dark']) {
    const builder = await build({ tag: 'slide-puzzle', size: '1' }, { colorScheme });
    await builder.getByRole('radio', { name: 'Several' }).check();
    await builder.$$eval('details', (parts) => parts.forEach((part) => (part.open = true)));
    await builder.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    const { violations } = await builder.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`),
      [],
    );
  }
});

test('two photos of one name get two names in the folder, and a folder on the disk gets no code', async () => {
  const names = [];
  const builder = await build();
  for (const file of ['plain.jpg', 'exif-6.jpg']) {
    const photo = { name: 'image.jpg', mimeType: 'image/jpeg', buffer: readFileSync(`${PICTURES}/${file}`) };
    await builder.locator('#file').setInputFiles(photo);
    await eventually(async () => assert.ok(!names.includes(/image="(image.*?)"/.exec(await code(builder))[1])));
    names.push(Object.keys(unzipSync(await download(builder, 'Get the files'))).find((name) => name.endsWith('.jpg')));
    assert.ok((await code(builder)).includes(names.at(-1)));
  }
  assert.notEqual(...names);
  for (const folder of [
    'C:\\Users\\Ann\\site',
    '/Users/ann/site',
    'file:///tmp/a',
    'ftp://example.org/',
    'https://a.example/?id=1',
  ]) {
    await builder.locator('#folder').fill(folder);
    await builder.getByText('Give the address that the folder has on the web').waitFor();
    assert.equal(await code(builder), '', folder);
    await builder.locator('#folder').fill('/puzzles');
    await codeMatches(builder, /src="\/puzzles\/puzzle-elements.js"/);
  }
});

test('one field gives the size, in each of its forms', async () => {
  const builder = await build({ tag: 'jigsaw-board', difficulty: 'hard' });
  for (const [typed, written] of [
    ['1,000', 'pieces="1,000"'],
    ['8 x 6', 'size="8 x 6"'],
    ['24, 48', 'choices="24, 48"'],
  ]) {
    await builder.getByLabel('Number of pieces').fill(typed);
    await eventually(async () =>
      assert.deepEqual((await code(builder)).match(/(pieces|size|choices|difficulty)=".*?"/g), [written]),
    );
  }
});

test('a photo is handed out small, upright and without its place', async () => {
  const builder = await build();
  const exif = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } };
  const buffer = await newPhoto(6000, 4000).withExif(exif).withMetadata({ orientation: 6 }).toBuffer();
  await builder.locator('#file').setInputFiles({ name: 'IMG.jpg', mimeType: 'image/jpeg', buffer });
  await codeMatches(builder, /IMG-/);
  const files = unzipSync(await download(builder, 'Get the files'));
  const copy = await sharp(files[Object.keys(files).find((name) => name.startsWith('IMG'))]).metadata();
  assert.deepEqual([copy.width, copy.height, copy.exif], [1600, 2400, undefined]);
});

test('a series has a date and a credit on each picture, and trying a day leaves its code alone', async () => {
  const builder = await build();
  await builder.getByRole('button', { name: /^Daily / }).click();
  await builder.getByLabel('Day of picture 3').fill('2099-05-04');
  await builder.getByLabel('Credit of picture 3').fill('Photo: the archive');
  await codeMatches(builder, /2099-05-04[^]*Photo: the archive|Photo: the archive[^]*2099-05-04/);
  const before = await code(builder);
  await builder.getByLabel('Try a day').fill('2099-05-04');
  await builder.locator('#preview').getByText('Photo: the archive').filter({ visible: true }).waitFor();
  assert.equal(await code(builder), before);
});

test("a brand's colour, logo and link reach the pasted puzzle", async () => {
  const logo = `${lab.origin}/${PICTURES}/tiny.png`;
  const brand = { 'accent-color': '#c2185b', logo, 'won-link': 'https://shop.example/', 'won-link-text': 'Shop' };
  const puzzle = await paste(await build({ ...DESIGN, ...brand }), 'slide-puzzle');
  await winByMouse(puzzle);
  const link = puzzle.getByRole('link', { name: 'Shop' });
  assert.equal(await link.getAttribute('href'), 'https://shop.example/');
  assert.equal(await link.evaluate((one) => getComputedStyle(one).backgroundColor), 'rgb(194, 24, 91)');
  assert.equal(await puzzle.locator('[part~=logo]').getAttribute('src'), logo);
});

test('a series gets a date on every picture unasked', async () => {
  const builder = await build();
  await builder.getByRole('button', { name: /^Daily / }).click();
  await codeMatches(builder, /slot="gallery"/);
  const markup = await code(builder);
  assert.equal(markup.match(/data-date="\d{4}-\d\d-\d\d"/g).length, markup.match(/slot="gallery"/g).length);
});

test('a series keeps a picture that is chosen again, dates new ones from today or by name, and may start later', async () => {
  const builder = await build();
  await builder.getByRole('button', { name: /^Daily / }).click();
  const file = (name, source) => ({ name, mimeType: 'image/jpeg', buffer: readFileSync(`${PICTURES}/${source}`) });
  const [mill, owl, late] = [
    file('mill.jpg', 'plain.jpg'),
    file('owl.webp', 'web.webp'),
    file('2099-05-04.png', 'tiny.png'),
  ];
  const dayOf = (number) => builder.getByLabel(`Day of picture ${number}`);
  await builder.locator('#files').setInputFiles(mill);
  await codeMatches(builder, /mill/);
  await dayOf(1).fill('2020-01-01');
  await builder.getByLabel('Credit of picture 1').fill('Ann');
  await builder.locator('#files').setInputFiles([mill, owl]);
  await codeMatches(builder, /owl/);
  await builder.locator('#files').setInputFiles(late);
  assert.deepEqual(
    await Promise.all(
      [builder.getByLabel('Credit of picture 1'), ...[1, 2, 3].map(dayOf)].map((one) => one.inputValue()),
    ),
    ['Ann', '2020-01-01', new Date().toISOString().slice(0, 10), '2099-05-04'],
  );
  await codeMatches(builder, /persist="\w+"/);

  for (const number of [1, 2]) await dayOf(number).fill(`2099-05-0${number}`);
  await builder.getByRole('button', { name: 'Remove picture 1' }).click();
  await builder.getByText("It can't be played before 2099-05-02").waitFor();
  await builder.goBack();
  await builder.getByText("It can't be played before 2099-05-01").waitFor();
  await Promise.all([builder.waitForEvent('download'), builder.locator('#download').click()]);
});

test('a long series goes into an iframe by a file of its list', async () => {
  const pictures = Array.from({ length: 120 }, (_, day) => ({ image: `${lab.origin}/${PICTURES}/tiny.png?id=${day}` }));
  const builder = await build({ tag: 'slide-puzzle', seed: 'daily', persist: 'long', way: 'iframe' });
  const query = new URLSearchParams({
    ...Object.fromEntries(new URL(builder.url()).searchParams),
    pictures: JSON.stringify(pictures),
  });
  await builder.goto(`${lab.origin}/site/builder.html#${query}`);
  await builder.getByText('needs a file of them').waitFor();
  serveZip(lab, '/long/', await download(builder, 'Get the files'));
  await builder.locator('#folder').fill(`${lab.origin}/long/`);
  await codeMatches(builder, /gallery=pictures-\w+\.json/);
  assert.match(await (await paste(builder, 'slide-puzzle')).evaluate((tag) => tag.save().picture), /tiny\.png/);
});

test("an author's pictures are there after months, and on another computer are found in their folder", async () => {
  const builder = await build();
  await builder.getByRole('button', { name: /^Daily/ }).click();
  await builder.locator('#files').setInputFiles(['plain.jpg', 'web.webp'].map((name) => `${PICTURES}/${name}`));
  await codeMatches(builder, /plain-.*web-/s);
  await builder.clock.setFixedTime(Date.now() + 60 * 86_400_000);
  await builder.reload();
  serveZip(lab, '/mine/', await download(builder, 'Get the files'));
  await builder.locator('#folder').fill(`${lab.origin}/mine/`);
  await codeMatches(builder, /mine\/plain-.*mine\/web-/s);

  const elsewhere = await lab.visit(builder.url());
  assert.match(await previewed(elsewhere, (tag) => tag.save().picture), /mine\/(plain|web)-/);
  const names = Object.keys(unzipSync(await download(elsewhere, 'Get the files')));
  assert.deepEqual([names.includes('embed.html'), await code(elsewhere)], [true, await code(builder)]);
});
