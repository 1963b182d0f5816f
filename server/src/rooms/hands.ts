import { type Carried, HOLD_MS, type Hand, type Member, type SeenHand } from '../../../src/core/online/protocol.js';
import { MAX_HELD } from '../limits.js';

/** Fine enough to tell which of two messages came first, and comparable between processes. */
export const preciseTime = (): number => performance.timeOrigin + performance.now();

/** After this total time, a group can't be held until nobody has tried to for `HOLD_BREAK_MS`. */
const MAX_HOLD_MS = 35_000;
const HOLD_BREAK_MS = 30_000;
/** Of a selection, a hand holds no more than this share of all pieces. */
const MAX_SHARE = 1 / 4;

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

export interface Occupant {
  readonly seat: string;
  readonly member: Member;
  readonly enteredAt: number;
}

interface Tracked {
  hand: KnownHand;
  heardAt: number;
  /** Whether this process's players have yet to be told of it, and whether other processes have. */
  forPlayers: boolean;
  forPeers: boolean;
}

const isGone = ({ at, claims }: KnownHand): boolean => !at && !claims.length;

const piecesOf = (carried: Carried): number[] => carried.filter((_, index) => index === 0 || index > 3);

const hasSamePieces = (a: Carried, b: Carried): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index] || (index > 0 && index < 4));

const holdsSame = ({ claims }: KnownHand, old?: KnownHand): boolean =>
  claims.length === (old?.claims.length ?? 0) &&
  claims.every(
    ({ carried, since }, index) =>
      since === old!.claims[index].since && hasSamePieces(carried, old!.claims[index].carried),
  );

const seen = ({ seat, member, at, claims }: KnownHand): SeenHand => ({
  seat,
  member,
  at,
  carried: claims.length ? claims.map(({ carried }) => carried) : undefined,
});

/** A room's pointers, and who holds which pieces. None of it is stored. */
export class Hands {
  /** By seat. One that has gone stays until everyone has been told. */
  readonly #hands = new Map<string, Tracked>();
  /** By group, the seat. It is worked out when it is needed. */
  #holders?: Map<number, string>;

  /** By group: how long it has been held, and when it last was. */
  readonly #holdTimes = new Map<number, { total: number; at: number }>();

  /** `groups` gives each piece's group, on the board as it is. */
  constructor(private readonly groups: () => ArrayLike<number>) {}

  get all(): SeenHand[] {
    this.#resolveHolders();
    return [...this.#hands.values()].flatMap(({ hand }) => (isGone(hand) ? [] : seen(hand)));
  }

  /** Takes the hand of one of this process's sockets. */
  updateLocal({ seat, member }: Occupant, { at, carried = [] }: Hand): void {
    const [groups, time] = [this.groups(), preciseTime()];
    const mayHold = (piece: number): boolean =>
      piece < groups.length && this.#countHold(groups[piece], time) < MAX_HOLD_MS;
    const old = this.#hands.get(seat)?.hand.claims ?? [];
    const claims: Claim[] = [];
    let piecesLeft = Math.min(MAX_HELD, Math.ceil(groups.length * MAX_SHARE));
    for (const one of carried) {
      if (!mayHold(one[0])) continue;
      const others = one.length > 4 ? one.slice(4, 4 + piecesLeft).filter(mayHold) : [];
      piecesLeft -= others.length;
      const now: Carried = others.length === one.length - 4 ? one : [one[0], one[1], one[2], one[3], ...others];
      const since = old.find((claim) => hasSamePieces(claim.carried, now))?.since ?? time;
      claims.push({ carried: now, since });
    }
    this.#change({ seat, member, at, claims }, time);
  }

  /** Takes a hand that another process has told of. */
  updateRemote(hand: KnownHand): void {
    this.#put(hand, preciseTime());
  }

  /** Lets go of what a move has put down. */
  release(seat: string, pieces: readonly number[]): void {
    const hand = this.#hands.get(seat)?.hand;
    if (!hand?.claims.length) return;
    const groups = this.groups();
    const moved = new Set(pieces.map((piece) => groups[piece]));
    const claims = hand.claims.filter(({ carried }) => !moved.has(groups[carried[0]]));
    if (claims.length < hand.claims.length) this.#change({ ...hand, claims }, preciseTime());
  }

  /** Whether somebody else holds one of the pieces. A player's own connection that has fallen silent doesn't count. */
  isHeldByOther({ seat, member, enteredAt }: Occupant, pieces: readonly number[]): boolean {
    this.expire();
    const [holders, groups] = [this.#resolveHolders(), this.groups()];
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
  expire(before = preciseTime() - HOLD_MS): boolean {
    let expired = false;
    for (const { hand, heardAt } of this.#hands.values()) {
      if (heardAt >= before || isGone(hand)) continue;
      this.#put({ seat: hand.seat, member: hand.member, claims: [] }, heardAt);
      expired = true;
    }
    return expired;
  }

  takeForPlayers(): SeenHand[] {
    this.#resolveHolders();
    return this.#take('forPlayers').map(seen);
  }

  takeForPeers(): KnownHand[] {
    return this.#take('forPeers');
  }

  /** Forgets the holds that a break has made up for. */
  forgetOldHolds(): void {
    for (const [group, { at }] of this.#holdTimes)
      if (preciseTime() - at > HOLD_BREAK_MS) this.#holdTimes.delete(group);
  }

  #countHold(group: number, now: number): number {
    let held = this.#holdTimes.get(group);
    if (!held) this.#holdTimes.set(group, (held = { total: 0, at: now }));
    held.total += Math.min(now - held.at, HOLD_MS);
    held.at = now;
    return held.total;
  }

  #take(audience: 'forPlayers' | 'forPeers'): KnownHand[] {
    const hands: KnownHand[] = [];
    for (const tracked of this.#hands.values()) {
      if (!tracked[audience]) continue;
      tracked[audience] = false;
      hands.push(tracked.hand);
      if (isGone(tracked.hand) && !tracked.forPlayers && !tracked.forPeers) this.#hands.delete(tracked.hand.seat);
    }
    return hands;
  }

  #change(hand: KnownHand, heardAt: number): void {
    const tracked = this.#put(hand, heardAt);
    if (tracked) tracked.forPeers = true;
  }

  /** Returns nothing where there neither is nor was a hand. */
  #put(hand: KnownHand, heardAt: number): Tracked | undefined {
    let tracked = this.#hands.get(hand.seat);
    if (!holdsSame(hand, tracked?.hand)) this.#holders = undefined;
    if (!tracked) {
      if (isGone(hand)) return undefined;
      this.#hands.set(hand.seat, (tracked = { hand, heardAt, forPlayers: true, forPeers: false }));
    }
    tracked.hand = hand;
    tracked.heardAt = heardAt;
    tracked.forPlayers = true;
    return tracked;
  }

  /** Gives each group to the claim that came first, and takes it out of the later ones. */
  #resolveHolders(): Map<number, string> {
    if (this.#holders) return this.#holders;
    const [holders, groups] = [new Map<number, string>(), this.groups()];
    const all: { seat: string; claim: Claim }[] = [];
    for (const { hand } of this.#hands.values()) for (const claim of hand.claims) all.push({ seat: hand.seat, claim });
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
