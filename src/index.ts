export { Game2048 } from './2048/game-2048.js';
export { JigsawBoard } from './jigsaw/jigsaw-board.js';
export { CubeDiagram } from './cube/cube-diagram.js';
export { MagicCube } from './cube/magic-cube.js';

export { PuzzleScores } from './scores/puzzle-scores.js';

export type { Solution } from './core/planner.js';
export type { Problem } from './core/errors.js';
export type { Actor, Difficulty, Status } from './core/game.js';
export type { GameRecord } from './core/record.js';
export type { Statistics } from './core/statistics.js';
export type { Connection, PuzzleEvent, PuzzleEventMap, RoomPlayer } from './shell/events.js';
export type { ScoreEntry } from './shell/storage/types.js';
export type { Strings } from './shell/text/phrases.js';
export { SlidePuzzle } from './slide/slide-puzzle.js';
