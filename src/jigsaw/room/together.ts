// Playing together, from the tag's side: which room it is in, and what the page and the player are told of that.
import { canonical } from '../../core/data.js';
import { tidyName } from '../../core/names.js';
import type { Member, Player, Refusal } from '../../core/protocol.js';
import { digest } from '../../core/random.js';
import { type Connection, type RoomPlayer, fire } from '../../shell/events.js';
import { type Host, whileConnected } from '../../shell/host.js';
import { Identity } from '../../shell/online/identity.js';
import { addressOf, isRefusal } from '../../shell/online/server.js';
import type { OnlineNeeds } from '../../shell/online/types.js';
import { withoutLink } from '../../shell/share-link.js';
import { ENGLISH as ONLINE_ENGLISH } from '../../shell/text/online-english.js';
import onlineTranslations from '../../shell/text/online-translations.js';
import type { JigsawTypes } from '../engine/game.js';
import { ENGLISH } from '../text/room-english.js';
import translations from '../text/room-translations.js';
import { colorOf } from './colors.js';
import { goTo, invitationTo, openRoom } from './invitation.js';
import { openingOf } from './opening.js';
import { RoomPanel } from './panel.js';
import { RoomCopy } from './room-copy.js';
import { aboutGame, dealRound, namedRoom } from './room-deals.js';
import { Room } from './room.js';
import { roomStyles } from './room.styles.js';
import { RoomStatus } from './status.js';

/** A tag that is only being moved in the page is back by then. */
const ABSENCE = 250;

export class Together {
  players: readonly RoomPlayer[] = [];
  connection: Connection = 'off';
  readonly status: RoomStatus;
  readonly #panel: RoomPanel;
  #room?: { readonly room: Room; readonly identity: Identity; readonly secret?: string };
  /** What the player who made a private room takes into it. */
  #luggage?: { readonly secret: string; readonly identity: Identity; readonly view: unknown };
  #inviting?: Promise<string>;
  #complaint?: Refusal['refused'];
  #nameSent = '';
  #declined = false;

