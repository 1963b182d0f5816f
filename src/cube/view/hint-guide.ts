import { nothing } from 'lit';
import type { OnDemand } from '../../shell/on-demand.js';
import type { ViewHost } from '../../shell/view.js';
import type { Layout } from '../drawing/planes.js';
import type { LessonStep } from '../engine/beginner/steps.js';
import type { CubeTypes } from '../engine/game.js';
import { type Turn, isWhole } from '../engine/turn.js';
import { paintArrow } from './arrow.js';
import type { Lasting } from './lasting.js';
import { tellTurns } from './words.js';

const loadCoach = () => import('./coach.js');

/** The hint on show: its arrow, and under the beginner's method its explanation. That goes on until it is closed. */
export class HintGuide {
  turn?: Turn;
  #step?: LessonStep;

  constructor(
    private readonly host: ViewHost<CubeTypes>,
    private readonly lasting: Pick<Lasting, 'lesson' | 'hint'>,
    private readonly onDemand: OnDemand,
    private readonly redraw: () => void,
  ) {}

  /** Asked for as soon as the method is, since a hint must be told at once. */
  get coach(): Awaited<ReturnType<typeof loadCoach>> | undefined {
    return this.host.values.method === 'beginner' ? this.onDemand.get('the lesson', loadCoach) : undefined;
  }

  /** Returns the hint in words. */
  show(move: string): string {
    const { host, coach } = this;
    const { turns } = host.match.board.stepOf(move);
    const before = this.#step;
    const step = (this.#step = this.lasting.lesson()?.[0]);
    this.turn = turns[0];
    this.onDemand.retry();
    this.redraw();
    host.refresh();
    // The reason is given once for all the turns that share it.
    const why = coach && step && !(step.done && before?.aim === step.aim) ? coach.wordsOf(host, step) : [];
    const reason = why.filter(Boolean).map((words) => words.replace(/[^.。]$/, '$&.'));
    return [...reason, `${host.text('hint')}: ${tellTurns(host, turns)}`].join(' ');
  }

  stepped(byPlayer: boolean): void {
    const { host } = this;
    this.turn = undefined;
    if (!byPlayer || !host.offers('hint')) this.#step = undefined;
    // The match may not be acted on until it has told everyone of this step.
    if (this.#step) queueMicrotask(() => this.#step && this.lasting.hint());
  }

  /** No drag turns the whole cube, except along the arrow of a hint that asks for that. */
  widen(twist: Turn): Turn {
    const { size } = this.host.match.deal.options;
    const whole = this.turn && isWhole(this.turn, size) && this.turn.face % 3 === twist.face % 3;
    return whole ? { ...twist, from: 0, to: size } : twist;
  }

  paint(context: CanvasRenderingContext2D, layout: Layout, stickers: Uint16Array): void {
    const { size } = this.host.match.deal.options;
    if (!this.turn) return;
    if (this.#step) this.coach?.paintPieces(context, layout, size, stickers, this.#step.pieces);
    paintArrow(context, layout, size, this.turn);
  }

  render(): unknown {
    const { host, coach } = this;
    const close = (): void => {
      this.turn = this.#step = undefined;
      this.redraw();
    };
    return coach && this.#step && !host.match.ending ? coach.render(host, this.#step, close) : nothing;
  }
}
