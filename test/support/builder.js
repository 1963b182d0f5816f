// Works the site's builder.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { whenReady } from './play.js';

export async function openBuilder(lab, query, options) {
  const page = await lab.visit(`/site/builder.html${query ? `?${new URLSearchParams(query)}` : ''}`, options);
  await whenReady(page.locator('#preview > *'));
  return page;
}

/** Presses a button, and resolves to the bytes of what it saves. */
export async function download(page, name) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  return readFileSync(await (await downloading).path());
}

const TYPES = { svg: 'image/svg+xml', jpg: 'image/jpeg', wav: 'audio/wav' };

/** Serves a zip's files from `folder`, and returns them by name. */
export function serveZip(server, folder, zip) {
  const files = unzipSync(zip);
  for (const [name, body] of Object.entries(files)) {
    const type = TYPES[name.split('.').pop().toLowerCase()];
    server.pages.set(folder + encodeURIComponent(name), { body, headers: type && { 'content-type': type } });
  }
  return files;
}
