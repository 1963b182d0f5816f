// The ways of putting a design on a page: the code of each, and what it can't do.
import { digest } from '../../src/core/game/random.js';
import { fileName, isOnThisComputer, isOwn, isRelative, isWebAddress } from './addresses.js';
import { offeredControls } from './controls.js';
import { type Design, addressesOf } from './design.js';
import { childrenMarkup, elementMarkup, escaped, attributesMarkup, shortcodeEscaped, titleOf } from './markup.js';
import { listNameOf, uploadsOf, withUploads } from './uploads.js';

export interface Snippet {
  /** There is none where it could not play, and then `notes` says why. */
  readonly code?: string;
  readonly notes: string[];
}

interface EmbedFormat {
  readonly label: string;
  readonly help: string;
  /** `folder` is where the author has put the files, if they have said. */
  write(design: Design, folder?: string): Snippet;
}

const OUR_FOLDER = new URL('dist/', location.href).href;
const FRAME_SIZES: Record<string, number[] | undefined> = { 'jigsaw-board': [896, 672], 'cube-diagram': [160, 160] };
/** Common web servers refuse a longer one. */
const LONGEST_ADDRESS = 8000;

const refusal = (reason: string): Snippet => ({ notes: [reason] });
const quoted = (names: Iterable<string>): string => [...names].map((name) => `"${name}"`).join(', ');
const find = (design: Design, test: (address: string) => boolean): string | undefined =>
  [...addressesOf(design).keys()].find(test);

function snippet(code: string, ...notes: (string | false | undefined)[]): Snippet {
  // In an iframe's query they are escaped, and in a gallery's list twice.
  const addresses =
    code
      .replace(/%(25)?3A/g, ':')
      .replace(/%(25)?2F/g, '/')
      .match(/https?:\/\/[^/]+/g) ?? [];
  const local =
    addresses.some(isOnThisComputer) &&
    'For now this code works only on this computer, as an address in it leads here.';
  return { code, notes: [...notes, local].filter((note): note is string => !!note) };
}

function withScript(design: Design, folder: string | undefined, markup: (design: Design) => string): Snippet {
  const uploads = uploadsOf(design, folder);
  const relative = find(design, isRelative);
  // A diagram needs little of the whole script, and the loader fetches only that.
  const script = `${folder ?? OUR_FOLDER}${design.tag === 'cube-diagram' ? 'loader' : 'puzzle-elements'}.js`;
  return snippet(
    `<script src="${escaped(script)}" defer></script>\n${markup(withUploads(design, uploads, folder))}`,
    uploads.size > 0 && `Upload ${quoted(uploads.values())} ${folder ? 'to that folder' : 'beside your page'}.`,
    relative && `"${relative}" will be looked for on your own site, which the preview can't do.`,
  );
}

function iframe(design: Design, folder?: string): Snippet {
  const uploads = uploadsOf(design, folder);
  const relative = find(design, isRelative);
  if (relative) return refusal(`An iframe can't find "${relative}". Give its whole address, with https://.`);
  if (uploads.size && !folder)
    return refusal(`An iframe can't reach ${quoted(uploads.values())} on your computer. Do steps 1 and 2 first.`);

  const { tag, attributes, pictures, won } = withUploads(design, uploads);
  // A frame can't see the page round it, so it is told what the preview shows.
  const theme = attributes.theme && attributes.theme !== 'auto' ? attributes.theme : 'light';
  const plays = tag !== 'cube-diagram';
  const query = new URLSearchParams({ tag, ...attributes, ...(plays && { theme, lang: attributes.lang ?? 'en' }) });
  const list = JSON.stringify(pictures);
  const srcNow = (): string => `${folder ?? OUR_FOLDER}embed.html?${query}`;
  if (pictures.length) query.set('gallery', `data:application/json,${encodeURIComponent(list)}`);
  const needsListFile = pictures.length > 0 && srcNow().length > LONGEST_ADDRESS;
  if (needsListFile && !folder)
    return refusal('An iframe with so many pictures needs a file of them. Do steps 1 and 2 first.');
  if (needsListFile) query.set('gallery', `${listNameOf(design)}?v=${digest(list).slice(0, 8)}`);
  const src = srcNow();
  if (src.length > LONGEST_ADDRESS) return refusal("That is too much for an iframe's address. Use fewer words.");

  const [width, height] = (FRAME_SIZES[tag] ?? [448, 498]).map(String);
  const frame = {
    src,
    title: titleOf(design),
    width,
    height,
    allow: 'fullscreen; web-share; clipboard-write; autoplay',
    // By this the frame knows the page's address, for shared links and invitations.
    referrerpolicy: 'no-referrer-when-downgrade',
    style: `border:0;max-width:100%;color-scheme:${theme === 'dark' ? 'dark' : 'light'}`,
  };
  return snippet(
    `<iframe${attributesMarkup(frame)}></iframe>`,
    uploads.size > 0 && `Upload ${quoted(uploads.values())} to that folder.`,
    needsListFile && `Upload "${listNameOf(design)}" too, and again after each change to the pictures.`,
    plays &&
      !attributes.lang &&
      "An iframe can't see your page's language, so this one is in English. Choose Language above.",
    plays &&
      theme !== attributes.theme &&
      "An iframe can't see your page's colours, so this one is light. Choose Look above.",
    won && "An iframe can't show your message after the win.",
    (attributes.name || attributes.required) && "A puzzle in an iframe is no part of your page's form.",
    offeredControls(design).has('share') &&
      !attributes['share-url'] &&
      'Shared links will lead to the bare puzzle. Give your page under Sharing.',
  );
}

function shortcode(design: Design): Snippet {
  const { tag, attributes, pictures, won } = design;
  if (pictures.length)
    return refusal(
      'In WordPress, pictures come from the media library. Add the Puzzle block, and press Choose gallery.',
    );
  const unusable = find(design, (address) => !isWebAddress(address) && !isRelative(address));
  if (unusable) {
    const name = isOwn(unusable) ? `"${fileName(unusable)}"` : 'the file';
    return refusal(`Upload ${name} to your media library, and give its address here in place of the file.`);
  }
  return snippet(
    `[puzzle${attributesMarkup({ tag, ...attributes }, '', shortcodeEscaped)}]${shortcodeEscaped(won)}[/puzzle]`,
  );
}

const divMarkup = (design: Design): string =>
  `<div data-puzzle="${design.tag}"${attributesMarkup(design.attributes, 'data-')}>${childrenMarkup(design, 'data-slot')}</div>`;

export const EMBED_FORMATS: Record<string, EmbedFormat> = {
  html: {
    label: 'HTML',
    help: 'For any page that takes your own code. Its first line is needed once a page.',
    write: (design, folder) => withScript(design, folder, elementMarkup),
  },
  shortcode: { label: 'WordPress', help: 'A shortcode, for a site that has the plugin.', write: shortcode },
  iframe: {
    label: 'iframe',
    help: 'For site builders that allow no scripts, such as Wix or Google Sites.',
    write: iframe,
  },
  div: {
    label: 'div',
    help: "For editors that remove tags they don't know. Its first line can go in the site's theme.",
    write: (design, folder) => withScript(design, folder, divMarkup),
  },
};
