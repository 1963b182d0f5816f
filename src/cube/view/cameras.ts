// Where the cube has to be seen from, for words such as "right" and letters such as F to mean what they say.
import { range } from '../../core/util/data.js';
import { Projection } from '../drawing/projection.js';
import { type Camera, USUAL_CAMERA } from '../engine/attributes.js';
import { MASKED } from '../engine/mask.js';

/** The same angle, from -180 to 180. */
export const wrap = (degrees: number): number => degrees - Math.round(degrees / 360) * 360;

/** Whether F is the side that faces the viewer most, with U above it. */
export const isFrontal = ([yaw, pitch]: Camera): boolean => Math.abs(wrap(yaw)) <= 45 && Math.abs(wrap(pitch)) <= 60;

/** Whether it also shows the top and the right face, where a hint's pieces are. */
export const suitsHints = (camera: Camera): boolean => isFrontal(camera) && camera.every((angle) => wrap(angle) >= 15);

const [YAW, PITCH] = USUAL_CAMERA;
/** By face, in the order U R F D L B: a camera that shows it. */
const FACING: readonly Camera[] = [
  USUAL_CAMERA,
  USUAL_CAMERA,
  USUAL_CAMERA,
  [YAW, -PITCH],
  [-YAW, PITCH],
  [180 - YAW, PITCH],
];

/** A camera that shows a face with the most stickers in colour, or nothing if `camera` does. */
export function cameraForResult(shades: Uint16Array, size: number, camera: Camera): Camera | undefined {
  const area = size * size;
  const counts = range(6).map(
    (face) => shades.subarray(face * area, (face + 1) * area).filter((shade) => shade !== MASKED).length,
  );
  const fullest = range(6).filter((face) => counts[face] === Math.max(...counts));
  const { planes } = new Projection(size, { width: 1, height: 1 }, camera);
  return fullest.some((face) => planes[face]) ? undefined : FACING[fullest[0]];
}
