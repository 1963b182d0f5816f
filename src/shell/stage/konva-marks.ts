// The shapes of Konva that only marks use, which are fetched on demand.
import './konva.js';

export { Circle } from 'konva/lib/shapes/Circle.js';
export { Line } from 'konva/lib/shapes/Line.js';
