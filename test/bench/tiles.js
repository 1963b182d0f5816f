// What the benchmarks of the two tile puzzles share.
import { allReady, cpuMeter } from '../support/lab.js';

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The result of `work`, and the CPU milliseconds that it took. */
export function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, milliseconds: (user + system) / 1000 };
}

/** The main thread's CPU milliseconds a frame on a phone's screen, while an arrow key is pressed every sixth frame. */
export async function frameCost(lab, markup) {
  const frames = 180;
  const page = await lab.open(markup, { viewport: { width: 390, height: 800 }, deviceScaleFactor: 3 });
  await allReady(page);
  const cost = await cpuMeter(page);
  const play = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      const key = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][(frame / 6) % 4];
      if (key) document.body.firstElementChild.dispatchEvent(new KeyboardEvent('keydown', { key }));
      await new Promise(requestAnimationFrame);
    }
  };
  await page.evaluate(play, 24);
  const total = await cost(() => page.evaluate(play, frames));
  await page.close();
  return `${(total / frames).toFixed(1)} ms`;
}
