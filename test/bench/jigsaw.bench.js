// The jigsaw's main-thread CPU time under real mouse input, beside a bare page and headbreaker on the same picture.
import { loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { cpuMeter } from '../support/lab.js';

const VIEWPORT = { width: 1200, height: 800 };
const [SMALL, LARGE] = ['40x25', '125x80'];
const [PICTURE, SCAN] = ['/picture.jpg', '/scan.jpg'];
const RUNS = 3;
const DRAGGED = [3, 130, 270, 410, 555, 690, 820];
const FRAMES = 10;
/** A spell with fewer milliseconds than this holds no more than a tick of the clock. */
const QUIET = 12;
const MOST_SPELLS = 60;

const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** Runs in the page: keeps count of the canvases that are alive. */
function countCanvases() {
  const made = [];
  const create = document.createElement.bind(document);
  document.createElement = (name, options) => {
    const element = create(name, options);
    if (name === 'canvas') made.push(new WeakRef(element));
    return element;
  };
  window.canvasBytes = () => made.reduce((sum, ref) => sum + (ref.deref()?.width * ref.deref()?.height * 4 || 0), 0);
}

/** Upright JPEGs with detail everywhere: one of 1800 × 1200, and a scan of 48 megapixels. */
async function makePictures(lab) {
  const page = await lab.open('<jigsaw-board pieces="4" seed="bench" persist="off"></jigsaw-board>');
  const draw = async (board, width) => {
    await board.ready;
    for (const move of (await board.solution()).moves) board.move(move);
    const canvas = Object.assign(document.createElement('canvas'), { width, height: (width * 2) / 3 });
    canvas.getContext('2d').drawImage(await createImageBitmap(await board.toBlob()), 0, 0, width, canvas.height);
    return canvas.toDataURL('image/jpeg');
  };
  for (const [path, width] of Object.entries({ [PICTURE]: 1800, [SCAN]: 8490 })) {
    const body = Buffer.from((await page.$eval('jigsaw-board', draw, width)).split(',')[1], 'base64');
    lab.pages.set(path, { body, headers: { 'content-type': 'image/jpeg' } });
  }
  await page.context().close();
}

/** The cost of all that the page does from now until it is quiet. */
async function untilRest(page, cost) {
  for (let [total, spells] = [0, 1]; ; spells++) {
    const spell = await cost(() => page.waitForTimeout(600));
    total += spell;
    if (spell < QUIET) return total;
    if (spells === MOST_SPELLS) throw new Error('The page does not come to rest.');
  }
}

/** The cost of each frame of a drag, of the lift, of the drop, and of what follows the drop until all is at rest. */
async function drag(page, cost, [x, y], [toX, toY], button) {
  await page.mouse.move(x, y);
  const lift = await cost(() => page.mouse.down({ button }));
  const frames = [];
  for (let step = 1; step <= FRAMES; step++)
    frames.push(await cost(() => page.mouse.move(x + ((toX - x) * step) / FRAMES, y + ((toY - y) * step) / FRAMES)));
  const drop = await cost(() => page.mouse.up({ button }));
  return { lift, frames, drop, rest: await untilRest(page, cost) };
}

const summary = (drags) => ({
  frame: median(drags.flatMap(({ frames }) => frames)),
  meanFrame: mean(drags.flatMap(({ frames }) => frames)),
  ...Object.fromEntries(['lift', 'drop', 'rest'].map((part) => [part, median(drags.map((one) => one[part]))])),
});

async function measurePeer(lab) {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const stdin = { contents: 'window.headbreaker = require("headbreaker")', resolveDir };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false, logLevel: 'silent' });
  lab.pages.set('/headbreaker.js', { body: outputFiles[0].text });
  const head = '<script src="/headbreaker.js"></script>';
  const page = await lab.open('<div id="peer"></div>', { head, viewport: VIEWPORT });
  const cost = await cpuMeter(page);
  const deal = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const { Canvas, outline } = window.headbreaker;
    const look = { pieceSize: 16, proximity: 4, strokeWidth: 1, outline: new outline.Rounded() };
    const canvas = (window.peer = new Canvas('peer', { width: 1180, height: 780, image, ...look }));
    canvas.adjustImagesToPuzzleWidth();
    canvas.autogenerate({ horizontalPiecesCount: 40, verticalPiecesCount: 25 });
    canvas.shuffle(0.95);
    canvas.draw();
  };
  const start = (await cost(() => page.evaluate(deal, PICTURE))) + (await untilRest(page, cost));
  const drags = [];
  const centreOf = (id) => page.evaluate((at) => window.peer.puzzle.pieces[at].centralAnchor.asPair(), id);
  const places = () => page.evaluate(() => window.peer.puzzle.points.join());
  for (const id of DRAGGED.slice(0, 4)) {
    const [before, [x, y]] = [await places(), await centreOf(id)];
    drags.push(await drag(page, cost, [x + 8, y + 8], [600, 400]));
    if ((await places()) === before) throw new Error('The drag moved no piece of the peer.');
  }
  await page.context().close();
  return { start, ...summary(drags) };
}

