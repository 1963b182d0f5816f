// Moving games between devices. Each device is a browser profile of its own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { allReady } from '../support/lab.js';
import { eventually, read, stepAll, useLab } from '../support/play.js';
import { TAGS, markupOf } from '../support/puzzles.js';

const lab = useLab();
const JIGSAW = '<jigsaw-board size="4x3"></jigsaw-board>';

const tagOf = (page) => page.locator('body > *').first();
const reload = async (page) => (await page.reload(), allReady(page));
const step = async (page, times = 1) => {
  for (let time = 0; time < times; time++) await stepAll(tagOf(page));
};
const logOf = (page) => tagOf(page).evaluate((tag) => [tag.save().seed, tag.save().log]);
const exported = (page) => tagOf(page).evaluate(async (tag) => (await tag.exportGames()).text());
/** Resolves to the message of a refusal. */
const importInto = (page, text) =>
  tagOf(page).evaluate((tag, file) => tag.importGames(new Blob([file])).catch(({ message }) => message), text);
/** Without their clocks, which run on. */
const gamesIn = async (page) =>
  JSON.parse(await exported(page)).data.games.map(({ facts, log }) => ({ game: facts.game, log }));

async function twoDevices(markup, options) {
  const first = await lab.open(markup, options);
  const second = await lab.visit(first.url(), options);
  await Promise.all([first, second].map((page) => allReady(page)));
  return [first, second];
}

async function openDialog(page) {
  await page.locator('[data-control=menu]').click();
  await page.locator('[data-control=transfer]').click();
}

for (const tag of TAGS) {
  test(`${tag}: a player saves a file, opens it on another device, and plays on`, async () => {
    const [old, fresh] = await twoDevices(markupOf(tag));
    await step(old, 2);
    await openDialog(old);
    const [download] = await Promise.all([old.waitForEvent('download'), old.getByText('Save as a file').click()]);
    await openDialog(fresh);
    const [picker] = await Promise.all([fresh.waitForEvent('filechooser'), fresh.getByText('Open a file').click()]);
    await picker.setFiles(await download.path());
    await fresh.getByText('Games added: 1.').waitFor();
    assert.deepEqual(await logOf(fresh), await logOf(old));
  });
}

test('the share sheet gets the file where there is one, and a download follows if it fails', async () => {
  const before = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.shared) throw new DOMException('Too large', 'NotAllowedError');
      window.shared = await files[0].text();
    };
  };
  const [old, fresh] = await twoDevices(JIGSAW, { before });
  await step(old);
  await openDialog(old);
  await old.getByText('Send my games').click();
  await importInto(fresh, await (await old.waitForFunction(() => window.shared)).jsonValue());
  assert.equal(await read(tagOf(fresh), 'moves'), 1);
  await Promise.all([old.waitForEvent('download'), old.getByText('Send my games').click()]);
});

test('a game goes there and back with its boxes, and an old file undoes nothing', async () => {
  const [laptop, phone] = await twoDevices(JIGSAW);
  await step(laptop, 2);
  await tagOf(laptop).evaluate((tag) => tag.box('Sky', [10, 11]));
  const early = await exported(laptop);
  await importInto(phone, early);
  assert.deepEqual(await read(tagOf(phone), 'boxes'), await read(tagOf(laptop), 'boxes'));
  await step(phone, 3);
  await importInto(laptop, await exported(phone));
  assert.deepEqual(await logOf(laptop), await logOf(phone));
  const games = await gamesIn(laptop);
  await importInto(laptop, early);
  await reload(laptop);
  assert.deepEqual([await read(tagOf(laptop), 'moves'), games.length, (await gamesIn(laptop)).length], [5, 1, 1]);
});

test('a file that a device has had or made before brings back no box that was removed there', async () => {
  const [laptop, phone] = await twoDevices('<jigsaw-board size="4x3" tray="on"></jigsaw-board>');
  await tagOf(laptop).evaluate((tag) => tag.box('Sky', [10, 11]));
  const file = await exported(laptop);
  await importInto(phone, file);
  for (const page of [laptop, phone]) {
    await page.getByRole('tab', { name: 'Sky' }).click();
    await page.locator('[data-control=editBox]').click();
    await page.locator('[data-control=removeBox]').click();
    await importInto(page, file);
    await reload(page);
    assert.deepEqual(await read(tagOf(page), 'boxes'), []);
  }
});

test('sorting on one device and playing on the other add up, whichever came first', async () => {
  for (const sortsFirst of [true, false]) {
    const [laptop, phone] = await twoDevices('<jigsaw-board size="4x3" tray="on"></jigsaw-board>');
    await tagOf(laptop).evaluate((tag) => tag.box('Sea', [9]));
    await importInto(phone, await exported(laptop));
    const work = [() => tagOf(laptop).evaluate((tag) => tag.box('Sky', [10, 11])), () => step(phone)];
    for (const one of sortsFirst ? work : work.reverse()) await one();
    const files = [await exported(phone), await exported(laptop)];
    for (const [index, page] of [laptop, phone].entries()) {
      await importInto(page, files[index]);
      const boxes = await read(tagOf(page), 'boxes');
      assert.deepEqual(
        boxes.flatMap(({ pieces }) => pieces),
        [9, 10, 11],
      );
      assert.deepEqual([await read(tagOf(page), 'moves'), (await gamesIn(page)).length], [1, 1]);
    }
  }
});

