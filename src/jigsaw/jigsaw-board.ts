import { css } from 'lit';
import { loadChunk } from '../core/chunks.js';
import { PictureElement } from '../shell/pictures/picture-element.js';
import { PICTURE_ATTRIBUTES } from '../shell/pictures/attributes.js';
import { wirePictures } from '../shell/pictures/pictures.js';
import { CONTROLLERS } from '../shell/puzzle-element.js';
import type { PuzzleDefinition } from '../shell/definition.js';
import type { Connection, RoomPlayer } from '../shell/events.js';
import { ATTRIBUTES, resolve } from './engine/attributes.js';
import { type JigsawTypes, jigsaw } from './engine/game.js';
import { RoomLoader } from './room-loader.js';
import { ENGLISH } from './text/english.js';
import { logTrayChanges } from './tray-log.js';
import { toolStyles } from './view/input/tools.js';
import { JigsawView } from './view/view.js';

export type { JigsawState, PieceState } from './engine/board.js';
export type { JigsawMove } from './engine/moves.js';
export type { JigsawOptions } from './engine/options.js';

const boardStyles = css`
  :host {
    width: min(100%, 896px);
    aspect-ratio: 4 / 3;
  }
  :host::before {
    grid-template-columns: minmax(0, 896px);
  }
  .frame {
    contain-intrinsic-height: 672px;
  }
  .play {
    isolation: isolate;
  }
  .stage {
    border-radius: inherit;
    /* The board's cursor changes at each lift and drop. This spares the layers a new style. */
    cursor: auto;
    pointer-events: none;
  }
  /* Carried pieces pass over the lid. */
  .stage canvas:last-child {
    z-index: 1;
  }
  /* Layers are moved as a whole during a gesture. */
  .stage canvas {
    transform-origin: 0 0;
    will-change: transform;
  }
  @media (pointer: coarse) and (min-width: 601px) and (max-height: 500px) {
    :host {
      width: min(100%, max(560px, (100svh - 16px) * 2));
      aspect-ratio: 2;
    }
  }
  @media (max-width: 600px) {
    :host {
      aspect-ratio: 5 / 8;
    }
  }
`;

/**
 * A jigsaw puzzle of 4 to 10,000 pieces, cut from your picture or from one of its own.
 *
 * @tag jigsaw-board
 * @fires {PuzzleEvent<'puzzle-players'>} puzzle-players - One of `{players, connection}` has changed.
 * @csspart room - In a room, the row that tells who is there and how the connection stands.
 * @csspart tools - The strip of table tools, under the board or in a low tag beside it.
 * @csspart thumbnail - The lid.
 */
export class JigsawBoard extends PictureElement<JigsawTypes> {
  /** @internal */
  static override readonly definition: PuzzleDefinition<JigsawTypes> = {
    game: jigsaw,
    attributes: { ...ATTRIBUTES, ...PICTURE_ATTRIBUTES },
    sizedBy: ['size', 'pieces'],
    fixedBy: [],
    chosenBy: 'pieces',
    unranked: ['width', 'height'],
    resolve,
    moveFinder: {
      pace: 220,
      async find({ board }, purpose) {
        const { planMoves } = await loadChunk('the solver', () => import('./engine/solver.js'));
        const moves = planMoves(board, purpose === 'hint' ? 1 : Infinity);
        return { moves, optimal: purpose === 'solution' && moves.length < 2 };
      },
    },
    strings: ENGLISH,
    translations: () => import('./text/translations.js'),
    controls: {
      progress: true,
      lid: true,
      zoom: true,
      rotate: true,
      select: true,
      arrange: true,
      edges: true,
      ghost: true,
      download: true,
      together: true,
    },
    wirePictures,
    wireRooms: (host, needs) => new RoomLoader(host, needs),
    styles: [boardStyles, toolStyles],
    createView: (host) => new JigsawView(host),
  };

  /**
   * ★ About how many pieces, from 4 to 10,000. It takes the nearest count that gives near-square pieces.
   * @attr pieces
   */
  declare pieces: number | string | null;
  /**
   * ★ The exact grid, as columns by rows such as `8x6`. It wins over `pieces`.
   * @attr size
   */
  declare size: number | string | null;
  /**
   * ★ The shape of the pieces: `classic`, `square` (straight sides) or `hex`.
   * @attr cut
   * @default classic
   */
  declare cut: 'classic' | 'square' | 'hex';
  /**
   * ★ With `free`, true neighbours join wherever they meet. With `grid`, a piece goes into any cell where its shape fits.
   * @attr snap
   * @default free
   */
  declare snap: 'free' | 'grid';
  /**
   * ★ How near a piece must come to snap, in piece widths from 0 to 2.
   * @attr snap-distance
   * @default 0.25
   */
  declare snapDistance: number;
  /**
   * Keeps loose pieces in a scrolling panel. `auto` does so where the tag is narrow.
   * @attr tray
   * @default auto
   */
  declare tray: 'auto' | 'on' | 'off';
  /**
   * Shows the picture faintly in the frame.
   * @attr ghost
   * @default false
   */
  declare ghost: boolean;
  /**
   * Hides the loose pieces that are not part of the border. Without the `edges` control, they appear when that is done.
   * @attr edges-only
   * @default false
   */
  declare edgesOnly: boolean;
  /**
   * How far the view is zoomed in, from 0.1 to 50. At 1 it shows the whole table, or beside a tray the frame.
   * @attr zoom
   * @default 1
   */
  declare zoom: number;
  /**
   * With `snap="free"`, the player can't move pieces that are in their place in the frame.
   * @attr lock
   * @default true
   */
  declare lock: boolean;
  /**
   * For touch tables: each finger that lands on a piece drags its own, up to ten. Pinching then needs the empty table.
   * @attr multitouch
   * @default false
   */
  declare multitouch: boolean;
  /**
   * Opens the lid from the start.
   * @attr thumbnail
   * @default false
   */
  declare thumbnail: boolean;
  /**
   * ★ With `server`, a name. All who open it on this site with the same options, picture and day share one table.
   * @attr room
   */
  declare room: string | null;

  constructor() {
    super();
    const { onNewMatch, state, display } = this[CONTROLLERS];
    logTrayChanges({ onNewMatch, state, measured: display.measured });
  }

  /**
   * ★ Deals the pieces turned. Unless it is set, it is on for `hard` and `expert`.
   * @attr rotation
   */
  get rotation(): boolean {
    const { settings, state } = this[CONTROLLERS];
    return (settings.authored('rotation') as boolean | undefined) ?? !!state.match?.deal.options.rotation;
  }
  set rotation(rotation: boolean) {
    this[CONTROLLERS].authorValues.set('rotation', rotation);
  }

  /** Who is in the room, as `{name, color, self}`. */
  get players(): readonly RoomPlayer[] {
    return this.#rooms.loaded?.players ?? [];
  }

  /** To the room: `off`, `connecting`, `online` or `offline`. */
  get connection(): Connection {
    return this.#rooms.loaded?.connection ?? 'off';
  }

  /** Turns the game in play into a private room, and resolves to its link. In a room, it resolves to that room's. */
  invite(): Promise<string> {
    this[CONTROLLERS].presence.wake();
    return this.#rooms.invite();
  }

  get #rooms(): RoomLoader {
    return this[CONTROLLERS].rooms as RoomLoader;
  }
}

JigsawBoard.define();

declare global {
  interface HTMLElementTagNameMap {
    'jigsaw-board': JigsawBoard;
  }
}
