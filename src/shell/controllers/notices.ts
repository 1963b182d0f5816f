import type { Problem } from '../../core/errors.js';
import type { GameTypes } from '../../core/game.js';
import type { Host, OnNewMatch } from '../host.js';

/** Tells the page of a problem, and with `show` the player too. */
export type Fail = (problem: Problem, show?: boolean) => void;

interface Needs<T extends GameTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly tellPage: (problem: Problem) => void;
}

/** The complaint on show, until it is closed or the next deal. A problem with the author's rules is on show anyway. */
export class Notices<T extends GameTypes> {
  shown?: Problem;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    needs.onNewMatch(() => this.dismiss());
  }

  readonly fail: Fail = ({ code, message }, show = false) => {
    if (show) this.shown = { code, message };
    this.host.requestUpdate();
    this.needs.tellPage({ code, message });
  };

  dismiss(): void {
    this.shown = undefined;
    this.host.requestUpdate();
  }
}
