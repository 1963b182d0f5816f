import { type Carried, HAND_INTERVAL_MS, HOLD_MS, type Hand, MAX_CARRIED } from '../../core/online/protocol.js';
import type { Point } from '../../shell/stage/geometry.js';
import type { ExtraDeps } from '../view/extras/deps.js';

/** A piece that is held still for this long is put back, so that nobody can keep it from the others. */
const LONGEST_STILL_HOLD = 30_000;
/** Of a larger selection, the others see only so many groups move. */
const MAX_GROUPS = 50;

export interface HandSender {
  /** Returns whether it could. */
  showHand(hand: Hand): boolean;
  /** How long a hand that has only moved has to wait. */
  handInterval(): number;
}

const heldIn = ({ carried = [] }: Hand): string => carried.map(([piece, , , ...rest]) => [piece, ...rest]).join(' ');

/** Tells the room where the player points and what they carry. */
export class OwnHand {
  #pointer?: Point;
  #sent = { hand: '{}', held: '', at: 0, changedAt: 0 };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly parts: Pick<ExtraDeps, 'host' | 'interaction' | 'table' | 'actions' | 'signal'>,
    private readonly sender: HandSender,
  ) {
    const { host, signal } = parts;
    const options = { signal, capture: true, passive: true };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'keydown'])
      host.element.addEventListener(type, () => this.sendSoon(), options);
    host.element.addEventListener('pointerleave', () => this.pointAt(undefined), { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      sender.showHand({});
    });
  }

  pointAt(spot: Point | undefined): void {
    this.#pointer = spot;
    this.sendSoon();
  }

  sendSoon(): void {
    this.#timer ??= setTimeout(() => this.#send(), this.#sent.at + HAND_INTERVAL_MS - performance.now());
  }

  #send(): void {
    const now = performance.now();
    const hand = this.#hand();
    const text = JSON.stringify(hand);
    const changed = text !== this.#sent.hand;
    const waited = now - this.#sent.at;
    // Who took a piece first goes by arrival, so that never waits.
    const wait = heldIn(hand) === this.#sent.held ? this.sender.handInterval() - waited : 0;
    const due = changed ? wait <= 0 : !!hand.carried && waited > HOLD_MS / 3;
    if (due && this.sender.showHand(hand))
      this.#sent = { hand: text, held: heldIn(hand), at: now, changedAt: changed ? now : this.#sent.changedAt };
    if (hand.carried && !changed && now - this.#sent.changedAt > LONGEST_STILL_HOLD) this.parts.actions.putAllBack();
    const waits = changed && !due;
    const next = waits ? Math.min(wait, HAND_INTERVAL_MS) : HAND_INTERVAL_MS;
    this.#timer = hand.carried || waits ? setTimeout(() => this.#send(), next) : undefined;
  }

  #hand(): Hand {
    const { interaction, table } = this.parts;
    const { board } = table;
    const holds = [...interaction.holds.values()].slice(0, MAX_CARRIED);
    const carried = holds.map(({ piece, pieces, turns, carried }): Carried => {
      const { x, y } = carried?.spot ?? board.at(piece);
      const several = pieces.length > board.groupOf(piece).length;
      const others = several ? board.groupIds(pieces).filter((leader) => leader !== board.group[piece]) : [];
      return [piece, Math.round(x), Math.round(y), turns % board.pattern.sides, ...others.slice(0, MAX_GROUPS)];
    });
    const dragged = interaction.pointerHolds[0]?.carried?.spot;
    // The mouse is last heard of where its drag began.
    if (dragged && this.#pointer) this.#pointer = dragged;
    const [, x, y] = carried[0] ?? [];
    if (x !== undefined) return { at: [x, y], carried };
    return this.#pointer ? { at: [Math.round(this.#pointer.x), Math.round(this.#pointer.y)] } : {};
  }
}
