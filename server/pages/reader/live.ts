// The script of /p/SLUG/live, the projector's page.
import { html, nothing, render } from 'lit';
import { clockTime } from '../../shared/format.js';
import type { LiveRow, LiveView } from '../../shared/types.js';
import type { Phrases } from './elements.js';

const POLL_MS = 1000;
const MAX_ROWS = 60;

const phrases = JSON.parse(document.body.dataset.phrases!) as Phrases;
const raceApi = `../../api/puzzles/${location.pathname.split('/').at(-2)!}/race`;
const percent = (share: number): string =>
  (Math.floor(share * 100) / 100).toLocaleString(document.documentElement.lang, { style: 'percent' });
const isEditor = fetch('../../api/me').then(
  ({ ok }) => ok,
  () => false,
);

const nameOf = ({ name, member }: LiveRow): string =>
  name || (member === undefined ? phrases.anonymous : phrases.guest.replace('{number}', String(member + 1)));

function renderRow(row: LiveRow): unknown {
  const { rank, progress, elapsed, score, count } = row;
  const figure = score ?? count ?? (elapsed === undefined ? percent(progress ?? 0) : clockTime(elapsed, true));
  return html`<li class=${rank ? 'done' : ''} .style=${`--progress:${progress ?? 0}`}>
    <b>${rank}</b><bdi>${nameOf(row)}</bdi><span>${figure}</span>
  </li>`;
}

function renderView({ state, rows, room }: LiveView, canStart: boolean): unknown {
  const count = phrases.playerCount.replace('{count}', String(rows.length));
  if (state === 'waiting') {
    const start = (): unknown => fetch(raceApi, { method: 'POST', body: '{"action":"start"}' });
    return html`<h2>${phrases.waitsForStart} <small>${count}</small></h2>
      <ul class="names">
        ${rows.map((row) => html`<li><bdi>${nameOf(row)}</bdi></li>`)}
      </ul>
      ${canStart ? html`<button type="button" @click=${start}>${phrases.start}</button>` : nothing}`;
  }
  const headline = room
    ? `${room.result ? phrases.won : percent(room.progress)} · ${clockTime(room.elapsed)}`
    : state === 'closed'
      ? phrases.over
      : '';
  const earlier = room?.earlierWin !== undefined && phrases.lastRound.replace('{time}', clockTime(room.earlierWin));
  return html`<h2>${headline} <small>${[count, earlier].filter(Boolean).join(' · ')}</small></h2>
    ${room ? html`<progress value=${room.progress} aria-label=${headline}></progress>` : nothing}
    <ol class="standings ${rows.length > 7 ? 'many' : ''} ${rows.length > 33 ? 'crowd' : ''}">
      ${rows.slice(0, MAX_ROWS).map(renderRow)}
    </ol>`;
}

async function poll(): Promise<void> {
  const view = (await fetch('live.json')
    .then((response) => response.ok && response.json())
    .catch(() => false)) as LiveView | false;
  if (view) {
    render(renderView(view, await isEditor), document.querySelector('main')!);
    // The QR code stays, for those who were in and have closed their page.
    document.querySelector('aside p')!.textContent = view.locked ? phrases.noNewPlayers : phrases.scan;
  }
  // The last standings stay, dimmed, while the server is out of reach.
  document.body.classList.toggle('stale', !view);
  setTimeout(() => void poll(), POLL_MS);
}

void poll();
