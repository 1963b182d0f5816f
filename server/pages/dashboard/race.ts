// What a teacher has before them while a class plays.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { clockTime } from '../../shared/format.js';
import type { RacerItem, StoredPuzzle } from '../../shared/types.js';
import { call } from './api.js';
import { askFor, confirmed, notify, confirmPlayersAtAddress } from './dialogs.js';
import { button, download, empty, menu, nameOr } from './parts.js';
import { count } from './format.js';
import { roomsScreen } from './rooms.js';
import { Remote, type Screen } from './screen.js';

const POLL_MS = 2000;

function renderRacer(
  racers: Remote<RacerItem[]>,
  site: string,
  { id, name, rank, progress, elapsed, score, flagged }: RacerItem,
): unknown {
  const act = (change: object): Promise<unknown> => call('POST', `${racers.path}/${id}`, change);
  const rename = async (): Promise<unknown> => {
    const typed = await askFor('New name', name, 'Rename');
    return typed !== undefined && act({ action: 'rename', name: typed });
  };
  const remove = async (): Promise<void> => {
    await act({ action: 'remove' });
    notify('Removed. You can bring them back under Names.');
  };
  const removeAll = async (): Promise<unknown> =>
    (await confirmPlayersAtAddress('You can bring each back under Names.')) && act({ action: 'remove', address: true });
  const figure = score ?? (elapsed === undefined ? undefined : clockTime(elapsed, true));
  return html`<li>
    <b class="rank">${rank}</b>
    <span class="grow"
      >${nameOr(name, 'No name')}${flagged ? html`<small>Hidden from the others, as it may be rude</small>` : nothing}</span
    >
    ${figure === undefined ? html`<progress value=${progress!} aria-label="Progress"></progress>` : html`<b>${figure}</b>`}
    ${menu(name, {
      'Allow this name': !!flagged && racers.mutation(() => call('PUT', 'names', { site, name, verdict: 'allowed' })),
      Rename: racers.mutation(rename),
      Remove: racers.mutation(remove),
      'Remove all from this address': racers.mutation(removeAll),
    })}
  </li>`;
}

export function raceScreen(puzzle: Remote<StoredPuzzle>): Screen {
  const racers = new Remote<RacerItem[]>(`${puzzle.path}/racers`, POLL_MS);
  // The start may be given on the projector's page.
  const latest = new Remote<StoredPuzzle>(puzzle.path, POLL_MS);
  let rooms: Screen | undefined;
  const act = (action: string) => latest.mutation(() => call('POST', `${puzzle.path}/race`, { action }));
  const again = latest.mutation(async () => {
    const detail =
      'Everyone waits for your start, and gets a new shuffle. The results of this race stay in Download all races.';
    if (await confirmed('Set up another race?', detail, 'Another race'))
      await call('POST', `${puzzle.path}/race`, { action: 'again' });
  });
  const renderRacers = (lines: RacerItem[]): unknown =>
    html`<h2>${count(lines.length, 'player')}</h2>
      ${
        lines.length
          ? html`<ul class="lines">
              ${repeat(
                lines,
                ({ id }) => id,
                (line) => renderRacer(racers, puzzle.value!.site, line),
              )}
            </ul>`
          : empty('Put the projector page on show. Players appear here as they scan its QR code and give their names.')
      }`;
  return () => {
    const stored = (puzzle.value = latest.watched ?? puzzle.value!);
    const { url, kind, opens, closes, now, locked, site } = stored;
    const [waits, isOver, isRace] = [opens! > now, closes! <= now, kind === 'race'];
    return html`<p class="buttons">
        ${waits ? button('Start', act('start'), 'primary') : nothing}
        <a class="button" href="${url}/live" target="_blank">Open for a projector</a>
        ${isRace && !waits && !isOver ? button('End the race', act('end')) : nothing}
        ${isRace && !waits ? [button('Another race', again), download('Download the results', `${racers.path}.csv`)] : nothing}
        ${isRace ? download('Download all races', `${puzzle.path}/races.csv`) : nothing}
        ${isRace ? button(locked ? 'Let new players in' : 'Lock', act(locked ? 'unlock' : 'lock')) : nothing}
      </p>
      ${isRace || waits ? racers.render(renderRacers) : (rooms ??= roomsScreen(site))()}`;
  };
}
