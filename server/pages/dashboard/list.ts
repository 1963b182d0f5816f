import { html, nothing } from 'lit';
import { daysBetween, today } from '../../../src/core/util/days.js';
import { TAGS } from '../../../src/tags.js';
import { OPENS_MANUALLY, type PuzzleSummary } from '../../shared/types.js';
import { apiUrl } from './api.js';
import { FEW_DAYS } from './calendar.js';
import { KINDS, iconOf, kindsScreen } from './kinds.js';
import { textField } from './fields.js';
import { formatDateTime, count } from './format.js';
import { Remote, type Screen } from './screen.js';

const MAX_SHOWN = 60;

export function statusOf({ published, opens, closes }: Pick<PuzzleSummary, 'published' | 'opens' | 'closes'>): unknown {
  const now = new Date().toISOString();
  const waiting = opens === OPENS_MANUALLY ? 'Waits for your start' : opens! > now && `Opens ${formatDateTime(opens!)}`;
  const words = !published ? 'Unpublished' : closes! <= now ? 'Closed' : waiting;
  return html`<span class="status ${words ? '' : 'open'}">${words || 'Published'}</span>`;
}

function renderCard(puzzle: PuzzleSummary): unknown {
  const { slug, heading, tag, picture, kind, lastDay } = puzzle;
  const daysLeft = lastDay && puzzle.published ? daysBetween(today(), lastDay) : Infinity;
  const warning = daysLeft < 1 ? 'No new pictures' : `Pictures for ${count(daysLeft, 'more day')}`;
  return html`<li>
    <a href="#/p/${slug}">
      <span class="cover"
        >${picture ? html`<img src=${apiUrl(`pictures/${picture}/thumbnail.webp`)} alt="" loading="lazy" />` : iconOf(kind)}</span
      >
      <b dir="auto">${heading ?? TAGS[tag].title}</b>
      <small>${KINDS[kind].label} · ${TAGS[tag].title}</small>
      <span
        >${statusOf(puzzle)}
        ${daysLeft < FEW_DAYS ? html`<span class="status warning">${warning}</span>` : nothing}</span
      >
    </a>
  </li>`;
}

export function listScreen(): Screen {
  const puzzles = new Remote<PuzzleSummary[]>('puzzles');
  let search = '';
  const matches = ({ heading, slug }: PuzzleSummary): boolean =>
    `${heading ?? ''} ${slug}`.toLowerCase().includes(search.trim().toLowerCase());
  const renderAll = (all: PuzzleSummary[]): unknown =>
    html`<div class="title">
        <h1>Puzzles</h1>
        <a class="button primary" href="#/new">New puzzle</a>
      </div>
      ${all.length > 12 ? textField({ label: `Search ${count(all.length, 'puzzle')}`, type: 'search', value: search, set: (typed) => (search = typed) }) : nothing}
      <ul class="cards puzzles">
        ${all.filter(matches).slice(0, MAX_SHOWN).map(renderCard)}
      </ul>`;
  return () => puzzles.render((all) => (all.length ? renderAll(all) : kindsScreen()));
}
