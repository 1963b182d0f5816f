// The CSS that an `<img>` obeys, as far as it means something for a puzzle.
import { clamp } from '../../core/util/data.js';
import type { Point } from '../stage/geometry.js';

export interface ImageStyle {
  /** Which part stays where the picture is cropped, from 0 to 1 each way. */
  readonly focalPoint?: Point;
  readonly pixelated?: boolean;
  /** The page wants it shown whole. */
  readonly contained?: boolean;
}

/** The first element that says something decides. */
export function imageStyleOf(...elements: (Element | undefined)[]): ImageStyle {
  const styles = elements.flatMap((element) => (element ? getComputedStyle(element) : []));
  const position = styles.map(({ objectPosition }) => objectPosition).find((one) => one && one !== '50% 50%');
  // An offset in pixels means nothing on a board of another size, so `right 10px` is taken as `right`.
  const [x, y] = (position?.match(/calc\([^)]*\)|\S+/g) ?? []).map((part) =>
    clamp(Number(/(-?[\d.]+)%/.exec(part)?.[1] ?? 0) / 100, 0, 1),
  );
  const fit = styles.map(({ objectFit }) => objectFit).find((one) => one && one !== 'fill');
  return {
    contained: fit === 'contain' || fit === 'scale-down',
    focalPoint: x === undefined ? undefined : { x, y },
    pixelated: styles.some(({ imageRendering }) => /pixelated|crisp-edges/.test(imageRendering)),
  };
}
