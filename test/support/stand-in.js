// For tests of controllers: a plain element in place of a tag, and a way to deal to it.
import { mount } from './hands.js';

export function standIn() {
  const [controllers, listeners, state] = [[], [], {}];
  const host = Object.assign(mount(), { addController: (one) => controllers.push(one), requestUpdate() {} });
  let inPlay = new AbortController();
  return {
    host,
    state,
    onNewMatch: (listener) => listeners.push(listener),
    update: () => controllers.forEach((one) => one.hostUpdate?.()),
    connect: () => controllers.forEach((one) => one.hostConnected?.()),
    disconnect: () => controllers.forEach((one) => one.hostDisconnected?.()),
    deal(match) {
      inPlay.abort();
      inPlay = new AbortController();
      state.match = match;
      for (const listener of listeners) listener({ match, origin: 'new', by: 'script', signal: inPlay.signal });
      return match;
    },
  };
}
