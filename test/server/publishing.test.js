import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { resolveOptions } from '../../dist/lib/core/session/config.js';
import { jigsawRules } from '../../dist/lib/jigsaw/rules.js';
import { range } from '../../dist/lib/core/util/data.js';
import { jigsawOptions } from '../support/costly-records.js';
import { serverCommand } from '../support/puzzle-server.js';
import { day, editorOf, fixture, newPhoto, sharp } from './support/editor.js';
import { enterWin, newBoard, raceWin } from './support/games.js';
import { newFolder, newStorage, startSite, useSite } from './support/site.js';
import { newRoom, newToken } from './support/visitor.js';

const site = useSite({ args: ['--trust-proxy', 'loopback'] });
const RACE = { tag: 'slide-puzzle', attributes: { position: '1 2 3/4 0 6/7 5 8' } };
const PUBLIC = [
  '',
  '?frame',
  `?day=${day(1)}`,
  '/embed.js',
  `/embed.js?day=${day(1)}`,
  '/puzzle.json',
  '/pictures-large.json',
  '/pictures-small.json',
  '/live',
  '/live.json',
];

let known;
const editor = () => (known ??= editorOf(site));
const publish = async (...given) => (await editor()).publish(...given);
const upload = async (bytes) => (await editor()).upload(bytes);
const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();
const oembedOf = (url, more = '') => fetch(`${new URL(url).origin}/oembed?url=${encodeURIComponent(url)}${more}`);

async function allThatIsPublic(puzzle) {
  const answers = await Promise.all([
    ...PUBLIC.map((path) => puzzle.get(path)),
    oembedOf(puzzle.url),
    oembedOf(`${puzzle.url}?day=${day(1)}`),
  ]);
  return (await Promise.all(answers.map((answer) => answer.text()))).join();
}

test('a photo is turned upright, made smaller, and loses its location', async () => {
  const exif = { IFD0: { Artist: 'Private person' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } };
  const photo = await newPhoto(4000, 2000).withExif(exif).withMetadata({ orientation: 6 }).toBuffer();
  const picture = await upload(photo);
  const puzzle = await publish({ tag: 'jigsaw-board', pictures: [{ picture }] });
  const copies = [];
  for (const file of ['large.webp', 'small.webp', 'card.jpg']) {
    const answer = await puzzle.get(`/pictures/${picture}/${file}`);
    const { width, height, exif: kept } = await sharp(Buffer.from(await answer.arrayBuffer())).metadata();
    copies.push([width, height, kept, /immutable/.test(answer.headers.get('cache-control'))]);
  }
  assert.deepEqual(copies, [
    [1500, 3000, undefined, true],
    [550, 1100, undefined, true],
    [1200, 630, undefined, true],
  ]);
  assert.equal(await upload(photo), picture);
});

test('a picture is judged by its content, and a refusal says what to do', async () => {
  for (const name of ['tiny.png', 'web.webp', 'still.avif', 'animated.gif'])
    assert.ok(await upload(fixture(name)), name);
  const huge = fixture('48-megapixels.png');
  const photo = await sharp(fixture('web.webp')).resize(900).jpeg().toBuffer();
  for (const [bytes, status, advice] of [
    [fixture('phone.heic'), 400, /HEIC.*JPEG/],
    [fixture('web-page.jpg'), 400, /no JPEG/],
    [fixture('no-size.svg'), 400, /no JPEG/],
    [Buffer.alloc(0), 400, /no JPEG/],
    [photo.subarray(0, photo.length >> 1), 400, /damaged/],
    [
      await sharp({ create: { width: 11_000, height: 10_000, channels: 3, background: '#fff' } })
        .png({ compressionLevel: 1 })
        .toBuffer(),
      413,
      /100 megapixels/,
    ],
    [Buffer.concat([huge, Buffer.alloc(30_000_000)]), 413, /30 MB/],
  ]) {
    const answer = await (await editor()).request('POST', 'pictures', bytes);
    assert.equal(answer.status, status);
    assert.match((await answer.json()).message, advice);
  }
});

