import { type Copy, leftCopies } from '../stopgap.js';
import { rushGame } from './games.js';

let collecting: Promise<void> | undefined;

async function collect(): Promise<void> {
  for (const key of leftCopies()) {
    const text = localStorage.getItem(key);
    try {
      if (text) await rushGame(...(JSON.parse(text) as Copy));
    } catch (error) {
      // Where storage fails, it stays for the next time. Anything else says that the copy is damaged.
      if (error instanceof DOMException && error.name !== 'DataError') continue;
    }
    localStorage.removeItem(key);
  }
}

/** Shelves the copies that other pages have left. The tags of a page share the work, so that none reads too soon. */
export const collectCopies = (): Promise<void> => (collecting ??= collect().finally(() => (collecting = undefined)));
