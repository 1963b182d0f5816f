import { game2048 } from './2048/engine/game.js';
import { cubeGame } from './cube/engine/game.js';
import { jigsaw } from './jigsaw/engine/game.js';
import { slideGame } from './slide/engine/game.js';

export const GAMES = [slideGame, game2048, jigsaw, cubeGame];
