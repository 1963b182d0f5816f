import { DIFFICULTIES } from '../../core/game.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { THEMES } from '../attributes.js';
import type { ScreenNeeds } from './needs.js';

/** One of `choices`, in words. */
export function nameChoice<T extends PuzzleTypes>({ dealer, translator }: ScreenNeeds<T>, choice: string): string {
  if (dealer.puzzle.chosenBy === 'pieces') return translator.text('pieceCount', { count: Number(choice) });
  const sides = choice.split('x');
  return (sides.length > 1 ? sides : [choice, choice]).join(' × ');
}

/** The author's `choices`, or else the four difficulties. */
export function showDifficulties<T extends PuzzleTypes>(needs: ScreenNeeds<T>): void {
  const { state, panels, requests } = needs;
  const { choices, choice, match } = state;
  if (choices)
    panels.pick(
      'difficulty',
      choices,
      choice,
      (one) => requests.chooseSize(one),
      (one) => nameChoice(needs, one),
    );
  else panels.pick('difficulty', DIFFICULTIES, match?.deal.difficulty, (one) => requests.chooseDifficulty(one));
}

export function showThemes<T extends PuzzleTypes>({ state, panels, requests }: ScreenNeeds<T>): void {
  panels.pick('theme', THEMES, state.values.theme, (theme) => requests.chooseTheme(theme));
}
