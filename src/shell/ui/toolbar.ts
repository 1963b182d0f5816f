import { html, nothing } from 'lit';
import { clamp } from '../../core/data.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Runtime } from '../runtime.js';
import { type Control, offeredControls, renderButton } from './controls.js';
import { ICONS } from './icons.js';

const BUTTON_WIDTH = 44;
const [FEWEST_BUTTONS, MOST_BUTTONS] = [3, 8];
const PADDING = 20;
/** These come first in the row, in this order. New game comes last, next to the menu. */
const LEADING = ['undo', 'redo', 'hint', 'pause'];

interface Counter {
  readonly name: string;
  readonly value: string;
  readonly spare?: boolean;
}

function countersOf<T extends PuzzleTypes>(runtime: Runtime<T>): Counter[] {
  const { match, translator, scores } = runtime;
  if (!match || match.sequence) return [];
  const { timeLimit, moveLimit } = match.deal.options;
  // A countdown rounds up, so that it reads 0:00 only when the time is up.
  const time = timeLimit ? Math.ceil(timeLimit - match.elapsed / 1000) * 1000 : match.elapsed;
  const showsScore = scores.scored && runtime.values.controls.length > 0;
  return [
    showsScore && { name: 'score', value: translator.number(match.score) },
    showsScore && { name: 'best', value: translator.number(scores.best) },
    runtime.offers('moves') && {
      name: 'moves',
      spare: showsScore && !moveLimit,
      value: translator.number(match.moves) + (moveLimit ? `/${translator.number(moveLimit)}` : ''),
    },
    runtime.offers('time') && { name: 'time', spare: showsScore && !timeLimit, value: translator.time(time) },
  ].filter((counter) => !!counter);
}

/** One row: the counters, as many buttons as fit, and a menu for the rest. */
export function renderToolbar<T extends PuzzleTypes>(runtime: Runtime<T>): unknown {
  const { text, panels, values } = runtime;
  const [counters, controls] = [countersOf(runtime), offeredControls(runtime)];
  if (!values.toolbar || (!counters.length && !controls.length)) return nothing;

  // Estimated and not measured, so that the row needs no second layout.
  const widthOf = ({ name, value }: Counter): number => Math.max(text(name).length * 6.5, value.length * 9) + 11;
  const room = (): number =>
    counters.reduce((left, counter) => left - widthOf(counter), (runtime.surface?.width ?? 0) - PADDING);
  // A game that is played for points can do without its clock, and then its count, sooner than without Undo.
  while (room() < BUTTON_WIDTH * FEWEST_BUTTONS && counters.at(-1)?.spare) counters.pop();
  const places = clamp(Math.floor(room() / BUTTON_WIDTH), 1, MOST_BUTTONS);
  const inRow = controls.length > places ? places - 1 : places;
  const position = ({ name }: Control): number =>
    name === 'new' ? 9 : LEADING.includes(name) ? LEADING.indexOf(name) : 8;
  const row = controls.slice(0, inRow).sort((a, b) => position(a) - position(b));
  if (controls.length > inRow) {
    row.push({
      name: 'menu',
      icon: ICONS.menu,
      opensPanel: true,
      run: () => panels.menu(() => offeredControls(runtime).slice(inRow)),
    });
  }
  return html`<div class="toolbar" part="toolbar">
    <div class="counters">
      ${counters.map(({ name, value }) => html`<div class="counter" part="counter"><span>${text(name)}</span> <b>${value}</b></div>`)}
    </div>
    ${row.map((control) => renderButton(runtime, control))}
  </div>`;
}
