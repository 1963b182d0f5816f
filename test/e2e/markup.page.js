// Markup as people and generators write it, and readers as they come.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allReady } from '../support/lab.js';
import { eventually, read, useLab, whenReady, winByMouse } from '../support/play.js';
import { PUZZLES, TAGS, markupOf } from '../support/puzzles.js';

const lab = useLab();
const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const ONE_OFF = PUZZLES['slide-puzzle'].nearWin.position;
const BLANK = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';

function picture(name, [width, height] = [600, 400], shapes = '<path d="M0 0h9999v9999H0z" fill="teal"/>') {
  const body = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  lab.pages.set(`/${name}`, { body, headers: { 'content-type': 'image/svg+xml' } });
  return `/${name}`;
}

/** Runs in the page. */
function listen() {
  [window.warnings, window.images] = [[], []];
  console.warn = (message) => window.warnings.push(message);
  addEventListener('puzzle-image', ({ detail }) => window.images.push(detail));
}

async function open(markup, options) {
  const page = await lab.open(markup, { before: listen, ...options });
  await allReady(page);
  return [page, page.locator('[status]').first()];
}

const shown = (page) => page.evaluate(() => window.images.at(-1)?.src.replace(origin, ''));
const warnings = async (page) => (await page.evaluate(() => window.warnings)).join('\n');

/** The colours of a row of the board, as it would be saved, at some shares of its width. */
const colorsAcross = (puzzle, y, xs) =>
  puzzle.evaluate(
    async (tag, [down, across]) => {
      const bitmap = await createImageBitmap(await tag.toBlob());
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      return across.map((x) =>
        [...context.getImageData(x * bitmap.width, down * bitmap.height, 1, 1).data].slice(0, 3),
      );
    },
    [y, xs],
  );

test("the whole picture is found among a generator's thumbnails, spacers and blurred copies", async () => {
  const [small, large] = [picture('mill-300.png', [300, 200]), picture('mill.png', [1800, 1200])];
  const spacer = `<img alt="" aria-hidden="true" role="presentation" src="${BLANK}">`;
  for (const child of [
    `<figure><img src="${small}" srcset="${small} 300w, ${large} 1800w" sizes="100vw"></figure>`,
    `<figure><a href="${large}"><img src="${small}"></a></figure>`,
    `<div><div>${spacer}</div><img aria-hidden="true" src="${small}"><picture><img data-src="${large}"></picture></div>`,
    `<span>${spacer}<img src="${BLANK}" alt="Mill"><noscript><img alt="Mill" src="${large}"></noscript></span>`,
    `<figure><figcaption><img class="emoji" src="${small}"></figcaption><img src="${large}"></figure>`,
    `${spacer}<img src="${large}">`,
    `${spacer}<noscript><img src=${large}></noscript>`,
    `<div><img alt="" src="${small}"><img alt="Mill" src="${large}"></div>`,
    `<div><img alt="" src="${small}"><noscript><img src='${large}'></noscript></div>`,
    `<img src="${large}" data-src="${large}" srcset="/placeholder.png">`,
    `<img alt="" src="${large}">`,
    `<div><img class="blur" alt="Mill" src="${small}"><img alt="Mill" src="${large}"></div>`,
    `<div><img class="lqip" alt="" src="${small}"><img alt="" src="${large}"></div>`,
    `<img style="display:none" alt="Dark" src="${small}"><img alt="Light" src="${large}">`,
    `<a href="${large}"><img src="${small}" srcset="${small} 300w"></a>`,
    `${spacer}<noscript><picture><img src="${small}" srcset="${small} 300w, ${large} 1800w"></picture></noscript><img src="${BLANK}">`,
    `<figure><img src="${large}"><figcaption><h4>Mill</h4></figcaption></figure><p>It needs scripts.</p>`,
    `<img src="${large}"><p>A puzzle.</p><p>It needs scripts.</p>`,
    `<div><img src="${large}"><h3>Mill</h3></div>`,
    `<figure><img src="${large}"><p>Photo: Ann</p></figure><noscript>It needs scripts.</noscript>`,
    `<a href="${small}"><img src="${small}" srcset="${small} 1x, ${large} 2x"></a>`,
  ])
    assert.equal(await shown((await open(`<slide-puzzle>${child}</slide-puzzle>`))[0]), large, child);
});

