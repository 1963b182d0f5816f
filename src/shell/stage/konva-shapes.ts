// Apart from konva.ts, so that a puzzle which is one shape doesn't download them.
import './konva.js';

export { Circle } from 'konva/lib/shapes/Circle.js';
export { Image as Sprite } from 'konva/lib/shapes/Image.js';
export { Line } from 'konva/lib/shapes/Line.js';
export { Rect as Rectangle } from 'konva/lib/shapes/Rect.js';
