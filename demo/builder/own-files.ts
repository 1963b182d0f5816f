// Files from the author's computer. They are kept in this browser, so that a reload doesn't lose them.
import { openDB } from 'idb';
import { digest } from '../../src/core/game/random.js';
import { fileName, isOwn, ownAddress } from './addresses.js';
import { shrunk } from './shrink.js';

const STORE = 'files';
const RETENTION_MS = 30 * 24 * 60 * 60 * 1000;

/** Not the file itself, which a browser may read again from a disk where it has changed. */
interface Kept {
  bytes: ArrayBuffer;
  type: string;
  usedAt: number;
}

const database = () =>
  openDB('puzzle-elements-builder', 1, {
    upgrade: (made) => void made.createObjectStore(STORE).createIndex('usedAt', 'usedAt'),
  });

async function keep(address: string, { bytes, type }: Omit<Kept, 'usedAt'>): Promise<void> {
  await (await database()).put(STORE, { bytes, type, usedAt: Date.now() }, address);
}

async function deleteExpired(): Promise<void> {
  const store = await database();
  for (const old of await store.getAllKeysFromIndex(STORE, 'usedAt', IDBKeyRange.upperBound(Date.now() - RETENTION_MS)))
    await store.delete(STORE, old);
}

/** The author's own files, wherever they are kept. */
export interface Files {
  /** Whether each has been found to be a picture already. */
  readonly checked?: boolean;
  /** Set once the browser has refused to keep one. */
  readonly storageFailed?: boolean;
  /** Resolves to their addresses in a design. One that can't be taken is left out. */
  add(files: File[]): Promise<string[]>;
  /** Takes up those of `addresses` that an earlier visit kept. */
  recall?(addresses: string[]): Promise<void>;
  /** Where this page can read one, if it has it. */
  urlOf(address: string): string | undefined;
  /** Where one is on the author's site, if they have uploaded it. */
  siteUrlOf?(address: string): string | undefined;
}

export class OwnFiles implements Files {
  storageFailed = false;
  readonly #urls = new Map<string, string>();

  constructor(
    private readonly added: () => void,
    private readonly folder: () => string | undefined,
  ) {}

  async add(files: File[]): Promise<string[]> {
    const addresses: string[] = [];
    // One at a time, as each photo takes a hundred megabytes while it is decoded.
    for (const given of files) {
      const file = await shrunk(given);
      const bytes = await file.arrayBuffer();
      const id = digest(new Uint8Array(bytes)).slice(0, 8);
      // Phones call every photo image.jpg, and the files of many designs may share one folder.
      addresses.push(ownAddress(id, file.name.replace(/(\.\w+)?$/, `-${id}$1`)));
      await this.#hold(addresses.at(-1)!, { bytes, type: file.type });
    }
    // Only here, as by now the design's own files have been read, and so renewed.
    await deleteExpired().catch(() => undefined);
    this.added();
    return addresses;
  }

  async recall(addresses: string[]): Promise<void> {
    for (const address of addresses.filter((one) => !this.#urls.has(one))) {
      const kept = await database()
        .then((store) => store.get(STORE, address) as Promise<Kept | undefined>)
        .catch(() => undefined);
      if (kept) await this.#hold(address, kept);
    }
  }

  urlOf(address: string): string | undefined {
    return this.#urls.get(address);
  }

  siteUrlOf(address: string): string | undefined {
    const folder = this.folder();
    return folder && isOwn(address) ? folder + encodeURIComponent(fileName(address)) : undefined;
  }

  async #hold(address: string, file: Omit<Kept, 'usedAt'>): Promise<void> {
    if (!this.#urls.has(address))
      this.#urls.set(address, URL.createObjectURL(new Blob([file.bytes], { type: file.type })));
    await keep(address, file).catch(() => (this.storageFailed = true));
  }
}
