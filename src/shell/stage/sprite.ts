// Apart from konva.ts, as only the puzzles with tiles use it. That must load first.
import './konva.js';

export { Image as Sprite } from 'konva/lib/shapes/Image.js';
