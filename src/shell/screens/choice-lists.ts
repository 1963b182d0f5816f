import { DIFFICULTIES } from '../../core/game.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { THEMES } from '../attributes.js';
import type { ScreenNeeds } from './needs.js';

/** The author's `choices`, or else the four difficulties. */
export function showDifficulties<T extends PuzzleTypes>({ state, panels, requests }: ScreenNeeds<T>): void {
  const { choices, choice, match } = state;
  if (choices)
    panels.pick(
      'difficulty',
      choices,
      choice,
      (one) => requests.chooseSize(one),
      (one) => state.nameChoice(one),
    );
  else panels.pick('difficulty', DIFFICULTIES, match?.deal.difficulty, (one) => requests.chooseDifficulty(one));
}

export function showThemes<T extends PuzzleTypes>({ state, panels, requests }: ScreenNeeds<T>): void {
  panels.pick('theme', THEMES, state.values.theme, (theme) => requests.chooseTheme(theme));
}
