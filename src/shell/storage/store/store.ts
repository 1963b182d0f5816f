// All that touches IndexedDB. It loads on demand, as a first visitor has nothing to read.
import { first, shelf } from './databases.js';

export { freeze } from './connection.js';
export { collectCopies } from './left-copies.js';
export * from './games.js';
export * from './holdings.js';
export * from './scores.js';

export const openAll = (): Promise<unknown> => Promise.all([first.open(), shelf.open()]);