test('a game that has gone two ways is kept twice, and a second import changes nothing', async () => {
  const [one, other] = await twoDevices(JIGSAW);
  await step(one);
  await importInto(other, await exported(one));
  await step(one, 2);
  await tagOf(other).evaluate((tag) => tag.move({ piece: 9, ...tag.state.pieces[9].home }));
  const file = await exported(one);
  await importInto(other, file);
  const once = await gamesIn(other);
  assert.deepEqual(once.map(({ log }) => log.length).sort(), [2, 3]);
  await importInto(other, file);
  assert.deepEqual(await gamesIn(other), once);
});

test('a streak and its scores arrive, and add to those that are there', async () => {
  const [old, fresh] = await twoDevices('<jigsaw-board seed="daily" time-zone="UTC" size="2x2"></jigsaw-board>');
  const winOn = async (page, day) => {
    await page.clock.setFixedTime(new Date(`2026-12-${day}T12:00Z`));
    await reload(page);
    await step(page, 4);
  };
  for (const day of [20, 21]) await winOn(old, day);
  await winOn(fresh, 22);
  await importInto(fresh, await exported(old));
  const { won, streak } = await tagOf(fresh).evaluate((tag) => tag.stats());
  assert.deepEqual([won, streak], [3, 3]);
});

test("the player's own photo and choices come along", async () => {
  const [old, fresh] = await twoDevices('<jigsaw-board size="4x3" controls="+image +theme"></jigsaw-board>');
  await old.locator('input[type=file]').first().setInputFiles('test/fixtures/pictures/plain.jpg');
  await eventually(async () => assert.ok(await tagOf(old).evaluate((tag) => tag.save().picture)));
  await allReady(old);
  await step(old);
  await old.locator('[data-control=lid]').click();
  const file = await exported(old);
  assert.equal(JSON.parse(file).data.pictures.length, 1);
  await importInto(fresh, file);
  await reload(fresh);
  assert.deepEqual(await logOf(fresh), await logOf(old));
  const lidOf = (page) => page.locator('[part=thumbnail] canvas').evaluate((canvas) => canvas.toDataURL());
  await eventually(async () => assert.equal(await lidOf(fresh), await lidOf(old)));
});

test('a bad file is refused with its cause, and changes nothing', async () => {
  const [old, fresh] = await twoDevices(JIGSAW);
  const slide = await lab.open(markupOf('slide-puzzle'));
  await allReady(slide);
  await step(old, 3);
  await step(fresh);
  const [good, before] = [await exported(old), await gamesIn(fresh)];
  for (const [file, cause] of [
    ['', /not a file of games/],
    [readFileSync('package.json', 'utf8'), /not a file of games/],
    [good.slice(0, -40), /damaged.*cut short/],
    [good.replace('"piece":2', '"piece":3'), /damaged.*checksum/],
    [good.replace('"format":1', '"format":2'), /newer/],
    [await exported(slide), /another kind of puzzle.*slide-puzzle/],
  ])
    assert.match(await importInto(fresh, file), cause);
  assert.deepEqual(await gamesIn(fresh), before);
  await openDialog(fresh);
  await fresh.locator('.games-file').setInputFiles('test/fixtures/pictures/plain.jpg');
  await fresh.getByText('That is not a file of games.').waitFor();
});

test('with persist="off" there is no control, and the methods say why', async () => {
  const page = await lab.open('<jigsaw-board size="4x3" persist="off"></jigsaw-board>');
  await allReady(page);
  await page.locator('[data-control=menu]').click();
  await page.locator('[data-control=help]').waitFor();
  assert.equal(await page.locator('[data-control=transfer]').count(), 0);
  await assert.rejects(exported(page), /persist="off"/);
});

test('a later game from another device leaves the pieces that were sorted here in their boxes', async () => {
  const [laptop, phone] = await twoDevices(JIGSAW.replace('>', ' tray="on">'));
  await step(laptop, 1);
  await importInto(phone, await exported(laptop));
  await tagOf(phone).evaluate((tag) => (tag.box('Sky', [9, 10, 11]), tag.stats()));
  await tagOf(laptop).evaluate((tag) => (tag.box('Sea', [11]), tag.move({ piece: 9, x: 0, y: 0 })));
  await importInto(phone, await exported(laptop));
  await reload(phone);
  assert.deepEqual(await logOf(phone), await logOf(laptop));
  assert.deepEqual(await read(tagOf(phone), 'boxes'), [
    { name: 'Sea', pieces: [11] },
    { name: 'Sky', pieces: [10] },
  ]);
});

test('the score table and the best score come along', async () => {
  const [old, fresh] = await twoDevices(
    '<game-2048 id="game" position="0 0 0/0 0 0/1024 0 1024"></game-2048><puzzle-scores for="game"></puzzle-scores>',
  );
  await tagOf(old).evaluate((tag) => tag.move('left'));
  await importInto(fresh, await exported(old));
  const rows = await fresh.locator('body > puzzle-scores').evaluate((table) => table.entries());
  assert.deepEqual([await read(tagOf(fresh), 'best'), rows.length], [2048, 1]);
});
