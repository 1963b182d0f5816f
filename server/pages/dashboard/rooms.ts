import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { HostAction } from '../../../src/core/online/protocol.js';
import { clockTime } from '../../shared/format.js';
import { PRIVATE_NAME, type RoomItem, type RoomView, type RoundResult } from '../../shared/types.js';
import { call } from './api.js';
import { askFor, confirmed, confirmPlayersAtAddress, confirmAddress } from './dialogs.js';
import { button, download, empty, menu, nameOr, pager } from './parts.js';
import { formatDateTime, count } from './format.js';
import { Remote, type Screen, action } from './screen.js';

const POLL_MS = 3000;

type Room = Remote<RoomView & { results: RoundResult[] }>;

const nameOf = ({ name, pieces }: RoomItem): string =>
  `${name === PRIVATE_NAME ? 'Private room' : name} · ${count(pieces, 'piece')}`;

/** A published puzzle has a table for each picture or day that it has had. The list has the latest first. */
const isEarlierTable = (line: RoomItem, lines: readonly RoomItem[]): boolean =>
  !line.site.startsWith('http') && line.name !== PRIVATE_NAME && lines.find(({ name }) => name === line.name) !== line;

const acting = (room: Room, given: HostAction, ask?: () => Promise<boolean>) =>
  room.mutation(() => call('POST', room.path, given), ask);

function renderPlayer(
  room: Room,
  site: string,
  { member, name, typed, host, present, count: pieces }: RoomView['players'][number],
): unknown {
  const guest = `Guest ${member + 1}`;
  const rename = async (): Promise<unknown> => {
    const given = await askFor('New name', name, 'Rename');
    return given !== undefined && call('POST', room.path, { action: 'rename', member, name: given });
  };
  const askAll = () => confirmPlayersAtAddress('The loose pieces are laid out again too.');
  const notes = [
    count(pieces, 'piece'),
    host && 'host',
    !present && 'away',
    typed && `typed "${typed}", which may be rude`,
  ];
  return html`<li>
    <span class="grow">${nameOr(name, guest)}<small>${notes.filter(Boolean).join(' · ')}</small></span>
    ${menu(name || guest, {
      'Allow this name':
        !!typed && room.mutation(() => call('PUT', 'names', { site, name: typed, verdict: 'allowed' })),
      Rename: room.mutation(rename),
      Remove: !host && acting(room, { action: 'remove', member }),
      'Remove all from this address': !host && acting(room, { action: 'remove', member, address: true }, askAll),
    })}
  </li>`;
}

const renderResult = ({ endedAt, won, elapsed, credits }: RoundResult): unknown =>
  html`<li>
    <span class="grow"
      >${won ? 'Finished' : 'Given up'} after ${clockTime(elapsed)}<small
        >${formatDateTime(endedAt)} · ${count(credits.length, 'player')}</small
      ></span
    >
  </li>`;

function roomScreen(line: RoomItem, back: () => unknown): Screen {
  const room: Room = new Remote(`rooms/${line.id}`, POLL_MS);
  const askRestart = () =>
    confirmed(
      'Start again?',
      room.value?.progress === 1
        ? 'A new table is dealt. Those who are looking at the result join it when they press Play again.'
        : 'The table is cleared for everyone. What each has done so far stays in the results.',
      'Start again',
    );
  const renderRoom = ({ progress, elapsed, locked, players, results }: NonNullable<Room['value']>): unknown =>
    html`<p class="copy-field">
        <progress class="grow" value=${progress} aria-label="Progress"></progress
        ><b>${Math.floor(progress * 100)}% · ${clockTime(elapsed)}</b>
      </p>
      <p class="buttons">
        ${button(locked ? 'Unlock' : 'Lock', acting(room, { action: 'lock', locked: !locked }))}
        ${button('Lay out the loose pieces', acting(room, { action: 'tidy' }))}
        ${button('Start again', acting(room, { action: 'restart' }, askRestart))}
        ${button('Let removed players back in', acting(room, { action: 'readmit' }))}
      </p>
      ${
        players.length
          ? html`<ul class="lines">
              ${repeat(
                players,
                ({ member }) => member,
                (player) => renderPlayer(room, line.site, player),
              )}
            </ul>`
          : empty('Nobody is here.')
      }
      ${
        results.length
          ? html`<div class="title">
                <h2>Results</h2>
                ${download('Download as CSV', `${room.path}/results.csv`)}
              </div>
              <ul class="lines">
                ${[...results].reverse().map(renderResult)}
              </ul>`
          : nothing
      }`;
  return () =>
    html`<div class="title">
        <h2 dir="auto">${nameOf(line)}</h2>
        ${button('All rooms', action(back))}
      </div>
      ${room.render(renderRoom)}`;
}

export function roomsScreen(site: string): Screen {
  const listOf = (): Remote<RoomItem[]> => new Remote(`rooms?site=${encodeURIComponent(site)}`, POLL_MS);
  let rooms = listOf();
  let opened: Screen | undefined;
  let isFirstLook = true;
  const back = (): unknown => ([opened, rooms] = [undefined, listOf()]);
  const renderLine = (line: RoomItem): unknown => {
    const remove = (how: string, ask: () => Promise<boolean>) =>
      rooms.mutation(() => call('DELETE', `rooms/${line.id}${how}`), ask);
    return html`<li>
      <button type="button" class="grow link" @click=${action(() => (opened = roomScreen(line, back)))}>
        <bdi>${nameOf(line)}</bdi
        ><small
          >${isEarlierTable(line, rooms.value!) ? 'An earlier table · ' : ''}Last opened
          ${formatDateTime(line.opened)}</small
        >
      </button>
      ${menu(nameOf(line), {
        'Remove the room': remove('', () =>
          confirmed(
            'Remove this room?',
            'Its table and its results go. A named room is dealt anew at the next visit.',
            'Remove',
          ),
        ),
        "Remove all from its maker's address": remove('?address', confirmAddress),
      })}
    </li>`;
  };
  return () => {
    const current = isFirstLook ? rooms.value?.filter((line, _, lines) => !isEarlierTable(line, lines)) : undefined;
    if (current?.length === 1) opened = roomScreen(current[0], back);
    isFirstLook &&= !rooms.value?.length;
    return (
      opened?.() ?? [
        rooms.render((lines) =>
          lines.length
            ? html`<ul class="lines">
                ${repeat(lines, ({ id }) => id, renderLine)}
              </ul>`
            : empty('There is no room yet.'),
        ),
        pager(rooms),
      ]
    );
  };
}
