// What the cube's tag has beyond the shared controllers.
import { problemOf } from '../core/errors.js';
import { loadChunk } from '../core/chunks.js';
import type { Host } from '../shell/host.js';
import type { Controllers } from '../shell/wiring.js';
import type { Editing } from './editor/editing.js';
import { expand } from './engine/algorithm.js';
import type { CubeTypes } from './engine/game.js';
import { restOfLesson, turnsPlayed } from './engine/lesson.js';
import { scrambleOf } from './engine/options.js';
import type { Solving } from './solving.js';
import type { Lasting } from './view/lasting.js';
import { Playback } from './view/playback.js';

const loadInspection = () => import('./view/inspection.js');

export interface CubeControllers extends Lasting {
  scrambleText(): Promise<string | null>;
}

export function wireCube(host: Host, shared: Controllers<CubeTypes>): CubeControllers {
  const { state, hints, presence, notices } = shared;
  let solving: Solving | undefined;
  const loadSolving = async (): Promise<Solving> => {
    const { Solving } = await loadChunk('the solver', () => import('./solving.js'));
    return (solving ??= new Solving(host, shared));
  };
  let editing: Editing | undefined;
  const playback = new Playback(host, shared);
  return {
    playback,
    pad: {},
    lesson: () => state.match && restOfLesson(state.match),
    hint: () => void hints.hint(),
    undo: () => state.match?.undo('player'),
    async edit(viewHost) {
      try {
        const loading = loadChunk('the editor', () => import('./editor/editing.js'));
        const [{ Editing }, { ask }] = await Promise.all([loading, loadSolving()]);
        (editing ??= new Editing(shared, playback, ask)).open(viewHost);
      } catch (error) {
        notices.fail(problemOf(error, 'load'), true);
      }
    },
    painted: () => (editing?.showing ? editing : undefined),
    renderInspection: (onDemand) => onDemand.get('inspection', loadInspection)?.renderInspection(host, shared),
    turnsSoFar: () => [...expand(scrambleOf(state.match!.deal.options)), ...turnsPlayed(state.match!)],
    async scrambleText() {
      presence.wake();
      return (await loadSolving()).scrambleText();
    },
  };
}
