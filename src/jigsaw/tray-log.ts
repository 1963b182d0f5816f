import type { Subscribers } from '../core/subscribers.js';
import type { PlayState } from '../shell/controllers/play-state.js';
import type { OnNewMatch } from '../shell/host.js';
import type { Stage } from '../shell/stage/stage.js';
import type { JigsawTypes } from './engine/game.js';
import { companyOf } from './view/state/company.js';

/** `tray="auto"` is on below this width, and on a phone that is held sideways, below this height. */
const [NARROW, LOW] = [560, 400];

type Room = Pick<Stage, 'width' | 'height' | 'visible'>;

interface Needs {
  readonly onNewMatch: OnNewMatch<JigsawTypes>;
  readonly state: Pick<PlayState<JigsawTypes>, 'match' | 'values'>;
  readonly measured: Pick<Subscribers<(room: Room) => void>, 'add'>;
}

/** Whether the `tray` attribute asks for a tray in this room. Nothing where that can't be told. */
export function wantsTray(mode: JigsawTypes['values']['tray'], { width, height, visible }: Room): boolean | undefined {
  if (mode !== 'auto') return mode === 'on';
  if (!visible) return undefined;
  return width < NARROW || (height < LOW && matchMedia('(pointer: coarse)').matches);
}

/** Fills or empties the tray to suit the attribute and the room. These are the only moves that nobody asks for, and a shared table has none. */
export function logTrayChanges({ onNewMatch, state, measured }: Needs): void {
  let wanted: boolean | undefined;
  const apply = (): void => {
    const { match } = state;
    if (!match?.open || wanted === undefined) return;
    if (match.shared) companyOf(match)!.tray.show(wanted);
    else if (wanted !== match.board.trayOpen) match.play({ tray: wanted ? 'fill' : 'empty' }, 'player');
  };
  measured.add((room) => {
    wanted = wantsTray(state.values.tray, room);
    apply();
  });
  onNewMatch(({ match, signal }) =>
    match.subscribe(
      {
        paused: apply,
        // An undo takes back the tray's steps too, and may lead out of a loss. The match can't be played while it tells of that.
        stepped: ({ kind }) => kind !== 'play' && queueMicrotask(apply),
      },
      signal,
    ),
  );
}
