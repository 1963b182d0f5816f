/** The build puts a digest of itself here, as online.js works only with the single script that it was built with. */
export const BUILD = '%BUILD%';

/** By this event on the document, online.js hands over its parts without leaving a global. */
export const ONLINE_EVENT = `puzzle-elements-online-${BUILD}`;
