// The cube's lazy features.
import type { MoveFinder } from '../core/solving/planner.js';
import { Lazy } from '../core/util/lazy.js';
import type { CubeTypes } from './engine/game.js';

export const hints = new Lazy('hints', () => import('./hints.js'));
export const editor = new Lazy('the editor', () => import('./editor/editing.js'));
export const faceImages = new Lazy('the pictures', () => import('./view/face-images.js'));

export const moveFinder: MoveFinder<CubeTypes> = {
  pace: 240,
  find: async (...question) => (await hints.load()).moveFinder.find(...question),
  repairPlan: (...slip) => hints.value?.moveFinder.repairPlan?.(...slip),
  fewestMoves: async (match, ask) =>
    match.deal.options.size > 2 ? undefined : (await hints.load()).moveFinder.fewestMoves?.(match, ask),
};
