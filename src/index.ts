export { Game2048 } from './2048/game-2048.js';
