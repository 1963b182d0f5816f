import { LONGEST_CANVAS_SIDE, createCanvas, releaseCanvas } from '../../../shell/stage/canvas.js';
import { ChangeTracker } from '../../../shell/stage/changes.js';
import type { Point } from '../../../shell/stage/geometry.js';
import { Group, type Shape, Transform } from '../../../shell/stage/konva.js';
import { type Layer, paintedShape } from '../../../shell/stage/layer.js';
import type { Stage } from '../../../shell/stage/stage.js';
import type { Theme } from '../../../shell/stage/theme.js';
import type { Interaction } from '../state/interaction.js';
import type { Table } from '../state/table.js';
import { REFLOW_MS, type Tray } from '../state/tray.js';
import type { PiecePainter } from './piece-painter.js';
import type { ShownPieces } from './shown-pieces.js';
import { TrayThumb } from './tray-thumb.js';

/** The canvas goes on beyond what is in sight by this part of the tray's length. */
const OVERSCAN = 0.75;

interface Deps {
  readonly stage: Stage;
  readonly theme: Theme;
  readonly table: Table;
  readonly tray: Tray;
  readonly interaction: Pick<Interaction, 'selection'>;
  readonly painter: PiecePainter;
  readonly shown: ShownPieces;
}

/** A piece in the tray. It is drawn once, to its bitmap. */
interface Tile {
  readonly node: Shape;
  bitmap?: HTMLCanvasElement;
  /** What the bitmap shows. */
  look?: string;
}

/** Shows the tray on a canvas that is longer than it, so that most frames of a scroll only move that canvas. */
export class TrayLayer {
  readonly #layer: Layer;
  /** In the stage's coordinates, as if the tray were not scrolled. */
  readonly #content = new Group();
  readonly #thumb: TrayThumb;
  readonly #tiles = new Map<number, Tile>();
  /** Those of removed tiles. Using one again costs less than freeing it and making another. */
  readonly #spareBitmaps: HTMLCanvasElement[] = [];
  readonly #changes = new ChangeTracker();
  /** The slot of each piece at the last update. */
  #slots: ReadonlyMap<number, number> = new Map();
  /** The canvas serves for as long as the tray is scrolled by this much or a little more. */
  #from = 0;
  #reflowing = false;
  /** Whether only the pieces in sight have tiles. */
  #partial = false;

