import { type Carried, HOLD_MILLISECONDS, type Hand, MOST_CARRIED } from '../../core/protocol.js';
import type { Point } from '../../shell/stage/geometry.js';
import type { ExtraNeeds } from '../view/extras/needs.js';

const INTERVAL = 100;
/** A piece that is held still for this long is put back, so that nobody can keep it from the others. */
const LONGEST_STILL_HOLD = 30_000;
/** Of a larger selection, the others see only so many groups move. */
const MOST_GROUPS = 50;

export interface HandLine {
  /** Returns whether it could. */
  showHand(hand: Hand): boolean;
}

/** Tells the room where the player points and what they carry. */
export class OwnHand {
  #pointer?: Point;
  #sent = { hand: '{}', at: 0, changedAt: 0 };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly parts: Pick<ExtraNeeds, 'host' | 'interaction' | 'table' | 'actions' | 'signal'>,
    private readonly line: HandLine,
  ) {
    const { host, signal } = parts;
    const options = { signal, capture: true, passive: true };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'keydown'])
      host.element.addEventListener(type, () => this.sendSoon(), options);
    host.element.addEventListener('pointerleave', () => this.pointAt(undefined), { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      line.showHand({});
    });
  }

  pointAt(spot: Point | undefined): void {
    this.#pointer = spot;
    this.sendSoon();
  }

  sendSoon(): void {
    this.#timer ??= setTimeout(() => this.#send(), this.#sent.at + INTERVAL - performance.now());
  }

  #send(): void {
    const now = performance.now();
    const hand = this.#hand();
    const text = JSON.stringify(hand);
    const changed = text !== this.#sent.hand;
    const due = changed || (!!hand.carried && now - this.#sent.at > HOLD_MILLISECONDS / 3);
    const sent = due && this.line.showHand(hand);
    if (sent) this.#sent = { hand: text, at: now, changedAt: changed ? now : this.#sent.changedAt };
    if (hand.carried && !changed && now - this.#sent.changedAt > LONGEST_STILL_HOLD) this.parts.actions.putAllBack();
    this.#timer = hand.carried ? setTimeout(() => this.#send(), INTERVAL) : undefined;
  }

  #hand(): Hand {
    const { interaction, table } = this.parts;
    const { board } = table;
    const holds = [...interaction.holds.values()].slice(0, MOST_CARRIED);
    const carried = holds.map(({ piece, pieces, turns, carried }): Carried => {
      const { x, y } = carried?.spot ?? board.at(piece);
      const several = pieces.length > board.groupOf(piece).length;
      const others = several ? board.leaders(pieces).filter((leader) => leader !== board.group[piece]) : [];
      return [piece, Math.round(x), Math.round(y), turns % board.pattern.sides, ...others.slice(0, MOST_GROUPS)];
    });
    const dragged = interaction.inHand[0]?.carried?.spot;
    // The mouse is last heard of where its drag began.
    if (dragged && this.#pointer) this.#pointer = dragged;
    const [, x, y] = carried[0] ?? [];
    if (x !== undefined) return { at: [x, y], carried };
    return this.#pointer ? { at: [Math.round(this.#pointer.x), Math.round(this.#pointer.y)] } : {};
  }
}
