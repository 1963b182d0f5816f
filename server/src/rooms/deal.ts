import type { RoomDeal } from '../../../src/core/online/protocol.js';
import { readOptions } from '../../../src/core/records/replay.js';
import { jigsaw } from '../../../src/jigsaw/engine/game.js';
import type { JigsawOptions } from '../../../src/jigsaw/engine/options.js';
import { Refused, refusing } from '../refusal.js';
import { hashOf } from '../ids.js';

export interface StoredDeal extends RoomDeal {
  readonly options: JigsawOptions;
  /** Where the author has fixed it, so that every round has it. */
  readonly seed?: string;
}

export function readRoomOptions(given: unknown): JigsawOptions {
  const options = refusing('malformed', () => readOptions(jigsaw, given));
  if (options.timeLimit ?? options.moveLimit) throw new Refused('malformed', "A room can't have a time or move limit.");
  return options;
}

export const privateRoomId = (secret: string): string => hashOf('secret', secret);
