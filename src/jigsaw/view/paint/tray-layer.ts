import { traceRounded } from '../../../shell/stage/canvas.js';
import { Changes } from '../../../shell/stage/changes.js';
import type { Point } from '../../../shell/stage/geometry.js';
import { Group, type Shape } from '../../../shell/stage/konva.js';
import { type Layer, paintedShape } from '../../../shell/stage/layer.js';
import type { Stage } from '../../../shell/stage/stage.js';
import type { Theme } from '../../../shell/stage/theme.js';
import type { Table } from '../state/table.js';
import { GAP, REFLOW_MILLISECONDS, type Tray } from '../state/tray.js';
import type { PiecePainter } from './piece-painter.js';
import type { ShownPieces } from './shown-pieces.js';

const THUMB_WIDTH = 4;
const SHORTEST_THUMB = 24;

interface Needs {
  readonly stage: Stage;
  readonly theme: Theme;
  readonly table: Table;
  readonly tray: Tray;
  readonly painter: PiecePainter;
  readonly shown: ShownPieces;
}

/** Shows the tray, with a Konva node for each piece that is in sight. */
export class TrayLayer {
  readonly #layer: Layer;
  readonly #window = new Group();
  readonly #nodes = new Map<number, Shape>();
  readonly #changes = new Changes();
  /** The slot of each piece at the last update. */
  #slots: ReadonlyMap<number, number> = new Map();

  constructor(private readonly needs: Needs) {
    const ground = paintedShape((context) => this.#paintGround(context));
    const thumb = paintedShape((context) => this.#paintThumb(context));
    this.#layer = needs.stage.addLayer().add(ground, this.#window.add(needs.tray.strip), thumb);
  }

  /** Where on the stage a piece was last shown. It may have left the tray since. */
  lastPlace(piece: number): Point {
    const { tray } = this.needs;
    return tray.centreOf(this.#slots.get(piece) ?? tray.contents.slots.get(piece) ?? 0, tray.offset);
  }

  repaint(): void {
    this.#layer.redraw();
  }

  update(): void {
    const { tray, table, shown } = this.needs;
    const { panel } = tray;
    this.#layer.showIf(!!panel);
    if (this.#changes.isNew('panel', panel)) {
      tray.strip.destroyChildren();
      this.#nodes.clear();
      this.#slots = new Map();
      if (panel) this.#window.clip(panel);
    }
    if (!panel || !this.#changes.isNew('pieces', panel, tray.contents, tray.offset, table.revision, shown.revision))
      return;
    this.#placePieces();
    this.repaint();
  }

  #placePieces(): void {
    const { tray, shown, stage, table } = this.needs;
    const { offset, lanes, slot: side } = tray;
    const { pieces, slots } = tray.contents;
    const first = Math.max(0, Math.floor(offset / side) - 1) * lanes;
    const inSight = new Set(pieces.slice(first, Math.ceil((offset + tray.length) / side) * lanes));
    for (const [piece, node] of this.#nodes) {
      if (inSight.has(piece)) continue;
      node.destroy();
      this.#nodes.delete(piece);
    }
    for (const piece of inSight) {
      const slot = slots.get(piece)!;
      const formerSlot = this.#slots.get(piece) ?? slot;
      const node = this.#nodes.get(piece) ?? this.#addNode(piece, formerSlot);
      node.visible(!shown.isAloft(piece) && !table.company?.carriedOff.has(piece));
      if (slot !== formerSlot) stage.tweens.start(node, { ...tray.centreOf(slot) }, { duration: REFLOW_MILLISECONDS });
    }
    this.#slots = slots;
  }

  #addNode(piece: number, slot: number): Shape {
    const { tray, painter, table, stage } = this.needs;
    const { scale } = tray;
    const node = paintedShape((context) =>
      painter.draw(context, [piece], { x: 0, y: 0, turn: table.board.turn[piece] }, scale * stage.pixelRatio),
    );
    tray.strip.add(node.position(tray.centreOf(slot)).scale({ x: scale, y: scale }));
    this.#nodes.set(piece, node);
    return node;
  }

  #paintThumb(context: CanvasRenderingContext2D): void {
    const { tray, painter } = this.needs;
    const { length, farthest, offset, lanes, slot } = tray;
    if (!farthest) return;
    const track = length - GAP * 2;
    const thumb = Math.max(SHORTEST_THUMB, (track * length) / (length + farthest));
    const along = GAP + ((track - thumb) * offset) / (farthest || 1);
    const rect = this.#inPanel(along, lanes * slot + GAP + THUMB_WIDTH, thumb, THUMB_WIDTH);
    context.fillStyle = painter.ink;
    context.globalAlpha = 0.55;
    traceRounded(context, rect, THUMB_WIDTH / 2);
    context.fill();
  }

  #paintGround(context: CanvasRenderingContext2D): void {
    const { theme, tray, painter } = this.needs;
    const { panel } = tray;
    if (!panel) return;
    context.beginPath();
    context.rect(panel.x, panel.y, panel.width, panel.height);
    theme.fillMaterial(context, theme.color('cell'), 1);
    context.fillStyle = theme.forced ? painter.ink : '#0002';
    for (const depth of [1, 3]) {
      const { x, y, width, height } = this.#inPanel(0, 0, tray.length, depth);
      context.fillRect(x, y, width, height);
    }
  }

  /** A rectangle of the stage, from its place and size along and across the tray. */
  #inPanel(along: number, across: number, length: number, depth: number) {
    const { x, y } = this.needs.tray.panel!;
    return this.needs.tray.axis === 'x'
      ? { x: x + along, y: y + across, width: length, height: depth }
      : { x: x + across, y: y + along, width: depth, height: length };
  }
}
