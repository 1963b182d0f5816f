import { html, nothing } from 'lit';
import { clamp } from '../../core/data.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { PlayState } from '../controllers/play-state.js';
import type { Translator } from '../text/translator.js';
import type { Control, RenderButton } from './button.js';
import { ICONS } from './icons.js';
import type { Panels } from './panels.js';

const BUTTON_WIDTH = 44;
const [FEWEST_BUTTONS, MOST_BUTTONS] = [3, 8];
const PADDING = 20;
/** New game comes last, next to the menu. */
const ROW_ORDER = ['undo', 'redo', 'hint', 'pause', 'others', 'new'];

export interface ToolbarNeeds<T extends PuzzleTypes> {
  readonly state: Pick<PlayState<T>, 'match' | 'values' | 'offers'>;
  readonly translator: Translator;
  readonly panels: Pick<Panels, 'menu'>;
  readonly button: RenderButton;
  readonly controls: () => Control[];
  /** Of the tag, in pixels. */
  readonly width: number;
  /** The highest score on this board. */
  readonly best: number;
}

interface Counter {
  readonly name: string;
  readonly value: string;
  /** Gives way where the row is short of room. */
  readonly spare?: boolean;
}

function countersOf<T extends PuzzleTypes>({ state, translator, best }: ToolbarNeeds<T>): Counter[] {
  const { match } = state;
  if (!match || match.sandbox) return [];
  const { timeLimit, moveLimit } = match.deal.options;
  // A countdown rounds up, so that it reads 0:00 only when the time is up.
  const time = timeLimit ? Math.ceil(timeLimit - match.elapsed / 1000) * 1000 : match.elapsed;
  const showsScore = !!match.game.scored && state.values.controls.length > 0;
  return [
    showsScore && { name: 'score', value: translator.number(match.score) },
    showsScore && { name: 'best', value: translator.number(best) },
    state.offers('moves') && {
      name: 'moves',
      spare: showsScore && !moveLimit,
      value: translator.number(match.moves) + (moveLimit ? `/${translator.number(moveLimit)}` : ''),
    },
    state.offers('time') && { name: 'time', spare: showsScore && !timeLimit, value: translator.time(time) },
  ].filter((counter) => !!counter);
}

/** One row: the counters, as many buttons as fit, and a menu for the rest. */
export function renderToolbar<T extends PuzzleTypes>(needs: ToolbarNeeds<T>): unknown {
  const { panels, button, width } = needs;
  const { text } = needs.translator;
  const [counters, controls] = [countersOf(needs), needs.controls()];
  if (!needs.state.values.toolbar || (!counters.length && !controls.length)) return nothing;

  // Estimated and not measured, so that the row needs no second layout.
  const widthOf = ({ name, value }: Counter): number => Math.max(text(name).length * 6.5, value.length * 9) + 11;
  const room = (): number => counters.reduce((left, counter) => left - widthOf(counter), width - PADDING);
  // A game that is played for points can do without its clock, and then its count, sooner than without Undo.
  while (room() < BUTTON_WIDTH * FEWEST_BUTTONS && counters.at(-1)?.spare) counters.pop();
  const places = clamp(Math.floor(room() / BUTTON_WIDTH), 1, MOST_BUTTONS);
  const inRow = controls.length > places ? places - 1 : places;
  const position = ({ name }: Control): number => ROW_ORDER.indexOf(ROW_ORDER.includes(name) ? name : 'others');
  const row = controls.slice(0, inRow).sort((a, b) => position(a) - position(b));
  if (controls.length > inRow) {
    row.push({
      name: 'menu',
      icon: ICONS.menu,
      opensPanel: true,
      run: () => panels.menu(() => needs.controls().slice(inRow)),
    });
  }
  return html`<div class="toolbar" part="toolbar">
    <div class="counters">
      ${counters.map(({ name, value }) => html`<div class="counter" part="counter"><span>${text(name)}</span> <b>${value}</b></div>`)}
    </div>
    ${row.map((control) => button(control))}
  </div>`;
}