test("Shopify's address with a place for the width gets the largest that it lists", async () => {
  const file = picture('mill_1080x.png');
  const child = `<img src="${BLANK}" data-src="/mill_{width}x.png" data-widths="[180, 1080, 360]">`;
  assert.equal(await shown((await open(`<slide-puzzle>${child}</slide-puzzle>`))[0]), file);
});

test('a picture for visitors without scripts is no part of the puzzle', async () => {
  const [, puzzle] = await open(
    `<slide-puzzle><noscript><img src="${picture('poster.png')}"></noscript></slide-puzzle>`,
  );
  assert.equal(await puzzle.evaluate((tag) => tag.save().picture), undefined);
});

test("a gallery's pictures are told apart behind one placeholder, also in a div with links round them", async () => {
  const [wait, files] = [picture('wait.svg'), ['a.svg', 'b.svg'].map((name) => picture(name))];
  const children = (slot) =>
    files.map((file) => `<a href="#"><img ${slot}="gallery" src="${wait}" data-srcset="${file} 1200w"></a>`).join('');
  for (const [index, file] of files.entries())
    for (const markup of [
      `<slide-puzzle pick="${index + 1}">${children('slot')}</slide-puzzle>`,
      `<div data-puzzle="slide-puzzle" data-pick="${index + 1}"><p>${children('data-slot')}</p></div>`,
    ]) {
      const [page] = await open(markup);
      await eventually(async () => assert.equal(await shown(page), file, markup));
    }
});

test('a series that begins at midnight is dealt then', async () => {
  const page = await lab.open('');
  await page.clock.install({ time: '2027-01-04T23:59:00Z' });
  const child = `<img slot="gallery" data-date="2027-01-05" src="${picture('first.svg')}">`;
  await page.evaluate(
    (html) => (document.body.innerHTML = html),
    `<slide-puzzle seed="daily" time-zone="UTC">${child}</slide-puzzle>`,
  );
  await page.getByText('The first puzzle comes on').waitFor();
  await page.clock.fastForward(61_000);
  await page.locator('[status=ready]').waitFor();
});

test('a srcset gives the smallest file that fills the screen, and a jigsaw one to zoom in on', async () => {
  const files = [400, 1600, 3600, 6000].map((width) => [picture(`field-${width}.png`, [300, 200]), width]);
  const child = `<img src="${files[0][0]}" srcset="${files.map(([file, width]) => `${file} ${width}w`).join()}">`;
  for (const [tag, index] of [
    ['slide-puzzle', 1],
    ['jigsaw-board', 2],
  ])
    assert.equal(await shown((await open(`<${tag}>${child}</${tag}>`))[0]), files[index][0]);
});

test('object-position chooses what a crop keeps, on the tag or on its child', async () => {
  const halves = '<path d="M0 0h450v300H0z" fill="#f00"/><path d="M450 0h450v300H450z" fill="#00f"/>';
  const image = picture('halves.svg', [900, 300], halves);
  for (const [markup, isRed] of [
    [`<slide-puzzle position="${ONE_OFF}" image="${image}" style="object-position: left"></slide-puzzle>`, true],
    [
      `<slide-puzzle position="${ONE_OFF}" image="${image}" style="object-position: right 9px top 4px"></slide-puzzle>`,
      false,
    ],
    [
      `<style>img { object-position: 100% 0 }</style><slide-puzzle position="${ONE_OFF}"><img src="${image}"></slide-puzzle>`,
      false,
    ],
  ])
    for (const [red, , blue] of await colorsAcross((await open(markup))[1], 0.3, [0.3, 0.6, 0.9]))
      assert.equal(red > blue, isRed, markup);
});

test("object-fit: contain gives the tiles the picture's shape, unless the tag has a fit", async () => {
  const image = picture('wide.png', [900, 600]);
  for (const [style, attributes, aspect] of [
    ['img { object-fit: contain }', '', 1.5],
    ['slide-puzzle { object-fit: scale-down }', '', 1.5],
    ['img { object-fit: contain }', 'fit="cover"', 1],
    ['img { object-fit: cover } slide-puzzle { object-fit: contain }', '', 1],
  ]) {
    const markup = `<style>${style}</style><slide-puzzle size="3" ${attributes}><img src="${image}"></slide-puzzle>`;
    const { width, height } = await (await open(markup))[1].evaluate((tag) => tag.locate(1).toJSON());
    assert.ok(Math.abs(width / height - aspect) < 0.06, `${width} by ${height} for ${markup}`);
  }
});

