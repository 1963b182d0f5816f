// A puzzle, written out for each way of embedding it.

export interface Design {
  tag: string;
  attributes: Record<string, string>;
  /** Plain text to show after the win. */
  won: string;
  /** The address of the pack's dist folder, ending in a slash. */
  folder: string;
}

const entity = (character: string): string =>
  ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[character] ?? `&#${character.charCodeAt(0)};`;

const escaped = (text: string): string => text.replace(/[&<>"]/g, entity);

/** A shortcode ends at a bracket, and WordPress takes a backslash for an escape. */
const shortcodeEscaped = (text: string): string => text.replace(/[&<>"[\]\\\n]/g, entity);

const listed = (attributes: Design['attributes'], prefix = '', escape = escaped): string =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${prefix}${name}="${escape(value)}"`)
    .join('');

/** A diagram needs little of the whole script, and the loader fetches only that. */
const script = ({ folder, tag }: Design): string =>
  `<script src="${escaped(folder)}${tag === 'cube-diagram' ? 'loader' : 'puzzle-elements'}.js" defer></script>`;
const prize = (won: string, slot: string): string => won && `\n  <p ${slot}="won" hidden>${escaped(won)}</p>\n`;
const element = ({ tag, attributes, won }: Design): string =>
  `<${tag}${listed(attributes)}>${prize(won, 'slot')}</${tag}>`;

const FRAME_SIZES: Record<string, number[] | undefined> = { 'jigsaw-board': [896, 672], 'cube-diagram': [160, 160] };

export const WAYS: Record<string, { label: string; note: string; write: (design: Design) => string }> = {
  html: {
    label: 'HTML',
    note: 'For any page where you can add a script. The script line is needed once a page.',
    write: (design) => `${script(design)}\n${element(design)}`,
  },
  iframe: {
    label: 'iframe',
    note: "For site builders that allow no scripts. A frame can't show your message after the win.",
    write({ tag, attributes, folder }) {
      const address = `${folder}embed.html?${new URLSearchParams({ tag, ...attributes })}`;
      const [width, height] = FRAME_SIZES[tag] ?? [448, 498];
      return `<iframe src="${escaped(address)}" title="Puzzle" width="${width}" height="${height}" allow="fullscreen" style="border:0;max-width:100%"></iframe>`;
    },
  },
  div: {
    label: 'div',
    note: 'For editors that strip unknown tags. The script line can go in the theme.',
    write: (design) =>
      `${script(design)}\n<div data-puzzle="${design.tag}"${listed(design.attributes, 'data-')}>${prize(design.won, 'data-slot')}</div>`,
  },
  shortcode: {
    label: 'Shortcode',
    note: 'For WordPress, with the plugin installed.',
    write: ({ tag, attributes, won }) =>
      `[puzzle${listed({ tag, ...attributes }, '', shortcodeEscaped)}]${shortcodeEscaped(won)}[/puzzle]`,
  },
};

/** A whole page that needs no other file. `source` is the text of the single script. */
export function standalonePage(design: Design, source: string, notices: string): string {
  // Inside a script element, these would end it or change how it is read.
  const inline = source.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(design.attributes.alt || 'Puzzle')}</title>
<style>
  html { color-scheme: light dark; height: 100% }
  body { display: grid; place-items: center; box-sizing: border-box; height: 100%; margin: 0; padding: 8px; grid-template: 100% / 100% }
  ${design.tag} { width: 100%; height: 100%; max-width: ${design.tag === 'jigsaw-board' ? 'none' : '720px; max-height: 800px'} }
</style>
${element(design)}
<script>${inline}</script>
<!--
${notices.replace(/-{2,}/g, '')}
-->
</html>
`;
}
