// What a beginner's hint shows and says, beside its arrow.
import { css, html, nothing } from 'lit';
import { range } from '../../core/util/data.js';
import { ICONS } from '../../shell/ui/icons.js';
import { swatchStyle } from '../../shell/stage/theme.js';
import type { ViewHost } from '../../shell/stage/view.js';
import { paletteOf } from '../drawing/colors.js';
import { type Layout, inset, trace } from '../drawing/planes.js';
import { type LessonStep, type Piece, stagesFor } from '../engine/beginner/steps.js';
import type { CubeTypes } from '../engine/game.js';
import { opposite } from '../engine/geometry.js';
import { movesLeft } from '../engine/lesson.js';
import { cornersOf, middleEdgesOf } from '../engine/pieces.js';
import { strokeBoldly } from './arrow.js';
import type { Orbit } from './orbit.js';
import { colourNames } from './words.js';

type Host = ViewHost<CubeTypes>;

export const styles = css`
  /* As tall for every hint, so that the cube stays put under the finger. */
  .coach {
    display: grid;
    grid-template: auto minmax(3.9em, auto) auto / minmax(0, 1fr) auto auto;
    align-items: center;
    margin-top: 4px;
    padding: 8px 2px 0;
    border-radius: calc(var(--p-radius) * 0.7);
    background: var(--p-wash);
    font-size: 14px;
    line-height: 1.3;
  }
  .coach p {
    grid-column: 1 / -1;
    align-self: start;
    padding-inline: 8px;
  }
  .coach .topic {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    margin-bottom: 3px;
    font-size: 13px;
  }
  .coach i {
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    margin-inline-end: 2px;
    border: 1px solid #000a;
    border-radius: 3px;
    vertical-align: -0.1em;
    forced-color-adjust: none;
  }
  .coach .sequence {
    grid-column: auto;
    align-self: center;
    margin: 0;
    font-size: 15px;
    text-align: start;
    word-spacing: 0.15em;
  }
  .coach [data-control='backToFront'] {
    justify-self: start;
  }
  /* A phone on its side has no height to spare. */
  @container (max-height: 380px) {
    .coach {
      grid-template-rows: none;
    }
  }
`;

const stageKey = (stage: string): string =>
  `stage-${stage}`.replace(/-(\w)/g, (_, initial: string) => initial.toUpperCase());

/** The stage, the piece or the kind of pieces that a step is after, and why. */
export function wordsOf(host: Host, { stage, aim, pieces, bottom }: LessonStep): [string, string, string] {
  const { text, match } = host;
  const names = colourNames(host);
  const stages = stagesFor(match.deal.options.size);
  const kind = pieces[0]?.length > 2 ? 'Corner' : 'Edge';
  const colours = pieces[0]?.map((colour) => names[colour]).join('–');
  return [
    text('stageOf', { step: stages.indexOf(stage) + 1, count: stages.length, stage: text(stageKey(stage)) }),
    pieces.length ? text(pieces.length > 1 ? `many${kind}s` : `one${kind}`, { colours }) : '',
    text(aim, { bottom: names[bottom], top: names[opposite(bottom)] }),
  ];
}

/** While the learner looks from another side, the way back stands in for words and letters that would be wrong there. */
export function render(
  host: Host,
  step: LessonStep,
  orbit: Pick<Orbit, 'isAwayFromFront' | 'faceFront'>,
  close: () => void,
): unknown {
  const { moves, pieces, rest, done = 0 } = step;
  const [stage, piece, why] = wordsOf(host, step);
  const palette = paletteOf(host.values.colors);
  const swatch = (colour: number): unknown =>
    html`<i .style=${swatchStyle(host.theme.color(palette[colour].property, palette[colour].color))}></i>`;
  const [move] = movesLeft(step);
  const how = [rest && host.text('restOfTurn', { move }), /^[xyz]/.test(move) && host.text('dragWhole')];
  const sequence = html`<p class="sequence" dir="ltr" translate="no">
    <span>${moves.slice(0, done).join(' ')}</span> <mark>${moves[done]}</mark>
    <span>${moves.slice(done + 1).join(' ')}</span>
  </p>`;
  const back = { name: 'backToFront', label: host.text('resetView'), run: () => orbit.faceFront() };
  return html`<div class="coach" part="coach">
    <p class="topic"><b>${stage}</b><span>${pieces.length === 1 ? pieces[0].map(swatch) : nothing} ${piece}</span></p>
    <p>${orbit.isAwayFromFront ? host.text('otherSide') : [why, ...how].filter(Boolean).join(' ')}</p>
    ${orbit.isAwayFromFront ? host.button(back) : sequence}
    ${host.button({ name: 'makeTurn', icon: ICONS.play, disabled: !host.playable, run: () => host.play(move) })}
    ${host.button({ name: 'close', icon: ICONS.close, run: close })}
  </div>`;
}

/** Rings the stickers of some pieces, wherever they are. `stickers` has the home of each. */
export function paintPieces(
  context: CanvasRenderingContext2D,
  { planes, areas, unit }: Layout,
  size: number,
  stickers: Uint16Array,
  pieces: readonly Piece[],
): void {
  const area = size * size;
  const slots = [...cornersOf(size), ...(size > 2 ? middleEdgesOf(size) : [])];
  const isSought = (slot: readonly number[]): boolean =>
    pieces.some(
      (piece) =>
        piece.length === slot.length && slot.every((facelet) => piece.includes(Math.floor(stickers[facelet] / area))),
    );
  context.beginPath();
  for (const facelet of slots.filter(isSought).flat()) {
    const [face, row, column] = range(3).map((part) => Math.floor(facelet / size ** (2 - part)) % (part ? size : 6));
    const plane = planes[face];
    if (!plane || row >= areas[face][3]) continue;
    trace(context, plane, inset([column, row, column + 1, row + 1], 0.17), 0.3);
    context.closePath();
  }
  strokeBoldly(context, Math.max(1.5, unit * 0.035));
}
