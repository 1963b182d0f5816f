// For the element tests of the two tile puzzles: what a player sees and what a screen reader is given.
import { centreOf, pixelAt, sleep } from './hands.js';

export const THEMES = ['light', 'dark', 'zen', 'aluminum'];
export const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));

/** The text of the accessible grid, row by row. */
export async function gridText(element) {
  await element.updateComplete;
  const rows = element.shadowRoot.querySelectorAll('[role=grid] [role=row]');
  return [...rows]
    .map((row) => [...row.querySelectorAll('[role=gridcell]')].map((cell) => cell.textContent.trim()).join(' '))
    .join('/');
}

/** The point at these fractions of the width and height of a part of the board. */
export function spot(element, what, across, down) {
  const { x, y, width, height } = element.locate(what);
  return [x + width * across, y + height * down];
}

export const centre = (element, what) => centreOf(element.locate(what));
export const colorAt = (element, point) => pixelAt(element, point).slice(0, 3);
export const colorDistance = (a, b) => Math.hypot(...a.map((value, channel) => value - b[channel]));

/** The `[red, green, blue]` of each pixel in a rectangle of the viewport. */
export function colorsIn(element, { x, y, width, height }) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  for (const canvas of element.shadowRoot.querySelectorAll('.konvajs-content canvas')) {
    const box = canvas.getBoundingClientRect();
    context.drawImage(canvas, box.x - x, box.y - y, box.width, box.height);
  }
  const { data } = context.getImageData(0, 0, width, height);
  return Array.from({ length: data.length / 4 }, (_, pixel) => [...data.subarray(pixel * 4, pixel * 4 + 3)]);
}

function luminance(color) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(color[0]) + 0.7152 * linear(color[1]) + 0.0722 * linear(color[2]);
}

export function contrast(...colors) {
  const [darker, lighter] = colors.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The WCAG contrast of a tile's text with its ground. */
export function textContrast(element, what) {
  const { x, y, width, height } = element.locate(what);
  const ground = colorAt(element, spot(element, what, 0.5, 0.22));
  const band = colorsIn(element, {
    x: x + width * 0.15,
    y: y + height * 0.4,
    width: width * 0.7,
    height: height * 0.2,
  });
  return Math.max(...band.map((color) => contrast(color, ground)));
}

/** Runs `action` as for a visitor whose system matches a media feature. Not every browser lets a test emulate one. */
export async function withMedia(feature, action) {
  const real = window.matchMedia;
  window.matchMedia = (query) => real(query.includes(feature) ? 'all' : query);
  try {
    await action();
  } finally {
    window.matchMedia = real;
  }
}

/** How many frames are asked for in a moment. */
export async function framesAsked() {
  const real = window.requestAnimationFrame;
  let frames = 0;
  window.requestAnimationFrame = (callback) => (frames++, real(callback));
  await sleep(100);
  window.requestAnimationFrame = real;
  return frames;
}

/** Runs `action`, and returns the number of answers that came from workers started meanwhile. */
export async function workerAnswers(action) {
  const Real = window.Worker;
  let answers = 0;
  window.Worker = class extends Real {
    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => (answers += Number(!!data.done)));
    }
  };
  try {
    await action();
  } finally {
    window.Worker = Real;
  }
  return answers;
}
