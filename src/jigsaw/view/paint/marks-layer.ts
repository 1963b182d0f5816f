import { Changes } from '../../../shell/stage/changes.js';
import type { Point, Rect } from '../../../shell/stage/geometry.js';
import { Circle, Line, Rectangle } from '../../../shell/stage/konva-shapes.js';
import { Group, Shape } from '../../../shell/stage/konva.js';
import { type Layer, paintedShape } from '../../../shell/stage/layer.js';
import type { Stage } from '../../../shell/stage/stage.js';
import type { Theme } from '../../../shell/stage/theme.js';
import { minus } from '../../engine/pattern.js';
import { traceOutline } from '../outline.js';
import type { Pose } from '../piece-geometry.js';
import type { Camera } from '../state/camera.js';
import type { Interaction } from '../state/interaction.js';
import type { Table } from '../state/table.js';
import type { Tray } from '../state/tray.js';
import type { PiecePainter } from './piece-painter.js';

const CURTAIN_MILLISECONDS = 600;
const ROUND = { lineCap: 'round', lineJoin: 'round' } as const;

interface Needs {
  readonly stage: Stage;
  readonly theme: Theme;
  readonly interaction: Readonly<Interaction>;
  readonly table: Table;
  readonly camera: Camera;
  readonly tray: Tray;
  readonly painter: PiecePainter;
}

/** What lies on the table and the tray: the keys' cursor, hints, the lasso, and at last the picture without its lines. */
export class MarksLayer {
  readonly #layer: Layer;
  readonly #picture: Shape;
  readonly #marks = new Group();
  readonly #changes = new Changes();

  constructor(private readonly needs: Needs) {
    const { stage, camera, painter, table } = needs;
    this.#picture = paintedShape((context) =>
      painter.picture?.cover(context, camera.scale * stage.pixelRatio, table.board.order),
    );
    this.#picture.opacity(table.finished ? 1 : 0);
    this.#layer = stage.addLayer().add(camera.world.add(this.#picture, this.#marks));
  }

  /** Whether the finished picture has covered the pieces. */
  get covered(): boolean {
    return this.#picture.opacity() === 1;
  }

  repaint(): void {
    this.#layer.redraw();
  }

  update(): void {
    const { stage, theme, interaction, table, camera, tray } = this.needs;
    const { finished } = table;
    if (this.#changes.isNew('finished', !!finished)) {
      this.#picture.visible(!!finished).position(finished ?? { x: 0, y: 0 });
      if (finished && !this.covered)
        stage.tweens.start(this.#picture, { opacity: 1 }, { duration: CURTAIN_MILLISECONDS });
    }
    const { hint, lasso, refusal, misplaced } = interaction;
    const cursor = finished ? undefined : interaction.cursor;
    const targets = this.#targets();
    const marks = [hint, lasso, refusal, misplaced, cursor, JSON.stringify(targets)];
    const setting = [camera.x, camera.y, camera.scale, tray.offset, table.revision, theme.revision];
    if (!this.#changes.isNew('marks', ...marks, ...setting)) return;
    this.#marks.destroyChildren();
    for (const { piece, pose } of targets) this.#outline(piece, pose, { dashed: true });
    for (const piece of misplaced) this.#markPiece(piece);
    if (lasso) this.#addLasso(lasso);
    if (cursor !== undefined) this.#markPiece(cursor);
    if (hint?.to) this.#outline(hint.piece, hint.to, { dashed: true });
    if (hint) this.#markPiece(hint.piece, hint.to);
    if (refusal) this.#addRefusal(refusal);
    // Every canvas on show adds to the cost of each frame, even a blank one.
    this.#layer.visible(!!finished || this.#marks.hasChildren());
  }

  /** On the grid, the cell that each carried piece would drop into. */
  #targets(): { piece: number; pose: Pose }[] {
    const { pattern, options, turn } = this.needs.table.board;
    if (options.snap !== 'grid') return [];
    return [...this.needs.interaction.holds.values()].flatMap(({ piece, turns, carried }) => {
      if (!carried || carried.overTray) return [];
      const cell = pattern.centre(...pattern.cellAt(carried.spot));
      return { piece, pose: { ...cell, turn: (turn[piece] + turns) % pattern.sides } };
    });
  }

  /** The styles of two strokes, one on the other, so that a line shows on any picture. Their widths are in pixels. */
  #strokes(weight = 1) {
    const { theme } = this.needs;
    return [
      { ...ROUND, stroke: theme.color('accent-text'), strokeWidth: 5 * weight, strokeScaleEnabled: false },
      { ...ROUND, stroke: theme.color('accent'), strokeWidth: 2.5 * weight, strokeScaleEnabled: false },
    ];
  }

  #outline(piece: number, { x, y, turn }: Pose, { dashed = false, size = 1 }): void {
    const { pattern, stretch } = this.needs.table.geometry;
    const shapes = this.#strokes().map(
      (style) =>
        new Shape({
          ...style,
          dash: dashed ? [4, 7] : [],
          offset: pattern.homes[piece],
          rotation: turn * pattern.angle,
          scaleY: 1 / stretch,
          sceneFunc(context, shape) {
            context.beginPath();
            traceOutline(context, pattern, [piece]).strokeShape(shape);
          },
        }),
    );
    this.#marks.add(new Group({ x, y, scaleX: size, scaleY: size * stretch }).add(...shapes));
  }

  /** Outlines a piece on the table or in the tray, and with `to` draws an arrow from it. */
  #markPiece(piece: number, to?: Point): void {
    const { table, tray, camera } = this.needs;
    const { reach } = table.geometry;
    const inTray = tray.holds(piece);
    if (inTray && !tray.locate(piece)) return;
    const place = inTray ? camera.toTable(tray.placeOf(piece)) : table.board.at(piece);
    const size = inTray ? tray.scale / camera.scale : 1;
    this.#outline(piece, { ...place, turn: table.board.turn[piece] }, { size });
    if (!to) return;
    const way = minus(to, place);
    const [start, end] = [reach * size, Math.hypot(way.x, way.y) - reach];
    const barb = 8 / camera.scale;
    if (end - start < barb * 2) return;
    const points = [start, 0, end, 0, end - barb, -barb, end, 0, end - barb, barb];
    const rotation = (Math.atan2(way.y, way.x) * 180) / Math.PI;
    this.#marks.add(...this.#strokes().map((style) => new Line({ ...style, ...place, rotation, points })));
  }

  #addLasso(lasso: Rect): void {
    this.#marks.add(
      new Rectangle({ ...lasso, fill: this.needs.theme.color('accent'), opacity: 0.14 }),
      ...this.#strokes(0.5).map((style) => new Rectangle({ ...lasso, ...style })),
    );
  }

  #addRefusal({ x, y }: Point): void {
    const pixel = 1 / this.needs.camera.scale;
    const white = { ...ROUND, stroke: '#fff', strokeWidth: 3 };
    this.#marks.add(
      new Group({ x, y, scaleX: pixel, scaleY: pixel }).add(
        new Circle({ ...white, radius: 16, fill: '#d32f2f' }),
        new Line({ ...white, points: [-6, -6, 6, 6] }),
        new Line({ ...white, points: [6, -6, -6, 6] }),
      ),
    );
  }
}
