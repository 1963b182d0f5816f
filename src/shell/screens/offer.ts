import type { PuzzleTypes } from '../../core/puzzle.js';
import type { ShelvedGame } from '../../core/shelf.js';
import { ICONS } from '../ui/icons.js';
import { noteRow } from '../ui/notes.js';
import type { ScreenNeeds } from './needs.js';

/** The row that offers another unfinished game: of this puzzle, or of an earlier day. */
export function renderOffer<T extends PuzzleTypes>(
  { state, translator, button, requests }: ScreenNeeds<T>,
  offer: ShelvedGame,
): unknown {
  const { date } = offer.picks;
  const words =
    date && date !== state.terms?.date
      ? translator.text('unfinishedDay', { date: translator.day(date, 'medium') })
      : translator.text('otherGame', { count: offer.moves });
  return noteRow(words, [
    button({ name: 'continue', run: () => requests.openSaved(offer) }),
    button({ name: 'close', icon: ICONS.close, run: () => requests.declineOffer() }),
  ]);
}
