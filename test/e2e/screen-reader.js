// Wins each puzzle by keys under Orca, and checks what it says. Run by `npm run test:screen-reader`.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { SCRIPT, allReady, startServer } from '../support/lab.js';
import { startDesktop } from '../support/orca.js';
import { eventually } from '../support/play.js';
import { TWO_FROM_SOLVED, markupOf } from '../support/puzzles.js';

const PATIENCE = 20_000;
const ATTEMPTS = 3;

/** For each game its markup, and the keys to press with what must be heard after each. */
const GAMES = {
  'the sliding puzzle': [
    markupOf('slide-puzzle', { position: TWO_FROM_SOLVED, controls: 'hint undo', toolbar: 'off' }),
    ['Tab', /Sliding puzzle game board.*slide a tile into the gap.*Focus mode/],
    ['h', /Hint: move tile 5 up/],
    ['Up', /Tile 5 up\. Gap at row 3, column 2\. 1 move/],
    ['Tab', /After link.*Browse mode/],
    ['shift+Tab', /Sliding puzzle game board.*Focus mode/],
    ['Left', /Solved.*2 moves/],
  ],
  2048: [
    markupOf('game-2048', { position: '0 0 0/0 0 0/512 512 1024', seed: 'spoken', controls: 'none' }),
    ['Tab', /2048 game board.*slide the tiles.*Focus mode/],
    ['Left', /Moved left\. Merged into 1,?024.*New [24] at row/],
    ['a', /You win.*2 moves/],
  ],
  'the jigsaw': [
    markupOf('jigsaw-board', { size: '2x2', snap: 'grid', tray: 'on', seed: 'spoken', controls: 'none' }),
    ['Tab', /Jigsaw puzzle game board.*Enter lifts it.*Focus mode/],
    ['Next', /Piece for row 2, column 2\. In the tray/],
    ['Return', /Lifted/],
    ['Down', /At row 2, column 1/],
    ['Right', /At row 2, column 2/],
    ['Return', /In its place\. 1 move/],
    ['Next', /Piece for row 1, column 1/],
    ['space', /Lifted/],
    ['space', /In its place\. 2 moves/],
    ['Next', /Piece for row 2, column 1/],
    ['Return', /Lifted/],
    ['Down', /At row 2, column 1/],
    ['Return', /In its place\. 3 moves/],
    ['Next', /Piece for row 1, column 2/],
    ['Return', /Lifted/],
    ['Right', /At row 1, column 2/],
    ['Return', /Solved.*4 moves/],
  ],
  'the cube': [
    markupOf('magic-cube', { scramble: "U R'", controls: 'none' }),
    ['Tab', /Magic cube game board.*Shift reverses.*Focus mode/],
    ['c', /Top face: (white|green|blue|red|orange|yellow), /],
    ['r', /R: Right face, clockwise\. 1 move/],
    ['shift+u', /Solved.*2 moves/],
  ],
  'a game behind its start button, with a question and help on the way': [
    markupOf('slide-puzzle', { position: TWO_FROM_SOLVED, start: 'button', controls: 'new help', toolbar: 'off' }),
    ['Tab', /Sliding puzzle game board/],
    ['Tab', /Start push button/],
    ['Return', /Sliding puzzle game board.*Focus mode/],
    ['Up', /Tile 5 up/],
    ['Up', /Nothing can move up/],
    ['Up', /Nothing can move up/],
    ['n', /Give up this game.*Cancel push button/],
    ['Return', /Sliding puzzle game board.*Focus mode/],
    ['question', /How to play Put the tiles in order.*Browse mode/],
    ['Down', /Put the tiles in order/],
    ['Escape', /Sliding puzzle game board.*Focus mode/],
    ['Left', /Solved/],
  ],
};

let server, desktop;
before(async () => (server = await startServer()));
after(async () => {
  await desktop?.stop();
  server?.stop();
});

async function hear(words, action) {
  const before = desktop.speech().length;
  await action();
  await eventually(() => assert.match(desktop.speech().slice(before).join(' '), words), PATIENCE);
  await desktop.quiet();
}

async function play(markup, steps) {
  const path = `/game-${server.pages.size}`;
  const tag = markup.replace(' ', ' persist="off" ');
  const body = `<a href="#" id="first">First</a> <a href="#">Before</a>${tag}<a href="#">After</a>`;
  server.pages.set(path, { body: `<!doctype html><html lang="en"><title>Game</title>${SCRIPT}${body}` });
  const { page, press } = desktop;
  await page.goto(server.origin + path);
  await allReady(page);
  await desktop.enterPage();
  await page.focus('#first');
  await desktop.quiet();
  await hear(/Before link/, () => press('Tab'));
  for (const [key, words] of steps) await hear(words, () => press(key));
  assert.equal(await page.$eval('[status]', ({ status }) => status), 'won');
}

for (const [name, [markup, ...steps]] of Object.entries(GAMES)) {
  test(`Orca tells ${name}, which is won by keys`, async (context) => {
    // On a busy machine Orca drops events. A fault of ours fails on every new desktop.
    for (let attempt = 1; ; attempt++) {
      try {
        desktop ??= await startDesktop();
        return await play(markup, steps);
      } catch (error) {
        await desktop?.stop();
        desktop = undefined;
        if (attempt === ATTEMPTS) throw error;
        context.diagnostic(`Attempt ${attempt}: ${error.message}`);
      }
    }
  });
}
