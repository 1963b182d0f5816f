// What the cube's tag has beyond the shared controllers.
import { loadChunk } from '../shell/chunks.js';
import type { Host } from '../shell/host.js';
import { SolverRunner } from '../shell/solver-runner.js';
import type { Controllers } from '../shell/wiring.js';
import { expand } from './engine/algorithm.js';
import type { CubeTypes } from './engine/game.js';
import { restOfLesson } from './engine/lesson.js';
import { turnsPlayed } from './engine/move-finder.js';
import { scrambleOf } from './engine/options.js';
import type { Lasting } from './view/lasting.js';
import { Playback } from './view/playback.js';

export interface CubeControllers extends Lasting {
  scrambleText(): Promise<string | null>;
}

export function wireCube(host: Host, shared: Controllers<CubeTypes>): CubeControllers {
  const { state, hints, session, presence } = shared;
  // Apart from the hints', whose searches end with any move and count as help.
  const runner = new SolverRunner(() => undefined);
  const release = (): unknown => host.isConnected || runner.release();
  host.addController({ hostDisconnected: () => queueMicrotask(release) });
  return {
    playback: new Playback(host, shared),
    pad: {},
    lesson: () => state.match && restOfLesson(state.match),
    hint: () => void hints.hint(),
    undo: () => state.match?.undo('player'),
    turnsSoFar: () => [...expand(scrambleOf(state.match!.deal.options)), ...turnsPlayed(state.match!)],
    async scrambleText() {
      presence.wake();
      const { scrambleText } = await loadChunk('the solver', () => import('./engine/scramble-text.js'));
      await session.queue.idle();
      const ask = runner.until(new AbortController().signal);
      return state.match ? scrambleText(state.match.deal, ask).finally(release) : null;
    },
  };
}