test('pixel art stays sharp where the page asks for that', async () => {
  const [page, puzzle] = await open(
    `<slide-puzzle position="${ONE_OFF}" style="image-rendering: pixelated"></slide-puzzle>`,
  );
  await page.evaluate(() => {
    const context = Object.assign(document.createElement('canvas'), { width: 2, height: 2 }).getContext('2d');
    context.fillRect(0, 0, 1, 2);
    document.querySelector('slide-puzzle').image = context.canvas;
  });
  await whenReady(puzzle);
  const [[left], [right]] = await colorsAcross(puzzle, 0.3, [0.47, 0.53]);
  assert.ok(left < 40 && right > 215, `${left} and ${right}`);
});

test('a caption keeps its lines and its links, from a figure or from a list', async () => {
  const image = picture('mill.svg');
  const caption =
    '<figcaption>The mill\n  in 1648<br>by <a href="https://example.org/ruisdael">Ruisdael</a></figcaption>';
  lab.pages.set('/lines.json', { body: JSON.stringify([{ image, caption: 'The mill in 1648\r\nby Ruisdael' }]) });
  for (const [markup, links] of [
    [`<slide-puzzle><figure><img src="${image}">${caption}</figure></slide-puzzle>`, 1],
    [
      `<slide-puzzle start="button"><figure slot="gallery" hidden><img src="${image}">${caption}</figure></slide-puzzle>`,
      1,
    ],
    ['<slide-puzzle gallery="/lines.json"></slide-puzzle>', 0],
    [
      `<slide-puzzle><div class="wp-caption"><img src="${image}">${caption.replace('<figcaption', '<p class="wp-caption-text"').replace('/figcaption', '/p')}</div></slide-puzzle>`,
      1,
    ],
  ]) {
    const part = (await open(markup))[1].locator('[part~=caption]');
    assert.equal((await part.innerText()).trim(), 'The mill in 1648\nby Ruisdael');
    assert.equal(await part.locator('a[href="https://example.org/ruisdael"]').count(), links);
  }
});

test('children that Markdown has wrapped in a paragraph fill their slots', async () => {
  const pictures = ['one.svg', 'two.svg'].map((name) => `<img slot="gallery" hidden src="${picture(name)}">`);
  const [page, puzzle] = await open(
    `<slide-puzzle pick="2" position="${ONE_OFF}"><p>${pictures.join(' ')}</p><p><b slot="won" hidden>Bravo</b></p></slide-puzzle>\n`,
  );
  assert.equal(await shown(page), '/two.svg');
  await winByMouse(puzzle);
  await page.getByText('Bravo').waitFor();
});

test('a self-closed tag gives the article back, and says so; words for visitors without scripts stay hidden', async () => {
  for (const tag of [...TAGS, 'cube-diagram']) {
    const page = await lab.open(
      `<article><${tag} /><h2>More</h2><img src="${picture('other.svg')}"><p>Text</p></article>`,
      { before: listen },
    );
    await page.getByText('Text', { exact: true }).waitFor();
    await whenReady(page.locator(tag));
    assert.match(await warnings(page), new RegExp(`write <${tag}></${tag}>`));
    assert.equal(await shown(page), undefined);
  }
  const illustrated = `<figure><img src="/other.svg"><figcaption>Other</figcaption></figure><p>Text <img src="/other.svg"></p>`;
  const [article] = await open(`<article><slide-puzzle image="${picture('own.svg')}" />${illustrated}</article>`);
  await article.getByText('Text', { exact: true }).waitFor();
  const [page] = await open('<game-2048><h2>2048</h2><p>It needs scripts.</p></game-2048>\n');
  assert.deepEqual([await page.getByText('It needs scripts').isVisible(), await warnings(page)], [false, '']);
});

test('a list as people edit it plays, and the author hears what was passed over', async () => {
  const body = `{"items": [ // From the catalogue
    {"Image": "${picture('one.svg')}", " HEADING": "One", "date": "c. 1910", "Credit": "Anon",},
  ]}`;
  lab.pages.set('/edited.json', { body });
  const [page, puzzle] = await open('<slide-puzzle gallery="/edited.json"></slide-puzzle>');
  assert.match(await puzzle.locator('[part~=caption]').innerText(), /One/);
  assert.match(await warnings(page), /no use for "Credit"/);
  await puzzle.evaluate((tag) => ((tag.seed = 'daily'), tag.ready));
  assert.match((await read(puzzle, 'error')).message, /entry 1. Its date, "c. 1910"/);
});

