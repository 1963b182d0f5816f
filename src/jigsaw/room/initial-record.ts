import type { Match } from '../../core/game/match.js';
import { type RecordOf, toRecord } from '../../core/records/record.js';
import type { PieceBoard } from '../engine/board.js';
import type { JigsawTypes } from '../engine/game.js';
import { type JigsawMove, namedBy } from '../engine/moves.js';

/** Whether `other` has every piece that `board` has on the table in the same place, and has joined no more. */
const keepsTable = (board: PieceBoard, other: PieceBoard): boolean =>
  board.progress === other.progress &&
  board.order.every(
    (piece) =>
      board.inTray[piece] ||
      (board.x[piece] === other.x[piece] &&
        board.y[piece] === other.y[piece] &&
        board.turn[piece] === other.turn[piece]),
  );

/** A game as the start of a room: with its progress, but with no redo and nothing in the tray. */
export function initialRecordOf(match: Match<JigsawTypes>): RecordOf<JigsawTypes> {
  const { game, deal, board, history } = match;
  const played = history.log.slice(0, history.cursor);
  const trial = game.deal(deal.options, deal.seed);
  const plain = played.filter((move) => namedBy(move).length && trial.play(move));
  // Where the game has come to depend on the tray or on Arrange, their moves stay, and the tray is emptied last.
  const emptying: JigsawMove[] = board.trayOpen
    ? [{ tray: 'empty' }]
    : board.trayCount
      ? [{ tray: 'fill' }, { tray: 'empty' }]
      : [];
  const log = keepsTable(board, trial) ? plain : [...played, ...emptying];
  // The picture's address is none of the server's business.
  return { ...toRecord(match), log, cursor: log.length, picture: undefined };
}
