import { problemOf } from '../../core/util/errors.js';
import { type RecordOf, toRecord } from '../../core/records/record.js';
import type { Ask } from '../../core/solving/solver.js';
import { adoptStyles } from '../../shell/element/adopt-styles.js';
import type { ViewHost } from '../../shell/stage/view.js';
import type { Controllers } from '../../shell/wiring/controllers.js';
import { type Camera, USUAL_CAMERA } from '../engine/attributes.js';
import type { CubeTypes } from '../engine/game.js';
import { isFrontal } from '../view/cameras.js';
import type { Playback } from '../view/playback.js';
import { describeHold } from '../view/words.js';
import { Bookmark, type Lesson } from './bookmark.js';
import { Draft, blankCube } from './draft.js';
import { Editor } from './editor.js';
import { paintedMatch, solutionOf } from './solution.js';
import { styles } from './styles.js';

type Deps = Pick<Controllers<CubeTypes>, 'panels' | 'session' | 'state' | 'notices' | 'choices' | 'onNewMatch'>;

/** The name under which a place remembers what has been painted. */
const PAINTED = 'paintedCube';
/** And what the last Clear wiped, so that it can be undone after a reload too. */
const CLEARED = 'clearedCube';

/** The `edit` control: the editor's dialog, the lesson that it leads to, and the way back to the game. */
export class Editing {
  readonly #bookmark: Bookmark;
  #lesson?: Lesson;
  /** The game that was left, where it isn't saved. */
  #interruptedGame?: RecordOf<CubeTypes>;

  constructor(
    private readonly deps: Deps,
    private readonly playback: Pick<Playback, 'step' | 'shownStep' | 'stepCount'>,
    private readonly ask: (signal: AbortSignal) => Ask,
  ) {
    this.#bookmark = new Bookmark(deps.choices);
    deps.onNewMatch(({ match, signal }) =>
      match.subscribe({ stepped: this.#updateBookmark, jumped: this.#updateBookmark }, signal),
    );
  }

  /** Whether the lesson for a painted cube is on show. */
  get showing(): boolean {
    return !!this.#lesson && this.deps.state.match?.deal.options.alg === this.#lesson.alg;
  }

  open(host: ViewHost<CubeTypes>): void {
    const { panels, choices } = this.deps;
    const { facelets } = host.match.board.snapshot();
    const [painted, cleared] = [PAINTED, CLEARED].map((name) => {
      const value = choices.get(name);
      return typeof value === 'string' && value.length === facelets.length ? value : undefined;
    });
    // The clock is paused while the editor is open, so the editor must not show the cube that is being timed.
    const isTimed = host.match.deal.options.inspection && !host.match.ending;
    const blank = blankCube(host.match.deal.options.size);
    // Once painting has begun again, Undo must not swap it for what an earlier Clear wiped.
    const draft = new Draft(painted ?? (isTimed ? blank : facelets), painted === blank ? cleared : undefined);
    const closing = new AbortController();
    const editor = new Editor({
      host,
      draft,
      changed: () => choices.set(PAINTED, draft.facelets),
      cleared: (wiped) => choices.set(CLEARED, wiped),
      isBegun: (position) => !!this.#bookmark.find(position, host.values.method),
      solve: (position) => this.#solve(host, position, closing.signal),
    });
    adoptStyles(host.element, styles);
    panels.show({ kind: 'sheet', title: 'edit', render: () => editor.render(), closed: () => closing.abort() });
  }

  /** Goes back to the author's puzzle and its game. */
  leave(): void {
    if (this.#interruptedGame) void this.deps.session.load(this.#interruptedGame);
    else this.deps.session.request({ reason: 'unload' });
  }

  readonly #updateBookmark = (): void => {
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
    const { panels, session, notices, state } = this.deps;
    try {
      const lesson = await this.#lessonFor(host, position, signal);
      if (!lesson) return false;
      const match = state.match!;
      // The solution of the cube in play is help, whichever way it was asked for.
      if (match.board.snapshot().facelets === position) match.assist();
      if (!this.showing)
        this.#interruptedGame =
          state.values.persist === 'off' && match.moves && !match.ending ? toRecord(match) : undefined;
      this.#lesson = lesson;
      panels.close();
      // The learner matches the cube in their hand to the picture.
      host.choose('camera', isFrontal(host.settings.authored('camera') as Camera) ? undefined : USUAL_CAMERA);
      await session.load(toRecord(paintedMatch(host, position, lesson.alg)));
      if (!this.showing) return true;
      this.playback.step = lesson.step;
      session.whenIdle(() => host.announce(describeHold(host, state.match!.board)));
    } catch (error) {
      if (signal.aborted) return true;
      notices.fail(problemOf(error, 'load'), true);
      panels.close();
    }
    return true;
  }
}
