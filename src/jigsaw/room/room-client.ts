// Playing together, from the tag's side: which room it is in, and what the page and the player are told of that.
import type { PuzzleConfig } from '../../core/session/config.js';
import type { Picture } from '../../shell/pictures/decode.js';
import { namedRoomOf } from '../../core/online/addresses.js';
import { linkTo } from '../../core/session/link.js';
import { canonical, withoutUndefined } from '../../core/util/data.js';
import { tidyName } from '../../core/online/names.js';
import type { Player, Refusal, RoomDeal } from '../../core/online/protocol.js';
import { type Connection, type RoomPlayer, fire } from '../../shell/element/events.js';
import { type Host, whileConnected } from '../../shell/host.js';
import { Identity } from '../../shell/online/identity.js';
import { storedPlayer } from '../../shell/online/player.js';
import { publicationOf } from '../../shell/online/publication.js';
import { reasonFor, serverUrl, isRefusal } from '../../shell/online/server.js';
import type { OnlineDeps } from '../../shell/online/types.js';
import { withoutLink } from '../../shell/controllers/share-link.js';
import type { JigsawTypes } from '../engine/game.js';
import { colorOf } from './colors.js';
import { addressWithRoom, goTo, invitationTo, openRoom } from './invitation.js';
import { initialRecordOf } from './initial-record.js';
import { RoomPanel } from './panel.js';
import { RoomCopy, type RoundHead } from './room-copy.js';
import { Room } from './room.js';
import { roomStyles } from './room.styles.js';
import { RoomStatus } from './status.js';

/** A tag that is only being moved in the page is back by then. */
const DISCONNECT_DELAY_MS = 250;

type JigsawConfig = PuzzleConfig<JigsawTypes, Picture>;

export class RoomClient {
  players: readonly RoomPlayer[] = [];
  connection: Connection = 'off';
  readonly status: RoomStatus;
  readonly #panel: RoomPanel;
  #room?: { readonly room: Room; readonly identity: Identity; readonly secret?: string };
  /** What the player who made a private room takes into it. */
  #pendingRoomState?: { readonly secret: string; readonly identity: Identity; readonly view: unknown };
  #inviting?: Promise<string>;
  #lastError?: Refusal['refused'];
  #nameSent = '';
  #declined = false;

