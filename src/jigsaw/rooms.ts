import { InputError } from '../core/util/errors.js';
import { Lazy } from '../core/util/lazy.js';
import type { Host } from '../shell/host.js';
import type { OnlineDeps, Rooms } from '../shell/online/types.js';
import { INVITATION, invitationCode, takeInvitationOutside } from '../shell/controllers/share-link.js';
import type { Control } from '../shell/ui/button.js';
import type { JigsawTypes } from './engine/game.js';
import type { RoomClient } from './room/room-client.js';

const ICON = 'M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 19a6 5 0 0 1 12 0M15.5 5.2a3 3 0 0 1 0 5.6M18 14.7a5 5 0 0 1 3 4.3';

/** Knows which room the page asks for, and fetches all the rest of playing together once there is a use for it. */
export class JigsawRooms implements Rooms {
  readonly #client: Lazy<RoomClient>;

  constructor(
    host: Host,
    private readonly deps: OnlineDeps<JigsawTypes>,
  ) {
    takeInvitationOutside();
    this.#client = new Lazy(
      'playing together',
      async () => new (await import('./room/room-client.js')).RoomClient(host, deps, this.#tagCode),
    );
    // A private room that the player never left is offered again. Without its script, it waits for the next visit.
    deps.onNewMatch(() => {
      if (deps.state.values.server && deps.choices.get('room')) void this.#client.prefetch();
    });
  }

  get loaded(): RoomClient | undefined {
    return this.#client.value;
  }

  invitation(): string | undefined {
    const { server, room } = this.deps.state.values;
    const [, tag, secret] = INVITATION.exec(location.hash) ?? [];
    return server && !room && tag === this.#tagCode ? secret : undefined;
  }

  wanted(): string | undefined {
    const { server, room = this.invitation() } = this.deps.state.values;
    return room && `${room} ${server}`;
  }

  async enter(signal: AbortSignal): Promise<void> {
    const { server, room, timeLimit, moveLimit } = this.deps.state.values;
    if (!server) throw new InputError('room needs server, the address of a puzzle server.');
    if (room && (timeLimit || moveLimit)) throw new InputError("A room can't have a time-limit or a move-limit.");
    await (await this.#client.load()).enter(this.invitation(), signal);
  }

  async invite(): Promise<string> {
    await this.deps.ready();
    if (!this.deps.state.values.server) throw new InputError('invite() needs the attribute server.');
    return (await this.#client.load()).invite();
  }

  controls(): Control[] {
    const { state, features } = this.deps;
    const { shared, ending, deal } = state.match!;
    const possible = state.values.server && !ending && !deal.options.timeLimit && !deal.options.moveLimit;
    const run = (): void => features.use(this.#client, (client) => client.showPanel());
    return shared || possible ? [{ name: 'together', icon: ICON, opensPanel: true, run }] : [];
  }

  get #tagCode(): string {
    return invitationCode(this.deps.place.nameOnPage);
  }
}
