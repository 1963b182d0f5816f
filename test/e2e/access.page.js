import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { test } from 'node:test';
import { allReady } from '../support/lab.js';
import { eventually, read, stepAll, useLab } from '../support/play.js';
import { PUZZLES, TAGS, THEMES, TWO_FROM_SOLVED, markupOf } from '../support/puzzles.js';

const lab = useLab();
const AXE = fileURLToPath(import.meta.resolve('axe-core/axe.min.js'));

async function assertAxePasses(page) {
  const { violations } = await page.evaluate(() =>
    window.axe.run(document.body, { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`)),
    [],
  );
}

async function treeOf(page) {
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const inOrder = (node) => [
    node,
    ...(node.childIds ?? []).flatMap((id) => (byId.has(id) ? inOrder(byId.get(id)) : [])),
  ];
  return inOrder(nodes[0])
    .filter(({ ignored }) => !ignored)
    .map(({ role, name, description }) => ({ role: role.value, name: name?.value, description: description?.value }));
}

for (const tag of TAGS) {
  test(`${tag}: axe passes every theme, in play, with a panel open and won`, async () => {
    const body = THEMES.map((theme) =>
      markupOf(tag, { ...PUZZLES[tag].nearWin, id: theme, theme, controls: 'all', style: 'width:360px' }),
    );
    const page = await lab.open(`${body.join('')}<puzzle-scores for="dark" theme="dark"></puzzle-scores>`, {
      reducedMotion: 'reduce',
      viewport: { width: 800, height: 2400 },
    });
    await page.addScriptTag({ path: AXE });
    await allReady(page);
    await assertAxePasses(page);
    await page.$$eval(tag, (tags) => Promise.all(tags.map((puzzle) => puzzle.solve())));
    await assertAxePasses(page);
    for (const [theme, name] of Object.entries({
      light: 'Scores',
      dark: 'How to play',
      zen: 'Share',
      aluminum: 'More',
    })) {
      const puzzle = page.locator(`#${theme}`);
      // The buttons of a win take no tap at first.
      await puzzle.locator('[aria-disabled=true]').first().waitFor({ state: 'detached' });
      for (const button of new Set(['More', name]))
        await puzzle.getByRole('button', { name: button }).last().dispatchEvent('click');
      await puzzle.getByRole('dialog', { name }).waitFor();
    }
    await assertAxePasses(page);
  });

  test(`${tag}: the board is named and explained, shows its focus, and lets Tab go`, async () => {
    const page = await lab.open(`${markupOf(tag, { controls: 'none' })}<a href="#after">After</a>`, {
      forcedColors: 'active',
    });
    await allReady(page);
    const board = (await treeOf(page)).find(({ role }) => role === 'toolbar');
    assert.ok(board.name && board.description.length > 20);
    await page.keyboard.press('Tab');
    assert.equal(await page.locator('[part=board]').evaluate((node) => getComputedStyle(node).outlineStyle), 'solid');
    await stepAll(page.locator(tag));
    await eventually(async () => assert.match(await page.getByRole('status').first().textContent(), /\S.* 1 move$/));
    for (let tabs = 0; tabs < 12 && !(await page.locator('a:focus').count()); tabs++) await page.keyboard.press('Tab');
    assert.equal(await page.locator('a:focus').count(), 1);
  });
}

for (const tag of ['slide-puzzle', 'game-2048']) {
  test(`${tag}: the accessibility tree has the board after every key`, async () => {
    const page = await lab.open(markupOf(tag, { size: '4x3', seed: 'tree' }));
    await allReady(page);
    await page.locator(tag).evaluate((puzzle) => puzzle.focus());
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'Control+z']) {
      await page.keyboard.press(key);
      const [tree, { tiles }] = [await treeOf(page), await read(page.locator(tag), 'state')];
      assert.deepEqual(
        tree.filter(({ role }) => role === 'gridcell').map(({ name }) => parseInt(name) || 0),
        tiles,
      );
      assert.equal(tree.filter(({ role }) => role === 'row').length, 3);
    }
  });
}

test('under reduced motion, a winning move starts no animation', async () => {
  const animationsWith = async (reducedMotion) => {
    const page = await lab.open(markupOf('slide-puzzle', { position: TWO_FROM_SOLVED }), { reducedMotion });
    await allReady(page);
    return page.$eval(
      'slide-puzzle',
      (puzzle) => (puzzle.move(5), puzzle.move(8), puzzle.ready.then(() => puzzle.shadowRoot.getAnimations().length)),
    );
  };
  assert.deepEqual([await animationsWith('reduce'), (await animationsWith('no-preference')) > 0], [0, true]);
});

test('forced colours reach the canvas', async () => {
  const page = await lab.open(markupOf('game-2048', { position: '2 0/0 0', theme: 'dark' }), {
    forcedColors: 'active',
    colorScheme: 'light',
  });
  await allReady(page);
  const corner = async (puzzle) => {
    const [canvas, cell] = [await createImageBitmap(await puzzle.toBlob()), puzzle.locate(3)];
    const { x, y } = puzzle.shadowRoot.querySelector('.konvajs-content').getBoundingClientRect();
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(canvas, x - cell.x - 30, y - cell.y - 30);
    return [...context.getImageData(0, 0, 1, 1).data];
  };
  assert.deepEqual(await page.$eval('game-2048', corner), [255, 255, 255, 255]);
});

test('the full screen control fills the screen, also where there is no API for it', async () => {
  for (const before of [undefined, 'delete Element.prototype.requestFullscreen']) {
    const page = await lab.open(markupOf('game-2048', { controls: 'fullscreen' }), { before });
    await allReady(page);
    for (const width of [1200, 448]) {
      await page.getByRole('button', { name: 'Full screen' }).click();
      await eventually(async () => assert.equal((await page.locator('[part=frame]').boundingBox()).width, width));
    }
  }
});
