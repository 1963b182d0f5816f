// The entry point of dist/puzzle-elements.js.
// The translations would be in the file anyway, and side by side they compress better.
import '../2048/text/translations.js';
import '../cube/text/editor-translations.js';
import '../cube/text/lesson-translations.js';
import '../cube/text/translations.js';
import '../jigsaw/text/translations.js';
import '../shell/text/tile-translations.js';
import '../shell/text/translations.js';
import '../slide/text/translations.js';
import '../index.js';
import { fillHolders } from './data-puzzle.js';
import { watchDocument } from './tags.js';

watchDocument(fillHolders);
