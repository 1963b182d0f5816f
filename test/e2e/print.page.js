import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allReady } from '../support/lab.js';
import { useLab } from '../support/play.js';

const lab = useLab();
const LOADER = { head: '<script src="/dist/loader.js"></script>' };
const PHOTO = '/test/fixtures/pictures/plain.jpg';

/** Prints, and gives the PDF and what `look` saw of the page as it was laid out for that. */
async function print(page, look = () => null) {
  await page.evaluate(`matchMedia('print').onchange = ({ matches }) => matches && (window.printed ??= (${look})())`);
  const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
  return { pdf, seen: await page.evaluate(() => window.printed) };
}

const far = (markup) => `<div style="height:9000px"></div>${markup}`;
const tagIsDefined = (page) => page.waitForFunction(() => document.querySelector('[status]'));

test('a lazy tag far down the page is on the first printout', async () => {
  const page = await lab.open(far(`<slide-puzzle loading="lazy" image="${PHOTO}"></slide-puzzle>`), LOADER);
  await tagIsDefined(page);
  assert.ok(!lab.requests.includes(PHOTO));
  // A browser waits two seconds at most, so the test goes by the wait and not by the clock.
  const { seen } = await print(page, () => {
    const tag = document.querySelector('slide-puzzle');
    return { status: tag.status, at: performance.now(), images: tag.shadowRoot.querySelectorAll('img').length };
  });
  const asked = await page.evaluate((src) => performance.getEntriesByName(new URL(src, location))[0].startTime, PHOTO);
  assert.ok((seen.status === 'ready' && !seen.images) || seen.at - asked > 1500, JSON.stringify(seen));
});

test('where the browser prints at once, the picture stands in for a lazy tag, unless it is a surprise', async () => {
  const tags = ['', 'controls="-preview"'].map(
    (more) => `<jigsaw-board loading="lazy" image="${PHOTO}" ${more}></jigsaw-board>`,
  );
  const page = await lab.open(far(tags.join('')), LOADER);
  await tagIsDefined(page);
  const posters = (tell) =>
    page.$$eval(
      'jigsaw-board',
      async (boards, tells) => {
        await new Promise((done) => setTimeout(done, 50));
        if (tells) dispatchEvent(new Event('beforeprint'));
        return boards.map(({ shadowRoot }) => shadowRoot.querySelectorAll('img:not([hidden])').length);
      },
      tell,
    );
  assert.deepEqual(await posters(true), [1, 0]);
  await allReady(page);
  assert.deepEqual(await posters(false), [0, 0]);
});

/** Runs in the page. Gives the part of a jigsaw's table that its pieces cover, in each quarter. */
function coveredQuarters() {
  const canvas = document.querySelector('jigsaw-board').shadowRoot.querySelectorAll('.stage canvas')[1];
  const context = new OffscreenCanvas(2, 2).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvas, 0, 0, 2, 2);
  return [3, 7, 11, 15].map((alpha) => context.getImageData(0, 0, 2, 2).data[alpha] / 255);
}

for (const [how, narrow] of [
  ['on paper', (page) => page.emulateMedia({ media: 'print' })],
  ['on the screen', () => undefined],
]) {
  test(`a jigsaw that is made narrower ${how} is whole in that very frame, also on a slow device`, async () => {
    const page = await lab.open(`<jigsaw-board image="${PHOTO}" pieces="48" seed="a"></jigsaw-board>`, LOADER);
    await allReady(page);
    await page.waitForFunction(`Math.min(...(${coveredQuarters})()) > 0.2`);
    await narrow(page);
    await page.evaluate(`window.coveredQuarters = ${coveredQuarters}`);
    const [quarters, repainted] = await page.evaluate(async () => {
      const board = document.querySelector('jigsaw-board');
      let [now, tiles] = [performance.now(), 0];
      // Each look at the clock takes 5 ms, so a frame has time for little.
      performance.now = () => (now += 5);
      const { clearRect } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.clearRect = function (x, y, width, height) {
        if (this.canvas === canvas) tiles += width * height;
        clearRect.call(this, x, y, width, height);
      };
      const canvas = board.shadowRoot.querySelectorAll('.stage canvas')[1];
      board.style.width = '700px';
      await new Promise((done) => new ResizeObserver(done).observe(board));
      return [window.coveredQuarters(), tiles / (canvas.width * canvas.height)];
    });
    assert.ok(Math.min(...quarters) > 0.2, String(quarters));
    assert.equal(repainted >= 1, how === 'on paper');
  });
}

test('57 diagrams print on one page, as shapes and not as pixels', async () => {
  const diagram = `<cube-diagram view="plan" mask="oll" scramble="F R U R' U' F'" style="width:20mm"></cube-diagram>`;
  const page = await lab.open(diagram.repeat(57), LOADER);
  await allReady(page, 'cube-diagram');
  const { pdf } = await print(page);
  assert.deepEqual([pdf.match(/\/Type \/Page\b/g).length, pdf.includes('/Subtype /Image')], [1, false]);
});
