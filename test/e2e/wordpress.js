// The plugin in a real WordPress. `npm run test:wordpress` runs it in each release, which WORDPRESS names.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { after, afterEach, test as anyTest } from 'node:test';
import { unzipSync } from 'fflate';
import { editorOf } from '../server/support/editor.js';
import { allReady } from '../support/lab.js';
import { eventually, read, useLab, whenReady, winByMouse } from '../support/play.js';
import { startPuzzleServer } from '../support/puzzle-server.js';
import { PUZZLES } from '../support/puzzles.js';
import { newPost, publishFrom } from '../support/wordpress-editor.js';
import { RELEASES } from '../support/wordpress-releases.js';
import { startWordPress } from '../support/wordpress-site.js';

const { position } = PUZZLES['slide-puzzle'].nearWin;
const NASTY = `"><img src=x onerror=alert(1)> & [puzzle] 'q' \\`;
const PICTURE = 'test/fixtures/pictures/plain.jpg';

const release = RELEASES[process.env.WORDPRESS ?? 'installed'];
const site = await startWordPress('dist/puzzle-elements-wordpress.zip', release);
const test = (name, run) => anyTest(`WordPress ${site.version}: ${name}`, run);
const lab = useLab();

afterEach(() => assert.deepEqual(site.complaints(), []));
after(() => site.stop());

const block = (attributes, inside = '') =>
  `<!-- wp:puzzle-elements/puzzle ${JSON.stringify(attributes)} -->${inside}<!-- /wp:puzzle-elements/puzzle -->`;
const paragraph = (text) => `<!-- wp:paragraph --><p>${text}</p><!-- /wp:paragraph -->`;

test('an Author publishes a block with a picture from the media library, and a visitor wins it', async () => {
  const { editor, sidebar, canvas, preview } = await newPost(lab, site);
  await sidebar.getByLabel('Kind of puzzle').selectOption('slide-puzzle');
  await sidebar.getByRole('button', { name: 'Choose picture' }).click();
  await editor.locator('.media-modal input[type=file], .moxie-shim input').last().setInputFiles(PICTURE);
  await editor.getByRole('button', { name: 'Select', exact: true }).click();
  await sidebar.getByLabel('Picture description').fill('Red & "green"');
  await sidebar.getByRole('button', { name: 'More settings' }).click();
  await sidebar.getByLabel('Starting position').fill(position);
  await eventually(async () => {
    const shown = await preview.evaluate((tag) => [tag.state.rows, /uploads.*plain/.test(tag.save().picture)]);
    assert.deepEqual(shown, [3, true]);
  }, 60_000);
  const inside = canvas.locator('[data-type="puzzle-elements/puzzle"]');
  await inside
    .getByRole('button', { name: /Add (default )?block/ })
    .first()
    .press('Enter');
  await inside.locator('[data-type="core/paragraph"]').last().fill('The prize');

  const page = await lab.visit(await publishFrom(editor));
  const puzzle = page.locator('slide-puzzle');
  await winByMouse(puzzle);
  await page.getByText('The prize').waitFor();
  assert.equal(await read(puzzle, 'alt'), 'Red & "green"');
  assert.match(await puzzle.evaluate((tag) => tag.save().picture), /uploads.*plain\.jpg$/);
});

test('"Choose gallery" makes a gallery of the media library\'s pictures, with their words', async () => {
  const words = {
    title: 'Mill & weir',
    alt: 'A mill',
    caption: 'Oil [puzzle], <a href="https://example.org/">1648</a><br>CC0',
  };
  const ids = [site.upload(PICTURE, words), site.upload('test/fixtures/pictures/exif-6.jpg', { title: 'Fleet' })];
  const { editor, sidebar, preview } = await newPost(lab, site);
  await sidebar.getByRole('button', { name: 'Choose gallery' }).click();
  await editor.getByRole('tab', { name: 'Media Library' }).click();
  for (const id of ids) await editor.locator(`.media-modal .attachments [data-id="${id}"]`).click();
  await editor.getByRole('button', { name: 'Create a new gallery' }).click();
  await editor.getByRole('button', { name: 'Insert gallery' }).click();
  await sidebar.getByRole('button', { name: 'Edit gallery' }).waitFor();
  await eventually(async () => assert.match(await preview.evaluate((tag) => tag.save().picture), /plain/), 60_000);

  const page = await lab.visit(await publishFrom(editor));
  const puzzle = page.locator('jigsaw-board');
  await whenReady(puzzle);
  const [first, second] = await read(puzzle, 'gallery');
  assert.deepEqual([first.heading, first.alt, first.caption], ['Mill & weir', 'A mill', 'Oil [puzzle], 1648\nCC0']);
  await puzzle.getByRole('link', { name: '1648' }).waitFor();
  await puzzle.getByRole('button', { name: 'Gallery' }).click();
  await puzzle.getByRole('button', { name: /Fleet/ }).click();
  await eventually(async () => assert.equal(await puzzle.evaluate((tag) => tag.save().picture), second.image));
});

