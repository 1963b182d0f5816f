import { html, nothing } from 'lit';
import type { Player } from '../../core/protocol.js';
import type { RoomPlayer } from '../../shell/events.js';
import type { Host } from '../../shell/host.js';
import type { OnlineNeeds } from '../../shell/online/types.js';
import type { Params } from '../../shell/text/phrases.js';
import { ICONS } from '../../shell/ui/icons.js';
import type { JigsawTypes } from '../engine/game.js';
import { colorOf } from './colors.js';
import type { Room } from './room.js';

const NOTICE_MILLISECONDS = 7000;
const MOST_DOTS = 5;
/** More who come or go at once are told by their number. */
const MOST_NAMES = 3;

interface Needs extends Pick<OnlineNeeds<JigsawTypes>, 'state' | 'translator' | 'announce' | 'button'> {
  readonly room: () => Room | undefined;
  readonly players: () => readonly RoomPlayer[];
  readonly nameOf: (player: Player) => string;
  readonly showPanel: () => void;
  /** A private room that the player has not left, while the tag is outside it. */
  readonly waitingRoom: () => { readonly enter: () => void; readonly decline: () => void } | undefined;
}

/** A player's colour, with the first letter of their name, or a guest's number. */
export const renderDot = (name: string, color: string): unknown => {
  // A page's policy may forbid a style attribute, but never the property.
  return html`<span class="dot" aria-hidden="true" .style=${`background:${color}`}
    >${/ (\d\d?)$/.exec(name)?.[1] ?? [...name][0]}</span
  >`;
};

/** What the player is told of a room: the row under the board, who comes and goes, and who did what at the win. */
export class RoomStatus {
  #notice?: string;
  #timer?: ReturnType<typeof setTimeout>;
  /** As they were last told. There are none while the room is out of reach. */
  #present?: readonly Player[];
  #trouble?: string;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs,
  ) {}

  /** Shows a notice for a while. */
  tell(key: string, params?: Params): void {
    const { translator, announce } = this.needs;
    announce((this.#notice = translator.text(key, params)));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#notice = undefined;
      this.host.requestUpdate();
    }, NOTICE_MILLISECONDS);
  }

  update(): void {
    const { announce, translator } = this.needs;
    const room = this.needs.room();
    const [before, now] = [this.#present, room?.connection === 'online' ? room.players : undefined];
    const trouble = room && this.#troubleOf(room);
    this.#present = now;
    if (trouble !== this.#trouble && (trouble || now)) announce(translator.text(trouble ?? 'connected'));
    else if (before && now) this.#tellComings(before, now);
    this.#trouble = trouble;
    this.host.requestUpdate();
  }

  renderRow(): unknown {
    const { state, translator, button, showPanel } = this.needs;
    const [room, players] = [this.needs.room(), this.needs.players()];
    if (!room || !state.match?.shared) return this.#renderWayBack();
    if (state.match.completed && !room.trouble) return undefined;
    const { text } = translator;
    const usual = room.connection === 'online' ? text('playerCount', { count: players.length }) : text('connecting');
    const words = this.#notice ?? (this.#trouble ? text(this.#trouble) : usual);
    const asksIn = state.offers('together') && room.connection === 'online' && !this.#notice;
    return html`<div class="note room ${room.connection}" part="note room">
      <span class="dots">${players.slice(0, MOST_DOTS).map(({ name, color }) => renderDot(name, color))}</span>
      <p>${words}</p>
      ${asksIn ? button({ name: 'players', label: text(players.length > 1 ? 'players' : 'invite'), opensPanel: true, run: showPanel }) : nothing}
    </div>`;
  }

  /** Who joined how many. */
  renderCredits(): unknown {
    const { translator, nameOf } = this.needs;
    const { head, match } = this.needs.room()?.table ?? {};
    if (!head?.result || !match) return undefined;
    const title = translator.text(match.deal.options.snap === 'grid' ? 'piecesPlaced' : 'piecesJoined');
    const credits = head.result.credits.map(
      (player) =>
        html`<li class="badge ${player.member === head.member ? 'own' : ''}">
          ${renderDot(nameOf(player), colorOf(player.member))}<bdi>${nameOf(player)}</bdi>
          <b>${translator.number(player.count)}</b>
        </li>`,
    );
    if (!credits.length) return nothing;
    return html`<p class="credits-title">${title}</p>
      <ul class="badges credits" aria-label=${title}>
        ${credits}
      </ul>`;
  }

  #renderWayBack(): unknown {
    const { state, translator, button, waitingRoom } = this.needs;
    const room = waitingRoom();
    if (!room || !state.match || state.justEnded) return undefined;
    return html`<div class="note" part="note">
      <p role="status">${translator.text('roomWaits')}</p>
      ${button({ name: 'continue', run: room.enter })}${button({ name: 'close', icon: ICONS.close, run: room.decline })}
    </div>`;
  }

  #troubleOf({ trouble, table }: Room): string | undefined {
    if (!trouble) return undefined;
    if (trouble.refused === 'full') return 'roomFull';
    return trouble.refused === 'unavailable' && (!table || table.head.round) ? 'offline' : 'playingAlone';
  }

  #tellComings(before: readonly Player[], now: readonly Player[]): void {
    const { translator, announce, nameOf } = this.needs;
    const missingFrom = (others: readonly Player[]) => (player: Player) =>
      !others.some(({ member }) => member === player.member);
    const [came, went] = [now.filter(missingFrom(before)), before.filter(missingFrom(now))];
    const sentences = [
      ...came.map((player) => translator.text('playerCame', { name: nameOf(player) })),
      ...went.map((player) => translator.text('playerWent', { name: nameOf(player) })),
    ];
    if (sentences.length > MOST_NAMES) announce(translator.text('playerCount', { count: now.length }));
    else if (sentences.length) announce(sentences.join(' '));
  }
}