test('a puzzle that could not play, or could run code, is refused with its cause', async () => {
  const picture = await upload();
  for (const [change, cause] of [
    [{ tag: 'script' }, /tag can't be/],
    [{ attributes: { onclick: 'x' } }, /no such attribute/],
    [{ attributes: { style: 'x' } }, /no such attribute/],
    [{ attributes: { pieces: 'lots' } }, /pieces="lots"/],
    [{ attributes: { 'won-link': 'javascript:alert(1)' } }, /https/],
    [{ attributes: { logo: 'data:image/svg+xml,<svg/>' } }, /https/],
    [{ attributes: { 'accent-color': 'red;}body{' } }, /colour/],
    [{ attributes: { server: 'https://example.org' } }, /server sets/],
    [{ reward: { link: 'javascript:alert(1)' } }, /https/],
    [{ pictures: [{ picture: 'unknown' }] }, /Upload it first/],
    [{ pictures: [{ picture, date: '03/04/2027' }] }, /year first/],
    [{ attributes: { seed: 'daily' }, pictures: [0, 0].map(() => ({ picture, date: day(0) })) }, /Two pictures/],
    [{ opens: '2027-01-01 09:00' }, /zone/],
    [{ opens: inAnHour(), closes: new Date().toISOString() }, /closes before/],
  ]) {
    const answer = await (await editor()).request('PUT', 'puzzles/refused', { tag: 'jigsaw-board', ...change });
    assert.equal(answer.status, 400);
    assert.match((await answer.json()).message, cause);
  }
  assert.equal((await (await editor()).request('PUT', 'puzzles/Not_a_slug', RACE)).status, 400);
});

test("an editor's text stays text in the page, its card and its frame", async () => {
  const heading = '</title></script><img src=x onerror=alert(1)>"';
  const puzzle = await publish({
    tag: 'jigsaw-board',
    attributes: { heading, caption: heading },
    pictures: [{ picture: await upload(), alt: heading }],
  });
  const page = await puzzle.get();
  assert.match(page.headers.get('content-security-policy'), /default-src 'none'/);
  for (const html of [
    await page.text(),
    await (await puzzle.get('/live')).text(),
    (await (await oembedOf(puzzle.url)).json()).html,
  ])
    assert.doesNotMatch(html, /<img src=x/);
});

test("a future day's picture and words are in no public answer, and an editor gets them", async () => {
  const pictures = [];
  for (const offset of [-1, 0, 1])
    pictures.push({ picture: await upload(), date: day(offset), caption: `Caption ${offset + 1}` });
  const puzzle = await publish({ tag: 'jigsaw-board', attributes: { seed: 'daily', since: day(-1) }, pictures });
  const told = await allThatIsPublic(puzzle);
  assert.deepEqual(
    [pictures[1].picture, 'Caption 1', pictures[2].picture, 'Caption 2'].map((text) => told.includes(text)),
    [true, true, false, false],
  );
  for (const file of ['large.webp', 'thumbnail.webp', 'card.jpg']) {
    const path = `/pictures/${pictures[2].picture}/${file}`;
    const [secret, own] = [
      await puzzle.get(path),
      await puzzle.get(path, { authorization: `Bearer ${(await editor()).key}` }),
    ];
    assert.deepEqual(
      [secret, own].map(({ status, headers }) => [status, headers.get('cache-control')]),
      [
        [404, 'no-store'],
        [200, 'private, no-store'],
      ],
    );
  }
  const other = await publish(RACE);
  assert.equal((await other.get(`/pictures/${pictures[2].picture}/large.webp`)).status, 404);
  assert.match(
    await (await puzzle.get(`?day=${day(-1)}`)).text(),
    new RegExp(`og:image" content="[^"]+${pictures[0].picture}/card`),
  );
  const board = newBoard('jigsaw-board', jigsawOptions(8, 6), { seed: day(1) });
  assert.equal((await puzzle.post('starts', { token: newToken(), board, seed: day(1), ago: 0 })).refused, 'closed');
});

test('a day keeps its ranking when its picture is replaced, and the server takes no other board or room', async () => {
  const attributes = { ...RACE.attributes, seed: 'daily' };
  const withPicture = async (slug) =>
    publish({ ...RACE, attributes, pictures: [{ picture: await upload(), date: day(0) }] }, slug);
  const puzzle = await withPicture();
  const board = newBoard(undefined, undefined, { seed: day(0) });
  await enterWin(puzzle, board, raceWin({ seed: day(0) }), { name: 'Ana' });
  await withPicture(puzzle.slug);
  assert.deepEqual(
    (await puzzle.post('rankings', { board: { ...board, place: 'any' } })).rows.map(({ player }) => player),
    ['Ana'],
  );
  for (const change of [
    { options: { columns: 4, rows: 4 } },
    { seed: 'mine' },
    { game: 'game-2048', options: { columns: 4, rows: 4, target: 16 } },
  ])
    assert.equal(
      (await puzzle.post('starts', { token: newToken(), board: { ...board, ...change }, seed: '', ago: 0 })).refused,
      'record',
    );
  const visitor = site.visitor({ path: `/p/${puzzle.slug}/socket.io` });
  assert.equal(
    (await visitor.ask('enter', { room: newRoom(jigsawOptions(4, 3), { seed: day(0) }), name: '' })).refused,
    'record',
  );
});

test('a surprise is not on its card, and search engines pass a page by unless asked', async () => {
  const picture = await upload();
  const puzzle = await publish({ tag: 'jigsaw-board', attributes: { controls: '-preview' }, pictures: [{ picture }] });
  const html = await (await puzzle.get()).text();
  assert.match(html, /noindex/);
  assert.match(html, new RegExp(`og:image" content="[^"]+/p/${puzzle.slug}/card`));
  assert.equal((await sharp(Buffer.from(await (await puzzle.get('/card.jpg')).arrayBuffer())).metadata()).width, 1200);
  assert.doesNotMatch(await (await (await publish({ ...RACE, indexed: true })).get()).text(), /noindex/);
});

test('oEmbed keeps within the size that is asked for, and knows only its own puzzles', async () => {
  const { url } = await publish({ tag: 'jigsaw-board' });
  const { version, type, width, height, html } = await (await oembedOf(url, '&maxwidth=500&maxheight=400')).json();
  assert.deepEqual(
    [version, type, width, height, html.includes(`src="${url}?frame"`)],
    ['1.0', 'rich', 500, 400, true],
  );
  assert.deepEqual([(await oembedOf(url, '&format=xml')).status, (await oembedOf(`${url}x`)).status], [501, 404]);
});

test('before it opens there is neither picture nor deal, and after it closes no rank or reward', async () => {
  const picture = await upload();
  const document = {
    ...RACE,
    attributes: { ...RACE.attributes, seed: 'the-secret-seed' },
    pictures: [{ picture }],
    reward: { message: 'Prize' },
  };
  const puzzle = await publish({ ...document, opens: inAnHour() });
  assert.doesNotMatch(await allThatIsPublic(puzzle), new RegExp(`${picture}|the-secret-seed|4 0 6`));
  assert.equal((await puzzle.get(`/pictures/${picture}/large.webp`)).status, 404);
  await publish({ ...document, pictures: [], closes: new Date().toISOString() }, puzzle.slug);
  assert.match(await allThatIsPublic(puzzle), /the-secret-seed/);
  const { refused, reward } = await enterWin(
    puzzle,
    newBoard(undefined, undefined, { seed: 'the-secret-seed' }),
    raceWin({ seed: 'the-secret-seed' }),
  );
  assert.deepEqual([refused, reward], ['closed', undefined]);
});

test('each code goes to one checked winner, who always gets the same, and none is public', async () => {
  const reward = {
    message: 'The prize',
    link: 'https://shop.example/secret',
    codes: ['CODE-1', ' CODE-2\u200b', 'CODE-1', 'CODE-3', ''],
    noneLeft: 'Too late',
  };
  const puzzle = await publish({ ...RACE, reward });
  assert.doesNotMatch(await allThatIsPublic(puzzle), /CODE-|The prize|shop\.example/);
  assert.match((await (await puzzle.get('/puzzle.json')).json()).attributes.controls, /-hint/);
  for (const change of [{ cursor: 1 }, { assisted: true }]) {
    const { token, reward: given } = await enterWin(puzzle, newBoard(), raceWin(change));
    assert.deepEqual([given, await puzzle.post('rewards', { token })], [undefined, {}]);
  }
  const winners = await Promise.all(range(5).map(() => enterWin(puzzle, newBoard(), raceWin())));
  assert.deepEqual(winners.map(({ reward: { code, message } }) => code ?? message).sort(), [
    'CODE-1',
    'CODE-2',
    'CODE-3',
    'Too late',
    'Too late',
  ]);
  const { reward: stored } = await publish(
    { ...RACE, reward: { ...reward, codes: ['CODE-1', 'CODE-4'] } },
    puzzle.slug,
  );
  assert.deepEqual([stored.given, stored.left], [3, 1]);
  const again = [];
  for (const { token } of winners) again.push((await puzzle.post('rewards', { token })).reward.code);
  winners.forEach(({ reward: { code } }, index) => code && assert.equal(again[index], code));
  assert.deepEqual(again.filter(Boolean).sort(), ['CODE-1', 'CODE-2', 'CODE-3', 'CODE-4']);
});

test('codes go out in the order of the list, also after it has been edited', async () => {
  const puzzle = await publish({ ...RACE, reward: { codes: ['A', 'B', 'C'] } });
  const nextCode = async () => (await enterWin(puzzle, newBoard(), raceWin())).reward.code;
  const codes = [await nextCode()];
  await publish({ ...RACE, reward: { codes: ['NEW', 'A', 'C', 'B'] } }, puzzle.slug);
  while (codes.length < 4) codes.push(await nextCode());
  assert.deepEqual(codes, ['A', 'NEW', 'C', 'B']);
});

test('an address with a slash at its end keeps its query', async () => {
  const { url } = await publish(RACE);
  assert.equal((await fetch(`${url}/?frame`)).url, `${url}?frame`);
});

test('an address gets only its share of codes in a day', async () => {
  const puzzle = await publish({ ...RACE, reward: { codes: range(9).map(String), codesPerAddress: 2 } });
  const from = (address) => ({ post: (route, body) => puzzle.post(route, body, { 'x-forwarded-for': address }) });
  const rewards = [];
  for (const address of [1, 1, 1, 2])
    rewards.push((await enterWin(from(`203.0.113.${address}`), newBoard(), raceWin())).reward);
  assert.deepEqual(
    rewards.map(({ code, noCode }) => code ?? noCode),
    ['0', '1', 'later', '2'],
  );
});

test('games are counted by day, with their median, also as CSV', async () => {
  const puzzle = await publish(RACE);
  for (const elapsed of [undefined, undefined, undefined, 9000, 1000, 60_000, 3000])
    await puzzle.post('counts', { elapsed });
  const { call, request } = await editor();
  assert.deepEqual(await call('GET', `puzzles/${puzzle.slug}/stats`), [
    { date: day(0), started: 3, finished: 4, median: 6000 },
  ]);
  assert.equal(
    (await (await request('GET', `puzzles/${puzzle.slug}/stats.csv`)).text()).split('\r\n')[1],
    `"${day(0)}",3,4,6`,
  );
});

test('counts have a line for each day that had players, the earliest first', async () => {
  const puzzle = await publish(RACE);
  const ofPuzzle = `puzzle = (select id from puzzle_published where slug = '${puzzle.slug}')`;
  for (const [ago, times] of [
    [1, [undefined, undefined, 2000, 4000]],
    [3, [undefined]],
  ]) {
    for (const elapsed of times) await puzzle.post('counts', { elapsed });
    await site.sql(`update puzzle_counts set date = '${day(-ago)}' where ${ofPuzzle} and date = '${day(0)}'`);
  }
  await puzzle.post('counts', { elapsed: 7000 });
  assert.deepEqual(await (await editor()).call('GET', `puzzles/${puzzle.slug}/stats`), [
    { date: day(-3), started: 1, finished: 0, median: null },
    { date: day(-1), started: 2, finished: 2, median: 3000 },
    { date: day(0), started: 0, finished: 1, median: 7000 },
  ]);
});

test('only the listed sites may play or frame it', async () => {
  const puzzle = await publish({ ...RACE, sites: ['blog.example/some/page'] });
  const refusalFor = async (origin) => (await puzzle.post('rankings', { board: newBoard() }, { origin })).refused;
  assert.deepEqual(
    [await refusalFor('https://blog.example'), await refusalFor('https://other.example')],
    [undefined, 'site'],
  );
  assert.match(
    (await puzzle.get()).headers.get('content-security-policy'),
    /frame-ancestors [^;]*https:\/\/blog\.example$/,
  );
});

test('a save over a newer revision is refused, unpublishing keeps the scores, and deleting removes them', async () => {
  const [puzzle, { call, request, key }] = [await publish(RACE), await editor()];
  const path = `puzzles/${puzzle.slug}`;
  const statusWith = async (condition) =>
    (await request('PUT', path, RACE, { authorization: `Bearer ${key}`, ...condition })).status;
  const onRevision = { 'if-match': `"${puzzle.revision}"` };
  assert.deepEqual((await Promise.all([statusWith(onRevision), statusWith(onRevision)])).sort(), [200, 412]);
  assert.equal(await statusWith({ 'if-none-match': '*' }), 412);

  await enterWin(puzzle, newBoard(), raceWin());
  await call('PUT', path, { ...(await call('GET', path)), published: false });
  for (const address of PUBLIC) assert.equal((await puzzle.get(address)).status, 404);
  await call('PUT', path, RACE);
  assert.equal((await puzzle.post('rankings', { board: newBoard() })).rows.length, 1);
  await call('DELETE', path);
  assert.deepEqual([(await puzzle.get()).status, await call('GET', `boards?site=${puzzle.site}`)], [404, []]);
});

test('a backup holds the pictures, the puzzles, the codes that were given and the keys', async (context) => {
  const [first, file, storage] = [await startSite(context), join(newFolder(), 'backup.db'), await newStorage()];
  const script = await editorOf(first);
  const picture = await script.upload();
  const puzzle = await script.publish({
    ...RACE,
    attributes: { ...RACE.attributes, logo: `picture:${picture}` },
    reward: { codes: ['A', 'B'] },
  });
  await enterWin(puzzle, newBoard(), raceWin());
  await first.command('backup', file);
  const { code, stderr } = await serverCommand(
    'restore',
    file,
    ...Object.entries(storage).flatMap(([name, value]) => [`--${name}`, value]),
  );
  assert.equal(code, 0, stderr);
  const [{ address }] = (await startSite(context, { storage })).servers;
  const path = `/pictures/${picture}/large.webp`;
  assert.deepEqual(
    await (await fetch(`${address}/p/${puzzle.slug}${path}`)).arrayBuffer(),
    await (await puzzle.get(path)).arrayBuffer(),
  );
  const { reward } = await (
    await fetch(`${address}/api/puzzles/${puzzle.slug}`, { headers: { authorization: `Bearer ${script.key}` } })
  ).json();
  assert.deepEqual([reward.given, reward.left], [1, 1]);
});

test('pictures, puzzles and codes have limits, which a refusal names', async (context) => {
  const small = await editorOf(await startSite(context, { limits: { pictures: 1, puzzles: 1, 'puzzle-codes': 2 } }));
  await small.upload();
  await assert.rejects(small.upload(), /\(pictures\)/);
  await assert.rejects(small.publish({ ...RACE, reward: { codes: ['a', 'b', 'c'] } }), /up to 2/);
  await small.publish(RACE);
  await assert.rejects(small.publish(RACE), /\(puzzles\)/);
});

test("a player's own choice of turned pieces has a ranking apart, unless the editor has decided", async () => {
  const boardsOf = async (attributes) => {
    const puzzle = await publish({ tag: 'jigsaw-board', attributes: { size: '2x2', ...attributes } });
    const options = resolveOptions({ puzzle: jigsawRules, rules: { size: { columns: 2, rows: 2 } }, picks: {} });
    const boardWith = (rotation) => ({ game: 'jigsaw-board', place: 'any', options: { ...options, rotation } });
    return Promise.all(
      [false, true].map(async (rotation) => (await puzzle.post('rankings', { board: boardWith(rotation) })).id),
    );
  };
  const [open, decided] = [await boardsOf({}), await boardsOf({ rotation: 'off' })];
  assert.equal(new Set(open.filter(Boolean)).size, 2);
  assert.deepEqual(decided.map(Boolean), [true, false]);
});

test("the day is that of the puzzle's time zone, also for a picture's url", async () => {
  const date = new Date().toLocaleDateString('sv', { timeZone: 'Pacific/Kiritimati' });
  const pictures = [
    { picture: await upload(), date: day(-3) },
    { picture: await upload(), date },
  ];
  const statuses = [];
  for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const puzzle = await publish({ tag: 'jigsaw-board', attributes: { seed: 'daily', 'time-zone': zone }, pictures });
    statuses.push((await fetch(puzzle.pictures[1].url)).status);
  }
  assert.deepEqual(statuses, [200, 404]);
});

