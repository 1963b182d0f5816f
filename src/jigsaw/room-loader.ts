import { loadChunk } from '../core/chunks.js';
import { InputError, problemOf } from '../core/errors.js';
import { LoadOnce } from '../core/load-once.js';
import { digest } from '../core/random.js';
import type { Host } from '../shell/host.js';
import type { OnlineNeeds, Rooms } from '../shell/online/types.js';
import { INVITATION } from '../shell/share-link.js';
import type { Control } from '../shell/ui/button.js';
import type { JigsawTypes } from './engine/game.js';
import type { Together } from './room/together.js';

const ICON = 'M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 19a6 5 0 0 1 12 0M15.5 5.2a3 3 0 0 1 0 5.6M18 14.7a5 5 0 0 1 3 4.3';

/** Knows which room the page asks for, and fetches all the rest of playing together once there is a use for it. */
export class RoomLoader implements Rooms {
  readonly #together: LoadOnce<Together>;

  constructor(
    host: Host,
    private readonly needs: OnlineNeeds<JigsawTypes>,
  ) {
    this.#together = new LoadOnce(async () => {
      const { Together } = await loadChunk('playing together', () => import('./room/together.js'));
      return new Together(host, needs, this.#tagCode);
    });
    // A private room that the player never left is offered again. Without its script, it waits for the next visit.
    needs.onNewMatch(() => {
      if (needs.state.values.server && needs.choices.get('room')) void this.#together.tryLoading();
    });
  }

  get loaded(): Together | undefined {
    return this.#together.value;
  }

  invitation(): string | undefined {
    const { server, room } = this.needs.state.values;
    const [, tag, secret] = INVITATION.exec(location.hash) ?? [];
    return server && !room && tag === this.#tagCode ? secret : undefined;
  }

  wanted(): string | undefined {
    const { server, room = this.invitation() } = this.needs.state.values;
    return room && `${room} ${server}`;
  }

  async enter(signal: AbortSignal): Promise<void> {
    const { server, room, timeLimit, moveLimit } = this.needs.state.values;
    if (!server) throw new InputError('room needs server, the address of a puzzle server.');
    if (room && (timeLimit || moveLimit)) throw new InputError("A room can't have a time-limit or a move-limit.");
    await (await this.#together.load()).enter(this.invitation(), signal);
  }

  async invite(): Promise<string> {
    await this.needs.ready();
    if (!this.needs.state.values.server) throw new InputError('invite() needs the attribute server.');
    return (await this.#together.load()).invite();
  }

  controls(): Control[] {
    const { state, fail } = this.needs;
    const { shared, ending, deal } = state.match!;
    const possible = state.values.server && !ending && !deal.options.timeLimit && !deal.options.moveLimit;
    const run = (): Promise<void> =>
      this.#together.load().then(
        (together) => together.showPanel(),
        (error: unknown) => fail(problemOf(error, 'load'), true),
      );
    return shared || possible ? [{ name: 'together', icon: ICON, opensPanel: true, run }] : [];
  }

  /** Tells this tag's invitations from those of another jigsaw on the page. */
  get #tagCode(): string {
    return digest(this.needs.place.nameOnPage).slice(0, 4);
  }
}
