// For the element tests: makes tags, and plays them with real input.
import { executeServerCommand, resetMouse, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';

const EVENTS = 'ready start change move complete lost difficulty image pause resume error step'.split(' ');
const logs = new WeakMap();

export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
export const picture = (name) => `/test/fixtures/pictures/${name}`;

/** Puts `markup` in the page until the test ends, and returns its container. */
export function mount(markup = '') {
  const container = Object.assign(document.createElement('div'), { className: 'fixture', innerHTML: markup });
  document.body.prepend(container);
  return container;
}

/** Starts logging the events of a tag, for `fired`. */
export function watch(element) {
  logs.set(element, []);
  for (const type of EVENTS)
    element.addEventListener(`puzzle-${type}`, ({ detail }) => logs.get(element).push({ type, detail }));
  return element;
}

/** A tag that is ready. It stores nothing unless `persist` says so. */
export async function make(tag, attributes = {}, content = '') {
  const element = watch(document.createElement(tag));
  for (const [name, value] of Object.entries({ persist: 'off', ...attributes })) element.setAttribute(name, value);
  element.innerHTML = content;
  mount().append(element);
  await element.ready;
  return element;
}

/** The `detail` of each `puzzle-<type>` event so far. */
export const fired = (element, type) =>
  logs.get(element).flatMap((event) => (event.type === type ? [event.detail] : []));
export const eventOrder = (element) => logs.get(element).map(({ type }) => type);

export const inside = (element, selector) => element.shadowRoot.querySelector(selector);
export const announced = async (element) => (
  await element.updateComplete,
  inside(element, '.unseen[role=status]').textContent
);

export const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const rounded = (point) => point.map(Math.round);
const along = (from, to, steps) =>
  Array.from({ length: steps }, (_, step) =>
    from.map((start, axis) => start + ((to[axis] - start) * (step + 1)) / steps),
  );

export const mouse = (type, point, button) =>
  sendMouse({ type, ...(point && { position: rounded(point) }), ...(button && { button }) });
export const click = (point, button) => mouse('click', point, button);

export async function drag(from, to, button) {
  await mouse('move', from);
  await mouse('down', undefined, button);
  for (const point of along(from, to, 5)) await mouse('move', point);
  await mouse('up', undefined, button);
}

/** `action` is `start`, `move` or `end`. */
export const touch = (action, [x, y] = [0, 0], finger = 0) =>
  executeServerCommand('touch', { action, finger, x: Math.round(x), y: Math.round(y) });

export async function swipe(from, to) {
  await touch('start', from);
  for (const point of along(from, to, 6)) await touch('move', point);
  await touch('end');
}

export async function tap(point) {
  await touch('start', point);
  await touch('end');
}

/** Presses each key in turn. A key may be a chord, such as `Control+z`. */
export async function press(...keys) {
  for (const chord of keys) {
    const held = chord.split(/\+(?=.)/);
    const key = held.pop();
    for (const modifier of held) await sendKeys({ down: modifier });
    await sendKeys({ press: key === 'Space' ? ' ' : key });
    for (const modifier of held) await sendKeys({ up: modifier });
  }
}

export const type = (text) => sendKeys({ type: text });

/** The menus come on demand. A tag that is waiting for a slow picture is not waited for. */
const panelsLoaded = (element) => Promise.race([element.ready, sleep(2000)]);

/** Clicks the button of a control, going through the menu if it is there. */
export async function useControl(element, name) {
  await element.updateComplete;
  const button = (of) => inside(element, `.panel [data-control=${of}]`) ?? inside(element, `[data-control=${of}]`);
  const clickOn = (target) => (
    target.scrollIntoView({ block: 'nearest' }),
    click(centreOf(target.getBoundingClientRect()))
  );
  // Buttons that have just appeared take no tap.
  await until(() => !inside(element, 'button[aria-disabled=true]'));
  if (!button(name) && button('menu')) await clickOn(button('menu'));
  await panelsLoaded(element);
  if (!button(name)) throw new Error(`The control "${name}" is not offered.`);
  await clickOn(button(name));
  await panelsLoaded(element);
}

/** Waits until `condition` gives something truthy, and returns that. */
export async function until(condition, milliseconds = 10_000) {
  for (const deadline = Date.now() + milliseconds; Date.now() < deadline; await sleep(15)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`Timed out waiting for ${condition}`);
}

/** The `[red, green, blue, alpha]` that the canvases of a tag show at a point of the viewport. */
export function pixelAt(element, [x, y]) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  for (const canvas of element.shadowRoot.querySelectorAll('.konvajs-content canvas')) {
    const box = canvas.getBoundingClientRect();
    // Some get their size at the first paint.
    if (canvas.width) context.drawImage(canvas, box.x - x, box.y - y, box.width, box.height);
  }
  return [...context.getImageData(0, 0, 1, 1).data];
}

before(() => setViewport({ width: 1200, height: 900 }));

afterEach(async () => {
  for (const container of document.querySelectorAll('.fixture')) container.remove();
  scrollTo(0, 0);
  await resetMouse();
});
