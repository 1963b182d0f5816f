// Separate from konva.ts, so that only the tile puzzles download it. konva.ts must be imported first.
import './konva.js';

export { Image as Sprite } from 'konva/lib/shapes/Image.js';
