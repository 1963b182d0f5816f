import type { ReactiveControllerHost } from 'lit';

/** How far long work has come. */
export class Progress {
  /** From 0 to 1, NaN while that is unknown, and nothing while there is no such work. */
  fraction?: number;

  constructor(private readonly host: ReactiveControllerHost) {}

  readonly show = (fraction?: number): void => {
    if (Object.is(fraction, this.fraction)) return;
    this.fraction = fraction;
    this.host.requestUpdate();
  };
}
