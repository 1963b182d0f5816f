// What would keep a design from playing, as far as the preview can't be asked.
import { messageOf } from '../../src/core/util/errors.js';
import { fileName, isOwn, isPathOnDisk, isRelative, isWebAddress } from './addresses.js';
import { attributeTable } from './attribute-table.js';
import { type Design, addressesOf } from './design.js';
import type { Files } from './own-files.js';

export interface Fault {
  /** The field that is to blame, where that is known. */
  readonly field?: string;
  readonly message: string;
  /** It is about a file on the web, which may yet be put there. */
  readonly isTemporary?: boolean;
}

const LOAD_TIMEOUT_MS = 15_000;

/** The preview plays alone, so it never hears of these. */
export function onlineFaults({ tag, attributes }: Design): Fault[] {
  const { server, room } = attributes;
  const limit = ['time-limit', 'move-limit'].find((name) => attributes[name]);
  const unreadable = ['server', 'room'].flatMap((field) => {
    try {
      if (attributes[field]) attributeTable(tag)![field].read(attributes[field]);
      return [];
    } catch (error) {
      return { field, message: messageOf(error) };
    }
  });
  const faults = [
    room && !server && { field: 'server', message: 'A shared table needs one. Give its web address.' },
    server &&
      !isWebAddress(server) &&
      !server.startsWith('/') && { field: 'server', message: 'Give its whole address, with https://.' },
    room && limit && { field: limit, message: "A shared table can't have a limit." },
  ].filter((fault) => !!fault);
  return faults.length ? faults : unreadable;
}

const loads = (address: string, isMusic: boolean): Promise<boolean> =>
  new Promise((answer) => {
    const [yes, onerror] = [() => answer(true), () => answer(false)];
    Object.assign(isMusic ? new Audio() : new Image(), { onload: yes, onloadedmetadata: yes, onerror, src: address });
    // A phone may load no sound before a tap, so silence proves nothing.
    setTimeout(isMusic ? yes : onerror, isMusic ? LOAD_TIMEOUT_MS / 5 : LOAD_TIMEOUT_MS);
  });

/** Safari shows these, and the author's visitors with other browsers would see nothing. */
async function rareFormatOf(url: string): Promise<string | undefined> {
  const start = await (await (await fetch(url)).blob()).slice(0, 16).text();
  if (/ftyp(hei|hev|mif|msf)/.test(start)) return 'HEIC';
  return /^(II\*\0|MM\0\*)/.test(start) ? 'TIFF' : undefined;
}

async function faultOfOwn(address: string, isMusic: boolean, url?: string): Promise<string | undefined> {
  const name = `"${fileName(address).replace(/-[\da-f]{8}(?=\.\w+$|$)/, '')}"`;
  if (!url) return `${name} is not in this browser. Choose the file again.`;
  if (isMusic)
    return (await loads(url, true)) ? undefined : `${name} is no music that a browser plays. Use an MP3 file.`;
  const format = await rareFormatOf(url);
  if (format) return `${name} is a ${format} photo, which most browsers can't show. Save it as JPEG, and choose that.`;
  return (await loads(url, false)) ? undefined : `${name} is damaged, or no picture. Use a JPEG, PNG or WebP file.`;
}

async function faultOfFile(address: string, field: string, files: Files): Promise<Fault | undefined> {
  const isMusic = field === 'music';
  if (isOwn(address)) {
    if (files.checked) return undefined;
    const [url, onSite] = [files.urlOf(address), files.siteUrlOf?.(address)];
    if (!url && onSite && (await loads(onSite, isMusic))) return undefined;
    const message = await faultOfOwn(address, isMusic, url);
    return message ? { field, message } : undefined;
  }
  if (isPathOnDisk(address))
    return { field, message: "A page can't read a place on your computer. Choose the file with the button." };
  if (!isRelative(address) && !/^(https?:|data:|\/\/)/i.test(address))
    return { field, message: `"${address.slice(0, 60)}" is not a web address.` };
  // The preview loads the other kinds itself.
  if (!['music', 'pictures'].includes(field) || (await loads(address, isMusic))) return undefined;
  return { field, message: `"${fileName(address)}" didn't load. Check its address.`, isTemporary: true };
}

export async function faultsOfFiles(design: Design, files: Files): Promise<Fault[]> {
  const faults = [...addressesOf(design)].map(([address, field]) => faultOfFile(address, field, files));
  return (await Promise.all(faults)).filter((fault) => !!fault);
}
