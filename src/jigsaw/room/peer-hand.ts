import type { Member } from '../../core/online/protocol.js';
import type { Point } from '../../shell/stage/geometry.js';
import type { ExtraDeps } from '../view/extras/deps.js';
import { LARGE_GROUP } from '../view/paint/piece-painter.js';
import { colorOf } from './colors.js';

/** Pieces in somebody's hand, the first of them at `spot`. */
export interface CarriedPieces {
  readonly pieces: readonly number[];
  readonly spot: Point;
  readonly turns: number;
}

export interface PeerHand {
  readonly member: Member;
  readonly at: Point;
  /** `pieces` is the same list for as long as the same pieces are carried. */
  readonly loads: readonly CarriedPieces[];
}

export type DrawingParts = Pick<ExtraDeps, 'host' | 'camera' | 'table' | 'painter' | 'signal'>;

/** Draws carried pieces as they lay, rimmed in their carrier's colour. A unit of the table takes `density` pixels. */
export function drawPieces(
  { table, painter, camera }: DrawingParts,
  context: CanvasRenderingContext2D,
  pieces: readonly number[],
  member: Member,
  density: number,
): void {
  const { board, geometry } = table;
  context.strokeStyle = colorOf(member);
  context.lineWidth = Math.min(5 / camera.goal.scale, geometry.unit * 0.14);
  for (const leader of board.groupIds(pieces)) {
    const group = board.groupOf(leader);
    painter.outline(context, group, table.poseOf(group[0]));
    painter.draw(context, group, table.poseOf(group[0]), density, group.length > LARGE_GROUP);
  }
}

export const element = <Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  className: string,
): HTMLElementTagNameMap[Name] => Object.assign(document.createElement(name), { className });

export function discard(canvas: HTMLCanvasElement): void {
  canvas.remove();
  // Safari frees a canvas's memory only when its size is taken away.
  canvas.width = canvas.height = 0;
}
