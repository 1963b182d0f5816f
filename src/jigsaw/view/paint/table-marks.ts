import type { ViewHost } from '../../../shell/stage/view.js';
import type { JigsawTypes } from '../../engine/game.js';
import { type Bounds, areaOf, overlap } from '../bounds.js';
import type { PiecePainter } from './piece-painter.js';

/** Paints the frame, the ghost picture and the grid's dots, as far as they reach into a box of the table. */
export function paintTableMarks(
  context: CanvasRenderingContext2D,
  { theme, values, stage, match: { board } }: Pick<ViewHost<JigsawTypes>, 'theme' | 'values' | 'stage' | 'match'>,
  painter: PiecePainter,
  box: Bounds,
  scale: number,
): void {
  const { pattern, layout, options } = board;
  const { x, y, width, height } = layout.table;
  const pixel = stage.pixelRatio / scale;
  const faintly = (alpha: number, color: string): void => {
    context.globalAlpha = theme.forced ? 1 : alpha;
    context.fillStyle = context.strokeStyle = color;
  };

  if (areaOf(overlap(box, [-pixel, -pixel, options.width + pixel, options.height + pixel]))) {
    faintly(0.75, theme.color('cell'));
    context.fillRect(0, 0, options.width, options.height);
    context.globalAlpha = 0.3;
    if (values.ghost) painter.picture?.cover(context, scale);
    faintly(0.3, painter.ink);
    context.lineWidth = pixel * 1.5;
    context.strokeRect(0, 0, options.width, options.height);
  }
  if (options.snap === 'grid' && painter.geometry.unit > pixel * 12) {
    const [left, top] = pattern.cellAt({ x: Math.max(x, box[0]), y: Math.max(y, box[1]) });
    const [right, bottom] = pattern.cellAt({ x: Math.min(x + width, box[2]), y: Math.min(y + height, box[3]) });
    faintly(0.3, painter.ink);
    for (let row = top; row <= bottom; row++) {
      for (let column = left - 1; column <= right + 1; column++) {
        const dot = pattern.centre(column, row);
        if (board.isOnTable(dot)) context.fillRect(dot.x - pixel, dot.y - pixel, pixel * 2, pixel * 2);
      }
    }
  }
  context.globalAlpha = 1;
}