/** Makes a move in each puzzle of the page, and waits until a reload brings them back. */
async function playEach(page) {
  await allReady(page);
  await page.$$eval('game-2048', (tags) => tags.forEach((tag) => ['left', 'right', 'up'].some((way) => tag.move(way))));
  const records = await recordsOf(page);
  const second = await page.context().newPage();
  await eventually(async () => {
    await second.goto(page.url());
    assert.deepEqual(await recordsOf(second), records);
  });
  await second.close();
  return records;
}

async function recordsOf(page) {
  await allReady(page);
  return page.$$eval('game-2048', (tags) => tags.map((tag) => [tag.save().seed, tag.moves]));
}

test("games are kept after a block's theme changes, each for its own block", async () => {
  const two = (theme) => block({ tag: 'game-2048', options: { theme } }).repeat(2);
  const address = site.publish(two('light'));
  const page = await lab.visit(address);
  const before = await playEach(page);
  assert.notEqual(before[0][0], before[1][0]);
  site.publish(two('dark'), address);
  await page.reload();
  assert.deepEqual(await recordsOf(page), before);
  assert.equal(await read(page.locator('game-2048').first(), 'theme'), 'dark');
});

test('a new block and its copy each have a name, and leave an older block its number', async () => {
  const { editor } = await newPost(lab, site);
  await editor.evaluate(() => {
    const [{ clientId }] = window.wp.data.select('core/block-editor').getBlocks();
    window.wp.data.dispatch('core/block-editor').duplicateBlocks([clientId]);
  });
  const contentNow = () => editor.evaluate(() => window.wp.data.select('core/editor').getEditedPostContent());
  await eventually(async () => assert.equal(new Set((await contentNow()).match(/"key":"\w+"/g)).size, 2));
  const address = site.publish((await contentNow()) + block({ options: { pieces: '4' } }));
  const names = [...(await (await fetch(address)).text()).matchAll(/ persist="site-\d+-post-\d+-(key|\d+)/g)];
  assert.deepEqual(
    names.map(([, name]) => name),
    ['key', 'key', '1'],
  );
});

test("with plain permalinks, a div's game is its post's own", async () => {
  const [first, second] = [0, 1].map(() => site.publish('<div data-puzzle="game-2048"></div>'));
  const page = await lab.visit(first);
  await page.locator('game-2048').waitFor();
  await playEach(page);
  await page.goto(second);
  await page.locator('game-2048').waitFor();
  assert.equal((await recordsOf(page))[0][1], 0);
});

test("the first release's name for a jigsaw's game is still looked under", async () => {
  const address = site.publish(
    '[puzzle tag="jigsaw-board" theme="zen" rotation="on" image="a.jpg" thumbnail="on" pieces="6"]',
  );
  const settings = JSON.stringify([
    'jigsaw-board',
    { pieces: '6', rotation: 'on', image: 'a.jpg', thumbnail: 'on', theme: 'zen' },
  ]);
  const name = createHash('md5').update(settings).digest('hex').slice(0, 8);
  assert.match(await (await fetch(address)).text(), new RegExp(`persist-was="post-\\d+-${name}-1"`));
});

test('wide and full alignment give a jigsaw the room, and centre the others', async () => {
  const content = [undefined, 'wide', 'full'].map((align) => block({ align, options: { pieces: '4' } })).join('');
  const address = site.publish(`${content}[puzzle tag="game-2048" align="full"]`);
  const page = await lab.visit(address, { viewport: { width: 1500, height: 900 } });
  await allReady(page);
  const [plain, wide, full, square] = await page.$$eval('jigsaw-board, game-2048', (tags) =>
    tags.map((tag) => tag.getBoundingClientRect().toJSON()),
  );
  assert.ok(plain.width < 896 && wide.width > 1000 && full.width > 1400, `${[plain.width, wide.width, full.width]}`);
  assert.ok(full.height < 900 && square.height < 900 && square.width > 600);
  assert.ok(Math.abs(square.x + square.width / 2 - 750) < 10);
});

test('no prize is in a feed or an excerpt, and a feed links to the puzzle', async () => {
  const address = site.publish(
    [
      paragraph('Before'),
      block({ tag: 'game-2048' }, paragraph('Secret one')),
      `<!-- wp:group --><div class="wp-block-group">${block({ tag: 'game-2048' }, paragraph('Secret two'))}</div><!-- /wp:group -->`,
      '[puzzle tag="game-2048"]Secret three[/puzzle]',
      '[puzzle tag=“game-2048”]Secret four[/puzzle]',
      '<div data-puzzle="game-2048"><div data-slot="won" hidden><div>Secret five</div> Secret six</div></div>',
      paragraph('After'),
    ].join('\n\n'),
  );
  const text = async (query) => (await fetch(`${site.origin}/?${query}`)).text();
  const id = new URL(address).searchParams.get('p');
  const excerpt = JSON.parse(await text(`rest_route=/wp/v2/posts/${id}`)).excerpt.rendered;
  const [rss, atom] = [await text('feed=rss2'), await text('feed=atom')];
  for (const summary of [excerpt, rss, atom, await text(`p=${id}&embed=true`)]) {
    assert.match(summary, /Before[^]*After/);
    assert.doesNotMatch(summary, /Secret|aspect-ratio: 9/);
  }
  assert.ok(rss.includes(`<a href="${address}">Play the puzzle</a>`));
  assert.equal((await text(`p=${id}`)).match(/Secret/g).length, 6);
});

test('a translation made from the template reaches the block and the page', async (context) => {
  site.php(`require_once ABSPATH . WPINC . '/pomo/po.php';
    $folder = WP_PLUGIN_DIR . '/puzzle-elements/languages';
    [$template, $catalogue, $messages] = [new PO(), new MO(), ['' => ['domain' => 'messages']]];
    $template->import_from_file("$folder/puzzle-elements.pot");
    foreach ($template->entries as $entry) {
      $messages[$entry->singular] = $entry->translations = ["$entry->singular ✓"];
      $catalogue->add_entry($entry);
    }
    $catalogue->export_to_file("$folder/puzzle-elements-en_GB.mo");
    file_put_contents("$folder/puzzle-elements-en_GB-puzzle-elements-editor.json", json_encode(['locale_data' => compact('messages')]));
    wp_mkdir_p(WPMU_PLUGIN_DIR);
    file_put_contents(WPMU_PLUGIN_DIR . '/language.php', '<?php add_filter("locale", fn() => "en_GB");');`);
  context.after(() => site.php("unlink(WPMU_PLUGIN_DIR . '/language.php');"));
  assert.match(await (await fetch(site.publish('[puzzle tag="chess"]'))).text(), /Use one of [^<]* ✓/);
  const { sidebar } = await newPost(lab, site, 'Puzzle ✓');
  await sidebar.getByRole('button', { name: 'More settings ✓' }).click();
  await sidebar.getByLabel('Time limit ✓').waitFor();
  const panels = sidebar.locator('.components-panel__body', { hasText: /Kind of puzzle|More settings/ });
  const texts = await panels.locator('label, option, button, .components-base-control__help').allTextContents();
  assert.ok(texts.length > 80);
  assert.deepEqual(
    texts.filter((text) => !text.includes('✓')),
    [],
  );
});

test('the plugin has what the directory asks for', () => {
  const [api, domain, readme] = JSON.parse(
    site.php(`require_once ABSPATH . 'wp-admin/includes/plugin.php'; $folder = WP_PLUGIN_DIR . '/puzzle-elements';
      echo json_encode([
        WP_Block_Type_Registry::get_instance()->get_registered('puzzle-elements/puzzle')->api_version,
        get_plugin_data("$folder/puzzle-elements.php")['TextDomain'],
        file_get_contents("$folder/readme.txt"),
      ]);`),
  );
  assert.deepEqual([api, domain], [3, 'puzzle-elements']);
  assert.match(readme, /^Stable tag: \d+\.\d+\.\d+$/m);
});

test("the builder's shortcode plays, and its text stays text", async () => {
  const builder = await lab.visit(
    `/site/builder.html?${new URLSearchParams({ tag: 'slide-puzzle', position, alt: NASTY, won: NASTY, way: 'shortcode' })}`,
  );
  await whenReady(builder.locator('slide-puzzle'));
  const page = await lab.visit(site.publish(await builder.locator('#snippet').textContent()));
  await winByMouse(page.locator('slide-puzzle'));
  assert.equal(await read(page.locator('slide-puzzle'), 'alt'), NASTY);
  assert.match(await page.locator('[slot=won]').innerText(), /><img src=x onerror=alert\(1\)> & \[puzzle\]/);
});

test('shortcodes work as people type and paste them', async () => {
  const page = await lab.visit(
    site.publish(
      `[puzzle tag="jigsaw-board" SIZE="3x2" rotation time_limit=2m]\n\n[puzzle tag=“magic-cube” scramble=“R U’ &#91;F, D&#93;”]\n\n[puzzle tag="chess"]\n\n[puzzle tag="cube-diagram" alg="R // right\nU"]`,
    ),
  );
  const [jigsaw, cube] = [page.locator('jigsaw-board'), page.locator('magic-cube')];
  for (const puzzle of [jigsaw, cube]) await whenReady(puzzle);
  assert.deepEqual(await jigsaw.evaluate((tag) => [tag.state.pieces.length, tag.rotation, tag.timeLimit]), [
    6,
    true,
    120,
  ]);
  assert.deepEqual([await read(cube, 'status'), await read(cube, 'scramble')], ['ready', 'R U’ [F, D]']);
  assert.equal(await page.locator('cube-diagram').getAttribute('alg'), 'R // right\nU');
  await page.getByText(/use tag=.chess/).waitFor();
});

test('an Author can add no script by a shortcode, a block or a div', async () => {
  const options = { onclick: 'alert(1)', alt: '" onclick="alert(1)', image: 'javascript:alert(1)', size: [3] };
  const page = await lab.visit(
    site.publish(`[puzzle tag="game-2048" onclick="alert(1)" seed='" onclick="alert(1)']<script>alert(1)</script>[/puzzle]
      <!-- wp:puzzle-elements/puzzle ${JSON.stringify({ tag: 'slide-puzzle', options })} /-->
      <!-- wp:puzzle-elements/puzzle {"tag":"img src=x onerror=alert(1)"} /-->
      <div data-puzzle="magic-cube" data-onclick="alert(1)"></div>`),
  );
  for (const tag of ['game-2048', 'slide-puzzle', 'magic-cube']) await whenReady(page.locator(tag));
  assert.equal(await page.locator('.entry-content :is([onclick], [onerror], script, [image^=javascript])').count(), 0);
});

test('every attribute reaches its tag, and each address is filtered', async () => {
  const tags = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.map(
    ({ declarations }) => declarations[0],
  );
  const ADDRESSES = [
    'image',
    'gallery',
    'music',
    'logo',
    'won-link',
    'share-url',
    'server',
    'tile-images',
    'face-images',
  ];
  for (const value of ['https://example.org/a', 'javascript:alert(1)']) {
    const blocks = tags.map(({ tagName, attributes }) =>
      block({ tag: tagName, options: Object.fromEntries(attributes.map(({ name }) => [name, value])) }),
    );
    const html = await (await fetch(site.publish(blocks.join('')))).text();
    for (const { tagName, attributes } of tags) {
      const [opening] = html.match(new RegExp(`<${tagName} [^>]*>`));
      const expected = (name) => (ADDRESSES.includes(name) && !value.startsWith('https') ? '' : value);
      assert.deepEqual(
        attributes.filter(({ name }) => !opening.includes(` ${name}="${expected(name)}"`)),
        [],
      );
    }
  }
});

test('two visitors share a table', async (context) => {
  const server = await startPuzzleServer({ allow: site.origin });
  context.after(() => server.close());
  const address = site.publish(`[puzzle tag="jigsaw-board" pieces="4" server="${server.address}" room="ours"]`);
  const [first, second] = [await lab.visit(address), await lab.visit(address)];
  for (const page of [first, second]) await allReady(page);
  await eventually(async () => assert.equal((await read(first.locator('jigsaw-board'), 'players')).length, 2));
  // The single script, which the loader falls back on, fetches this one.
  assert.ok(
    (await fetch(`${site.origin}/wp-content/plugins/puzzle-elements/dist/online.js`)).headers
      .get('content-type')
      .includes('javascript'),
  );
});

test('the script loads only where there is a puzzle', async () => {
  const loads = async (content) => (await (await fetch(site.publish(content))).text()).includes('loader.js');
  assert.deepEqual(
    [
      await loads('Just words.'),
      await loads('[puzzle tag="game-2048"]'),
      await loads('<div data-puzzle="game-2048"></div>'),
    ],
    [false, true, true],
  );
});

test("a widget's or a template part's puzzle keeps its place whichever post is shown, and optimisers leave the script", async () => {
  const puzzle = JSON.stringify(block({ tag: 'game-2048' }));
  const placesWith = (address) =>
    site.php(`query_posts(['p' => ${new URL(address).searchParams.get('p')}]); the_post();
      register_sidebar(['id' => 'side']);
      update_option('widget_block', [2 => ['content' => ${puzzle}], '_multiwidget' => 1]);
      $widget = new WP_Widget_Block(); $widget->_register();
      add_filter('sidebars_widgets', fn () => ['side' => ['block-2']]);
      dynamic_sidebar('side');
      WP_Block_Type_Registry::get_instance()->get_registered('core/template-part')->render_callback = fn () => do_blocks(${puzzle});
      echo do_blocks('<!-- wp:template-part {"slug":"footer"} /-->');
      echo apply_filters('the_content', ${puzzle});`);
  const [first, second] = [site.publish('One'), site.publish('Two')].map((address) => [
    ...placesWith(address).matchAll(/ persist="([^"]*)" persist-was="([^"]*)"/g),
  ]);
  for (const places of [first, second]) {
    assert.deepEqual([places[0][1], places[1][1]], ['site-1-widget-block-2-1', 'site-1-part-footer-1']);
    assert.match(places[2][1], /^site-1-post-\d+-1$/);
    assert.equal(places[0][2], places[2][1]);
  }
  assert.notEqual(first[2][1], second[2][1]);
  const page = await (await fetch(site.publish('[puzzle tag="game-2048"]'))).text();
  assert.match(page, /<script [^>]*data-no-minify[^>]*data-noptimize[^>]*loader\.js/);
});

anyTest('the plugin carries its source, and fits the 2 MB that PHP uploads by default', () => {
  const zip = readFileSync('dist/puzzle-elements-wordpress.zip');
  const files = unzipSync(zip);
  assert.ok(zip.length < 2e6, `${zip.length} bytes`);
  for (const path of ['src/embed/loader.ts', 'rollup.config.mjs'])
    assert.equal(Buffer.from(files[`puzzle-elements/source/${path}`]).toString(), readFileSync(path, 'utf8'));
});

test('a shortcode that is not closed hides nothing, though a later one is closed', async () => {
  const page = await lab.visit(
    site.publish('[puzzle tag="game-2048"] Between [puzzle tag="slide-puzzle"]Prize[/puzzle]'),
  );
  await allReady(page);
  await page.getByText('Between').waitFor();
  assert.deepEqual(await page.locator('[slot=won]').evaluateAll((all) => all.map((one) => one.parentNode.localName)), [
    'slide-puzzle',
  ]);
});

test("a published puzzle's link, pasted into a post, plays there", async (context) => {
  const server = await startPuzzleServer({});
  context.after(() => server.close());
  const { url } = await (
    await editorOf(server)
  ).publish({ tag: 'slide-puzzle', attributes: { position, heading: 'Pasted' } });
  // WordPress fetches only from ports 80, 443 and 8080 of other hosts, unless it is told of more.
  const allow = `<?php add_filter("http_allowed_safe_ports", fn() => [${server.port}]);`;
  site.php(`wp_mkdir_p(WPMU_PLUGIN_DIR); file_put_contents(WPMU_PLUGIN_DIR . '/port.php', '${allow}');`);
  const page = await lab.visit(site.publish(url));
  assert.equal(await page.locator('iframe').getAttribute('sandbox'), 'allow-scripts');
  await page.locator('iframe').scrollIntoViewIfNeeded();
  const frame = page.frameLocator('iframe');
  await frame.locator('slide-puzzle[status=ready] .board').focus();
  for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.press(key, { delay: 300 });
  await frame.getByText('Your rank among everyone: 1').waitFor();
});
