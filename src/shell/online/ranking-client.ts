import { boardOf } from '../../core/online/addresses.js';
import { tidyName } from '../../core/online/names.js';
import type { RankingBoard, Refusal } from '../../core/online/protocol.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { PuzzleConfig } from '../../core/session/config.js';
import type { Host } from '../host.js';
import { Identity } from './identity.js';
import { storedPlayer } from './player.js';
import { reasonFor, serverUrl } from './server.js';
import type { OnlineDeps } from './types.js';

/** What every request to a ranking needs: the server, the player, the board, and a way to report a refusal. */
export class RankingClient<T extends PuzzleTypes> {
  /** With `persist="off"`, the player of the latest game. */
  #temporary?: Identity;
  #lastError?: string;

  constructor(
    private readonly host: Host,
    private readonly deps: OnlineDeps<T>,
  ) {}

  get server(): string {
    return serverUrl(this.deps.state.values.server!);
  }

  async player(): Promise<Identity> {
    const stored = await storedPlayer(this.host, this.server, this.deps.saves.place);
    return stored ?? (this.#temporary ??= Identity.temporary());
  }

  dropTemporaryPlayer(): void {
    this.#temporary = undefined;
  }

  async publicName(): Promise<string> {
    const authored = this.deps.settings.authored('player') as string | undefined;
    return tidyName(authored ?? (await this.player()).name);
  }

  boardOf(config: PuzzleConfig, options: object): RankingBoard {
    const { saves, place } = this.deps;
    return boardOf(config, options, saves.keys ?? place.keysFor('on'));
  }

  async boardInPlay(): Promise<RankingBoard | undefined> {
    const { state, ready } = this.deps;
    if (!state.match) await ready();
    return state.match && this.boardOf(state.config!, state.match.deal.options);
  }

  /** Reports a repeated failure only once. The player sees it only if they have just asked for something. */
  report(refusal: Refusal, asked = false): void {
    const { message } = refusal;
    const { fail, translator } = this.deps;
    if (asked || message !== this.#lastError)
      fail({ code: 'server', message, forPlayer: translator.text(reasonFor(refusal)) }, asked);
    this.#lastError = message;
  }

  /** After a request that worked, the same failure is news again. */
  clearLastError(): void {
    this.#lastError = undefined;
  }
}
