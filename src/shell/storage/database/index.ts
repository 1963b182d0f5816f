// All that a tag does with IndexedDB. It loads on demand, as a first visitor has nothing to read.
export { deleteGames, passOver, putBackup, readGame, touchGame, writeGame } from './games.js';
export { hasUnsentWin } from './online-items.js';
export * from './places.js';
export * from './results.js';