test('a gallery is whole when its children are wrapped, or are the figures of one', async () => {
  const [one, two] = ['one', 'two'].map((name) => `src="${picture(`${name}.svg`)}"`);
  const caption = '<figcaption>Two</figcaption>';
  for (const children of [
    `<picture><img slot="gallery" hidden ${one}></picture><figure><img slot="gallery" ${two}>${caption}</figure>`,
    `<a href="/about"><img slot="gallery" ${one}></a><figure slot="gallery"><img ${two}>${caption}</figure>`,
    `<figure slot="gallery"><figure><img ${one}></figure><figure><img ${two}>${caption}</figure></figure>`,
    `<figure slot="gallery"><div><div><img ${one}></div><div><img ${two}>${caption}</div></div></figure>`,
    `<div slot="gallery"><dl><dt><img alt="" ${one}></dt></dl><dl><dt><img alt="" ${two}></dt><dd class="wp-caption-text">Two</dd></dl></div>`,
  ]) {
    const [page, puzzle] = await open(`<slide-puzzle pick="2">${children}</slide-puzzle>`);
    assert.deepEqual([await shown(page), await warnings(page)], ['/two.svg', '']);
    assert.match(await puzzle.locator('[part~=caption]').innerText(), /Two/);
  }
});

test("a gallery's child gives an entry for each picture, and none for a copy, a logo or another theme's", async () => {
  const [a, b, c] = ['a', 'b-transparent', 'c'].map((name) => `src="${picture(`${name}.svg`)}"`);
  for (const [child, count] of [
    [`<div slot="gallery"><img alt="A" ${a}><img alt="" ${b}><img alt="C" ${c}></div>`, 3],
    [`<div slot="gallery"><p><img alt="" ${a}> <img alt="" ${c}></p></div>`, 2],
    [`<div slot="gallery"><div><img alt="" ${a}></div><img alt="C" ${c}></div>`, 1],
    [`<div slot="gallery"><img class="blur" alt="" ${a}><img alt="" ${c}></div>`, 1],
    [`<figure slot="gallery"><img alt="A" ${a}><img alt="Logo" ${c}></figure>`, 1],
    [`<div slot="gallery" data-id="a"><img alt="A" ${a}><img alt="Logo" ${c}></div>`, 1],
    [`<div slot="gallery"><img alt="A" ${a}><img class="dark" alt="A" ${c}></div>`, 1],
  ]) {
    const [, puzzle] = await open(
      `<style>.dark { display: none }</style><slide-puzzle start="button">${child}</slide-puzzle>`,
    );
    assert.equal(await puzzle.getByText(/^Picture 1 of/).innerText(), `Picture 1 of ${count}`, child);
  }
});

test("a CMS's gallery without the slot is named", async () => {
  const figures = ['one', 'two'].map((name) => `<figure><img src="${picture(`${name}.svg`)}"></figure>`);
  const [page] = await open(`<slide-puzzle><figure>${figures.join('')}</figure></slide-puzzle>`);
  assert.match(await warnings(page), /^[^\n]*several pictures.*slot="gallery"\.$/);
});

test('a series whose list and pictures have moved goes on, with no error', async () => {
  lab.pages.set('/old/list.json', { body: JSON.stringify([picture('old/mill.svg')]) });
  lab.pages.set('/new/list.json', { body: JSON.stringify([picture('new/mill.svg')]) });
  const markup = (folder) => `<slide-puzzle seed="daily" gallery="/${folder}/list.json"></slide-puzzle>`;
  const [page, puzzle] = await open(markup('old'));
  await puzzle.evaluate((tag) => ['up', 'left', 'down'].some((way) => tag.move(way)) && tag.stats());
  lab.pages.delete('/old/mill.svg');
  const { pathname } = new URL(page.url());
  lab.pages.set(pathname, { body: lab.pages.get(pathname).body.replace(markup('old'), markup('new')) });
  await page.reload();
  await whenReady(puzzle);
  assert.deepEqual([await read(puzzle, 'moves'), await shown(page), await warnings(page)], [1, '/new/mill.svg', '']);
});

