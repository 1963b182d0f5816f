// One puzzle's screens, under its title and tabs.
import { html, nothing } from 'lit';
import { messageOf } from '../../../src/core/util/errors.js';
import { TAGS } from '../../../src/tags.js';
import type { PuzzleKind, StoredPuzzle } from '../../shared/types.js';
import { countsScreen } from './counts.js';
import type { PuzzleEditor } from './puzzle-editor.js';
import { hasUnsaved, openEditor } from './open-editors.js';
import { KINDS, kindsScreen } from './kinds.js';
import { statusOf } from './list.js';
import { raceScreen } from './race.js';
import { rankingsScreen } from './rankings.js';
import { roomsScreen } from './rooms.js';
import { Remote, type Screen, update } from './screen.js';
import { shareScreen } from './share.js';

function editorScreen(opening: Promise<PuzzleEditor>): Screen {
  let screen: Screen = () => html`<p class="note">Loading…</p>`;
  void opening
    .then(
      (editor) => (screen = () => editor.render()),
      (error) => (screen = () => html`<p class="fault">${messageOf(error)}</p>`),
    )
    .then(update);
  return () => screen();
}

export function newPuzzleScreen(name: string, base: string): Screen {
  if (!Object.hasOwn(KINDS, name)) return kindsScreen;
  const kind = name as PuzzleKind;
  const editor = editorScreen(openEditor({ base, kind }));
  return () =>
    html`<h1>${KINDS[kind].label}</h1>
      ${editor()}`;
}

function tabsOf({ kind, tag, slug }: StoredPuzzle): Record<string, string | false> {
  return {
    share: 'Share',
    edit: `${kind === 'daily' ? 'Calendar' : 'Edit'}${hasUnsaved(slug) ? ' •' : ''}`,
    live: (kind === 'race' || kind === 'room') && 'Live',
    counts: 'Counts',
    rankings: kind !== 'room' && 'Rankings',
    rooms: tag === 'jigsaw-board' && kind !== 'room' && 'Rooms',
  };
}

export function puzzleScreen(slug: string, tab: string | undefined, base: string): Screen {
  tab ??= 'share';
  const puzzle = new Remote<StoredPuzzle>(`puzzles/${slug}`);
  let content: Screen | undefined;
  const contentOf = (stored: StoredPuzzle): Screen => {
    if (tab === 'edit') return editorScreen(openEditor({ base, stored, saved: (latest) => (puzzle.value = latest) }));
    if (tab === 'live') return raceScreen(puzzle);
    if (tab === 'counts') return countsScreen(stored);
    if (tab === 'rankings') return rankingsScreen(stored.site);
    return tab === 'rooms' ? roomsScreen(stored.site) : shareScreen(puzzle);
  };
  const renderPuzzle = (stored: StoredPuzzle): unknown =>
    html`<div class="title">
        <h1 dir="auto">${stored.attributes.heading ?? TAGS[stored.tag].title}</h1>
        ${statusOf(stored)}
      </div>
      <nav class="tabs" aria-label="This puzzle">
        ${Object.entries(tabsOf(stored)).map(([name, label]) => (label ? html`<a href="#/p/${slug}/${name}" aria-current=${name === tab ? 'page' : nothing}>${label}</a>` : nothing))}
      </nav>
      ${(content ??= contentOf(stored))()}`;
  return () => puzzle.render(renderPuzzle);
}
