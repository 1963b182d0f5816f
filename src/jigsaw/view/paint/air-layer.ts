import { Group, type Transform } from '../../../shell/stage/konva.js';
import type { Layer } from '../../../shell/stage/layer.js';
import type { Stage } from '../../../shell/stage/stage.js';
import { boxOf, encloses } from '../box.js';
import type { Camera } from '../state/camera.js';
import type { DragSprite } from './drag-sprite.js';

/** The whole of one sprite, as the layer last painted it. */
interface Painted {
  readonly transform: Transform;
  readonly rotation: number;
  readonly scale: number;
  readonly shadow: number;
}

/** The layer of the sprites. Where it shows only one, moving its canvas costs far less than painting it. */
export class AirLayer {
  readonly #layer: Layer;
  readonly #world = new Group();
  readonly #sprites = new Set<DragSprite>();
  #painted?: Painted;

  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
  ) {
    this.#layer = stage.addLayer({ manual: true }).add(this.#world);
  }

  add(sprite: DragSprite): void {
    this.#sprites.add(sprite);
    this.#world.add(sprite.node);
    this.repaint();
  }

  remove(sprite: DragSprite): void {
    this.#sprites.delete(sprite);
    sprite.destroy();
    this.repaint();
  }

  removeAll(): void {
    for (const sprite of this.#sprites) this.remove(sprite);
  }

  /** What its canvas shows is of no more use. */
  repaint(): void {
    this.#layer.redraw();
  }

  update(): void {
    const layer = this.#layer;
    const { x, y, scale } = this.camera;
    if (this.#sprites.size) this.#world.x(x).y(y).scaleX(scale).scaleY(scale);
    if (!layer.nodesChanged && !layer.dirty) return;
    layer.nodesChanged = false;
    const only = this.#sprites.size === 1 ? [...this.#sprites][0] : undefined;
    const now = only && this.#look(only);
    const before = this.#painted;
    if (now && before && !layer.dirty && this.#canSlide(before, now)) {
      return layer.displace(now.transform.multiply(before.transform.copy().invert()));
    }
    const whole = only && encloses([0, 0, this.stage.width, this.stage.height], boxOf(only.node.getClientRect()));
    this.#painted = whole ? now : undefined;
    layer.displace();
    layer.redraw();
  }

  #look({ body, shadow }: DragSprite): Painted {
    const transform = body.getAbsoluteTransform().copy();
    return { transform, rotation: body.rotation(), scale: body.scaleX() * this.camera.scale, shadow: shadow.opacity() };
  }

  /** A sprite that comes down may keep its shadow and shrink for that moment. One that grows would blur. */
  #canSlide(before: Painted, now: Painted): boolean {
    return now.rotation === before.rotation && now.scale <= before.scale && now.shadow <= before.shadow;
  }
}