test('two pictures with one id, or with one day, are named', async () => {
  const entry = (name) => ({ image: picture(`${name}.svg`), id: 'mill', date: '2026-01-01' });
  lab.pages.set('/twice.json', { body: JSON.stringify(['one', 'one', 'two'].map(entry)) });
  const [page] = await open('<slide-puzzle seed="daily" gallery="/twice.json"></slide-puzzle>');
  assert.match(await warnings(page), /entries 1 and 3 the same id, "mill"[^]*entries 1 and 3 the same date/);
});

test("on an enlarged phone, a beginner's hint leaves room for the cube and for its own buttons", async () => {
  for (const width of [260, 195]) {
    const [, cube] = await open('<magic-cube method="beginner"></magic-cube>', {
      ...PHONE,
      viewport: { width, height: 520 },
    });
    await cube.evaluate((tag) => tag.hint());
    const [tag, close, board] = await Promise.all(
      [cube, cube.locator('.coach [data-control=close]'), cube.locator('.board')].map((one) => one.boundingBox()),
    );
    assert.ok(board.height > 120 && close.y + close.height <= tag.y + tag.height, `${board.height} px at ${width}`);
  }
});

test('a missing picture stops neither the first visit nor Next picture', async () => {
  const list = ['/gone.png', picture('two.svg'), '/gone-too.png', picture('four.svg')];
  lab.pages.set('/gaps.json', { body: JSON.stringify(list) });
  const [page, puzzle] = await open(`<slide-puzzle gallery="/gaps.json" position="${ONE_OFF}"></slide-puzzle>`);
  assert.equal(await read(puzzle, 'error'), null);
  await winByMouse(puzzle);
  await page.waitForTimeout(1000);
  await puzzle.getByRole('button', { name: 'Next picture' }).click();
  await eventually(async () => assert.equal(await shown(page), '/four.svg'));
  assert.match(await warnings(page), /gone.png[^]*gone-too.png/);
});

test('a position for the goal with the gap first is named, with its equal for this goal', async () => {
  const [, puzzle] = await open('<slide-puzzle position="1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15"></slide-puzzle>');
  const [, equal] = /gap first.*"([\d /]+)"/.exec((await read(puzzle, 'error')).message);
  const { moves } = await puzzle.evaluate(
    (tag, position) => ((tag.position = position), tag.ready.then(() => tag.solution())),
    equal,
  );
  assert.equal(moves.length, 1);
});

test('counters and words go on changing on a translated page', async () => {
  const [page, puzzle] = await open(markupOf('slide-puzzle', { position: '1 2 3/4 0 6/7 5 8' }));
  await puzzle.evaluate((tag) => {
    const walker = document.createTreeWalker(tag.shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ data, parentElement }) => data.trim() && parentElement?.translate))
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
    tag.focus();
  });
  await page.keyboard.press('ArrowUp');
  await page.evaluate(() => (document.documentElement.lang = 'de'));
  await eventually(async () => assert.match(await puzzle.locator('[part~=counter]').first().innerText(), /^Züge\s+1$/));
});

test('a reader who has enlarged the page can pinch it back on any board, and still plays with one finger', async () => {
  for (const tag of TAGS) {
    const [page, puzzle] = await open(
      `<meta name="viewport" content="width=device-width">${markupOf(tag, { seed: 'a' })}`,
      PHONE,
    );
    const devtools = await page.context().newCDPSession(page);
    const drag = async (pointsAt) => {
      for (let step = 0; step <= 10; step++)
        await devtools.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints: pointsAt(step),
        });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1.5 });
    if (tag === 'game-2048') {
      for (const way of [1, -1]) await drag((step) => [{ x: 130 + way * step * 8, y: 200 }]);
      assert.ok(await read(puzzle, 'moves'));
    }
    await drag((step) => [-1, 1].map((side, id) => ({ id, x: 160 + side * (70 - step * 5), y: 220 })));
    await eventually(async () => assert.ok((await page.evaluate(() => visualViewport.scale)) < 1.4, tag));
  }
});