test('several pictures are a gallery, the puzzle is listed, and its projector has the link and a QR code', async () => {
  const pictures = [
    { picture: await upload(), heading: 'One' },
    { picture: await upload(), heading: 'Two' },
  ];
  const puzzle = await publish({ tag: 'jigsaw-board', pictures });
  const { attributes } = await (await puzzle.get('/puzzle.json')).json();
  assert.deepEqual(
    (await (await fetch(attributes.gallery)).json()).map(({ heading }) => heading),
    ['One', 'Two'],
  );
  assert.ok((await (await editor()).call('GET', 'puzzles')).some(({ slug }) => slug === puzzle.slug));
  assert.match(
    await (await puzzle.get('/live')).text(),
    new RegExp(`class="qr"[^>]*><svg[^]*<a href="[^"]+/p/${puzzle.slug}"`),
  );
});

test('an address gets 30 codes a day unless the editor says otherwise', async () => {
  const puzzle = await publish({ ...RACE, reward: { codes: range(40).map(String) } });
  const from = { post: (route, body) => puzzle.post(route, body, { 'x-forwarded-for': '203.0.113.30' }) };
  const given = [];
  while (given.length < 31) given.push((await enterWin(from, newBoard(), raceWin())).reward);
  assert.deepEqual([given[29].code, given[30].noCode], ['29', 'later']);
});