async function openBoard(lab, size, { image = PICTURE, ...options } = {}) {
  const page = await lab.open('', { viewport: VIEWPORT, ...options });
  const cost = await cpuMeter(page);
  const deal = (attributes) => {
    const board = (window.board = document.createElement('jigsaw-board'));
    for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
    board.style.cssText = 'width:1180px;height:780px';
    board.addEventListener('puzzle-image', () => performance.mark('dealt'));
    document.body.append(board);
    return board.ready;
  };
  const attributes = { image, size, seed: 'bench', tray: 'off', lock: 'off' };
  const start = (await cost(() => page.evaluate(deal, attributes))) + (await untilRest(page, cost));
  const centreOf = (what) =>
    page.evaluate((part) => {
      const { x, y, width, height } = window.board.locate(part);
      return [x + width / 2, y + height / 2];
    }, what);
  return { page, cost, start, centreOf };
}

async function dragPieces({ page, cost, start, centreOf }) {
  const drags = [];
  for (const id of DRAGGED) {
    const [x, y] = await centreOf('frame');
    drags.push(await drag(page, cost, await centreOf(id), [x + id / 10, y]));
  }
  if ((await page.evaluate(() => window.board.moves)) !== DRAGGED.length) throw new Error('A drag moved nothing.');
  return { start, ...summary(drags) };
}

/** Joins half of the pieces, drags them, zooms in and out, and pans. */
async function workTable({ page, cost, centreOf }) {
  for (let first = 0; first < 5000; first += 25) {
    await page.evaluate((from) => {
      const { board } = window;
      window.homes ??= board.state.pieces.map(({ home }) => home);
      for (let piece = from; piece < from + 25; piece++) board.move({ piece, ...window.homes[piece] });
    }, first);
  }
  await untilRest(page, cost);
  const [groups, zooms, pans] = [[], [], []];
  for (const way of [60, -60, 60]) {
    const [x, y] = await centreOf(2560);
    groups.push(await drag(page, cost, [x, y], [x + way, y + way]));
  }
  await page.keyboard.down('Control');
  for (const notch of [-8, 8, -8]) {
    for (let step = 0; step < 15; step++) zooms.push(await cost(() => page.mouse.wheel(0, notch)));
    await untilRest(page, cost);
  }
  await page.keyboard.up('Control');
  for (const way of [150, -150, 150]) pans.push(await drag(page, cost, [600, 400], [600 + way, 400 + way], 'middle'));
  return { group: summary(groups), zoom: { frame: median(zooms), meanFrame: mean(zooms) }, pan: summary(pans) };
}

