// People in browsers of their own, on a page whose tag talks to a real server through a bad network.
import assert from 'node:assert/strict';
import { afterEach } from 'node:test';
import { SCRIPT, allReady } from '../support/lab.js';
import { eventually } from '../support/play.js';
import { startProxy } from '../support/proxy.js';
import { startPuzzleServer } from '../support/puzzle-server.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const soon = (assertion) => eventually(assertion, 40_000);

/** Runs in the page. */
function listen() {
  window.heard = [];
  for (const type of ['move', 'complete', 'error', 'players', 'ready'])
    addEventListener(`puzzle-${type}`, ({ detail }) => window.heard.push({ type, ...detail }));
  Object.defineProperty(window, 'tag', { get: () => document.querySelector('#game') });
}

/** Returns `site(markup)`, which puts `markup` on a page with SERVER filled in. What it starts ends with the test. */
export function useSites(lab) {
  const started = [];
  afterEach(() => Promise.all(started.splice(0).map((one) => one.close())));
  return async (markup, { head = SCRIPT, lang = 'en', headers, allow = lab.origin, ...settings } = {}) => {
    const server = await startPuzzleServer({ allow, ...settings });
    const network = await startProxy(() => server.port);
    const path = `/site-${lab.pages.size}.html`;
    const start = `<!doctype html><html lang="${lang}"><meta name="viewport" content="width=device-width"><title>Test</title>`;
    lab.pages.set(path, { headers, body: `${start}${head}<body>${markup.replaceAll('SERVER', network.address)}` });
    started.push(server, network);
    const visit = async ({ url = path, ...options } = {}) => {
      const page = await lab.visit(url, { before: listen, ...options });
      await allReady(page);
      return page;
    };
    return { server, network, visit, path };
  };
}

export const get = (page, name) => page.evaluate((property) => window.tag[property], name);
export const heard = (page, type) => page.evaluate((wanted) => window.heard.filter((one) => one.type === wanted), type);
export const reload = async (page) => (await page.reload(), allReady(page));
export const sees = (page, text) => page.getByText(text).first().waitFor({ timeout: 40_000 });

export const atHome = async (page) =>
  (await get(page, 'state')).pieces.flatMap(({ x, y, home }, id) => (x === home.x && y === home.y ? id : []));

export const agree = (...pages) =>
  soon(async () => {
    const [first, ...others] = await Promise.all(pages.map((page) => page.evaluate(() => window.tag.save().log)));
    for (const log of others) assert.deepEqual(log, first);
  });

export const putHome = (page, ...pieces) =>
  page.evaluate(
    (ids) => ids.map((piece) => window.tag.move({ piece, ...window.tag.state.pieces[piece].home })),
    pieces,
  );

/** Where a piece is on the screen, and where its home is. */
export const wayHome = (page, piece) =>
  page.evaluate((id) => {
    const [at, frame, { width, height, pieces }] = [
      window.tag.locate(id),
      window.tag.locate('frame'),
      window.tag.state,
    ];
    const { x, y } = pieces[id].home;
    const home = [frame.x + (x / width) * frame.width, frame.y + (y / height) * frame.height];
    return [at && [at.x + at.width / 2, at.y + at.height / 2], home];
  }, piece);

/** Drags a piece home by mouse, or with `touch` by finger, and runs `meanwhile` half-way. */
export async function dragHome(page, piece, { meanwhile, touch } = {}) {
  const [from, to] = await wayHome(page, piece);
  const devtools = touch && (await page.context().newCDPSession(page));
  const finger = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  if (!touch) await page.mouse.move(...from);
  await (touch ? finger('touchStart', from) : page.mouse.down());
  for (let step = 1; step <= 8; step++) {
    const point = from.map((start, axis) => start + ((to[axis] - start) * step) / 8);
    await (touch ? finger('touchMove', point) : page.mouse.move(...point));
    if (step === 4) await meanwhile?.();
  }
  await (touch ? finger('touchEnd') : page.mouse.up());
}
