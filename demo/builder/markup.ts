// A design as HTML.
import type { Design } from './design.js';

const entity = (character: string): string =>
  ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[character] ?? `&#${character.charCodeAt(0)};`;

/** Line breaks too, as editors join lines or mark them up, and in an algorithm they end a comment. */
export const escaped = (text: string): string => text.replace(/[&<>"\n]/g, entity);

/** A shortcode ends at a bracket, and WordPress takes a backslash for an escape. */
export const shortcodeEscaped = (text: string): string => text.replace(/[&<>"[\]\\\n]/g, entity);

export const attributesMarkup = (
  attributes: Readonly<Record<string, string | undefined>>,
  prefix = '',
  escape = escaped,
): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${prefix}${name}="${escape(value)}"` : ''))
    .join('');

/** `slot` is the name of the attribute that says where a child belongs. */
export function childrenMarkup({ pictures, won }: Design, slot: string): string {
  const gallery = pictures.map(({ image, alt, heading, caption, date }) => {
    const picture = `<img${attributesMarkup({ src: image, alt })} loading="lazy">`;
    const words = caption ? `<figcaption>${escaped(caption)}</figcaption>` : '';
    return `<figure ${slot}="gallery" hidden${attributesMarkup({ heading, date }, 'data-')}>${picture}${words}</figure>`;
  });
  const children = [...gallery, ...(won ? [`<p ${slot}="won" hidden>${escaped(won)}</p>`] : [])];
  return children.map((child) => `\n  ${child}`).join('') + (children.length ? '\n' : '');
}

export const elementMarkup = (design: Design): string =>
  `<${design.tag}${attributesMarkup(design.attributes)}>${childrenMarkup(design, 'slot')}</${design.tag}>`;

export const titleOf = ({ attributes }: Design): string => attributes.heading ?? attributes.alt ?? 'Puzzle';

/** A page that the puzzle fills. `scripts` is the markup that brings it to life. */
export function pageMarkup(design: Design, scripts: string): string {
  const { lang = 'en', dir, theme } = design.attributes;
  return `<!doctype html>
<html${attributesMarkup({ lang, dir })}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(titleOf(design))}</title>
<style>
  html { color-scheme: ${theme === 'dark' ? 'dark' : 'light'}; height: 100% }
  body { display: grid; place-items: center; box-sizing: border-box; height: 100%; margin: 0; padding: 8px; grid-template: minmax(0, 1fr) / 100%; font: 15px system-ui, sans-serif }
  ${design.tag} { width: 100%; height: 100%; max-width: ${design.tag === 'jigsaw-board' ? 'none' : '720px; max-height: 800px'} }
</style>
${elementMarkup(design)}
${scripts}
</html>
`;
}

export function inlineScript(source: string, notices: string): string {
  // Inside a script element, these would end it or change how it is read.
  const inline = source.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return `<script>${inline}</script>\n<!--\n${notices.replace(/-{2,}/g, '')}\n-->`;
}