/** The CPU time of the longest task on the page's thread, from the deal on, while `play` runs. */
async function longestTask(lab, play) {
  await lab.browser.startTracing(undefined, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await play();
  const { traceEvents } = JSON.parse(await lab.browser.stopTracing());
  const { pid, tid, ts } = traceEvents.find(({ name }) => name === 'dealt');
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
  return Math.max(...tasks.filter((task) => task.ts + task.dur >= ts).map(({ tdur = 0 }) => tdur / 1000));
}

async function peakMemory(lab, deviceScaleFactor, image) {
  const board = await openBoard(lab, LARGE, { image, deviceScaleFactor, before: countCanvases });
  const { page } = board;
  // Counting canvases keeps the page from ever being quiet, so one spell has to pass for rest.
  const cost = (action) => board.cost(action).then(() => 0);
  await page.evaluate(() => {
    window.peak = 0;
    setInterval(() => (window.peak = Math.max(window.peak, window.canvasBytes())), 30);
  });
  await workTable({ ...board, cost });
  // Close enough for a large picture's own pixels, over both joined and loose pieces.
  await page.evaluate(() => (window.board.zoom = 9));
  for (const way of [0, 300, 300, 300, 300, 300]) {
    await drag(page, cost, [500, 400], [500 + way * 2, 400 + way / 2], 'middle');
    await page.waitForTimeout(way ? 0 : 2000);
  }
  const peak = await page.evaluate(() => window.peak);
  await page.context().close();
  return peak / 2 ** 20;
}

/** A page that only moves one small canvas over a large one: the least that a drag and a drop can cost. */
async function measureBarePage(lab) {
  const page = await lab.open(
    `<canvas id="table" width="1200" height="800" style="position:absolute;inset:0"></canvas>
    <canvas id="piece" width="60" height="60" style="position:absolute;inset:0;will-change:transform"></canvas>
    <script>
      for (const canvas of [table, piece]) canvas.getContext('2d').fillRect(0, 0, 900, 700);
      onpointermove = ({ x, y }) => (piece.style.translate = x + 'px ' + y + 'px');
      onpointerup = ({ x, y }) => table.getContext('2d').drawImage(piece, x, y);
    </script>`,
    { head: '', viewport: VIEWPORT },
  );
  const [cost, drags] = [await cpuMeter(page), []];
  for (const id of DRAGGED) drags.push(await drag(page, cost, [100, 100], [300 + id / 10, 200]));
  await page.context().close();
  return summary(drags);
}

/** One run of everything that is timed. */
async function measureAll(lab) {
  const [peer, bare] = [await measurePeer(lab), await measureBarePage(lab)];
  const small = await dragPieces(await openBoard(lab, SMALL));
  await lab.reset();
  const board = await openBoard(lab, LARGE);
  const large = await dragPieces(board);
  const table = await workTable(board);
  await lab.reset();
  const longest = await longestTask(lab, async () => {
    const traced = await openBoard(lab, LARGE);
    await dragPieces(traced);
    await workTable(traced);
  });
  await lab.reset();
  return { peer, bare, small, large, ...table, longest };
}

export default async function ({ lab, report }) {
  await makePictures(lab);
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measureAll(lab));
  const middle = (pick) => median(runs.map(pick));
  const time = (who, part) => ms(middle((run) => run[who][part]));
  /** Each ratio is taken within a run. */
  const compare = (what, [who, part], [other, otherPart = part], { least = 0, most = Infinity }) => {
    const ratios = runs.map((run) => run[who][part] / run[other][otherPart]);
    const [ratio, each] = [median(ratios), ratios.map((one) => one.toFixed(2)).join(', ')];
    const figure = `${time(who, part)} against ${time(other, otherPart)}, ${ratio.toFixed(2)}× (${each})`;
    report(what, figure, least ? `at least ${least}×` : `at most ${most}×`, ratio >= least && ratio <= most);
  };

  console.log(`  The median of ${RUNS} runs, at a load of ${loadavg()[1].toFixed(1)}`);
  compare('drag frame, against the bare page', ['small', 'frame'], ['bare'], { most: 1.5 });
  compare('drop, against the bare page', ['small', 'drop'], ['bare'], { most: 3 });
  compare("headbreaker's start", ['peer', 'start'], ['small'], { least: 3 });
  compare("headbreaker's drop", ['peer', 'drop'], ['small'], { least: 9 });
  compare('lift, against the drop', ['small', 'lift'], ['small', 'drop'], { most: 1 });
  for (const [part, most] of Object.entries({ start: 6, frame: 1.5, drop: 2 }))
    compare(`${part} at 10,000, against 1,000`, ['large', part], ['small'], { most });
  for (const name of ['group', 'zoom', 'pan'])
    compare(`frame of ${name} at 10,000, against one piece`, [name, 'frame'], ['large'], { most: 2 });
  for (const part of ['frame', 'meanFrame', 'lift', 'rest']) {
    const measured = Object.keys(runs[0]).filter((who) => runs[0][who][part] !== undefined);
    report(part, measured.map((who) => `${who} ${time(who, part)}`).join(', '));
  }
  const longest = middle((run) => run.longest);
  report(
    'longest task at 10,000',
    `${ms(longest)} (${runs.map((run) => ms(run.longest)).join(', ')})`,
    '50 ms',
    longest <= 50,
  );

  for (const [ratio, goal] of Object.entries({ 1: 48, 2: 128 })) {
    for (const image of [PICTURE, SCAN]) {
      const peak = await peakMemory(lab, Number(ratio), image);
      report(
        `peak canvas memory at 10,000, ${image}, pixel ratio ${ratio}`,
        `${peak.toFixed(1)} MiB`,
        `${goal} MiB`,
        peak <= goal,
      );
    }
  }
}
