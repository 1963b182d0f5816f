// The shapes of Konva that only the marks use.
import '../../../shell/stage/konva.js';

export { Circle } from 'konva/lib/shapes/Circle.js';
export { Line } from 'konva/lib/shapes/Line.js';
