// All that touches IndexedDB. It loads on demand, as a first visitor has nothing to read.
import { first, shelf } from './databases.js';

export { freeze } from './connection.js';
export * from './games.js';
export * from './holdings.js';
export * from './scores.js';

/** Opens the databases ahead of a win, which must be written at once. */
export const warmUp = (): Promise<unknown> => Promise.all([first.open(), shelf.open()]);
