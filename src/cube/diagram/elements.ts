// Builds the SVG by DOM calls and sets styles through the CSSOM, so it works under a strict Content Security Policy.
import { type Diagram, SVG, type Shape } from './shapes.js';

const STYLES = `
:host { display: inline-block; width: 128px; max-width: 100%; vertical-align: middle; break-inside: avoid }
:host([view=net i]) { width: 256px }
:host([hidden]) { display: none }
svg { display: block; width: 100%; height: 100%; forced-color-adjust: none; print-color-adjust: exact }
p { margin: 0; padding: 6px; border-inline-start: 3px solid #d93a3a; font: 12px/1.3 system-ui, sans-serif; overflow-wrap: anywhere }`;

export const diagramStyles = { cssText: STYLES };

function create(name: 'svg' | 'path', { attributes, property }: Shape): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  for (const paint of ['fill', 'stroke'] as const) {
    const color = attributes[paint];
    // Important, or a dark-mode extension would repaint the stickers.
    if (color)
      element.style.setProperty(paint, property ? `var(--puzzle-${property}, ${color})` : `${color}`, 'important');
  }
  return element;
}

export function createSvg({ attributes, shapes }: Diagram): SVGElement {
  const svg = create('svg', { attributes: { ...attributes, part: 'picture' } });
  for (const shape of shapes) svg.append(create('path', shape));
  return svg;
}
