// Fetches what a download has to have inside.
import { digest } from '../../src/core/game/random.js';
import { loadGallery } from '../../src/shell/pictures/gallery-list.js';
import { fileName } from './addresses.js';
import { type Design, addressesOf, withAddresses, without } from './design.js';
import type { OwnFiles } from './own-files.js';

export type Contents = Record<string, Blob | string>;

const ENDINGS: Record<string, string | undefined> = { jpeg: 'jpg', 'svg+xml': 'svg', mpeg: 'mp3', 'x-m4a': 'm4a' };

export async function fetchOurs(path: string): Promise<string> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`The builder couldn't fetch its own file ${path}. Check your connection.`);
  return response.text();
}

/** Files of the dist folder, by name. */
export const builtFiles = async (names: string[]): Promise<Record<string, string>> =>
  Object.fromEntries(await Promise.all(names.map(async (name) => [name, await fetchOurs(`dist/${name}`)] as const)));

export async function fetchFile(address: string, files: OwnFiles): Promise<Blob> {
  const response = await fetch(files.urlOf(address) ?? files.siteUrlOf(address) ?? address).catch(() => undefined);
  const name = `"${fileName(address)}"`;
  if (!response) throw new Error(`The site that has ${name} won't let it be copied. Save it, and choose it as a file.`);
  const blob = await response.blob();
  if (!response.ok || blob.type.startsWith('text/html')) throw new Error(`${name} was not found. Check its address.`);
  return blob;
}

/** The design with a list's pictures in place of the list's address. */
async function withGalleryLoaded(design: Design): Promise<Design> {
  const { gallery, image } = design.attributes;
  if (image?.includes('{date}'))
    throw new Error(
      "A picture with {date} in its address can't go into a download. Choose Several, and add the pictures.",
    );
  return gallery ? { ...without(design, 'gallery'), pictures: await loadGallery(gallery) } : design;
}

/** The design with each of its files at the address that `put` gives it. */
async function packed(
  given: Design,
  files: OwnFiles,
  put: (file: Blob, address: string) => string | Promise<string>,
): Promise<Design> {
  const design = await withGalleryLoaded(given);
  const places = new Map<string, string>();
  for (const address of addressesOf(design).keys())
    places.set(address, await put(await fetchFile(address, files), address));
  return withAddresses(design, (address) => places.get(address)!);
}

const asDataUrl = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result as string), onerror: reject });
    reader.readAsDataURL(blob);
  });

export const withFilesInline = (design: Design, files: OwnFiles): Promise<Design> => packed(design, files, asDataUrl);

/** The files get plain names, as servers and school platforms stumble over others. */
export async function withFilesBeside(design: Design, files: OwnFiles): Promise<[Design, Contents]> {
  const contents: Contents = {};
  const beside = await packed(design, files, async (file, address) => {
    const kind = /^(?:image|audio)\/([\w+-]+)/.exec(file.type)?.[1] ?? /\.(\w+)$/.exec(fileName(address))?.[1] ?? 'bin';
    // A saved game goes by its picture's address, so another picture must not get the same one.
    const name = `file-${digest(new Uint8Array(await file.arrayBuffer())).slice(0, 8)}.${ENDINGS[kind] ?? kind}`;
    contents[name] = file;
    return name;
  });
  return [beside, contents];
}
