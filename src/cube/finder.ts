import type { MoveFinder } from '../core/planner.js';
import { loadChunk } from '../core/chunks.js';
import type { CubeTypes } from './engine/game.js';
import { preloadHintGuide } from './view/hint-loader.js';

type Finder = Omit<MoveFinder<CubeTypes>, 'pace'>;

let loaded: Finder | undefined;

const load = async (): Promise<Finder> =>
  (loaded ??= (await loadChunk('the solver', () => import('./engine/move-finder.js'))).moveFinder);

/** Stands in for the engine's, which is fetched with the first question. */
export const moveFinder: MoveFinder<CubeTypes> = {
  pace: 240,
  async find(...question) {
    const [finder] = await Promise.all([load(), preloadHintGuide()]);
    return finder.find(...question);
  },
  mend: (...slip) => loaded?.mend?.(...slip),
  fewestMoves: async (match, ask) =>
    match.deal.options.size > 2 ? undefined : (await load()).fewestMoves?.(match, ask),
};
