import { html, nothing, svg } from 'lit';
import { segments } from '../../../demo/builder/inputs.js';
import { range } from '../../../src/core/util/data.js';
import { addDays } from '../../../src/core/util/days.js';
import { clockTime } from '../../shared/format.js';
import type { DayCounts, StoredPuzzle } from '../../shared/types.js';
import { download, empty } from './parts.js';
import { dayInWords } from './format.js';
import { Remote, type Screen, update } from './screen.js';

const SPANS = { 7: 'Week', 30: 'Month', 90: 'Quarter', 365: 'Year' };
const POLL_MS = 15_000;

/** The chart's top: the first of 2, 4, 6, 10, 20, 40, 60… that is at least `count`. Each has a whole half. */
function scaleFor(count: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, count)));
  return [1, 2, 4, 6, 10].map((factor) => factor * power).find((top) => top >= Math.max(2, count))!;
}

function renderChart(days: readonly DayCounts[]): unknown {
  const top = scaleFor(Math.max(...days.map(({ started, finished }) => Math.max(started, finished))));
  const bar = (kind: string, index: number, value: number): unknown =>
    svg`<rect class=${kind} x=${index + 0.12} width="0.76" y=${top - value} height=${value}></rect>`;
  const bars = days.map(
    ({ date, started, finished }, index) =>
      svg`<g><title>${dayInWords(date)}: ${started} begun, ${finished} won</title>${bar('begun', index, started)}${bar('won', index, finished)}</g>`,
  );
  return html`<figure class="chart">
    <div class="scale" aria-hidden="true">
      ${[top, top / 2, 0].map((value) => html`<span>${value.toLocaleString('en')}</span>`)}
    </div>
    <svg
      role="img"
      aria-label="Games begun and won each day. The table below has the figures."
      viewBox="0 0 ${days.length} ${top}"
      preserveAspectRatio="none"
    >
      ${bars}
    </svg>
    <figcaption>
      <span>${dayInWords(days[0].date)}</span><span><i class="begun"></i>Begun <i class="won"></i>Won</span
      ><span>Today</span>
    </figcaption>
  </figure>`;
}

function renderDays(days: readonly DayCounts[]): unknown {
  const [started, finished] = (['started', 'finished'] as const).map((name) =>
    days.reduce((sum, day) => sum + day[name], 0),
  );
  const figures = {
    'Games begun': started.toLocaleString('en'),
    'Games won': finished.toLocaleString('en'),
    'Won, of those begun': started ? `${Math.min(100, Math.round((finished / started) * 100))}%` : '–',
  };
  const played = days.filter((day) => day.started || day.finished).reverse();
  const row = (day: DayCounts): unknown =>
    html`<tr>
      <td>${dayInWords(day.date)}</td>
      <td>${day.started}</td>
      <td>${day.finished}</td>
      <td>${day.median === null ? '–' : clockTime(day.median)}</td>
    </tr>`;
  return html`<dl class="figures">
      ${Object.entries(figures).map(
        ([label, value]) =>
          html`<div class="card">
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    ${renderChart(days)}
    ${
      played.length
        ? html`<table class="numbers">
            <thead>
              <tr>
                <th>Day</th>
                <th>Begun</th>
                <th>Won</th>
                <th>Median time</th>
              </tr>
            </thead>
            <tbody>
              ${played.map(row)}
            </tbody>
          </table>`
        : nothing
    }`;
}

export function countsScreen({ slug, today }: StoredPuzzle): Screen {
  const counts = new Remote<DayCounts[]>(`puzzles/${slug}/stats`, POLL_MS);
  let span = '30';
  const choose = (chosen: string): void => {
    span = chosen;
    update();
  };
  const renderAll = (all: DayCounts[]): unknown => {
    const byDate = new Map(all.map((day) => [day.date, day]));
    const dates = range(+span).map((index) => addDays(today, index + 1 - +span));
    return html`<div class="title">
        <div class="segments" role="radiogroup" aria-label="Period">${segments('span', SPANS, span, choose)}</div>
        ${download('Download as CSV', `puzzles/${slug}/stats.csv`)}
      </div>
      ${renderDays(dates.map((date) => byDate.get(date) ?? { date, started: 0, finished: 0, median: null }))}`;
  };
  return () =>
    html`${counts.render((all) => (all.length ? renderAll(all) : empty('Nobody has played yet.')))}
      <p class="note">Games with help count too. Counting needs no cookie, and keeps nothing about a person.</p>`;
}
