import type { Problem } from '../../core/util/errors.js';
import type { GameTypes } from '../../core/game/game.js';
import { type Host, type OnNewMatch, warn } from '../host.js';

/** Tells the page of a problem, and with `show` the player too. */
export type Fail = (problem: Problem, show?: boolean) => void;

interface Deps<T extends GameTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly dispatch: (problem: Problem) => void;
}

/** The error that the player can close. The next deal closes it too. `Session.problem` is shown apart from this. */
export class Notices<T extends GameTypes> {
  shown?: Problem;
  #outlastsDeal = false;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps<T>,
  ) {
    deps.onNewMatch(() => {
      if (!this.#outlastsDeal) this.dismiss();
      this.#outlastsDeal = false;
    });
  }

  readonly fail: Fail = ({ code, message, forPlayer }, show = false) => {
    if (show) this.shown = { code, message, forPlayer };
    // A link, a save or a room that won't open is told of just before the deal that takes its place.
    if (show) this.#outlastsDeal = code === 'record' || code === 'server';
    warn(this.host, message);
    this.host.requestUpdate();
    this.deps.dispatch({ code, message });
  };

  dismiss(): void {
    this.shown = undefined;
    this.host.requestUpdate();
  }
}
