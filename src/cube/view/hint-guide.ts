import { nothing } from 'lit';
import type { ViewHost } from '../../shell/stage/view.js';
import type { Layout } from '../drawing/planes.js';
import type { LessonStep } from '../engine/beginner/steps.js';
import type { CubeTypes } from '../engine/game.js';
import type { Turn } from '../engine/turn.js';
import { paintArrow } from './arrow.js';
import * as coach from './coach.js';
import type { Orbit } from './orbit.js';
import type { CubeServices } from './services.js';
import { describeTurns } from './words.js';

/** The hint's arrow, and under the beginner's method its explanation. While that is open, each move brings the next hint. */
export class HintGuide {
  turn?: Turn;
  #step?: LessonStep;

  constructor(
    private readonly host: ViewHost<CubeTypes>,
    private readonly services: Pick<CubeServices, 'lesson' | 'hint'>,
    private readonly redraw: () => void,
  ) {}

  /** Returns the hint in words. */
  show(move: string): string {
    const { host } = this;
    const { turns } = host.match.board.stepOf(move);
    const before = this.#step;
    const step = (this.#step = host.values.method === 'beginner' ? this.services.lesson()?.[0] : undefined);
    this.turn = turns[0];
    this.redraw();
    host.refresh();
    // The reason is given once for all the turns that share it.
    const why = step && !((step.done || step.rest) && before?.aim === step.aim) ? coach.wordsOf(host, step) : [];
    const reason = why.filter(Boolean).map((words) => words.replace(/[^.。]$/, '$&.'));
    return [...reason, `${host.text('hint')}: ${describeTurns(host, turns)}`].join(' ');
  }

  stepped(byPlayer: boolean): void {
    const { host } = this;
    this.turn = undefined;
    if (!byPlayer || !host.offers('hint')) this.#step = undefined;
    // The match may not be acted on until it has told everyone of this step.
    if (this.#step) queueMicrotask(() => this.#step && this.services.hint());
  }

  paint(context: CanvasRenderingContext2D, layout: Layout, stickers: Uint16Array): void {
    const { size } = this.host.match.deal.options;
    if (!this.turn) return;
    if (this.#step) coach.paintPieces(context, layout, size, stickers, this.#step.pieces);
    paintArrow(context, layout, size, this.turn);
  }

  render(orbit: Pick<Orbit, 'isAwayFromFront' | 'faceFront'>): unknown {
    const { host } = this;
    const close = (): void => {
      this.turn = this.#step = undefined;
      this.redraw();
    };
    return this.#step && !host.match.ending ? coach.render(host, this.#step, orbit, close) : nothing;
  }
}
