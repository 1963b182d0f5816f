import { problemOf } from '../../core/errors.js';
import { type RecordOf, toRecord } from '../../core/record.js';
import type { Ask } from '../../core/solver.js';
import { adoptStyles } from '../../shell/adopt-styles.js';
import type { ViewHost } from '../../shell/view.js';
import type { Controllers } from '../../shell/wiring.js';
import type { CubeTypes } from '../engine/game.js';
import type { Playback } from '../view/playback.js';
import { Bookmark, type Lesson } from './bookmark.js';
import { Draft } from './draft.js';
import { Editor } from './editor.js';
import { paintedMatch, solutionOf } from './solution.js';
import { styles } from './styles.js';

type Needs = Pick<Controllers<CubeTypes>, 'panels' | 'session' | 'state' | 'notices' | 'choices' | 'onNewMatch'>;

/** The name under which a place remembers what has been painted. */
const PAINTED = 'paintedCube';

/** The `edit` control: the editor's dialog, the lesson that it leads to, and the way back to the game. */
export class Editing {
  readonly #bookmark: Bookmark;
  #lesson?: Lesson;
  /** The game that was left, where there is no shelf for it to wait on. */
  #left?: RecordOf<CubeTypes>;

  constructor(
    private readonly needs: Needs,
    private readonly playback: Pick<Playback, 'step' | 'shownStep' | 'stepCount'>,
    private readonly ask: (signal: AbortSignal) => Ask,
  ) {
    this.#bookmark = new Bookmark(needs.choices);
    needs.onNewMatch(({ match, signal }) => match.subscribe({ stepped: this.#mark, jumped: this.#mark }, signal));
  }

  /** Whether the lesson for a painted cube is on show. */
  get showing(): boolean {
    return !!this.#lesson && this.needs.state.match?.deal.options.alg === this.#lesson.alg;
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
      isBegun: (position) => !!this.#bookmark.find(position, host.values.method),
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

  readonly #mark = (): void => {
    const { shownStep: step, stepCount } = this.playback;
    if (!this.showing) return;
    if (step < stepCount) this.#bookmark.keep({ ...this.#lesson!, step });
    else this.#bookmark.remove();
  };

  async #lessonFor(host: ViewHost<CubeTypes>, position: string, signal: AbortSignal): Promise<Lesson | undefined> {
    const { method } = host.values;
    const begun = this.#bookmark.find(position, method);
    if (begun) return begun;
    const alg = await solutionOf(host, position, this.ask(signal));
    return alg ? { position, method, alg, step: 0 } : undefined;
  }

  async #solve(host: ViewHost<CubeTypes>, position: string, signal: AbortSignal): Promise<boolean> {
    const { panels, session, notices, state } = this.needs;
    try {
      const lesson = await this.#lessonFor(host, position, signal);
      if (!lesson) return false;
      const match = state.match!;
      // The solution of the cube in play is help, whichever way it was asked for.
      if (match.board.snapshot().facelets === position) match.assist();
      if (!this.showing)
        this.#left = state.values.persist === 'off' && match.moves && match.open ? toRecord(match) : undefined;
      this.#lesson = lesson;
      panels.close();
      await session.load(toRecord(paintedMatch(host, position, lesson.alg)));
      if (this.showing) this.playback.step = lesson.step;
    } catch (error) {
      if (signal.aborted) return true;
      notices.fail(problemOf(error, 'load'), true);
      panels.close();
    }
    return true;
  }
}
