import { traceRounded } from '../../../shell/stage/canvas.js';
import { ChangeTracker } from '../../../shell/stage/changes.js';
import { Transform } from '../../../shell/stage/konva.js';
import type { Layer } from '../../../shell/stage/layer.js';
import type { Stage } from '../../../shell/stage/stage.js';
import { GAP } from '../state/tray-layout.js';
import type { Tray } from '../state/tray.js';
import type { PiecePainter } from './piece-painter.js';

const WIDTH = 4;
const SHORTEST = 24;

interface Deps {
  readonly stage: Stage;
  readonly tray: Tray;
  readonly painter: PiecePainter;
}

/** The tray's scroll bar, on a canvas of its own size that is only moved. */
export class TrayThumb {
  readonly #layer: Layer;
  readonly #changes = new ChangeTracker();
  #size = { width: 1, height: 1 };

  constructor(private readonly deps: Deps) {
    this.#layer = deps.stage.addPaintedLayer((context) => this.#paint(context), { ownSize: true });
  }

  repaint(): void {
    this.#changes.reset('size');
  }

  update(): void {
    const { tray, stage } = this.deps;
    const { shape, length, offset } = tray;
    // A snapshot has no use for it.
    const farthest = shape && !stage.isSnapshot ? tray.farthest : 0;
    const track = length - GAP * 2;
    const thumb = farthest && Math.round(Math.max(SHORTEST, (track * length) / (length + farthest)));
    this.#layer.visible(thumb > 0);
    if (this.#changes.isNew('size', thumb, shape)) {
      this.#size = tray.axis === 'x' ? { width: thumb || 1, height: WIDTH } : { width: WIDTH, height: thumb || 1 };
      this.#layer.resize(this.#size, stage.pixelRatio);
      this.#layer.redraw();
    }
    const along = farthest && Math.round(GAP + ((track - thumb) * offset) / farthest);
    if (!shape || !this.#changes.isNew('place', along, shape)) return;
    const across = shape.lanes * shape.slot + GAP + WIDTH;
    const [x, y] = tray.axis === 'x' ? [along, across] : [across, along];
    this.#layer.displace(new Transform().translate(shape.list.x + x, shape.list.y + y));
  }

  #paint(context: CanvasRenderingContext2D): void {
    context.fillStyle = this.deps.painter.ink;
    context.globalAlpha = 0.55;
    traceRounded(context, { x: 0, y: 0, ...this.#size }, WIDTH / 2);
    context.fill();
  }
}
