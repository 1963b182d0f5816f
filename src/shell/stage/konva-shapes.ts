// Apart from konva.ts, so that a puzzle which is one shape doesn't download them.
import './konva.js';

export { Image as Sprite } from 'konva/lib/shapes/Image.js';
export { Rect as Rectangle } from 'konva/lib/shapes/Rect.js';
