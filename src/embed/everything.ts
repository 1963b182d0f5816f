// The entry point of dist/puzzle-elements.js.
import '../index.js';
import { mountDataPuzzles } from './data-puzzle.js';
import { watchDocument } from './page.js';

watchDocument(mountDataPuzzles);
