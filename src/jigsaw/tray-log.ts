import type { Subscribers } from '../core/util/subscribers.js';
import type { Services } from '../shell/services.js';
import type { JigsawTypes } from './engine/game.js';
import { readMemory } from './view/state/memory.js';
import { type StageSize, TraySwitch } from './view/state/tray-switch.js';

interface Deps extends Pick<Services<JigsawTypes>, 'onNewMatch' | 'state'> {
  readonly measured: Pick<Subscribers<(stage: StageSize) => void>, 'add'>;
}

/** Gives each match its tray switch, and tells that whenever the tray may have to open or close. */
export function logTrayChanges({ onNewMatch, state, measured }: Deps): void {
  onNewMatch(({ match, origin, saved, view, signal }) => {
    const { trayOpen } = readMemory(saved?.view ?? view, match.board.pattern.count);
    const isNewDeal = origin !== 'restored' && origin !== 'loaded';
    const traySwitch = new TraySwitch(match, () => state.values.tray, isNewDeal, trayOpen);
    const apply = (): void => traySwitch.apply();
    measured.add((stage) => traySwitch.measured(stage), signal);
    match.subscribe(
      {
        paused: apply,
        // An undo takes back the tray's steps too. Deferred, as no move can be played inside a match's listener.
        stepped: ({ kind }) => kind !== 'play' && queueMicrotask(apply),
      },
      signal,
    );
  });
}
