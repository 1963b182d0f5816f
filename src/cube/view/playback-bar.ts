import { html, nothing } from 'lit';
import { ICONS } from '../../shell/ui/icons.js';
import type { ViewHost } from '../../shell/stage/view.js';
import type { CubeTypes } from '../engine/game.js';
import { type Part, isOneLine, linesOf } from '../engine/lines.js';
import type { Playback } from './playback.js';
import { describeHold } from './words.js';

type Host = ViewHost<CubeTypes>;

/** A longer sequence runs past on one line, with so many turns on either side of the current one. */
const MAX_SHOWN = 24;
/** Up to so many turns keep their author's lines and comments. */
const MAX_LAID_OUT = 2000;

const layouts = new WeakMap<readonly string[], Part[][] | undefined>();

/** The author's lines, where there is more than one or a comment. */
function layoutOf({ match }: Host, turns: readonly string[]): Part[][] | undefined {
  if (!layouts.has(turns)) {
    const { options } = match.deal;
    const lines = turns.length <= MAX_LAID_OUT && !isOneLine(options.alg!) ? linesOf(options.alg!, options) : undefined;
    layouts.set(turns, lines && (lines.length > 1 || lines[0].length > 1) ? lines : undefined);
  }
  return layouts.get(turns);
}

/** Brings the current turn into sight within the lines, and leaves the page where it is. */
function reveal({ element }: Host): void {
  const lines = element.shadowRoot!.querySelector<HTMLElement>('.lines');
  const line = lines?.querySelector<HTMLElement>('.current');
  if (!lines || !line) return;
  const target = line.offsetHeight > lines.clientHeight ? (line.querySelector('mark') ?? line) : line;
  lines.scrollTop = target.offsetTop - (lines.clientHeight - target.offsetHeight) / 2;
}

const revealed = new WeakMap<Part[][], number>();

function renderLines(host: Host, lines: Part[][], turns: readonly string[], place: number): unknown {
  let next = 0;
  const renderPart = (part: Part): unknown => {
    if (typeof part === 'string') return html`<em dir="auto" translate="yes">${part}</em> `;
    const [from, to] = [next, (next += part)];
    const current = place > from && place <= to;
    const made = turns.slice(from, Math.max(from, Math.min(to, current ? place - 1 : place))).join(' ');
    const due = turns.slice(Math.max(from, place), to).join(' ');
    return html`<span class="made">${made}</span> ${current ? html`<mark>${turns[place - 1]}</mark>` : nothing} ${due} `;
  };
  const renderLine = (line: Part[]): unknown => {
    const from = next;
    const parts = line.map(renderPart);
    const current = place ? place > from && place <= next : line === lines[0];
    return html`<p class=${current ? 'current' : ''}>${parts}</p>`;
  };
  // Only at a new step, so that a reader may scroll ahead.
  if (revealed.get(lines) !== place) queueMicrotask(() => reveal(host));
  revealed.set(lines, place);
  return html`<div
    class="sequence lines"
    part="sequence"
    dir="ltr"
    translate="no"
    tabindex="0"
    role="group"
    aria-label=${host.text('step')}
  >
    ${lines.map(renderLine)}
  </div>`;
}

function renderSequence(host: Host, sequence: readonly string[], place: number): unknown {
  const lines = layoutOf(host, sequence);
  if (lines) return renderLines(host, lines, sequence, place);
  const turns = (from: number, to: number): string => sequence.slice(Math.max(0, from), Math.max(0, to)).join(' ');
  return html`<p class="sequence ${sequence.length > MAX_SHOWN ? 'long' : ''}" part="sequence" dir="ltr" translate="no">
    <span>${turns(place - 1 - MAX_SHOWN, place - 1)}</span> <mark>${turns(place - 1, place)}</mark>
    <span>${turns(place, place + MAX_SHOWN)}</span>
  </p>`;
}

/** The note that the learner has left the algorithm. It lies over the board, so that the board keeps its size. */
export const renderStrayed = ({ text }: Host): unknown =>
  html`<b class="strayed" part="strayed" role="status">${text('leftLesson')}</b>`;

/** For the solution of a real cube: how to hold that at this step, and at the end that it is solved. */
function renderHold(host: Host): unknown {
  const { board } = host.match;
  return html`<p class="hold" part="hold">
    ${board.solved ? nothing : describeHold(host, board)}<b role="status"
      >${board.solved ? host.text('cubeSolved') : nothing}</b
    >
  </p>`;
}

/** The sequence with its current turn marked, and the buttons and the scrubber that go through it. */
export function renderPlaybackBar(host: Host, playback: Playback, painted?: { leave(): void }): unknown {
  const { text, playable } = host;
  const { turns, shownStep: place } = playback;
  const { length } = turns;
  const stepButton = (name: string, icon: string, step: number): unknown =>
    host.button({
      name,
      icon,
      key: step < place ? 'ArrowLeft' : 'ArrowRight',
      disabled: step < 0 || step > length,
      run: () => playback.goTo(step),
    });
  const scrub = ({ target }: Event): void => playback.goTo((target as HTMLInputElement).valueAsNumber);
  return html`${painted ? renderHold(host) : nothing}
    <div class=${playback.strayed ? 'left' : ''}>${renderSequence(host, turns, place)}</div>
    <div class="transport" part="playback" dir="ltr">
      ${stepButton('previous', 'M7 6v12M18 6v12l-8-6z', place - 1)}
      ${host.button({
        name: 'play',
        key: 'Space',
        ...(playback.playing ? { label: text('pause'), icon: ICONS.pause } : { icon: ICONS.play }),
        run: () => playback.toggle(),
      })}
      ${stepButton('next', 'M17 6v12M6 6v12l8-6z', place + 1)}
      ${playback.strayed ? host.button({ name: 'backToLesson', primary: true, run: () => playback.goTo(place) }) : nothing}
      <input
        type="range"
        ?hidden=${playback.strayed}
        part="scrubber"
        max=${length}
        .value=${String(place)}
        aria-label=${text('step')}
        aria-valuetext="${text('stepOf', { step: place, count: length })} ${turns[place - 1] ?? ''}"
        ?disabled=${!playable}
        @input=${scrub}
      />
      ${painted ? host.button({ name: 'backToGame', icon: ICONS.close, run: () => painted.leave() }) : nothing}
    </div>`;
}
