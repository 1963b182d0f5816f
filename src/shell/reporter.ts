import type { Actor, Difficulty, Ending } from '../core/game.js';
import type { Change, Match, MatchListener } from '../core/match.js';
import type { PuzzleTypes } from '../core/puzzle.js';
import { toRecord } from '../core/record.js';
import type { Origin } from '../core/session.js';
import { type PuzzleEventDetails, fire } from './events.js';
import type { Picture } from './pictures/decode.js';
import type { Runtime } from './runtime.js';
import { celebrate } from './ui/confetti.js';
import { endingText } from './ui/message.js';

/** Tells everyone what the match does: the view, the storage, the ear and the page. */
export class Reporter<T extends PuzzleTypes> {
  readonly #runtime: Runtime<T>;
  #timer?: ReturnType<typeof setTimeout>;
  #lastChange = '';
  #difficulty?: Difficulty;
  #picture?: Picture;

  constructor(runtime: Runtime<T>) {
    this.#runtime = runtime;
  }

  listenerFor(match: Match<T>): MatchListener<T> {
    const runtime = this.#runtime;
    return {
      stepped: (change) => this.#stepped(match, change),
      jumped: () => {
        runtime.helper.boardChanged();
        runtime.surface?.view?.stepped();
      },
      started: () => this.#fire('puzzle-start', {}),
      moved: (move, moves, by) => this.#fire('puzzle-move', { move, moves, by }),
      ended: (ending) => this.#ended(match, ending),
      paused: (paused) => {
        runtime.interrupt();
        if (paused) runtime.announce(() => runtime.text('paused'));
        this.#fire(paused ? 'puzzle-pause' : 'puzzle-resume', { elapsed: match.elapsed });
      },
      changed: () => this.changed(),
    };
  }

  dealt({ deal: { seed, difficulty } }: Match<T>, origin: Origin, by: Actor): void {
    const runtime = this.#runtime;
    const { picture } = runtime.session;
    const [newDifficulty, newPicture] = [
      this.#difficulty && this.#difficulty !== difficulty,
      picture !== this.#picture,
    ];
    [this.#difficulty, this.#picture] = [difficulty, picture];
    if (by === 'player') runtime.announce(() => runtime.text('dealt'));
    if (newDifficulty) this.#fire('puzzle-difficulty', { difficulty, by });
    if (newPicture && picture)
      this.#fire('puzzle-image', { src: picture.src, width: picture.width, height: picture.height, by });
    this.#fire('puzzle-ready', { seed, difficulty, restored: origin === 'restored' || origin === 'loaded' });
    this.changed();
  }

  changed(): void {
    const runtime = this.#runtime;
    const { match, status, element } = runtime;
    const [moves, elapsed, score] = [match?.moves ?? 0, match?.elapsed ?? 0, match?.score ?? 0];
    const wait = element.isConnected ? match?.nextTick : undefined;
    clearTimeout(this.#timer);
    if (wait !== undefined) this.#timer = setTimeout(() => match!.tick(), wait);
    runtime.keeper.save();
    runtime.sound.follow();
    this.#reflect();
    element.requestUpdate();

    const change = [status, moves, Math.floor(elapsed / 1000), score].join();
    if (change === this.#lastChange || status === 'loading') return;
    this.#lastChange = change;
    fire(element, 'puzzle-change', { status, moves, elapsed, score });
  }

  #stepped(match: Match<T>, change: Change<T>): void {
    const runtime = this.#runtime;
    const { kind, step } = change;
    const view = runtime.surface?.view;
    runtime.helper.boardChanged(change);
    runtime.keeper.stepped(change);
    runtime.scores.noteScore(match.score);
    view?.stepped(change);
    if (step.automatic || !view) return;
    runtime.sound.play((kind !== 'undo' && view.soundOf?.(step)) || 'move');
    runtime.announce(() => {
      const what = kind === 'undo' ? runtime.text('undone') : view.describe(step);
      return match.sequence ? what : `${what} ${runtime.text('moveCount', { count: match.moves })}`;
    });
    if (match.continued) runtime.scores.enter(match);
  }

  #ended(match: Match<T>, ending: Ending): void {
    const runtime = this.#runtime;
    const { moves, elapsed, score, assisted, deal, game } = match;
    // A listener to the last move may have dealt again already.
    if (match === runtime.match) {
      runtime.keeper.saveNow();
      runtime.interrupt();
      runtime.sound.play(ending === 'won' ? 'win' : 'lose');
      runtime.announce(() => endingText(runtime, match).join(' '));
      if (ending === 'won' && runtime.surface) celebrate(runtime.find('.confetti'));
      if (ending === 'won') void runtime.helper.findFewestMoves();
    }
    if (match.completed || game.endless?.(deal.options)) runtime.scores.enter(match);
    if (ending !== 'won') return this.#fire('puzzle-lost', { reason: ending, moves, elapsed, score });
    const { seed, difficulty } = deal;
    this.#fire('puzzle-complete', { moves, elapsed, score, seed, difficulty, assisted, record: toRecord(match) });
  }

  /** The attributes and the form's validity are up to date before any listener runs. */
  #fire<Type extends keyof PuzzleEventDetails>(type: Type, detail: PuzzleEventDetails[Type]): void {
    this.#reflect();
    fire(this.#runtime.element, type, detail);
  }

  #reflect(): void {
    const { element, status, match, form } = this.#runtime;
    for (const [name, value] of [
      ['status', status],
      ['moves', String(match?.moves ?? 0)],
    ]) {
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    element.toggleAttribute('completed', !!match?.completed);
    form.validate();
  }
}