  constructor(private readonly deps: Deps) {
    const ground = paintedShape((context) => this.#paintGround(context));
    this.#layer = deps.stage.addLayer({ manual: true, ownSize: true }).add(ground, this.#content, deps.tray.strip);
    this.#thumb = new TrayThumb(deps);
  }

  /** Where on the stage a piece was last shown. It may have left the tray since. */
  lastPlace(piece: number): Point {
    const { tray, table } = this.deps;
    const slot = this.#slots.get(piece) ?? tray.contents.slots.get(piece);
    const tab = slot === undefined ? tray.tabs?.placeOf(table.boxes.of(piece)) : undefined;
    return tab ?? tray.centreOf(slot ?? 0, tray.offset);
  }

  repaint(): void {
    for (const tile of this.#tiles.values()) tile.look = undefined;
    this.#changes.reset('canvas');
    this.#thumb.repaint();
    this.#layer.redraw();
  }

  update(): void {
    const { tray, table, shown, stage, interaction } = this.deps;
    const { shape, offset } = tray;
    const changes = this.#changes;
    this.#thumb.update();
    const isNewList = changes.isNew('list', shape, table.boxes.shown);
    if (isNewList) {
      this.#removeTiles();
      this.#slots = new Map();
      if (!shape) this.#releaseSpareBitmaps();
    }
    if (!shape) return this.#layer.hideAndFree();
    this.#layer.visible(true);

    const overscan = this.#overscan;
    const outOfRange = offset < this.#from || offset > this.#from + overscan;
    // A scroll mostly goes on the way that it came.
    if (outOfRange) this.#from = offset < this.#from ? Math.max(0, offset - overscan) : offset;
    const moved = changes.isNew('canvas', shape, overscan, this.#from, stage.isSnapshot, stage.pixelRatio);
    if (moved) this.#sizeCanvas(overscan);
    const changed = changes.isNew('pieces', tray.contents, table.revision, shown.revision, interaction.selection);
    const isDue = moved || changed || this.#partial || !this.#tiles.size;
    // Drawing all of a new list would be a long task, so what is out of sight waits for the next frame.
    this.#partial = isNewList && overscan > 0;
    if (this.#partial) stage.requestFrame();
    const differs = isDue && (this.#partial ? this.#placeTiles(offset, 0) : this.#placeTiles(this.#from, overscan));
    if (moved || differs || this.#reflowing) this.#layer.redraw();
    this.#reflowing &&= [...this.#tiles.values()].some(({ node }) => stage.tweens.moves(node));
    if (!changes.isNew('scroll', offset) && !moved) return;
    const corner = this.#layer.offset();
    this.#layer.displace(new Transform().translate(corner.x, corner.y).translate(...this.#along(-offset)));
  }

  destroy(): void {
    this.#removeTiles();
    this.#releaseSpareBitmaps();
  }

  get #overscan(): number {
    const { tray, stage } = this.deps;
    const room = LONGEST_CANVAS_SIDE / stage.pixelRatio - Math.max(stage.width, stage.height);
    return stage.isSnapshot || !tray.farthest ? 0 : Math.max(0, Math.floor(Math.min(tray.length * OVERSCAN, room)));
  }

  #along(distance: number): [x: number, y: number] {
    return this.deps.tray.axis === 'x' ? [distance, 0] : [0, distance];
  }

  #sizeCanvas(overscan: number): void {
    const { tray, stage } = this.deps;
    // A snapshot takes each canvas to be at the corner of the stage.
    const { x, y, width, height } = stage.isSnapshot
      ? { x: 0, y: 0, width: stage.width, height: stage.height }
      : tray.panel!;
    const [across, down] = this.#along(overscan);
    // Whole pixels keep the bitmaps sharp.
    const [left, top] = this.#along(Math.floor(this.#from * stage.pixelRatio) / stage.pixelRatio);
    this.#layer.resize({ width: width + across, height: height + down }, stage.pixelRatio);
    this.#layer.offset({ x: x + left, y: y + top });
  }

  /** Gives each piece on the canvas a tile in its slot. Returns whether that changed anything. */
  #placeTiles(start: number, overscan: number): boolean {
    const { tray, shown, stage, table, interaction } = this.deps;
    const { lanes, slot: side } = tray;
    const { pieces, slots } = tray.contents;
    const above = tray.axis === 'y' ? tray.shape!.header.height : 0;
    const first = Math.max(0, Math.floor((start - above) / side) - 1) * lanes;
    const onCanvas = new Set(pieces.slice(first, Math.ceil((start + overscan + tray.length) / side) * lanes));
    let differs = this.#removeTiles(onCanvas);
    for (const piece of onCanvas) {
      const slot = slots.get(piece)!;
      const formerSlot = this.#slots.get(piece) ?? slot;
      const tile = this.#tiles.get(piece) ?? this.#addTile(piece, formerSlot);
      const selected = interaction.selection.has(piece);
      const look = `${table.board.turn[piece]} ${selected}`;
      const visible = !shown.isLifted(piece) && !table.peers?.heldByPeers.has(piece);
      differs ||= look !== tile.look || visible !== tile.node.visible();
      if (look !== tile.look) this.#drawTile(piece, tile, selected);
      tile.look = look;
      tile.node.visible(visible);
      if (slot === formerSlot) continue;
      const [from, to] = [tray.centreOf(formerSlot), tray.centreOf(slot)];
      // Nobody would see a piece slide that is out of sight.
      const seen = [from, to].some((place) => Math.abs(place[tray.axis] - tray.offset - tray.length / 2) < tray.length);
      stage.tweens.start(tile.node, { ...to }, { duration: seen ? REFLOW_MS : 0 });
      this.#reflowing = true;
    }
    this.#slots = slots;
    return differs;
  }

  #addTile(piece: number, slot: number): Tile {
    const { tray, stage } = this.deps;
    const tile: Tile = {
      node: paintedShape((context) => {
        const side = tile.bitmap!.width / stage.pixelRatio;
        context.drawImage(tile.bitmap!, -side / 2, -side / 2, side, side);
      }),
    };
    const { x, y } = tray.centreOf(slot);
    this.#content.add(tile.node.position({ x, y }));
    this.#tiles.set(piece, tile);
    return tile;
  }

  #drawTile(piece: number, tile: Tile, selected: boolean): void {
    const { tray, painter, table, stage, theme } = this.deps;
    const scale = tray.scale * stage.pixelRatio;
    // A slot's centre is at a half pixel if its side is odd.
    const side = Math.ceil(painter.geometry.reach * scale + 2) * 2 + (Math.round(tray.slot * stage.pixelRatio) % 2);
    const context = this.#blankBitmap(side);
    const pose = { x: 0, y: 0, turn: table.board.turn[piece] };
    context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
    painter.draw(context, [piece], pose, scale);
    if (selected) {
      context.strokeStyle = theme.accentOn('cell');
      context.lineWidth = 3 / tray.scale;
      painter.outline(context, [piece], pose);
    }
    if (tile.bitmap) this.#spareBitmaps.push(tile.bitmap);
    tile.bitmap = context.canvas;
  }

  #blankBitmap(side: number): CanvasRenderingContext2D {
    if (this.#spareBitmaps.at(-1)?.width !== side) this.#releaseSpareBitmaps();
    const context = this.#spareBitmaps.pop()?.getContext('2d') ?? createCanvas(side, side);
    context.resetTransform();
    context.clearRect(0, 0, side, side);
    return context;
  }

  #releaseSpareBitmaps(): void {
    this.#spareBitmaps.splice(0).forEach(releaseCanvas);
  }

  /** Returns whether there were any. */
  #removeTiles(except?: ReadonlySet<number>): boolean {
    const { size } = this.#tiles;
    for (const [piece, { node, bitmap }] of this.#tiles) {
      if (except?.has(piece)) continue;
      node.destroy();
      if (bitmap) this.#spareBitmaps.push(bitmap);
      this.#tiles.delete(piece);
    }
    if (size > this.#tiles.size) this.#layer.redraw();
    return size > this.#tiles.size;
  }

  #paintGround(context: CanvasRenderingContext2D): void {
    const { theme, tray, painter } = this.deps;
    const { panel } = tray;
    if (!panel) return;
    const [across, down] = this.#along(this.#from + this.#overscan + 1);
    const [width, height] = [panel.width + across, panel.height + down];
    context.beginPath();
    context.rect(panel.x, panel.y, width, height);
    theme.fillMaterial(context, theme.color('cell'), 1);
    context.fillStyle = theme.forced ? painter.ink : '#0002';
    for (const depth of [1, 3])
      context.fillRect(panel.x, panel.y, tray.axis === 'x' ? width : depth, tray.axis === 'x' ? depth : height);
  }
}
