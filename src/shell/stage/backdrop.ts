import { Lazy } from '../../core/util/lazy.js';
import { inSlices } from '../../core/util/data.js';
import type { ThemeName } from '../element/attributes.js';
import { canvasesEmptied, releaseCanvas } from './canvas.js';
import type { Theme } from './theme.js';

const drawing = new Lazy('the theme', () => import('./textures.js'));
const textures = new Map<ThemeName, Promise<HTMLCanvasElement>>();
canvasesEmptied.add(() => textures.clear());

/** The texture of a theme that has one. It is drawn once for the page. */
export async function textureOf(name: ThemeName): Promise<HTMLCanvasElement | undefined> {
  if (name !== 'zen' && name !== 'aluminum') return undefined;
  const { drawTexture } = await drawing.load();
  if (!textures.has(name)) textures.set(name, inSlices(drawTexture(name)));
  return textures.get(name);
}

/** Covers the tag's background in the theme's grain. It is a canvas, as a strict page forbids pictures from data URLs. */
export function paintBackdrop(canvas: HTMLCanvasElement, theme: Theme): void {
  if (!theme.texture) return releaseCanvas(canvas);
  const scale = Math.min(2, devicePixelRatio);
  canvas.width = canvas.clientWidth * scale;
  canvas.height = canvas.clientHeight * scale;
  const context = canvas.getContext('2d')!;
  context.rect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  theme.fillGrain(context);
}
