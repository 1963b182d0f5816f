import { html, nothing } from 'lit';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { type Control, labelOf } from './button.js';
import { ICONS } from './icons.js';
import type { Panels } from './panels.js';
import type { Services } from '../services.js';

/** From this width on, a button's word stands beside its icon. In less room it stands under it. */
const WIDE = 620;
const MAX_BUTTONS = 5;
const PADDING = 20;
/** Counters that can be spared give way until there is this much room for buttons. */
const MIN_BUTTON_ROOM = 150;
/** New game comes last, next to the menu. */
const ROW_ORDER = ['undo', 'redo', 'hint', 'pause', 'others', 'new'];

export interface ToolbarDeps<T extends PuzzleTypes> extends Pick<
  Services<T>,
  'state' | 'translator' | 'button' | 'panels'
> {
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

function countersOf<T extends PuzzleTypes>({ state, translator, best, width }: ToolbarDeps<T>): Counter[] {
  const { match } = state;
  if (!match || match.sandbox) return [];
  const { timeLimit, moveLimit } = match.deal.options;
  // A countdown rounds up, so that it reads 0:00 only when the time is up.
  const time = timeLimit ? Math.ceil(timeLimit - match.elapsed / 1000) * 1000 : match.elapsed;
  // A narrow row would lose a button to one more counter, so there the pieces stand in for the moves until the first.
  const hasRoom = width >= WIDE;
  const showsPieces = state.offers('progress') && (hasRoom || (!match.moves && !moveLimit));
  const pieces = showsPieces && state.config?.puzzle.countPieces?.(match.deal.options);
  const showsScore = !!match.game.scored && state.values.controls.length > 0;
  return [
    showsScore && { name: 'score', value: translator.number(match.score) },
    showsScore && { name: 'best', value: translator.number(best) },
    state.offers('progress') && { name: 'done', value: translator.percent(match.progress) },
    !!pieces && { name: 'pieces', spare: true, value: translator.number(pieces) },
    state.offers('moves') &&
      (hasRoom || !pieces) && {
        name: 'moves',
        spare: (showsScore || state.offers('progress')) && !moveLimit,
        value: translator.number(match.moves) + (moveLimit ? `/${translator.number(moveLimit)}` : ''),
      },
    state.offers('time') && {
      name: 'time',
      spare: showsScore && !timeLimit,
      value: translator.time(time, match.deal.options),
    },
  ].filter((counter) => !!counter);
}

/** Estimated and not measured, so that the row needs no second layout. Chinese letters are twice as wide. */
const lettersIn = (text: string): number => text.replace(/[\u2e80-\u9fff]/g, '..').length;

/** The button that opens a menu of `controls`. */
export const menuOf = (panels: Pick<Panels, 'menu'>, controls: () => Control[]): Control => ({
  name: 'menu',
  icon: ICONS.menu,
  opensPanel: true,
  run: () => panels.menu(controls),
});

/** One row: the counters, a few buttons with their words, and a menu for the rest. */
export function renderToolbar<T extends PuzzleTypes>(deps: ToolbarDeps<T>): unknown {
  const { panels, button, width } = deps;
  const { text } = deps.translator;
  const [counters, controls] = [countersOf(deps), deps.controls()];
  if (!deps.state.values.toolbar || (!counters.length && !controls.length)) return nothing;

  const wide = width >= WIDE;
  const counterWidth = ({ name, value }: Counter): number =>
    Math.max(lettersIn(text(name)) * 6.5, value.length * 11) + 14;
  const buttonWidth = (control: Control): number => {
    const letters = lettersIn(labelOf(text, control));
    return wide ? 54 + letters * 9 : Math.max(46, 10 + letters * 6.6);
  };
  const room = (): number => counters.reduce((left, counter) => left - counterWidth(counter), width - PADDING);
  while (room() < MIN_BUTTON_ROOM && counters.some(({ spare }) => spare))
    counters.splice(counters.map(({ spare }) => spare).lastIndexOf(true), 1);

  const menu = menuOf(panels, () => deps.controls().filter(({ name }) => !row.some((one) => one.name === name)));
  const fits = (buttons: Control[]): boolean => buttons.reduce((sum, one) => sum + buttonWidth(one), 0) <= room();
  const row = controls.slice(0, MAX_BUTTONS + 1);
  if (controls.length > row.length || (!fits(row) && row.length > 1)) {
    row.length = Math.min(row.length, MAX_BUTTONS);
    while (row.length && !fits([...row, menu])) row.pop();
    row.push(menu);
  }
  const position = ({ name }: Control): number =>
    name === 'menu' ? Infinity : ROW_ORDER.indexOf(ROW_ORDER.includes(name) ? name : 'others');
  return html`<div class="toolbar ${wide ? 'wide' : ''}" part="toolbar">
    <div class="counters">
      ${counters.map(({ name, value }) => html`<div class="counter" part="counter"><span>${text(name)}</span> <b translate="no">${value}</b></div>`)}
    </div>
    ${[...row].sort((a, b) => position(a) - position(b)).map((control) => button(control, true))}
  </div>`;
}
