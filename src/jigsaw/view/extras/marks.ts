import { ChangeTracker } from '../../../shell/stage/changes.js';
import type { Point, Rect } from '../../../shell/stage/geometry.js';
import { Rectangle, Group, Shape } from '../../../shell/stage/konva.js';
import { disc, polyline } from '../../../shell/stage/strokes.js';
import type { Pose } from '../piece-geometry.js';
import type { ExtraDeps } from './deps.js';

const ROUND = { lineCap: 'round', lineJoin: 'round' } as const;

/** The keys' cursor, hints, the lasso, a refusal, and on the grid where pieces would drop and which are wrong. */
export class Marks {
  /** In the table's coordinates. */
  readonly node = new Group();
  readonly #changes = new ChangeTracker();

  constructor(private readonly deps: ExtraDeps) {}

  update(): void {
    const { host, interaction, table, camera, tray } = this.deps;
    const { hint, lasso, refusal, misplaced } = interaction;
    const cursor = table.finished ? undefined : interaction.cursor;
    const targets = this.#targets();
    const marks = [hint, lasso, refusal, misplaced, cursor, JSON.stringify(targets)];
    const setting = [camera.x, camera.y, camera.scale, tray.offset, table.revision, host.theme.revision];
    if (!this.#changes.isNew('marks', ...marks, ...setting)) return;
    if (this.node.hasChildren()) this.node.destroyChildren();
    for (const { piece, pose } of targets) this.#outline(piece, pose, { dashed: true });
    for (const piece of misplaced) this.#markPiece(piece);
    if (lasso) this.#addLasso(lasso);
    if (cursor !== undefined) this.#markPiece(cursor);
    if (hint?.to) this.#outline(hint.piece, hint.to, { dashed: true });
    if (hint) this.#markPiece(hint.piece, hint.to);
    if (refusal) this.#addRefusal(refusal);
  }

  /** On the grid, the cell that each carried piece would drop into. */
  #targets(): { piece: number; pose: Pose }[] {
    const { pattern, options, turn } = this.deps.table.board;
    if (options.snap !== 'grid') return [];
    return [...this.deps.interaction.holds.values()].flatMap(({ piece, turns, carried }) => {
      if (!carried || carried.overTray) return [];
      const cell = pattern.centre(...pattern.cellAt(carried.spot));
      return { piece, pose: { ...cell, turn: (turn[piece] + turns) % pattern.sides } };
    });
  }

  /** The styles of two strokes, one on the other, so that a line shows on any picture. Their widths are in pixels. */
  #strokes(weight = 1) {
    const { theme } = this.deps.host;
    return [
      { ...ROUND, stroke: theme.color('accent-text'), strokeWidth: 5 * weight, strokeScaleEnabled: false },
      { ...ROUND, stroke: theme.color('accent'), strokeWidth: 2.5 * weight, strokeScaleEnabled: false },
    ];
  }

  #outline(piece: number, { x, y, turn }: Pose, { dashed = false, size = 1 }): void {
    const { geometry } = this.deps.table;
    const { pattern, stretch } = geometry;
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
            geometry.trace(context, piece).strokeShape(shape);
          },
        }),
    );
    this.node.add(new Group({ x, y, scaleX: size, scaleY: size * stretch }).add(...shapes));
  }

  /** Outlines a piece on the table or in the tray, and with `to` draws an arrow from it. */
  #markPiece(piece: number, to?: Point): void {
    const { table, tray, camera } = this.deps;
    const { reach } = table.geometry;
    const inTray = tray.hasPiece(piece);
    if (inTray && !tray.locate(piece)) return;
    const place = inTray ? camera.toTable(tray.placeOf(piece)) : table.board.at(piece);
    const size = inTray ? tray.scale / camera.scale : 1;
    this.#outline(piece, { ...place, turn: table.board.turn[piece] }, { size });
    if (!to) return;
    const delta = { x: to.x - place.x, y: to.y - place.y };
    const [start, end] = [reach * size, Math.hypot(delta.x, delta.y) - reach];
    const barb = 8 / camera.scale;
    if (end - start < barb * 2) return;
    const points = [start, 0, end, 0, end - barb, -barb, end, 0, end - barb, barb];
    const rotation = (Math.atan2(delta.y, delta.x) * 180) / Math.PI;
    this.node.add(...this.#strokes().map((style) => polyline(points, { ...style, ...place, rotation })));
  }

  #addLasso(lasso: Rect): void {
    this.node.add(
      new Rectangle({ ...lasso, fill: this.deps.host.theme.color('accent'), opacity: 0.14 }),
      ...this.#strokes(0.5).map((style) => new Rectangle({ ...lasso, ...style })),
    );
  }

  #addRefusal({ x, y }: Point): void {
    const pixel = 1 / this.deps.camera.scale;
    const white = { ...ROUND, stroke: '#fff', strokeWidth: 3 };
    this.node.add(
      new Group({ x, y, scaleX: pixel, scaleY: pixel }).add(
        disc({ x: 0, y: 0 }, 16, { ...white, fill: '#d32f2f' }),
        polyline([-6, -6, 6, 6], white),
        polyline([6, -6, -6, 6], white),
      ),
    );
  }
}
