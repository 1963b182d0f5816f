import { type OnDemand, preload } from '../../shell/on-demand.js';

const load = () => import('./hint-guide.js');

/** Goes with each search for a hint, as a view must tell the hint at once. */
export const preloadHintGuide = (): Promise<unknown> => preload('hints', load);

export const hintGuideFrom = (onDemand: OnDemand) => onDemand.get('hints', load)?.HintGuide;
