// What screen readers are told.
import { html, nothing } from 'lit';
import type { Point } from '../../shell/stage/geometry.js';
import { renderGrid } from '../../shell/ui/grid.js';
import type { ViewHost } from '../../shell/stage/view.js';
import type { JigsawStep } from '../engine/board.js';
import type { JigsawTypes } from '../engine/game.js';
import { NONE } from '../engine/pattern.js';
import { namedBy } from '../engine/moves.js';
import { peersOf } from './state/peers.js';

type Host = Pick<ViewHost<JigsawTypes>, 'match' | 'text'>;

/** A larger frame would be no help as a grid, and slow to keep up. */
const LARGEST_GRID = 200;

export function describeSpot(host: Host, spot: Point): string {
  const { pattern } = host.match.board;
  const [column, row] = pattern.cellAt(spot);
  return pattern.ownerAt(spot) === NONE
    ? host.text('outside')
    : host.text('cell', { row: row + 1, column: column + 1 });
}

/** Names a piece by where it belongs, as that is what its part of the picture tells those who see it. */
export function describeName(host: Host, piece: number): string {
  const { pattern } = host.match.board;
  const [column, row] = pattern.cellAt(pattern.homes[piece]);
  return host.text('piece', { row: row + 1, column: column + 1 });
}

export function describePiece(host: Host, piece: number): string {
  const { board } = host.match;
  const { text } = host;
  const { inTray } = peersOf(host.match)?.tray ?? board;
  const count = board.groupOf(piece).length;
  return [
    describeName(host, piece),
    board.isHome(piece) ? text('inPlace') : inTray[piece] ? text('inTray') : describeSpot(host, board.at(piece)),
    board.turn[piece] && text('turned', { degrees: board.turn[piece] * board.pattern.angle }),
    count > 1 && text('joined', { count }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeStep(host: Host, { move }: JigsawStep): string {
  const { board } = host.match;
  if ('arrange' in move || 'tray' in move) return host.text('arranged');
  const pieces = 'stow' in move ? move.stow : namedBy(move);
  return pieces.length > 1
    ? host.text('moved', { count: board.withGroups(pieces).length })
    : describePiece(host, pieces[0]);
}

/** How far the puzzle has come, and what lies in each cell of the frame. */
export function renderSummary(host: Host): unknown {
  const { board } = host.match;
  const { pattern, options } = board;
  const small = pattern.count <= LARGEST_GRID;
  const occupants: number[] = [];
  let count = 0;
  for (let piece = 0; piece < pattern.count; piece++) {
    if (board.isHome(piece) || board.solved) count++;
    if (small && !board.inTray[piece]) occupants[pattern.ownerAt(board.at(piece))] = piece;
  }
  const cellText = (cell: number): string =>
    board.isHome(cell)
      ? host.text('inPlace')
      : cell in occupants
        ? describeName(host, occupants[cell])
        : host.text('vacant');
  return html`<p>${host.text('progress', { count, total: pattern.count })}</p>
    ${small ? renderGrid(host.text('name'), options, cellText) : nothing}`;
}
