// The parts of Konva that the puzzles use, by module, as the whole of it is twice the size. The first import must stay first.
import { restoreKonvaGlobal } from './konva-global.js';
import { Konva } from 'konva/lib/Global.js';

export { Group } from 'konva/lib/Group.js';
export { Layer as KonvaLayer } from 'konva/lib/Layer.js';
export type { Node } from 'konva/lib/Node.js';
export { Shape } from 'konva/lib/Shape.js';
export { Rect as Rectangle } from 'konva/lib/shapes/Rect.js';
export { Stage as KonvaStage } from 'konva/lib/Stage.js';
export { Transform } from 'konva/lib/Util.js';

restoreKonvaGlobal();

/** Konva warns about more than five layers. A jigsaw has more, but most are small or hidden. */
export function withoutWarnings(work: () => void): void {
  const { showWarnings } = Konva;
  Konva.showWarnings = false;
  work();
  Konva.showWarnings = showWarnings;
}
