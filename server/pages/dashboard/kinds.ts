// What a new puzzle can start as.
import { html } from 'lit';
import { JIGSAW_DEFAULTS } from '../../../demo/builder/draft.js';
import { randomId } from '../../../src/core/game/random.js';
import { OPENS_MANUALLY, type PuzzleDocument, type PuzzleKind } from '../../shared/types.js';
import type { Screen } from './screen.js';

interface Kind {
  readonly label: string;
  readonly help: string;
  /** An SVG path. */
  readonly icon: string;
  readonly start: () => Partial<PuzzleDocument>;
}

const OPENING = { start: 'button', controls: '+share' };

export const KINDS: Readonly<Record<PuzzleKind, Kind>> = {
  single: {
    label: 'One puzzle',
    help: 'From a photo to a link, for any of the four puzzles.',
    icon: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h.1',
    start: () => ({ attributes: OPENING }),
  },
  daily: {
    label: 'Daily series',
    help: "A calendar of pictures. Tomorrow's stays a secret.",
    icon: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
    start: () => ({
      attributes: {
        ...OPENING,
        heading: 'The daily jigsaw',
        seed: 'daily',
        choices: '24 48 100',
        'time-zone': Intl.DateTimeFormat().resolvedOptions().timeZone,
      },
    }),
  },
  gallery: {
    label: 'Gallery',
    help: 'Several pictures, for players to choose from.',
    icon: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z',
    start: () => ({ attributes: { ...OPENING, choices: '24 48 100' } }),
  },
  campaign: {
    label: 'Campaign',
    help: 'Opens and closes on your dates, and gives winners a code.',
    icon: 'M4 11h16v9H4zM3 7h18v4H3zM12 7v13M12 7C8 7 7 3 9.5 3S12 7 12 7s0-4 2.5-4S16 7 12 7',
    start: () => ({ attributes: { ...OPENING, pieces: '24' }, reward: { message: 'Well done! Here is your code.' } }),
  },
  race: {
    label: 'Race for a class',
    help: 'All get the same puzzle when you say go. Standings on the projector.',
    icon: 'M5 21V4M5 4h14l-3 4.5 3 4.5H5',
    start: () => ({ attributes: { pieces: '24', seed: randomId(), controls: '-new -hint' }, opens: OPENS_MANUALLY }),
  },
  room: {
    label: 'Jigsaw together',
    help: 'Up to a hundred people at one table, with you as the host.',
    icon: 'M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 19a6 5 0 0 1 12 0M15.5 5.2a3 3 0 0 1 0 5.6M18 14.7a5 5 0 0 1 3 4.3',
    start: () => ({ attributes: { pieces: '150', room: 'Our table' }, opens: OPENS_MANUALLY }),
  },
};

export function newDocument(kind: PuzzleKind): PuzzleDocument {
  const start = KINDS[kind].start();
  const attributes = { ...JIGSAW_DEFAULTS, ...start.attributes };
  return { tag: 'jigsaw-board', pictures: [], published: true, ...start, attributes };
}

export const iconOf = (kind: PuzzleKind): unknown =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${KINDS[kind].icon}></path></svg>`;

export const kindsScreen: Screen = () =>
  html`<h1>What would you like to make?</h1>
    <ul class="cards kinds">
      ${Object.entries(KINDS).map(([kind, { label, help }]) => html`<li><a href="#/new/${kind}">${iconOf(kind as PuzzleKind)}<b>${label}</b>${help}</a></li>`)}
    </ul>`;
