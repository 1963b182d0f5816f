import { nextDayStart } from '../../core/util/days.js';
import type { Problem } from '../../core/util/errors.js';
import type { Host } from '../host.js';
import type { Services } from '../services.js';

interface Deps extends Pick<Services, 'state'> {
  readonly session: { readonly problem?: Problem; retry(): void };
}

/** While a series has yet to begin, tries it again at each midnight. */
export function waitForFirstDay(host: Host, { state, session }: Deps): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    if (!session.problem?.beginsOn || !host.isConnected) return;
    timer = setTimeout(() => session.retry(), nextDayStart(state.values.timeZone, state.now) - state.now);
  };
  host.addController({ hostUpdated: schedule, hostConnected: schedule, hostDisconnected: schedule });
}
