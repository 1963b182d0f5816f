// The plugin in a real WordPress. Run by `npm run test:wordpress`.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { eventually, read, useLab, whenReady, winByMouse } from '../support/play.js';
import { PUZZLES } from '../support/puzzles.js';
import { AUTHOR, startWordPress } from '../support/wordpress-site.js';

const lab = useLab();
const { position } = PUZZLES['slide-puzzle'].nearWin;
const NASTY = `"><img src=x onerror=alert(1)> & [puzzle] 'q' \\`;
let site;

before(async () => (site = await startWordPress('dist/puzzle-elements-wordpress.zip')));
after(() => site?.stop());

test('an Author publishes a block with a picture from the media library, and a visitor wins it', async () => {
  const editor = await lab.visit(`${site.origin}/wp-login.php`, { viewport: { width: 1400, height: 1100 } });
  editor.setDefaultTimeout(60_000);
  await editor.request.post(`${site.origin}/wp-login.php`, {
    form: { log: AUTHOR.name, pwd: AUTHOR.password },
    maxRedirects: 0,
  });
  await editor.goto(`${site.origin}/wp-admin/post-new.php`);
  await editor
    .getByRole('dialog')
    .getByRole('button', { name: /^Close/ })
    .click();
  await editor.getByRole('textbox', { name: 'Add title' }).fill('My puzzle');
  await editor.getByRole('button', { name: 'Toggle block inserter' }).click();
  await editor.getByRole('searchbox').fill('jigsaw');
  await editor.getByRole('option', { name: 'Puzzle' }).click();

  const sidebar = editor.getByRole('region', { name: 'Editor settings' });
  if (!(await sidebar.getByLabel('Kind of puzzle').count()))
    await editor.getByRole('button', { name: 'Settings', exact: true }).click();
  await sidebar.getByLabel('Kind of puzzle').selectOption('slide-puzzle');
  await sidebar.getByRole('button', { name: 'Choose picture' }).click();
  await editor
    .locator('.media-modal input[type=file], .moxie-shim input')
    .last()
    .setInputFiles('test/fixtures/pictures/plain.jpg');
  await editor.getByRole('button', { name: 'Select', exact: true }).click();
  await sidebar.getByLabel('Picture description').fill('Red & "green"');
  await sidebar.getByRole('button', { name: 'More settings' }).click();
  await sidebar.getByLabel('Position', { exact: true }).fill(position);
  const preview = editor.frameLocator('iframe[title="Puzzle preview"]').locator('slide-puzzle');
  await eventually(async () =>
    assert.deepEqual(await preview.evaluate((tag) => [tag.state.rows, /uploads.*plain/.test(tag.save().picture)]), [
      3,
      true,
    ]),
  );
  await editor
    .locator('[data-type="puzzle-elements/puzzle"]')
    .getByRole('button', { name: /Add (default )?block/ })
    .first()
    .press('Enter');
  await editor.keyboard.type('The prize');

  await editor.getByRole('button', { name: 'Publish', exact: true }).click();
  await editor
    .getByRole('region', { name: 'Editor publish' })
    .getByRole('button', { name: 'Publish', exact: true })
    .click();
  const address = await editor.getByRole('link', { name: 'View Post', exact: true }).first().getAttribute('href');

  const page = await lab.visit(address);
  const puzzle = page.locator('slide-puzzle');
  await winByMouse(puzzle);
  await page.getByText('The prize').waitFor();
  assert.equal(await read(puzzle, 'alt'), 'Red & "green"');
  assert.match(await puzzle.evaluate((tag) => tag.save().picture), /uploads.*plain\.jpg$/);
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
      `[puzzle tag="jigsaw-board" SIZE="3x2" rotation time_limit=2m]\n\n[puzzle tag=“magic-cube” scramble=“R U’ &#91;F, D&#93;”]\n\n[puzzle tag="chess"]`,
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