test('English reads from left to right on a Hebrew page', async () => {
  const [, puzzle] = await open(`<div dir="rtl" lang="he">${markupOf('slide-puzzle', { position: ONE_OFF })}</div>`);
  await winByMouse(puzzle);
  const [first, last] = await puzzle.getByText('Solved!', { exact: true }).evaluate(({ lastChild: text }) =>
    [0, 6].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  assert.ok(first < last);
});

test('an English caption keeps the order of its words on a Hebrew page', async () => {
  const figure = `<figure><img src="${picture('mill.svg')}"><figcaption><i>Photo</i> by <a href="/">Ann</a></figcaption></figure>`;
  const [, puzzle] = await open(`<div dir="rtl" lang="he"><slide-puzzle>${figure}</slide-puzzle></div>`);
  const [first, last] = await Promise.all(
    ['i', 'a'].map((name) => puzzle.locator(`[part~=caption] ${name}`).boundingBox()),
  );
  assert.ok(first.x < last.x);
});

test("a day and a wait keep their own direction beside English words, and a caption's credit shows at the win", async () => {
  const caption =
    '<figcaption>A waterfall in Iceland, seen from behind (2019).<br>Photo: <a href="/">Ann</a></figcaption>';
  const figure = `<figure><img src="${picture('mill.svg')}">${caption}</figure>`;
  const tag = `<slide-puzzle seed="daily" heading="Daily!" position="${ONE_OFF}" style="width:304px;height:480px">${figure}</slide-puzzle>`;
  const [, puzzle] = await open(`<div dir="rtl" lang="he">${tag}</div>`);
  await winByMouse(puzzle);
  assert.match(await puzzle.getByText('Next puzzle in').textContent(), /in \u2068[^\u2069]+\u2069/);
  assert.match(await puzzle.locator('[part~=caption] bdi').textContent(), /^\d+ .* \d{4}$/);
  assert.ok(await puzzle.locator('[part~=caption] p').evaluate((text) => text.scrollHeight <= text.clientHeight + 1));
});

test('Start is in sight in a low tag with many choices', async () => {
  const style = 'width:280px;height:240px';
  const [, puzzle] = await open(
    `<jigsaw-board seed="daily" start="button" choices="12 24 48 100" style="${style}"></jigsaw-board>`,
  );
  const [tag, start] = await Promise.all(
    [puzzle, puzzle.locator('[data-control=start]')].map((one) => one.boundingBox()),
  );
  assert.ok(start.y + start.height <= tag.y + tag.height);
});

test('a white logo lies on a dark background, unless the author has chosen one', async () => {
  for (const [fill, style, isDark] of [
    ['#fff', '', true],
    ['#fff', '--puzzle-picture-background: #fcc', false],
    ['#c00', '', false],
  ]) {
    const image = picture(
      `logo-${fill.slice(1)}.svg`,
      [900, 900],
      `<circle cx="450" cy="600" r="200" fill="${fill}"/>`,
    );
    const [, puzzle] = await open(markupOf('slide-puzzle', { image, position: ONE_OFF, style }));
    const [[red]] = await colorsAcross(puzzle, 0.25, [0.5]);
    assert.equal(red < 100, isDark, fill + style);
  }
});

test("the Enter that ends an input method's composition saves no name", async () => {
  const [page, puzzle] = await open(
    `${markupOf('slide-puzzle', { id: 'game', position: ONE_OFF })}<puzzle-scores for="game"></puzzle-scores>`,
  );
  await winByMouse(puzzle);
  const field = page.getByLabel('Your name').first();
  await field.fill('やまだ');
  // As Chrome sends it, and as Safari does.
  for (const key of [{ isComposing: true }, { keyCode: 229 }])
    await field.dispatchEvent('keydown', { key: 'Enter', ...key });
  assert.equal(await page.getByRole('button', { name: 'Change name' }).count(), 0);
  await field.press('Enter');
  await page.getByRole('button', { name: 'Change name' }).first().waitFor();
});

test('tiles that look the same have their numbers, and the others none', async () => {
  const shapes = '<path d="M0 0h900v900H0z" fill="#fff"/><circle cx="450" cy="600" r="280" fill="#f99"/>';
  const [, puzzle] = await open(
    markupOf('slide-puzzle', { image: picture('logo.svg', [900, 900], shapes), position: ONE_OFF }),
  );
  const hasBadge = async (y) =>
    (
      await colorsAcross(
        puzzle,
        y,
        Array.from({ length: 12 }, (_, at) => 0.36 + at / 150),
      )
    ).some(([red]) => red < 130);
  assert.deepEqual([await hasBadge(0.07), await hasBadge(0.38)], [true, false]);
});
