import { problemOf } from '../../core/errors.js';
import { type RecordOf, toRecord } from '../../core/record.js';
import type { Ask } from '../../core/solver.js';
import { adoptStyles } from '../../shell/adopt-styles.js';
import type { ViewHost } from '../../shell/view.js';
import type { Controllers } from '../../shell/wiring.js';
import type { CubeTypes } from '../engine/game.js';
import { Draft } from './draft.js';
import { Editor } from './editor.js';
import { lessonFor } from './solution.js';
import { styles } from './styles.js';

type Needs = Pick<Controllers<CubeTypes>, 'panels' | 'session' | 'state' | 'notices' | 'choices'>;

/** The name under which a place remembers what has been painted. */
const PAINTED = 'paintedCube';

/** The `edit` control: the editor's dialog, the lesson that it leads to, and the way back to the game. */
export class Editing {
  #lesson?: RecordOf<CubeTypes>;
  /** The game that was left, where there is no shelf for it to wait on. */
  #left?: RecordOf<CubeTypes>;

  constructor(
    private readonly needs: Needs,
    private readonly ask: (signal: AbortSignal) => Ask,
  ) {}

  /** Whether the lesson for a painted cube is on show. */
  get showing(): boolean {
    return !!this.#lesson && this.needs.state.match?.deal.options.alg === this.#lesson.options.alg;
  }

  open(host: ViewHost<CubeTypes>): void {
    const { panels, choices } = this.needs;
    const { facelets } = host.match.board.snapshot();
    const painted = choices.get(PAINTED);
    const draft = new Draft(typeof painted === 'string' && painted.length === facelets.length ? painted : facelets);
    const life = new AbortController();
    const editor = new Editor({
      host,
      draft,
      changed: () => choices.set(PAINTED, draft.facelets),
      solve: (position) => this.#solve(host, position, life.signal),
    });
    adoptStyles(host.element, styles);
    panels.show({ kind: 'sheet', title: 'edit', render: () => editor.render(), closed: () => life.abort() });
  }

  /** Goes back to the author's puzzle and its game. */
  leave(): void {
    if (this.#left) void this.needs.session.load(this.#left);
    else this.needs.session.pick({});
  }

  async #solve(host: ViewHost<CubeTypes>, position: string, signal: AbortSignal): Promise<boolean> {
    const { panels, session, notices, state } = this.needs;
    try {
      const lesson = await lessonFor(host, position, this.ask(signal));
      if (!lesson) return false;
      const match = state.match!;
      // The solution of the cube in play is help, whichever way it was asked for.
      if (match.board.snapshot().facelets === position) match.assist();
      if (!this.showing)
        this.#left = state.values.persist === 'off' && match.moves && match.open ? toRecord(match) : undefined;
      this.#lesson = lesson;
      panels.close();
      await session.load(lesson);
    } catch (error) {
      if (signal.aborted) return true;
      notices.fail(problemOf(error, 'load'), true);
      panels.close();
    }
    return true;
  }
}
