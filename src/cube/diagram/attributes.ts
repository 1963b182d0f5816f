import { type ValuesOf, setting } from '../../core/settings.js';
import { readSwitch, readText } from '../../core/values.js';
import { colorList } from '../drawing/colors.js';
import { ATTRIBUTES } from '../engine/attributes.js';

const { size, position, scramble, alg, lowercase, mask, camera, view } = ATTRIBUTES;

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- The values' types are read from it.
export const diagramAttributes = (isColor: (text: string) => boolean) => ({
  size,
  position,
  scramble,
  alg,
  lowercase,
  mask,
  camera,
  view,
  colors: setting(colorList(isColor)),
  arrows: setting(readSwitch, false),
  alt: setting(readText),
});

export type DiagramValues = ValuesOf<ReturnType<typeof diagramAttributes>>;
