import { type OnDemand, preload } from '../../shell/on-demand.js';
import type { HintGuide } from './hint-guide.js';

const load = () => import('./hint-guide.js');

/** Goes with each search for a hint, as a view must tell the hint at once. */
export const preloadHintGuide = (): Promise<unknown> => preload('hints', load);

export const hintGuideFrom = (onDemand: OnDemand): typeof HintGuide | undefined =>
  onDemand.get('hints', load)?.HintGuide;
