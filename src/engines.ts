import { game2048 } from './2048/engine/game.js';
import { type Expected, type Verdict, verifyAmong } from './core/verify.js';
import { cubeGame } from './cube/engine/game.js';
import { jigsaw } from './jigsaw/engine/game.js';
import { slideGame } from './slide/engine/game.js';

export { CUBE_NEIGHBOURS, type CubeFace } from './cube/engine/neighbours.js';

const GAMES = [slideGame, game2048, cubeGame, jigsaw];

/**
 * Replays a record, or its JSON, and says whether it is legal play and what came of it. With `expected`, a record
 * of any other deal is invalid. It never throws, and it can't tell who played, how long it took or what helped.
 */
export const verify = (record: unknown, expected?: Expected): Verdict => verifyAmong(GAMES, record, expected);
