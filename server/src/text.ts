import { tidyName } from '../../src/core/online/names.js';

/** Controls, line breaks, halves of a character, and what turns the direction of the text that follows. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export const withoutControls = (text: string): string => text.replace(UNSAFE, '');

export const cleanName = (name: string): string => tidyName(withoutControls(name));
