import { ChangeTracker } from '../../../shell/stage/changes.js';
import type { Group, Shape } from '../../../shell/stage/konva.js';
import { type Layer, paintedShape } from '../../../shell/stage/layer.js';
import type { Stage } from '../../../shell/stage/stage.js';
import type { Camera } from '../state/camera.js';
import type { Table } from '../state/table.js';
import type { PiecePainter } from './piece-painter.js';

const FINISH_FADE_MS = 600;

/** Gives the marks, once they are wanted and their script has come. */
export type MarksSource = () => { readonly node: Group; update(): void } | undefined;

interface Deps {
  readonly stage: Stage;
  readonly table: Table;
  readonly camera: Camera;
  readonly painter: PiecePainter;
  readonly marks: MarksSource;
}

/** What lies on the table and the tray: marks, and at last the picture without its lines. */
export class MarksLayer {
  readonly #layer: Layer;
  readonly #picture: Shape;
  readonly #changes = new ChangeTracker();

  constructor(private readonly deps: Deps) {
    const { stage, camera, painter, table } = deps;
    this.#picture = paintedShape((context) =>
      painter.picture?.cover(context, camera.scale * stage.pixelRatio, table.board.order),
    );
    this.#picture.opacity(table.finished ? 1 : 0);
    this.#layer = stage.addLayer({ ownSize: true }).add(camera.world.add(this.#picture));
  }

  /** Whether the finished picture has covered the pieces. */
  get covered(): boolean {
    return this.#picture.opacity() === 1;
  }

  repaint(): void {
    this.#layer.redraw();
  }

  update(): void {
    const { stage, table, camera } = this.deps;
    const { finished } = table;
    if (this.#changes.isNew('finished', !!finished)) {
      this.#picture.visible(!!finished).position(finished ?? { x: 0, y: 0 });
      if (finished && !this.covered) stage.tweens.start(this.#picture, { opacity: 1 }, { duration: FINISH_FADE_MS });
    }
    const marks = this.deps.marks();
    if (marks && !marks.node.getParent()) camera.world.add(marks.node);
    marks?.update();
    if (finished || marks?.node.hasChildren()) this.#layer.visible(true).resize(stage, stage.pixelRatio);
    else this.#layer.hideAndFree();
  }
}