test("a reward takes away the cube's editor, and needs persist", async () => {
  const reward = { message: 'Well done' };
  const puzzle = await publish({ tag: 'magic-cube', attributes: { controls: '+edit' }, reward });
  assert.match((await (await puzzle.get('/puzzle.json')).json()).attributes.controls, /-edit/);
  await assert.rejects(publish({ tag: 'magic-cube', attributes: { persist: 'off' }, reward }), /needs persist/);
});

test("a page with no heading, and a missing one, are in the puzzle's or the reader's language", async () => {
  const puzzle = await publish({ tag: 'slide-puzzle', attributes: { lang: 'DE', heading: '', sound: '' } });
  assert.deepEqual(puzzle.attributes, { lang: 'de', sound: '' });
  assert.match(await (await puzzle.get('')).text(), /<title>Schiebepuzzle</);
  const missing = await fetch(`${puzzle.url}-not`, { headers: { 'accept-language': 'sv-SE,fr;q=0.8,en;q=0.5' } });
  assert.match(await missing.text(), /<html lang="fr">/);
});

test('every script that a tag may ask for is served', async () => {
  const { url } = await publish(RACE);
  for (const name of readdirSync('dist/chunks').filter((one) => one.endsWith('.js')))
    assert.equal((await fetch(new URL(`/dist/chunks/${name}`, url), { method: 'HEAD' })).status, 200, name);
});

test('a page has Open Graph tags, and leads to its oEmbed', async () => {
  const puzzle = await publish({ ...RACE, attributes: { ...RACE.attributes, heading: 'Mill' } });
  const html = await (await puzzle.get()).text();
  assert.match(html, /og:title" content="Mill"/);
  assert.match(html, new RegExp(`og:url" content="http://[^/]+/p/${puzzle.slug}"`));
  const [, href] = /type="application\/json\+oembed" href="([^"]+)"/.exec(html);
  assert.equal((await (await fetch(href)).json()).title, 'Mill');
});

test('a reward takes away the solver, and stays with its winner after the close', async () => {
  const document = { ...RACE, attributes: { ...RACE.attributes, controls: '+solve' }, reward: { codes: ['A'] } };
  const puzzle = await publish(document);
  assert.match((await (await puzzle.get('/puzzle.json')).json()).attributes.controls, /-solve/);
  const { token } = await enterWin(puzzle, newBoard(), raceWin());
  await publish({ ...document, closes: new Date().toISOString() }, puzzle.slug);
  assert.equal((await puzzle.post('rewards', { token })).reward.code, 'A');
});