  constructor(
    private readonly host: Host,
    private readonly needs: OnlineNeeds<JigsawTypes>,
    private readonly tagCode: string,
  ) {
    needs.addPhrases(ONLINE_ENGLISH, onlineTranslations);
    needs.addPhrases(ENGLISH, translations);
    const shown = { ...needs, room: () => this.#room?.room, players: () => this.players };
    this.status = new RoomStatus(host, {
      ...shown,
      nameOf: (player) => this.#nameOf(player),
      showPanel: () => this.showPanel(),
      waitingRoom: () => this.#waitingRoom(),
    });
    this.#panel = new RoomPanel(host, {
      ...shown,
      invite: () => this.invite(),
      isPrivate: () => !!this.#room?.secret,
      publicName: () => this.#name,
      rename: (name) => this.#rename(name),
      leave: () => this.#leave('pushState'),
    });
    needs.onNewMatch(({ match, signal }) => {
      if (!match.shared) return this.#drop();
      if (match.completed) this.#remember(false);
      match.subscribe(
        { moved: (_move, _moves, by) => by === 'peer' || this.#remember(true), ended: () => this.#remember(false) },
        signal,
      );
    });
    host.requestUpdate();
    needs.display.viewChanged.add(() => this.#room?.room.saveSoon());
    host.addController({ hostUpdate: () => this.#sendName() });
    whileConnected(host, (signal) => {
      this.#room?.room.setAway(false);
      addEventListener('pagehide', () => this.#room?.room.flush(), { signal });
      signal.addEventListener('abort', () => setTimeout(() => this.#room?.room.setAway(!host.isConnected), ABSENCE));
    });
  }

  /** Enters the private room of `secret`, or else the one that the author has named. */
  async enter(secret: string | undefined, signal: AbortSignal): Promise<void> {
    const { session, state, settings, saves, display, adoptStyles } = this.needs;
    const { dealer } = session;
    const luggage = this.#luggage?.secret === secret ? this.#luggage : undefined;
    const server = addressOf(state.values.server!);
    const terms = await dealer.termsFor(settings.rules, {}, state.terms, signal);
    const identity = luggage?.identity ?? (await this.#identity(server));
    if (signal.aborted) return;
    const address = secret ? { secret } : namedRoom(dealer, terms);
    const room: Room = new Room({
      ...{ server, address, identity },
      copy: new RoomCopy(saves.place, digest(canonical([server, address])), () => this.status.tell('notKept')),
      name: () => (this.#nameSent = this.#name),
      nameOf: (member) => this.#nameOf(room.players.find((player) => player.member === member) ?? { member, name: '' }),
      deal: async (head) => {
        const dealt = await dealRound(dealer, terms, head);
        return { match: dealt.match, seat: (origin, view) => session.seat(dealt, origin, view ?? luggage?.view) };
      },
      viewMemory: () => (state.match === room.table?.match ? display.memory : undefined),
      changed: () => this.#changed(),
      dropped: (count) => this.status.tell('movesDropped', { count }),
      othersMoved: () => state.covered || state.match?.begin(),
    });
    this.#drop();
    this.#luggage = undefined;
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
    if (this.needs.state.match?.shared)
      return Promise.resolve(secret ? invitationTo(this.tagCode, secret) : withoutLink().href);
    return (this.#inviting ??= this.#openRoom().finally(() => (this.#inviting = undefined)));
  }

  showPanel(): void {
    this.needs.adoptStyles(this.host, roomStyles);
    this.#panel.show();
  }

  async #openRoom(): Promise<string> {
    const { state, session, display, ready, translator, fail } = this.needs;
    const { match, terms } = state;
    const refuse = (message: string, forPlayer = 'noServer'): never => {
      fail({ code: 'server', message });
      throw Object.assign(new Error(message), { forPlayer: translator.text(forPlayer) });
    };
    if (!match || !terms || match.ending) return refuse('Only a game that is in play can become a room.');
    if (match.timed || match.deal.options.moveLimit) refuse("A room can't have a time-limit or a move-limit.");
    if (terms.picture)
      refuse("The player's own picture can't be shared, as no picture passes through the server.", 'ownPictureStays');
    const server = addressOf(state.values.server!);
    const identity = await this.#identity(server);
    const { cursor } = match.history;
    const about = aboutGame(session.dealer, { match, terms });
    const answer = await openRoom(server, identity.token, { record: openingOf(match), about });
    if (isRefusal(answer)) return refuse(answer.message);
    if (match !== state.match) refuse('The game was left before its room was made.');
    const link = invitationTo(this.tagCode, answer.secret);
    void identity.keep();
    this.#luggage = { secret: answer.secret, identity, view: display.memory };
    goTo(link, 'pushState');
    session.check();
    await ready();
    this.#remember(true);
    // The game stayed playable while the room was being made.
    for (const move of match.history.log.slice(cursor, match.history.cursor)) state.match?.play(move, 'player');
    return link;
  }

  #identity(server: string): Promise<Identity> {
    return this.needs.saves.place ? Identity.kept(server) : Promise.resolve(Identity.passing());
  }

  get #name(): string {
    return tidyName((this.needs.settings.authored('player') as string | undefined) ?? this.#room?.identity.name ?? '');
  }

  #nameOf({ member, name }: Player): string {
    return name || this.needs.translator.text('guest', { number: member + 1 });
  }

  #rename(name: string): void {
    void this.#room?.identity.keep(tidyName(name));
    this.host.requestUpdate();
  }

  #sendName(): void {
    if (this.connection === 'online' && this.#name !== this.#nameSent) this.#room?.room.rename();
  }

  #waitingRoom(): { enter: () => void; decline: () => void } | undefined {
    const { state, choices, session } = this.needs;
    const secret = choices.get('room');
    if (typeof secret !== 'string' || !secret || this.#declined || !state.values.server || state.values.room)
      return undefined;
    const enter = (): void => {
      goTo(invitationTo(this.tagCode, secret), 'pushState');
      session.check();
    };
    return { enter, decline: () => (this.#declined = true) };
  }

  /** Has the place remember the private room that the player is in, or with `unfinished` off, no longer. */
  #remember(unfinished: boolean): void {
    const { choices } = this.needs;
    const { secret } = this.#room ?? {};
    if (secret && unfinished !== (choices.get('room') === secret)) choices.set('room', unfinished ? secret : '');
  }

  /** The visitor's own game comes back. */
  #leave(how: 'pushState' | 'replaceState'): void {
    this.#remember(false);
    goTo(withoutLink().href, how);
    this.needs.session.check();
  }

  #drop(): void {
    const left = this.#room;
    this.#room = this.#complaint = undefined;
    left?.room.leave();
    if (left) this.#changed();
  }

  #changed(): void {
    const { room, secret } = this.#room ?? {};
    const own: Member | undefined = room?.table?.head.member;
    const connection = room?.connection ?? 'off';
    const players = (room?.players ?? []).map((player) =>
      Object.freeze({ name: this.#nameOf(player), color: colorOf(player.member), self: player.member === own }),
    );
    this.status.update();
    this.#complain(room?.trouble, !!secret);
    if (connection === this.connection && canonical(players) === canonical(this.players)) return;
    this.connection = connection;
    this.players = Object.freeze(players);
    this.host.requestUpdate();
    fire(this.host, 'puzzle-players', { players: this.players, connection });
  }

  /** The author hears once of a trouble that lasts. A private room that is no more leaves nothing to wait for. */
  #complain(trouble: Refusal | undefined, isPrivate: boolean): void {
    const { fail, translator } = this.needs;
    const known = trouble?.refused === this.#complaint;
    this.#complaint = trouble?.refused;
    if (!trouble || known) return;
    const gone = isPrivate && ['no-room', 'malformed'].includes(trouble.refused);
    if (!gone) return fail({ code: 'server', message: trouble.message });
    this.#leave('replaceState');
    void this.needs
      .ready()
      .then(() => fail({ code: 'server', message: trouble.message, forPlayer: translator.text('roomGone') }, true));
  }
}
