import type { ViewHost } from '../../../shell/view.js';
import type { JigsawTypes } from '../../engine/game.js';

type Host = Pick<ViewHost<JigsawTypes>, 'offers' | 'settings' | 'values'>;

/** A page that leaves out `preview` keeps its picture a surprise, unless it asks for the lid by name. */
export const isLidOffered = (host: Host): boolean =>
  host.offers('lid') && (host.offers('preview') || /\blid\b/i.test(String(host.settings.property('controls'))));

/** Without the control, it is the author's `thumbnail` alone that counts, whatever the player once chose. */
export const isLidOpen = (host: Host): boolean =>
  !!(isLidOffered(host) ? host.values.thumbnail : host.settings.authored('thumbnail'));
