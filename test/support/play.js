// For end-to-end tests: plays a tag through Playwright.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { startLab } from './lab.js';
import { PUZZLES } from './puzzles.js';

/** A lab for the tests of one file. A test fails if a page of its own has thrown. */
export function useLab(root) {
  const lab = {};
  before(async () => Object.assign(lab, await startLab(root)));
  afterEach(async () => {
    const errors = [...lab.errors];
    await lab.reset();
    assert.deepEqual(errors, []);
  });
  after(() => lab.stop());
  return lab;
}

export const whenReady = (puzzle) =>
  puzzle.evaluate((tag) => customElements.whenDefined(tag.localName).then(() => tag.ready));
export const read = (puzzle, property) => puzzle.evaluate((tag, name) => tag[name], property);

export async function eventually(assertion, milliseconds = 15_000) {
  for (const deadline = Date.now() + milliseconds; ; await new Promise((done) => setTimeout(done, 40))) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Plays one move by script on each of the tags that a locator finds. */
export const stepAll = (puzzles) =>
  puzzles.evaluateAll(async (tags) => {
    const { PUZZLES } = await import('/test/support/puzzles.js');
    for (const tag of tags) PUZZLES[tag.localName].step(tag);
  });

/** The origin of a tag's viewport in the page's, which is not zero inside an iframe. */
async function offsetOf(puzzle) {
  const [outer, inner] = [
    await puzzle.boundingBox(),
    await puzzle.evaluate((tag) => tag.getBoundingClientRect().toJSON()),
  ];
  return [outer.x - inner.x, outer.y - inner.y];
}

/** Wins a tag that was dealt from its `nearWin`, by mouse. It needs no script of ours in the page. */
export async function winByMouse(puzzle) {
  await whenReady(puzzle);
  await puzzle.scrollIntoViewIfNeeded();
  const { nextDrag } = PUZZLES[await read(puzzle, 'localName')];
  const { mouse } = puzzle.page();
  for (let drags = 0; drags < 6 && (await read(puzzle, 'status')) !== 'won'; drags++) {
    const [left, top] = await offsetOf(puzzle);
    const [from, to] = (await nextDrag(await snapshotOf(puzzle))).map(([x, y]) => [x + left, y + top]);
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 5 });
    await mouse.up();
  }
  assert.equal(await read(puzzle, 'status'), 'won');
}

/** What `nextDrag` looks at, copied out of the page. */
export const SNAPSHOT = (tag) => ({
  state: tag.state,
  places: Object.fromEntries(['frame', ...Array(27).keys()].map((what) => [what, tag.locate(what)?.toJSON()])),
});

export const standIn = ({ state, places }) => ({ state, locate: (what) => places[what] });
const snapshotOf = async (puzzle) => standIn(await puzzle.evaluate(SNAPSHOT));
