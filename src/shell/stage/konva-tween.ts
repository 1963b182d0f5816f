// Apart from konva.ts, as nothing moves until somebody plays.
import './konva.js';

export { Tween } from 'konva/lib/Tween.js';
