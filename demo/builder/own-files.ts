// Files from the author's computer. They are kept in this browser, so that a reload doesn't lose them.
import { openDB } from 'idb';
import { digest } from '../../src/core/random.js';
import { ownAddress } from './addresses.js';

const STORE = 'files';
const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;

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
  const store = await database();
  await store.put(STORE, { bytes, type, usedAt: Date.now() }, address);
  for (const old of await store.getAllKeysFromIndex(STORE, 'usedAt', IDBKeyRange.upperBound(Date.now() - KEPT_FOR)))
    await store.delete(STORE, old);
}

export class OwnFiles {
  /** Set once the browser has refused to keep one. */
  forgetful = false;
  readonly #urls = new Map<string, string>();

  constructor(private readonly added: () => void) {}

  /** Resolves to the file's address in a design. */
  async add(file: File): Promise<string> {
    const bytes = await file.arrayBuffer();
    const address = ownAddress(digest(new Uint8Array(bytes)).slice(0, 8), file.name);
    await this.#hold(address, { bytes, type: file.type });
    this.added();
    return address;
  }

  /** Takes up those of `addresses` that an earlier visit kept. */
  async recall(addresses: string[]): Promise<void> {
    for (const address of addresses.filter((one) => !this.#urls.has(one))) {
      const kept = await database()
        .then((store) => store.get(STORE, address) as Promise<Kept | undefined>)
        .catch(() => undefined);
      if (kept) await this.#hold(address, kept);
    }
  }

  /** Where this page can read it, if it has it. */
  urlOf(address: string): string | undefined {
    return this.#urls.get(address);
  }

  async #hold(address: string, file: Omit<Kept, 'usedAt'>): Promise<void> {
    if (!this.#urls.has(address))
      this.#urls.set(address, URL.createObjectURL(new Blob([file.bytes], { type: file.type })));
    await keep(address, file).catch(() => (this.forgetful = true));
  }
}
