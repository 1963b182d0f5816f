// Solving that is no hint: the scramble of a deal, and a painted cube. It loads on demand.
import type { Host } from '../shell/host.js';
import { SolverRunner } from '../shell/solving/solver-runner.js';
import type { Controllers } from '../shell/wiring/controllers.js';
import type { Ask } from '../core/solving/solver.js';
import type { CubeTypes } from './engine/game.js';
import { scrambleText } from './engine/scramble-text.js';

/** Has a solver runner of its own, as the hints' searches are cancelled by any move and count as help. */
export class Solving {
  readonly #runner = new SolverRunner(() => undefined);

  constructor(
    private readonly host: Host,
    private readonly deps: Pick<Controllers<CubeTypes>, 'session' | 'state'>,
  ) {
    host.addController({ hostDisconnected: () => queueMicrotask(this.#release) });
  }

  readonly ask = (signal: AbortSignal): Ask => this.#runner.until(signal);

  async scrambleText(): Promise<string | null> {
    const { session, state } = this.deps;
    await session.queue.idle();
    const ask = this.ask(new AbortController().signal);
    return state.match ? scrambleText(state.match.deal, ask).finally(this.#release) : null;
  }

  /** A tag that is only being moved keeps the solver's tables. */
  readonly #release = (): void => {
    if (!this.host.isConnected) this.#runner.release();
  };
}
