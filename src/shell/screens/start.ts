import { html, nothing, svg } from 'lit';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { createCanvas } from '../stage/canvas.js';
import { renderLogo } from '../ui/brand.js';
import { renderCaption } from '../ui/notes.js';
import { menuOf } from '../ui/toolbar.js';
import { sizeControls } from './choice-lists.js';
import type { ScreenDeps } from './deps.js';

/** These have a button of their own on the screen. */
const ACTIONS = ['archive', 'gallery', 'stats'];
/** These would make no sense before the start, or are on the screen already. */
const LEFT_OUT = ['pause', 'preview', 'lid'];
/** More choices than this go behind one button. */
const MAX_CHOICES = 5;

/** For a picture that is kept a surprise: tiles, one of them a question. */
const MYSTERY = svg`${[0, 1, 2, 3].map(
  (tile) =>
    svg`<rect x=${8 + (tile % 2) * 44} y=${8 + (tile >> 1) * 44} width="40" height="40" rx="9" opacity=${[0.3, 1, 0.55, 0.3][tile]}></rect>`,
)}<path class="ink" d="M66 23a6 6 0 1 1 9 5.2c-2 1.2-3 2.3-3 4.3M72 39v.1"></path>`;

const glows = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();

/** A few pixels of the picture's colours, to be stretched behind it. */
function glowOf(picture: HTMLCanvasElement): HTMLCanvasElement {
  if (!glows.has(picture)) {
    const context = createCanvas(8, 8);
    context.drawImage(picture, 0, 0, 8, 8);
    context.canvas.className = 'glow';
    glows.set(picture, context.canvas);
  }
  return glows.get(picture)!;
}

function renderArt<T extends PuzzleTypes>({ state, goal, translator, emblem }: ScreenDeps<T>): unknown {
  const shows = state.offers('preview') || state.values.thumbnail;
  const picture = shows ? goal() : undefined;
  if (!picture)
    return html`<div class="art"><svg viewBox="0 0 100 100" aria-hidden="true">${emblem ?? MYSTERY}</svg></div>`;
  return html`<div class="art" role="img" aria-label=${state.alt ?? translator.text('preview')}>
    ${glowOf(picture)}${picture}
  </div>`;
}

function renderChoices<T extends PuzzleTypes>(deps: ScreenDeps<T>): unknown {
  return html`<div class="choices" role="group" aria-label=${deps.translator.text('difficulty')}>
    ${sizeControls(deps).map((control) => deps.button({ ...control, name: `choice-${control.name}` }))}
  </div>`;
}

/** The picture, what it is, the choices, and one clear button. */
export function renderStart<T extends PuzzleTypes>(deps: ScreenDeps<T>, start: unknown): unknown {
  const { state, translator, button, requests, controls, panels } = deps;
  const { text } = translator;
  const { config, entry, heading = text('name'), match, values } = state;
  const offered = controls();
  const choices =
    offered.some(({ name }) => name === 'difficulty') && (state.choices?.length ?? 0) <= MAX_CHOICES
      ? state.choices
      : undefined;
  const own = values.toolbar
    ? offered.filter(({ name }) => ACTIONS.includes(name) || (name === 'difficulty' && !choices))
    : [];
  const actions = [...(state.isPastDay ? [{ name: 'today', run: () => requests.openDay() }] : []), ...own].slice(0, 2);
  const rest = () =>
    controls().filter(
      ({ name, disabled }) => !disabled && !LEFT_OUT.includes(name) && !actions.some((way) => way.name === name),
    );
  const subtitle = entry?.heading === heading ? undefined : entry?.heading;
  const kicker = config?.date
    ? translator.day(config.date)
    : state.gallery && text('pictureOf', { number: state.pick!, count: state.gallery.length });
  return html`<div class="start" part="start">
    ${renderArt(deps)}
    <div class="billing">
      <div class="words">
        ${renderLogo(values)}
        <slot name="start">
          ${kicker ? html`<p class="kicker">${kicker}</p>` : nothing}
          <p class="heading" part="heading" dir="auto">${heading}</p>
        </slot>
        <p class="credit" part="caption" dir="auto">
          ${subtitle ? html`<b>${subtitle}</b>` : nothing} ${renderCaption(state.caption, deps.renderCaption())}
        </p>
      </div>
      ${choices ? renderChoices(deps) : nothing}
      <div class="go">
        ${start}
        ${match?.moves ? html`<p class="credit">${text('done')} ${translator.percent(match.progress)} · ${translator.time(match.elapsed, match.deal.options)}</p>` : nothing}
      </div>
      <div class="ways">
        ${[...actions, ...(values.toolbar && rest().length ? [menuOf(panels, rest)] : [])].map((way) => button(way, true))}
      </div>
    </div>
  </div>`;
}
