// Chromium, less whatever an older iPhone or one in Lockdown Mode lacks, and with its rules for sound.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathsLackingIn } from '../support/compat-data.js';
import { allReady } from '../support/lab.js';
import { eventually, read, useLab, winByMouse } from '../support/play.js';
import { PUZZLES, TAGS, markupOf } from '../support/puzzles.js';

const lab = useLab();

const without = (paths) => `for (const path of ${JSON.stringify(paths)}) {
  const names = path.split('.'), last = names.pop();
  try { delete names.reduce((owner, name) => owner[name], window)[last] } catch {}
}`;
/** It doesn't know form-associated elements either. */
const NO_FIELDS = `{ const define = customElements.define.bind(customElements);
  customElements.define = (name, kind) => define(name, Object.defineProperty(kind, 'formAssociated', { value: false })) }`;
const OLD_IPHONE = without(pathsLackingIn({ safari_ios: 15.4 })) + NO_FIELDS;
const LOCKDOWN = without(
  'AudioContext OscillatorNode GainNode indexedDB IDBKeyRange FileReader WebAssembly caches Navigator.prototype.locks'.split(
    ' ',
  ),
);

for (const [name, before] of Object.entries({ 'iOS 15.4': OLD_IPHONE, 'Lockdown Mode': LOCKDOWN })) {
  test(`${name}: every puzzle is styled, hints, and tells of its win`, async () => {
    const more = { sound: '', theme: 'zen', controls: 'all', image: '/test/fixtures/pictures/plain.jpg' };
    const tags = TAGS.map((tag) => markupOf(tag, { ...PUZZLES[tag].nearWin, ...more, id: tag })).join('');
    const listen = `<script>wins = 0; addEventListener('puzzle-complete', () => wins++)</script>`;
    const page = await lab.open(
      `${tags}<cube-diagram></cube-diagram><puzzle-scores for="game-2048"></puzzle-scores>${listen}`,
      { before },
    );
    await allReady(page);
    for (const tag of TAGS) {
      assert.notEqual(await page.$eval(tag, (puzzle) => puzzle.hint()), null);
      await winByMouse(page.locator(tag));
    }
    await page.$eval('cube-diagram', (diagram) => ((diagram.scramble = 'R'), diagram.ready));
    const widths = await page.$$eval('body > :not(script)', (all) => all.map(({ offsetWidth }) => offsetWidth));
    assert.deepEqual([widths, await page.evaluate('wins')], [[448, 448, 896, 448, 128, 448], 4]);
  });
}

test('iOS 15.4: a puzzle is a form field all the same', async () => {
  const tag = markupOf('slide-puzzle', { ...PUZZLES['slide-puzzle'].nearWin, name: 'game', required: '' });
  const onsubmit = 'event.preventDefault(); sent.push(new FormData(this).getAll(`game`))';
  const page = await lab.open(
    `<script>sent = []</script><form onsubmit="${onsubmit}"><fieldset>${tag}</fieldset><button id="send">Send</button></form>`,
    { before: OLD_IPHONE },
  );
  const puzzle = page.locator('slide-puzzle');
  await allReady(page);
  assert.equal(await page.evaluate('typeof document.body.attachInternals'), 'undefined');
  await page.click('#send');
  assert.deepEqual(await puzzle.evaluate((one) => [one.form.localName, one.validity.valueMissing, window.sent]), [
    'form',
    true,
    [],
  ]);
  await winByMouse(puzzle);
  await page.click('#send');
  assert.deepEqual(
    (await page.evaluate('sent[0]')).map((record) => JSON.parse(record).ended),
    ['won'],
  );
  await page.evaluate(() => document.forms[0].reset());
  await eventually(async () => assert.equal(await read(puzzle, 'moves'), 0));
  await page.$eval('fieldset', (fieldset) => (fieldset.disabled = true));
  await page.click('#send');
  assert.deepEqual([await page.evaluate('sent[1]'), await puzzle.locator('button:enabled').count()], [[], 0]);
});

test("full screen fills an iPhone's window, and is not offered where it could not", async () => {
  const noApi = without(['Element.prototype.requestFullscreen', 'Document.prototype.fullscreenEnabled']);
  const unknownSelector = `const { replaceSync } = CSSStyleSheet.prototype;
    CSSStyleSheet.prototype.replaceSync = function (text) { replaceSync.call(this, text.replaceAll(':fullscreen', ':unknown')) }`;
  const body = `<div style="transform:scale(1);overflow:hidden">${markupOf('game-2048', { controls: 'fullscreen' })}</div>`;
  const page = await lab.open(body, { before: noApi + unknownSelector });
  await page.getByRole('button', { name: 'Full screen' }).click();
  await eventually(async () =>
    assert.deepEqual(await page.locator('[part=frame]').boundingBox(), { x: 0, y: 0, width: 1200, height: 900 }),
  );
  const old = await lab.open(body, { before: OLD_IPHONE });
  await allReady(old);
  assert.equal(await old.getByRole('button').count(), 0);
});

/** Audio starts only as a finger lifts, a screen lock interrupts it, and media have no volume of their own. */
function iphoneAudio() {
  const heard = (window.heard = { state: 'suspended', gains: [] });
  window.AudioContext = class extends AudioContext {
    get state() {
      return heard.state;
    }
    async resume() {
      if (heard.lifting) heard.state = 'running';
    }
    createMediaElementSource(audio) {
      const source = super.createMediaElementSource(audio);
      return { connect: (node) => (heard.gains.push(node.gain.value), source.connect(node)) };
    }
  };
  for (const type of ['pointerdown', 'pointerup'])
    addEventListener(type, () => (heard.lifting = type === 'pointerup'), true);
  Object.defineProperty(HTMLMediaElement.prototype, 'volume', { get: () => 1, set() {} });
  HTMLMediaElement.prototype.play = async () => void (heard.music ||= heard.lifting);
}

test('sound unlocks as a swipe ends, comes back after a screen lock, and keeps the music soft', async () => {
  const silence = `data:audio/wav;base64,${btoa('RIFF&\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\b\0data\x02\0\0\0\x80\x80')}`;
  const page = await lab.open(markupOf('game-2048', { position: '0 0 0/0 2 0/0 0 0', sound: '', music: silence }), {
    before: iphoneAudio,
  });
  await allReady(page);
  const swipe = async (across) => {
    await page.mouse.move(230, 280);
    await page.mouse.down();
    await page.mouse.move(230 + across, 280, { steps: 3 });
    await page.mouse.up();
    return page.evaluate(() => [window.heard.state, window.heard.music, window.heard.gains]);
  };
  assert.deepEqual(await swipe(100), ['running', true, [0.5]]);
  await page.evaluate(() => Object.assign(window.heard, { state: 'interrupted', music: false, lifting: false }));
  assert.deepEqual(await swipe(-100), ['running', true, [0.5]]);
});
