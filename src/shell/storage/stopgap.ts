// A page that leaves just after a move may break off its write, or not have a database yet. So it also puts its game in
// localStorage, which takes it at once, and the next visit takes it from there.
import type { rushGame } from './store/games.js';

export type Copy = Parameters<typeof rushGame>;

const PREFIX = 'puzzle-elements-unsaved ';
/** The room is the site's, so a long game does without. */
const LONGEST = 100_000;

const own = new Set<string>();

/** Storage may be forbidden or full, which the write that follows will report. */
function tryTo<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function leaveCopy(id: string, copy: Copy): void {
  const [key, text] = [PREFIX + id, JSON.stringify(copy)];
  own.add(key);
  if (text.length <= LONGEST) tryTo(() => localStorage.setItem(key, text));
}

export function dropCopy(id: string): void {
  if (own.delete(PREFIX + id)) tryTo(() => localStorage.removeItem(PREFIX + id));
}

/** The keys of the copies that other pages have left. */
export const leftCopies = (): string[] =>
  tryTo(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !own.has(key))) ?? [];
