import type { Phrase, Strings } from '../../shell/text/phrases.js';
import { ENGLISH } from './english.js';

/** The cube's English. A part that loads on demand adds its own, so that other visitors don't download that. */
export const STRINGS: Record<string, Phrase> = { ...ENGLISH };

export const addStrings = (more: Strings): void => void Object.assign(STRINGS, more);
