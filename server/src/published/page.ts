// A published puzzle's own page, the projector's, and the iframe that oEmbed gives.
import { createHash } from 'node:crypto';
import { renderSVG } from 'uqr';
import { chunksOf } from '../../../src/embed/chunks.js';
import { iframeOf } from '../../shared/iframe.js';
import { Markup, markup } from '../../shared/markup.js';
import { PHONE_MEDIA_QUERY, type PuzzleView } from '../../shared/types.js';
import { CARD } from '../pictures/copies.js';
import { PHRASES, phrasesFor, titleIn } from './phrases.js';
import type { Published, ShownPicture } from './published.js';
import { type PageQuery, puzzleUrl, phoneCopyOf, pictureUrl, pictureOf, viewOf, withAddresses } from './view.js';

export interface Page {
  readonly body: Buffer;
  /** Its Content Security Policy. */
  readonly policy: string;
}

const queryOf = ({ day, pick }: PageQuery): string => (day ? `?day=${day}` : pick ? `?picture=${pick}` : '');

const visiblePicture = (published: Published, subject: PageQuery): ShownPicture | undefined =>
  published.hidesPicture ? undefined : pictureOf(published, subject);

/** A series goes by its own name, and a gallery by its picture's. */
export function titleOf(published: Published, subject: PageQuery): string {
  const { attributes, tag } = published.definition;
  const own = visiblePicture(published, subject)?.heading;
  return (subject.pick ? (own ?? attributes.heading) : (attributes.heading ?? own)) ?? titleIn(attributes.lang, tag);
}

function cardOf(base: string, published: Published, subject: PageQuery): string {
  const url = puzzleUrl(base, published);
  const shown = visiblePicture(published, subject);
  return shown ? pictureUrl(url, shown.picture, CARD.name) : `${url}/${CARD.name}?${published.row.revision}`;
}

function pageOf(
  base: string,
  published: Published,
  view: PuzzleView,
  parts: { title: string; head: Markup; body: Markup },
): Page {
  const { attributes, indexed, sites } = published.definition;
  const { background, text, accent, onAccent } = view.colors;
  const style = `:root{--page:${background};--text:${text};--accent:${accent};--on-accent:${onAccent};--font:${view.font}}`;
  const lang = attributes.lang ?? 'en';
  const html = markup`<!doctype html>
<html lang="${lang}" dir="${attributes.dir ?? (lang.startsWith('ar') ? 'rtl' : 'ltr')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${parts.title}</title>
${!indexed && markup`<meta name="robots" content="noindex">`}
<meta name="theme-color" content="${background}">
<link rel="icon" href="${attributes.logo ? withAddresses(view.url, 'logo', attributes.logo) : 'data:,'}">
${parts.head}
<link rel="stylesheet" href="${base}/dist/page.css">
<style>${new Markup(style)}</style>
${parts.body}
</html>`;
  // A sandboxed frame has no origin, so 'self' isn't enough in every browser.
  const own = `'self' ${new URL(base).origin}`;
  const policy = [
    `default-src 'none'; base-uri 'none'; form-action 'none'; script-src ${own}; worker-src blob:`,
    `style-src ${own} 'sha256-${createHash('sha256').update(style).digest('base64')}'`,
    `img-src ${own} https: http: data: blob:; media-src https: http:`,
    `connect-src ${own} ${new URL(base).origin.replace(/^http/, 'ws')}`,
    ...(sites ? [`frame-ancestors ${own} ${sites.join(' ')}`] : []),
  ];
  return { body: Buffer.from(html.text), policy: policy.join('; ') };
}

function headerOf(published: Published, url: string, title: string, more?: Markup | false): Markup {
  const { logo } = published.definition.attributes;
  return markup`<header>${logo && markup`<img src="${withAddresses(url, 'logo', logo)}" alt="">`}<h1 dir="auto">${title}</h1>${more}</header>`;
}

/** So that the picture comes while the scripts do. */
function preloads(url: string, published: Published, subject: PageQuery): Markup | undefined {
  const { picture } = pictureOf(published, subject) ?? {};
  const link = (copy: string, media: string): Markup =>
    markup`<link rel="preload" as="image" href="${pictureUrl(url, picture!, `${copy}.webp`)}" media="${media}">`;
  return picture
    ? markup`${link(phoneCopyOf(published), PHONE_MEDIA_QUERY)}${link('large', `not all and ${PHONE_MEDIA_QUERY}`)}`
    : undefined;
}

