import { html, nothing } from 'lit';
import type { Objection, Player, Refusal, Result } from '../../core/online/protocol.js';
import type { RoomPlayer } from '../../shell/element/events.js';
import type { Host } from '../../shell/host.js';
import type { OnlineDeps } from '../../shell/online/types.js';
import type { Params } from '../../locales/types.js';
import { renderNameField } from '../../shell/screens/name-field.js';
import { ICONS } from '../../shell/ui/icons.js';
import type { JigsawTypes } from '../engine/game.js';
import { colorOf } from './colors.js';
import type { Room } from './room.js';

const NOTICE_MS = 7000;
const MAX_DOTS = 5;
/** More who come or go at once are told by their number. */
const MAX_NAMES = 3;

/** The keys of what a player is told: of a move that is taken back, and of a room that won't have them. */
const DROPS: Partial<Record<Objection | 'round', string>> = {
  held: 'pieceTaken',
  'too-many': 'tooManyMoved',
  round: 'roundOver',
};
const FAILURES: Partial<Record<Refusal['refused'], string>> = {
  full: 'roomFull',
  locked: 'roomLocked',
  removed: 'removedFromRoom',
  busy: 'roomBusy',
  limit: 'roomBusy',
};

interface Deps extends Pick<
  OnlineDeps<JigsawTypes>,
  'state' | 'translator' | 'announce' | 'button' | 'panels' | 'settings' | 'scores' | 'choices'
> {
  readonly room: () => Room | undefined;
  readonly players: () => readonly RoomPlayer[];
  readonly nameOf: (player: Player) => string;
  readonly publicName: () => string;
  readonly rename: (name: string) => void;
  readonly showPanel: () => void;
  /** A private room that the player has not left, while the tag is outside it. */
  readonly unfinishedRoom: () => { readonly enter: () => void; readonly decline: () => void } | undefined;
}

/** A player's colour, with the first letter of their name, or a guest's number. */
export const renderDot = (name: string, color: string): unknown => {
  // A page's policy may forbid a style attribute, but never the property.
  return html`<span class="dot" aria-hidden="true" .style=${`background:${color}`}
    >${/ (\p{Nd}{1,2})$/u.exec(name)?.[1] ?? [...name][0]}</span
  >`;
};

/** What the player is told of a room: the row under the board, who comes and goes, and who did what at the win. */
export class RoomStatus {
  #notice?: string;
  #timer?: ReturnType<typeof setTimeout>;
  /** As they were last told. There are none while the room is out of reach. */
  #present?: readonly Player[];
  #failure?: string;
  /** Whether this visit asks for a name. It is decided once. */
  #asksName?: boolean;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps,
  ) {}

  /** Shows a notice for a while. */
  showNotice(key: string, params?: Params): void {
    const { translator, announce } = this.deps;
    announce((this.#notice = translator.text(key, params)));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#notice = undefined;
      this.host.requestUpdate();
    }, NOTICE_MS);
  }

  tellDropped(count: number, why: Objection | 'round'): void {
    this.showNotice(DROPS[why] ?? 'movesDropped', { count });
  }

  /** Tells of a win that came while the player was away. */
  showMissed(result: Result): void {
    const { panels, translator } = this.deps;
    const render = (): unknown =>
      html`<p>${translator.text('finishedWithout', { time: translator.time(result.elapsed) })}</p>
        ${this.#renderCredits(result)}`;
    panels.show({ kind: 'sheet', title: 'won', render });
  }

  update(): void {
    const { announce, translator } = this.deps;
    const room = this.deps.room();
    const [before, now] = [this.#present, room?.connection === 'online' ? room.players : undefined];
    const failure = room && this.#failureOf(room);
    this.#present = now;
    if (now && this.#asksName === undefined) this.#decideOnName();
    if (failure !== this.#failure && (failure || now)) announce(translator.text(failure ?? 'connected'));
    else if (before && now) this.#announceArrivals(before, now);
    this.#failure = failure;
    this.host.requestUpdate();
  }

  renderRow(): unknown {
    const { state, translator, button, showPanel, panels, publicName, rename } = this.deps;
    const [room, players] = [this.deps.room(), this.deps.players()];
    if (!room || !state.match?.shared) return this.#renderRejoinOffer();
    if (state.match.completed && !room.failure) return undefined;
    const { text } = translator;
    const usual = room.connection === 'online' ? text('playerCount', { count: players.length }) : text('connecting');
    const words = this.#notice ?? (this.#failure ? text(this.#failure) : usual);
    const asksIn = state.offers('together') && room.connection === 'online' && !this.#notice;
    const asksName = this.#asksName && !publicName() && !panels.open && !this.#notice && !this.#failure;
    return html`<div class="note room ${room.connection} ${asksName ? 'asks' : ''}" part="note room">
      <span class="dots">${players.slice(0, MAX_DOTS).map(({ name, color }) => renderDot(name, color))}</span>
      <p>${words}</p>
      ${asksName ? renderNameField(text, { name: state.values.player, typed: (name) => void this.deps.scores.sign(name), submit: rename }) : nothing}
      ${room.failure?.refused === 'removed' ? button({ name: 'retry', run: () => room.retry() }) : nothing}
      ${asksIn ? button({ name: 'players', label: text(players.length > 1 ? 'players' : 'invite'), opensPanel: true, run: showPanel }) : nothing}
    </div>`;
  }

  /** Who joined how many. */
  renderCredits(): unknown {
    const { result } = this.deps.room()?.table?.head ?? {};
    return result && this.#renderCredits(result);
  }

  #decideOnName(): void {
    const { settings, choices, publicName } = this.deps;
    this.#asksName = !settings.authored('player') && !publicName() && !choices.get('askedName');
    if (this.#asksName) choices.set('askedName', true);
  }

  #renderCredits(result: Result): unknown {
    const { translator, nameOf } = this.deps;
    const { head, match } = this.deps.room()?.table ?? {};
    const title = translator.text(match?.deal.options.snap === 'grid' ? 'piecesPlaced' : 'piecesJoined');
    const credits = result.credits.map(
      (player) =>
        html`<li class="badge ${player.member === head?.member ? 'own' : ''}">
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

  #renderRejoinOffer(): unknown {
    const { state, translator, button, unfinishedRoom } = this.deps;
    const room = unfinishedRoom();
    if (!room || !state.match || state.justEnded) return undefined;
    return html`<div class="note" part="note">
      <p role="status">${translator.text('roomWaits')}</p>
      ${button({ name: 'continue', run: room.enter })}${button({ name: 'close', icon: ICONS.close, run: room.decline })}
    </div>`;
  }

  #failureOf({ failure, table }: Room): string | undefined {
    if (!failure) return undefined;
    if (failure.refused in FAILURES) return FAILURES[failure.refused];
    return failure.refused === 'unavailable' && (!table || table.head.round) ? 'offline' : 'playingAlone';
  }

  #announceArrivals(before: readonly Player[], now: readonly Player[]): void {
    const { translator, announce, nameOf } = this.deps;
    const missingFrom = (others: readonly Player[]) => (player: Player) =>
      !others.some(({ member }) => member === player.member);
    const [came, went] = [now.filter(missingFrom(before)), before.filter(missingFrom(now))];
    const sentences = [
      ...came.map((player) => translator.text('playerCame', { name: nameOf(player) })),
      ...went.map((player) => translator.text('playerWent', { name: nameOf(player) })),
    ];
    if (sentences.length > MAX_NAMES) announce(translator.text('playerCount', { count: now.length }));
    else if (sentences.length) announce(sentences.join(' '));
  }
}
