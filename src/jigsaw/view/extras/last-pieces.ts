import { css, html, nothing } from 'lit';
import { ChangeTracker } from '../../../shell/stage/changes.js';
import type { Control } from '../../../shell/ui/button.js';
import type { GridBoard } from '../../engine/grid-board.js';
import type { Spot } from '../../engine/pattern.js';
import type { ExtraDeps } from './deps.js';

/** Outlining more than this would tell nothing, and be slow. */
const MAX_OUTLINED = 100;
/** The least room for a note, in pixels. */
const NARROWEST = 240;

export const styles = css`
  .loose-end {
    position: absolute;
    display: flex;
    align-items: center;
    gap: 10px;
    width: max-content;
    min-height: 40px;
    padding-block: 4px;
    padding-inline: 12px 4px;
    border-radius: var(--p-radius);
    outline: 1px solid var(--p-line);
    background: var(--p-panel);
    box-shadow: 0 2px 10px #0004;
    font-size: 14px;
    translate: -50%;
    /* The pieces beneath it can still be taken. */
    pointer-events: none;
  }
  .loose-end button {
    flex: 0 1 auto;
    pointer-events: auto;
  }
  .loose-end span {
    padding-inline-end: 6px;
  }
`;

/** Where a whole picture lies on the grid: the place of its first piece, and its turn. */
interface PicturePose extends Spot {
  readonly turn: number;
}

interface Note {
  readonly words: string;
  readonly action?: Control;
}

/** Says what is left to do when there seems to be nothing. */
export class LastPieces {
  readonly #changes = new ChangeTracker();
  #note?: Note;
  /** Of the grid's picture, from when it was last full. It is kept while the player swaps pieces. */
  #pose?: PicturePose;

  constructor(private readonly deps: ExtraDeps) {}

  update(): void {
    const { host, table, actions, interaction } = this.deps;
    if (!this.#changes.isNew('board', table.revision, host.values, table.edgesOnly, host.text('upsideDown'))) return;
    const { board } = table;
    const misplaced = board.options.snap === 'grid' && !board.solved ? this.#findMisplaced(board as GridBoard) : [];
    if (misplaced.length || interaction.misplaced.length) actions.set({ misplaced: misplaced.slice(0, MAX_OUTLINED) });
    this.#note = board.solved ? undefined : this.#noteFor(misplaced.length);
    host.refresh();
  }

  render(): unknown {
    const { host, camera, tray } = this.deps;
    // By now a tray is empty, and there it hides nothing.
    const { x, y, width } = tray.shape && tray.shape.list.width >= NARROWEST ? tray.shape.list : camera.area;
    const note = host.match.open && this.#note;
    // The live region is there before its words, or they would not be read out.
    return html`<div aria-live="polite">
      ${
        note
          ? html`<div class="loose-end" .style=${`left:${x + width / 2}px;top:${y + 6}px;max-width:${width - 12}px`}>
              <span>${note.words}</span>${note.action ? host.button(note.action) : nothing}
            </div>`
          : nothing
      }
    </div>`;
  }

  #noteFor(misplaced: number): Note | undefined {
    const { host, table } = this.deps;
    const { board } = table;
    const { count, sides, angle } = board.pattern;
    if (misplaced) return { words: host.text('misplaced', { count: misplaced }) };
    if (this.#pose || board.groupOf(0).length === count) {
      const turn = (sides - board.turn[0]) * angle;
      const run = (): unknown =>
        host.play({ pieces: board.groupIds(board.order), dx: 0, dy: 0, turn }) || this.#toFrame();
      return { words: host.text('upsideDown'), action: { name: 'upright', primary: true, run } };
    }
    if (table.hiding === false || !table.borderDone || !board.order.some((piece) => table.isHidden(piece)))
      return undefined;
    const run = (): void => {
      table.edgesOnly = false;
      host.relayout();
    };
    return { words: host.text('borderDone'), action: { name: 'showRest', primary: true, run } };
  }

  /** Where the table has no room to turn the picture in its place, the frame has. */
  #toFrame(): void {
    const { host, table } = this.deps;
    const { board } = table;
    const { sides, angle, homes } = board.pattern;
    const turns = sides - board.turn[0];
    const pivot = board.pivot(board.order);
    const arm = board.rotateOffset({ x: board.x[0] - pivot.x, y: board.y[0] - pivot.y }, turns);
    const [dx, dy] = [homes[0].x - pivot.x - arm.x, homes[0].y - pivot.y - arm.y];
    host.play({ pieces: board.groupIds(board.order), dx, dy, turn: turns * angle });
  }

  /** The pieces that are not where the rest of a full picture wants them. Look-alikes can't be told apart otherwise. */
  #findMisplaced(board: GridBoard): number[] {
    const { homes } = board.pattern;
    const armOf = (piece: number, turn: number): Spot =>
      board.rotateOffset({ x: homes[piece].x - homes[0].x, y: homes[piece].y - homes[0].y }, turn);
    const placeOf = (piece: number, lie: PicturePose): Spot => {
      const arm = armOf(piece, lie.turn);
      return { x: lie.x + arm.x, y: lie.y + arm.y };
    };
    const gapsIn = (lie: PicturePose): number =>
      board.order.filter((piece) => board.occupant(placeOf(piece, lie)) < 0).length;
    const wrongIn = (lie: PicturePose): number[] =>
      board.order.filter((piece) => board.occupant(placeOf(piece, lie)) !== piece || board.turn[piece] !== lie.turn);

    if (this.#pose && gapsIn(this.#pose) <= Math.max(2, this.deps.interaction.misplaced.length)) {
      const wrong = wrongIn(this.#pose);
      // Once the whole has been turned or moved, it is looked for anew.
      if (wrong.length < board.pattern.count) return wrong;
    }
    this.#pose = undefined;
    if (board.order.some((piece) => board.isSpare(piece))) return [];
    const votes = new Map<string, { lie: PicturePose; count: number }>();
    for (const piece of board.order) {
      const turn = board.turn[piece];
      const arm = armOf(piece, turn);
      const lie = { x: board.x[piece] - arm.x, y: board.y[piece] - arm.y, turn };
      const key = `${lie.x} ${lie.y} ${turn}`;
      votes.set(key, { lie, count: (votes.get(key)?.count ?? 0) + 1 });
    }
    const favourite = [...votes.values()].reduce((best, one) => (one.count > best.count ? one : best));
    this.#pose = [favourite.lie, { ...homes[0], turn: 0 }].find((lie) => !gapsIn(lie));
    return this.#pose ? wrongIn(this.#pose) : [];
  }
}