const modulePreloads = (base: string, tag: string): Markup =>
  [`${tag}.js`, ...chunksOf(tag)].reduce(
    (links, file) => markup`${links}<link rel="modulepreload" href="${base}/dist/${file}">`,
    markup``,
  );

/** A `framed` page is only the puzzle. */
export function puzzlePage(base: string, published: Published, subject: PageQuery, framed: boolean): Page {
  const view = viewOf(base, published, subject);
  const [title, address] = [titleOf(published, subject), view.url + queryOf(subject)];
  const shown = visiblePicture(published, subject);
  const description = shown?.caption ?? published.definition.attributes.caption;
  const phrases = phrasesFor(view.lang);
  const head = markup`<meta property="og:type" content="website">
<meta property="og:title" content="${title}">
<meta property="og:url" content="${address}">
${description && markup`<meta property="og:description" content="${description}">`}
<meta property="og:image" content="${cardOf(base, published, subject)}">
<meta property="og:image:width" content="${CARD.width}">
<meta property="og:image:height" content="${CARD.height}">
${shown?.alt && markup`<meta property="og:image:alt" content="${shown.alt}">`}
<meta name="twitter:card" content="summary_large_image">
<link rel="alternate" type="application/json+oembed" href="${base}/oembed?url=${encodeURIComponent(address)}" title="${title}">
${preloads(view.url, published, subject)}
${view.tag && modulePreloads(base, view.tag)}`;
  const body = markup`<body class="${framed ? 'framed' : 'own'}">
${!framed && headerOf(published, view.url, title, !!subject.day && markup`<a href="${view.url}">${phrases.today}</a>`)}
<main><script src="${view.url}/embed.js${queryOf(subject)}" async></script></main>
</body>`;
  return pageOf(base, published, view, { title, head, body });
}

export function livePage(base: string, published: Published): Page {
  const view = viewOf(base, published);
  const title = titleOf(published, {});
  const phrases = phrasesFor(view.lang);
  const body = markup`<body class="live" data-phrases="${JSON.stringify(phrases)}">
${headerOf(published, view.url, title)}
<aside>
<div class="qr" role="img" aria-label="${view.url}">${new Markup(renderSVG(view.url, { border: 2 }))}</div>
<p>${phrases.scan}</p>
<a href="${view.url}" dir="ltr">${view.url.replace(/^https?:\/\//, '')}</a>
</aside>
<main></main>
<script src="${base}/dist/live.js" defer></script>
</body>`;
  const page = pageOf(base, published, view, { title, head: markup``, body });
  // An editor's Start button is on it.
  return { ...page, policy: `${page.policy.replace(/; frame-ancestors.*/, '')}; frame-ancestors 'none'` };
}

/** `accepted` is the reader's Accept-Language header. */
export function missingPage(base: string, accepted = ''): string {
  const lang = accepted.match(/\b[a-z]{2}\b/g)?.find((code) => code in PHRASES) ?? 'en';
  const { noPuzzle } = PHRASES[lang];
  return markup`<!doctype html>
<html lang="${lang}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${noPuzzle}</title>
<link rel="stylesheet" href="${base}/dist/page.css">
<body class="own"><main><p dir="auto">${noPuzzle}</p></main></body>
</html>`.text;
}

export function oembedOf(
  base: string,
  published: Published,
  subject: PageQuery,
  max: { width: number; height: number },
): object {
  const [title, query] = [titleOf(published, subject), queryOf(subject)];
  const src = `${puzzleUrl(base, published)}${query}${query ? '&' : '?'}frame`;
  const fits = max.width >= CARD.width && max.height >= CARD.height;
  const thumbnail = fits && {
    thumbnail_url: cardOf(base, published, subject),
    thumbnail_width: CARD.width,
    thumbnail_height: CARD.height,
  };
  return { version: '1.0', type: 'rich', title, ...iframeOf(src, published.definition.tag, title, max), ...thumbnail };
}
