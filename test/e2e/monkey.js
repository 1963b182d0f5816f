// Random use of each tag. MONKEY_SEED picks another run, and MONKEY_ROUNDS a longer one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from 'puzzle-elements/engines';
import { allReady } from '../support/lab.js';
import { useLab } from '../support/play.js';
import { TAGS, markupOf } from '../support/puzzles.js';

const lab = useLab();
const { MONKEY_SEED = 'monkey', MONKEY_ROUNDS = 4 } = process.env;
const ACTIONS = 500;

for (const tag of TAGS) {
  test(`${tag}: nothing throws, and the record replays to the state shown`, async () => {
    const page = await lab.open(
      `<main>${markupOf(tag, { id: 'victim', controls: 'all -share -fullscreen -image -download', difficulty: 'easy' })}</main><aside></aside>`,
    );
    let played = 0;
    for (let round = 0; round < MONKEY_ROUNDS; round++) {
      await allReady(page);
      const run = async (args) => (await import('/test/support/monkey.js')).runMonkey(...args);
      const { record, moves, movesSeen } = await page.evaluate(run, [`${MONKEY_SEED} ${round}`, ACTIONS]);
      if (record) assert.equal(verify(record).moves, moves);
      played += movesSeen;
      await page.reload();
    }
    assert.ok(played > 50, `only ${played} moves were made`);
  });
}
