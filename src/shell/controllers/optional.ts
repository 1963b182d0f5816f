import { sleep } from '../../core/data.js';
import { LoadOnce } from '../../core/load-once.js';
import { type Host, whileConnected } from '../host.js';

/** `ready` waits no longer for its script, as a game does without it. */
const PATIENCE = 2000;

interface Needs<Controller> {
  readonly isWanted: () => boolean;
  /** Fetches its script, and makes it. */
  readonly make: () => Promise<Controller>;
  readonly waitFor: (work: Promise<unknown>) => void;
}

/** A controller that most tags never need. It is made once an attribute asks for it. */
export function optional<Controller>(
  host: Host,
  { isWanted, make, waitFor }: Needs<Controller>,
): { readonly value?: Controller } {
  const controller = new LoadOnce(make);
  let asked = false;
  host.addController({
    hostUpdate() {
      if (asked || !isWanted()) return;
      asked = true;
      waitFor(Promise.race([controller.tryLoading(), sleep(PATIENCE)]));
    },
  });
  // A script that didn't load is tried again whenever the player does something.
  whileConnected(host, (signal) => {
    for (const type of ['pointerdown', 'keydown'])
      host.addEventListener(type, () => asked && void controller.tryLoading(), { signal });
  });
  return controller;
}
