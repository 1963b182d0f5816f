import { traceRounded } from '../../shell/stage/canvas.js';
import { type Rect, fitInto } from '../../shell/stage/geometry.js';
import { type TileGrid, stamp } from '../../shell/stage/tile-grid.js';
import { drawBadge, wrap } from '../../shell/stage/tile-text.js';
import { drawLabel, drawRelief, drawSlab } from '../../shell/stage/tiles.js';
import type { ViewHost } from '../../shell/stage/view.js';
import type { SlideTypes } from '../engine/game.js';

type Host = ViewHost<SlideTypes>;

/** The attribute, and without it the page's `object-fit`. */
export const fitOf = ({ settings, picture, values }: Host): Host['values']['fit'] =>
  picture?.contained && !settings.isAuthored('fit') ? 'contain' : values.fit;

/** Draws the picture, whole, as `fit` lays it in `area`. */
export function drawPicture(context: CanvasRenderingContext2D, host: Host, area: Rect, radius: number): void {
  const fit = fitOf(host);
  const picture = host.picture!;
  context.save();
  traceRounded(context, area, radius);
  context.fillStyle = host.theme.pictureBackground(picture);
  context.fill();
  context.clip();
  stamp(context, picture.bitmap, fit === 'fill' ? area : fitInto(picture, area, fit));
  context.restore();
}

/** Every tile at its home, on a canvas the size of the grid's area. They are cut from one picture, or one plank. */
export function bakeFaces(host: Host, grid: TileGrid, isNumbered: (cell: number) => boolean): HTMLCanvasElement {
  const { theme, picture, match } = host;
  const { area, tile, radius } = grid;
  const { labels } = match.deal.options;
  const count = match.board.tiles.length;
  const [context, shape, relief] = [area, tile, tile].map((size) => grid.createSprite(size));
  const eachCell = (draw: (rect: Rect, cell: number) => void): void =>
    match.board.tiles.forEach((_, cell) => draw(grid.cell(cell), cell));
  traceRounded(shape, tile, picture ? radius / 2 : radius);
  shape.fill();
  drawRelief(relief, theme, tile, picture ? radius / 2 : radius);

  context.translate(-area.x, -area.y);
  eachCell((rect) => stamp(context, shape.canvas, rect));
  context.globalCompositeOperation = 'source-atop';
  if (picture) drawPicture(context, host, area, 0);
  else drawSlab(context, theme, area, 0, theme.color('tile'));
  const size = grid.side * (grid.side < 30 ? 0.55 : count < 100 ? 0.46 : 0.4);
  eachCell((rect, cell) => {
    stamp(context, relief.canvas, rect);
    const label = labels ? labels[cell] : String(cell + 1);
    if (!label) return;
    if (!picture) drawLabel(context, theme, wrap(label), rect, size, theme.color('tile-text'));
    else if (labels || isNumbered(cell)) drawBadge(context, theme, label, rect, radius);
  });
  return context.canvas;
}
