// Whether a change of the author's rules is one that the game in play can outlast.
import { same } from './data.js';
import type { Dealer } from './dealer.js';
import type { PuzzleTypes } from './puzzle.js';
import type { Values } from './settings.js';
import type { Dealt, PictureInfo } from './terms.js';

/** These only say what else there is to play. */
const LISTS = ['gallery', 'since', 'choices'];

const changedBetween = (before: Values, now: Values): string[] =>
  Object.keys({ ...before, ...now }).filter((name) => !same(now[name], before[name]));

export const onlyListsChanged = (before: Values, now: Values): boolean =>
  changedBetween(before, now).every((name) => LISTS.includes(name));

/** The same game under `rules`, if they are those in play, or only spell out a switch as the difficulty set it. */
export function underRules<T extends PuzzleTypes, Picture extends PictureInfo>(
  dealer: Dealer<T, Picture>,
  dealt: Dealt<T, Picture>,
  rules: Values,
): Dealt<T, Picture> | undefined {
  const before = dealt.terms.rules;
  const changed = changedBetween(before, rules);
  if (!changed.length) return dealt;
  const terms = { ...dealt.terms, rules };
  const onlySwitches = changed.every((name) => typeof (rules[name] ?? before[name]) === 'boolean');
  return onlySwitches && dealer.resolvesTo(terms, dealt.match.deal.options) ? { ...dealt, terms } : undefined;
}
