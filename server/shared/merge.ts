// Joins two editors' changes to one puzzle.
import { same } from '../../src/core/util/data.js';
import type { PublishedPicture, PuzzleDocument } from './types.js';

type Fields = Record<string, unknown>;

/** Each attribute, each day of a calendar and each part of the reward counts by itself. */
function fieldsOf({ attributes, pictures, reward, ...rest }: PuzzleDocument): Fields {
  const named = (prefix: string, entries: [string, unknown][]): Fields =>
    Object.fromEntries(entries.map(([name, value]) => [`${prefix} ${name}`, value]));
  return {
    ...rest,
    ...named('setting', Object.entries(attributes)),
    ...named(
      'day',
      pictures.flatMap((entry) => (entry.date ? [[entry.date, entry]] : [])),
    ),
    ...named('reward', Object.entries(reward ?? {})),
    reward: !!reward,
    pictures: pictures.filter(({ date }) => !date),
  };
}

function documentOf(fields: Fields): PuzzleDocument {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  const under = (prefix: string) =>
    entries.flatMap(([name, value]) =>
      name.startsWith(`${prefix} `) ? [[name.slice(prefix.length + 1), value] as const] : [],
    );
  return {
    ...(Object.fromEntries(entries.filter(([name]) => !name.includes(' '))) as unknown as PuzzleDocument),
    attributes: Object.fromEntries(under('setting')) as Record<string, string>,
    pictures: [
      ...under('day').map(([, entry]) => entry as PublishedPicture),
      ...(fields.pictures as PublishedPicture[]),
    ],
    reward: fields.reward ? Object.fromEntries(under('reward')) : undefined,
  };
}

/** Where both have changed one thing differently, `mine` wins, and `conflicts` names it. */
export function merge(
  base: PuzzleDocument,
  mine: PuzzleDocument,
  theirs: PuzzleDocument,
): { merged: PuzzleDocument; conflicts: string[] } {
  const [before, own, other] = [base, mine, theirs].map(fieldsOf);
  const changed = Object.keys({ ...before, ...own }).filter((name) => !same(own[name], before[name]));
  const conflicts = changed.filter((name) => !same(other[name], before[name]) && !same(other[name], own[name]));
  const isOfReward = (name: string): boolean => name.split(' ')[0] === 'reward';
  // They have taken away the reward that I have edited, so mine is kept whole.
  const keepsReward = before.reward && own.reward && !other.reward && changed.some(isOfReward);
  const kept = keepsReward ? [...changed, ...Object.keys(own).filter(isOfReward)] : changed;
  return {
    merged: documentOf({ ...other, ...Object.fromEntries(kept.map((name) => [name, own[name]])) }),
    conflicts: keepsReward ? [...conflicts.filter((name) => !isOfReward(name)), 'reward'] : conflicts,
  };
}
