// The files that the builder hands out.
import { zipSync } from 'fflate';
import { digest } from '../../src/core/game/random.js';
import { isOwn } from './addresses.js';
import { offeredControls } from './controls.js';
import { type Design, without } from './design.js';
import { inlineScript, pageMarkup, titleOf } from './markup.js';
import type { OwnFiles } from './own-files.js';
import { type Contents, builtFiles, fetchFile, fetchOurs, withFilesBeside, withFilesInline } from './packing.js';
import { scormManifest } from './scorm-manifest.js';
import { listNameOf, scriptsOf, uploadsOf, withUploads } from './uploads.js';

export interface Download {
  readonly name: string;
  readonly content: Blob;
  /** What the author should know about it. */
  readonly note?: string;
}

const SCRIPT = '<script src="puzzle-elements.js"></script>';

async function zip(contents: Contents): Promise<Blob> {
  const entries = Object.entries(contents).map(
    async ([name, content]) => [name, new Uint8Array(await new Blob([content]).arrayBuffer())] as const,
  );
  return new Blob([zipSync(Object.fromEntries(await Promise.all(entries)))], { type: 'application/zip' });
}

const nameOf = ({ attributes, tag }: Design): string =>
  attributes.heading
    ?.match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60)
    .toLowerCase() ?? tag;

const sharingNote = (design: Design): string | undefined =>
  offeredControls(design).has('share') && !design.attributes['share-url']
    ? 'Its Share button leads to wherever it is opened, so friends can follow only if that is a public page.'
    : undefined;

/** The scripts for every way of embedding, and the author's own files. */
export async function filesToUpload(design: Design, files: OwnFiles, folder?: string): Promise<Download> {
  const diagram = design.tag === 'cube-diagram' ? ['loader.js', 'cube-diagram.js'] : [];
  // The folder is likely to serve later puzzles too, which may have a server.
  const contents: Contents = await builtFiles([
    'puzzle-elements.js',
    'online.js',
    'embed.html',
    'embed.js',
    'NOTICES.txt',
    ...diagram,
  ]);
  // With no folder given, assume a public one, so that local samples are included.
  const uploads = uploadsOf(design, folder ?? 'https://');
  // An own file that this browser lacks has been found in the folder.
  for (const [address, name] of uploads)
    if (!isOwn(address) || files.urlOf(address)) contents[name] = await fetchFile(address, files);
  if (design.pictures.length) contents[listNameOf(design)] = JSON.stringify(withUploads(design, uploads).pictures);
  return { name: 'puzzle-files.zip', content: await zip(contents) };
}

/** One file that needs no other. With a server the puzzle has to be on a site, and so it comes as a folder. */
export async function wholePage(design: Design, files: OwnFiles): Promise<Download> {
  if (design.attributes.server) {
    const [beside, contents] = await withFilesBeside(design, files);
    const built = await builtFiles([...scriptsOf(design), 'NOTICES.txt']);
    return {
      name: `${nameOf(design)}.zip`,
      content: await zip({ 'index.html': pageMarkup(beside, SCRIPT), ...built, ...contents }),
      note: 'Unpack it onto a site that your puzzle server allows. Opened from a disk, it can only be played alone.',
    };
  }
  const built = await builtFiles(['puzzle-elements.js', 'NOTICES.txt']);
  const page = pageMarkup(
    await withFilesInline(design, files),
    inlineScript(built['puzzle-elements.js'], built['NOTICES.txt']),
  );
  return {
    name: `${nameOf(design)}.html`,
    content: new Blob([page], { type: 'text/html' }),
    note: sharingNote(design),
  };
}

function whyNoWin({ tag, attributes }: Design): string | undefined {
  if (tag === 'cube-diagram') return 'A diagram is only a picture';
  if (attributes.alg) return 'A cube that shows turns step by step is no game';
  if (/^none$/i.test(attributes.target ?? '')) return '2048 without a tile that wins goes on for ever';
  return attributes.disabled ? 'Nobody may play this puzzle' : undefined;
}

export async function scormPackage(design: Design, files: OwnFiles): Promise<Download> {
  const reason = whyNoWin(design);
  if (reason) throw new Error(`${reason}, so there would be no result to report.`);
  const [beside, contents] = await withFilesBeside(without(design, 'persist-was'), files);
  const id = `puzzle-${digest(JSON.stringify(beside)).slice(0, 12)}`;
  // Ahead of the tags' script, so that the puzzle knows its learner before it looks for a game.
  const scripts = `<script src="classroom.js" data-package="${id}"></script>\n${SCRIPT}`;
  const all = {
    'index.html': pageMarkup(beside, scripts),
    'classroom.js': await fetchOurs('classroom.js'),
    ...(await builtFiles([...scriptsOf(design), 'NOTICES.txt'])),
    ...contents,
  };
  const helps = ['solve', 'hint'].some((name) => offeredControls(design).has(name));
  return {
    name: `${nameOf(design)}-scorm.zip`,
    content: await zip({ 'imsmanifest.xml': scormManifest(id, titleOf(design), Object.keys(all)), ...all }),
    note: `Upload the zip as it is.${helps ? ' A win with help counts in full: untick Hint and Solve under "Buttons and counters" to rule that out.' : ''}`,
  };
}
