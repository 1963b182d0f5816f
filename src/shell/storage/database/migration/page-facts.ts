import type { Size } from '../../../../core/game/game.js';
import { imageFor, resolveOptions, type Picks, type PuzzleConfig } from '../../../../core/session/config.js';
import { type SaveLabel, labelOf, tableId } from '../../../../core/session/puzzle-key.js';
import type { PageFacts } from './types.js';

export function addressesOfImage({ page, addressesOf }: PageFacts, date?: string): string[] {
  const image = imageFor(page.rules, date);
  return typeof image === 'string' ? addressesOf(image) : [];
}

/** Whether the rules and picks give these options, for a picture of their shape. */
export function gives(config: PuzzleConfig, options: object): boolean {
  const shape = 'width' in options ? (options as Size) : undefined;
  try {
    return tableId(config.puzzle, resolveOptions(config, shape)) === tableId(config.puzzle, options);
  } catch {
    return false;
  }
}

export const ownPictureLabel = (page: PuzzleConfig, picks: Picks, name: string): SaveLabel =>
  labelOf({ ...page, picks, ownPicture: { name, width: 1, height: 1 } });