  constructor(
    private readonly host: Host,
    private readonly deps: OnlineDeps<JigsawTypes>,
    private readonly tagCode: string,
  ) {
    const shown = {
      ...deps,
      room: () => this.#room?.room,
      players: () => this.players,
      nameOf: (player: Player) => this.#nameOf(player),
      publicName: () => this.#name,
      rename: (name: string) => this.#rename(name),
    };
    this.status = new RoomStatus(host, {
      ...shown,
      showPanel: () => this.showPanel(),
      unfinishedRoom: () => this.#unfinishedRoom(),
    });
    this.#panel = new RoomPanel(host, {
      ...shown,
      invite: () => this.invite(),
      isPrivate: () => !!this.#room?.secret,
      leave: () => this.#leave('pushState'),
    });
    deps.onNewMatch(({ match, signal }) => {
      if (!match.shared) return this.#drop();
      if (match.completed) this.#remember(false);
      match.subscribe(
        { moved: (_move, _moves, by) => by === 'peer' || this.#remember(true), ended: () => this.#remember(false) },
        signal,
      );
    });
    host.requestUpdate();
    deps.display.viewChanged.add((isWork) => this.#room?.room.saveSoon(isWork));
    host.addController({ hostUpdate: () => this.#sendName() });
    whileConnected(host, (signal) => {
      this.#room?.room.setAway(false);
      addEventListener('pagehide', () => this.#room?.room.flush(), { signal });
      signal.addEventListener('abort', () =>
        setTimeout(() => this.#room?.room.setAway(!host.isConnected), DISCONNECT_DELAY_MS),
      );
    });
  }

  /** Enters the private room of `secret`, or else the one that the author has named. */
  async enter(secret: string | undefined, signal: AbortSignal): Promise<void> {
    const { session, state, settings, saves, display, adoptStyles } = this.deps;
    const pendingRoomState = this.#pendingRoomState?.secret === secret ? this.#pendingRoomState : undefined;
    const server = serverUrl(state.values.server!);
    const config = await session.resolver.fromRules(settings.rules, {}, { before: state.config, signal });
    const identity = pendingRoomState?.identity ?? (await this.#identity(server));
    if (signal.aborted) return;
    const address = secret ? { secret } : namedRoomOf(config);
    const room: Room = new Room({
      ...{ server, address, identity },
      copy: new RoomCopy(saves.keys, server, address, () => this.status.showNotice('notKept')),
      name: () => (this.#nameSent = this.#name),
      nameOf: (member) => this.#nameOf(room.players.find((player) => player.member === member) ?? { member, name: '' }),
      deal: async (head) => {
        const { match, show } = session.dealForRoom(await this.#configOfRound(config, head), head?.seed);
        return { match, show: (origin, view) => show(origin, view ?? pendingRoomState?.view) };
      },
      viewMemory: () => (state.match === room.table?.match ? display.memory : undefined),
      changed: () => this.#changed(),
      dropped: (count, why) => this.status.tellDropped(count, why),
      missed: (result) => this.status.showMissed(result),
      othersMoved: () => state.covered || state.match?.begin(),
    });
    this.#drop();
    this.#pendingRoomState = undefined;
    this.#room = { room, identity, secret };
    adoptStyles(this.host, roomStyles);
    this.#changed();
    // The author has asked for something else, which must not wait for a slow server.
    const giveUp = (): void => room.leave();
    signal.addEventListener('abort', giveUp);
    await room.open();
    signal.removeEventListener('abort', giveUp);
    if (!this.host.isConnected) room.setAway(true);
  }

  /** Resolves to a link to the room that the tag is in, after making a private one of its game if it is in none. */
  invite(): Promise<string> {
    const { secret } = this.#room ?? {};
    if (this.deps.state.match?.shared) return Promise.resolve(this.#invitationTo(secret));
    return (this.#inviting ??= this.#openRoom().finally(() => (this.#inviting = undefined)));
  }

  showPanel(): void {
    this.deps.adoptStyles(this.host, roomStyles);
    this.#panel.show();
  }

  async #openRoom(): Promise<string> {
    const { state, session, display, ready, translator, fail } = this.deps;
    const { match, config } = state;
    const refuse = (message: string, forPlayer = 'noServer'): never => {
      fail({ code: 'server', message });
      throw Object.assign(new Error(message), { forPlayer: translator.text(forPlayer) });
    };
    if (!match || !config || match.ending) return refuse('Only a game that is in play can become a room.');
    if (match.timed || match.deal.options.moveLimit) refuse("A room can't have a time-limit or a move-limit.");
    if (config.ownPicture)
      refuse("The player's own picture can't be shared, as no picture passes through the server.", 'ownPictureStays');
    const server = serverUrl(state.values.server!);
    const identity = await this.#identity(server);
    const { cursor } = match.history;
    // What leads a guest to the same day and picture.
    const { date, picture, choice } = linkTo({ match, config });
    const about = withoutUndefined<RoomDeal['about']>({ date, picture, choice });
    const answer = await openRoom(server, identity.token, { record: initialRecordOf(match), about });
    if (isRefusal(answer)) return refuse(answer.message, reasonFor(answer));
    if (match !== state.match) refuse('The game was left before its room was made.');
    void identity.save();
    this.#pendingRoomState = { secret: answer.secret, identity, view: display.memory };
    goTo(addressWithRoom(this.tagCode, answer.secret), 'pushState');
    session.check();
    await ready();
    this.#remember(true);
    // The game stayed playable while the room was being made.
    for (const move of match.history.log.slice(cursor, match.history.cursor)) state.match?.play(move, 'player');
    return this.#invitationTo(answer.secret);
  }

  #invitationTo(secret?: string): string {
    return invitationTo(this.tagCode, secret, publicationOf(this.host)?.url);
  }

  /** A private room is a link's deal, and so can't show a day or a picture that the author doesn't offer. */
  async #configOfRound(config: JigsawConfig, head?: RoundHead): Promise<JigsawConfig> {
    if (!head) return config;
    const { options, seed, difficulty, about } = head;
    // Its first visitor's file may have had a slightly different shape.
    if (config.rules.room) return { ...config, options: options as JigsawConfig['options'] };
    const link = {
      ...about,
      format: config.puzzle.game.formatFor(options as JigsawTypes['options']),
      game: 'jigsaw-board',
      options,
      seed,
      difficulty,
    };
    return this.deps.session.resolver.fromLink(link, config.rules, { before: config });
  }

  async #identity(server: string): Promise<Identity> {
    return (await storedPlayer(this.host, server, this.deps.saves.place)) ?? Identity.temporary();
  }

  get #name(): string {
    const { roomName, name = '' } = this.#room?.identity ?? {};
    return tidyName((this.deps.settings.authored('player') as string | undefined) ?? roomName ?? name);
  }

  #nameOf({ member, name }: Player): string {
    return name || this.deps.translator.text('guest', { number: member + 1 });
  }

  #rename(name: string): void {
    void this.#room?.identity.saveRoomName(tidyName(name));
    this.host.requestUpdate();
  }

  #sendName(): void {
    if (this.connection === 'online' && this.#name !== this.#nameSent) this.#room?.room.rename();
  }

  #unfinishedRoom(): { enter: () => void; decline: () => void } | undefined {
    const { state, choices, session } = this.deps;
    const secret = choices.get('room');
    if (typeof secret !== 'string' || !secret || this.#declined || !state.values.server || state.values.room)
      return undefined;
    const enter = (): void => {
      goTo(addressWithRoom(this.tagCode, secret), 'pushState');
      session.check();
    };
    return { enter, decline: () => (this.#declined = true) };
  }

  /** Stores the private room's secret, so that it is offered again, or clears it. */
  #remember(unfinished: boolean): void {
    const { choices } = this.deps;
    const { secret } = this.#room ?? {};
    if (secret && unfinished !== (choices.get('room') === secret)) choices.set('room', unfinished ? secret : '');
  }

  /** The visitor's own game comes back. */
  #leave(how: 'pushState' | 'replaceState'): void {
    this.#remember(false);
    goTo(withoutLink().href, how);
    this.deps.session.check();
  }

  #drop(): void {
    const left = this.#room;
    this.#room = this.#lastError = undefined;
    left?.room.leave();
    if (left) this.#changed();
  }

  #changed(): void {
    const { room, secret } = this.#room ?? {};
    const connection = room?.connection ?? 'off';
    const players = (room?.players ?? []).map((player) =>
      Object.freeze({
        name: this.#nameOf(player),
        color: colorOf(player.member),
        self: player.member === room!.member,
        host: !!player.host,
      }),
    );
    this.status.update();
    this.#report(room?.failure, !!secret);
    if (connection === this.connection && canonical(players) === canonical(this.players)) return;
    this.connection = connection;
    this.players = Object.freeze(players);
    this.host.requestUpdate();
    fire(this.host, 'puzzle-players', { players: this.players, connection });
  }

  /** Reports a repeated failure only once, and leaves a private room that no longer exists. */
  #report(failure: Refusal | undefined, isPrivate: boolean): void {
    const { fail, translator } = this.deps;
    const known = failure?.refused === this.#lastError;
    this.#lastError = failure?.refused;
    if (!failure || known) return;
    const gone = isPrivate && ['no-room', 'malformed'].includes(failure.refused);
    if (!gone) return fail({ code: 'server', message: failure.message });
    this.#leave('replaceState');
    void this.deps
      .ready()
      .then(() => fail({ code: 'server', message: failure.message, forPlayer: translator.text('roomGone') }, true));
  }
}
