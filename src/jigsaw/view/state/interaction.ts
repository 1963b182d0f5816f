import type { Point, Rect } from '../../../shell/stage/geometry.js';
import type { Pose } from '../piece-geometry.js';

/** The owner of what a tap or a key has lifted. It stays in the air with no pointer on it. */
export const NO_POINTER = 'chosen';

/** The id of a pointer, or `NO_POINTER`. */
export type Owner = number | typeof NO_POINTER;

/** Pieces that have been picked up. The board knows nothing of it until they are put down. */
export interface Hold {
  /** The piece that the rest is held by. It is the first of `pieces`. */
  readonly piece: number;
  readonly pieces: readonly number[];
  /** The rest of a scattered selection. They wait where they are, and are gathered where the piece is put down. */
  readonly followers?: readonly number[];
  /** Steps clockwise that it has been turned in the air. */
  turns: number;
  /** Where on the table it has been carried, if it has. */
  carried?: {
    readonly spot: Point;
    readonly overTray: boolean;
    readonly overTabs: boolean;
    /** How many milliseconds it should take to get there. */
    readonly duration: number;
  };
  /** Set once it has been put down where it was carried, as opposed to sent back. */
  dropped?: boolean;
}

/** What the player is in the middle of. Input changes it, and painters only read it. */
export class Interaction {
  readonly holds = new Map<Owner, Hold>();
  /** The pointers that are dragging, also those whose hold has been taken from them. */
  readonly dragging = new Set<number>();
  selection: ReadonlySet<number> = new Set();
  /** The piece last touched, or pointed at by the keys. */
  current?: number;
  /** Whether the keys were used last, so that the current piece needs a mark. */
  byKeys = false;
  /** Whether the device in use is a finger or a pen, and no mouse. */
  byTouch = matchMedia('(pointer: coarse)').matches;
  /** The piece under the mouse. */
  hovered?: number;
  /** Set while Space is down: `used` once the mouse has panned with it. */
  space?: 'down' | 'used';
  /** Whether a finger on the empty table draws the lasso. */
  selecting = false;
  /** These three are on the table. */
  lasso?: Rect;
  hint?: { readonly piece: number; readonly to?: Pose };
  refusal?: Point;
  /** The pieces that keep a full grid from being the picture. */
  misplaced: readonly number[] = [];

  /** The latest hold, which keys and buttons act on. */
  get held(): Hold | undefined {
    return [...this.holds.values()].at(-1);
  }

  /** The holds that have a pointer on them. */
  get pointerHolds(): Hold[] {
    return [...this.holds].flatMap(([owner, hold]) => (owner === NO_POINTER ? [] : hold));
  }

  /** The piece that the keys point at. */
  get cursor(): number | undefined {
    return this.byKeys && !this.holds.size ? this.current : undefined;
  }

  /** The piece that a button acts on. */
  get subject(): number | undefined {
    const [selected] = this.selection;
    return this.held?.piece ?? selected ?? this.current;
  }

  holdOf(piece: number): Hold | undefined {
    return [...this.holds.values()].find(({ pieces }) => pieces.includes(piece));
  }

  release(hold: Hold): void {
    for (const [owner, one] of this.holds) if (one === hold) this.holds.delete(owner);
  }
}
