import { type Carried, HOLD_MILLISECONDS, type Hand, type Member, type SeenHand } from '../../../src/core/protocol.js';
import { MOST_HELD } from '../limits.js';

/** Fine enough to tell which of two messages came first, and comparable between processes. */
export const preciseTime = (): number => performance.timeOrigin + performance.now();

interface Claim {
  readonly carried: Carried;
  readonly since: number;
}

/** A hand as the server knows it, and as its processes tell each other. */
export interface KnownHand {
  readonly seat: string;
  readonly member: Member;
  readonly at?: Hand['at'];
  readonly claims: readonly Claim[];
}

export interface Sitter {
  readonly seat: string;
  readonly member: Member;
  readonly enteredAt: number;
}

const piecesOf = ([piece, , , , ...others]: Carried): number[] => [piece, ...others];

const hasSamePieces = (a: Carried, b: Carried): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index] || (index > 0 && index < 4));

const seen = ({ seat, member, at, claims }: KnownHand): SeenHand => ({
  seat,
  member,
  ...(at && { at }),
  ...(claims.length && { carried: claims.map(({ carried }) => carried) }),
});

/** A room's pointers, and who holds which pieces. None of it is stored. */
export class Hands {
  readonly #hands = new Map<string, { hand: KnownHand; heardAt: number }>();
  /** What this process's players have yet to be told, and what other processes have. By seat. */
  #forPlayers = new Map<string, KnownHand>();
  #forPeers = new Map<string, KnownHand>();
  /** By group, the seat. It is worked out when it is needed. */
  #holders?: Map<number, string>;

  /** `groups` gives each piece's group, on the board as it is. */
  constructor(private readonly groups: () => ArrayLike<number>) {}

  get all(): SeenHand[] {
    this.#settle();
    return [...this.#hands.values()].map(({ hand }) => seen(hand));
  }

  /** Takes the hand of one of this process's sockets. */
  show({ seat, member }: Sitter, { at, carried = [] }: Hand): void {
    const { length } = this.groups();
    const old = this.#hands.get(seat)?.hand.claims ?? [];
    const claims: Claim[] = [];
    let room = MOST_HELD;
    for (const [piece, x, y, turns, ...rest] of carried) {
      if (piece >= length) continue;
      const others = rest.filter((other) => other < length).slice(0, room);
      room -= others.length;
      const now: Carried = [piece, x, y, turns, ...others];
      const since = old.find((claim) => hasSamePieces(claim.carried, now))?.since ?? preciseTime();
      claims.push({ carried: now, since });
    }
    this.#change({ seat, member, at, claims });
  }

  /** Takes a hand that another process has told of. */
  hear(hand: KnownHand): void {
    this.#put(hand, preciseTime());
  }

  /** Lets go of what a move has put down. */
  release(seat: string, pieces: readonly number[]): void {
    const hand = this.#hands.get(seat)?.hand;
    if (!hand?.claims.length) return;
    const groups = this.groups();
    const moved = new Set(pieces.map((piece) => groups[piece]));
    const claims = hand.claims.filter(({ carried }) => !moved.has(groups[carried[0]]));
    if (claims.length < hand.claims.length) this.#change({ ...hand, claims });
  }

  /** Whether somebody else holds one of the pieces. A player's own connection that has fallen silent doesn't count. */
  keepsFrom({ seat, member, enteredAt }: Sitter, pieces: readonly number[]): boolean {
    this.expire();
    const [holders, groups] = [this.#settle(), this.groups()];
    return pieces.some((piece) => {
      const holder = this.#hands.get(holders.get(groups[piece]) ?? seat);
      return !!holder && holder.hand.seat !== seat && (holder.hand.member !== member || holder.heardAt > enteredAt);
    });
  }

  /** Call it when pieces may have joined or parted. */
  regroup(): void {
    this.#holders = undefined;
  }

  /** Removes the hands that were last heard before a time. Returns whether there were any. */
  expire(before = preciseTime() - HOLD_MILLISECONDS): boolean {
    const { size } = this.#hands;
    for (const { hand, heardAt } of this.#hands.values())
      if (heardAt < before) this.#put({ seat: hand.seat, member: hand.member, claims: [] }, heardAt);
    return this.#hands.size < size;
  }

  takeForPlayers(): SeenHand[] {
    this.#settle();
    const hands = [...this.#forPlayers.values()].map(seen);
    this.#forPlayers = new Map();
    return hands;
  }

  takeForPeers(): KnownHand[] {
    const hands = [...this.#forPeers.values()];
    this.#forPeers = new Map();
    return hands;
  }

  #change(hand: KnownHand): void {
    if (this.#put(hand, preciseTime())) this.#forPeers.set(hand.seat, hand);
  }

  /** Returns whether there is or was a hand. */
  #put(hand: KnownHand, heardAt: number): boolean {
    if (hand.at || hand.claims.length) this.#hands.set(hand.seat, { hand, heardAt });
    else if (!this.#hands.delete(hand.seat)) return false;
    this.#forPlayers.set(hand.seat, hand);
    this.#holders = undefined;
    return true;
  }

  /** Gives each group to the claim that came first, and takes it out of the later ones. */
  #settle(): Map<number, string> {
    if (this.#holders) return this.#holders;
    const [holders, groups] = [new Map<number, string>(), this.groups()];
    const all = [...this.#hands.values()].flatMap(({ hand }) =>
      hand.claims.map((claim) => ({ seat: hand.seat, claim })),
    );
    for (const { seat, claim } of all.sort((a, b) => a.claim.since - b.claim.since)) {
      const isFree = (piece: number): boolean => (holders.get(groups[piece]) ?? seat) === seat;
      const pieces = piecesOf(claim.carried);
      const granted = isFree(pieces[0]) ? pieces.filter(isFree) : [];
      for (const piece of granted) holders.set(groups[piece], seat);
      if (granted.length < pieces.length) this.#reduce(seat, claim, granted);
    }
    return (this.#holders = holders);
  }

  #reduce(seat: string, claim: Claim, [piece, ...others]: readonly number[]): void {
    const { hand, heardAt } = this.#hands.get(seat)!;
    const [, x, y, turns] = claim.carried;
    const rest: Claim[] = piece === undefined ? [] : [{ ...claim, carried: [piece, x, y, turns, ...others] }];
    this.#put({ ...hand, claims: hand.claims.flatMap((one) => (one === claim ? rest : one)) }, heardAt);
  }
}
