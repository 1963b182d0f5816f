import { read, update, write } from './local-store.js';

const TOKEN_BYTES = 16;

interface Stored {
  readonly token: string;
  /** The name that the player has agreed to show to everyone, and one that is only for those at their table. */
  readonly name: string;
  readonly roomName?: string;
}

const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** By server, so that the tags of a page agree on a token that has not been stored yet. */
const unstored = new Map<string, string>();

/** A player as one server knows them. Each server gets another token, so that none can pose as them at the next. */
export class Identity {
  #saved = false;

  private constructor(
    readonly token: string,
    public name: string,
    /** Missing for one that is not kept. */
    private readonly key?: readonly string[],
    public roomName?: string,
  ) {}

  /** The one that this browser keeps, or will keep once the player has done something. */
  static async load(server: string): Promise<Identity> {
    const key = ['player', server];
    const stored = await read<Stored>(key);
    if (!unstored.has(server)) unstored.set(server, newToken());
    return new Identity(stored?.token ?? unstored.get(server)!, stored?.name ?? '', key, stored?.roomName);
  }

  static temporary(): Identity {
    return new Identity(newToken(), '');
  }

  static async renew(server: string): Promise<void> {
    unstored.delete(server);
    await write(undefined, [['player', server]]);
  }

  async save(name?: string): Promise<void> {
    if (name !== undefined) this.name = name;
    if (!this.#saved || name !== undefined) await this.#store(name === undefined ? undefined : { name });
  }

  async forgetNames(): Promise<void> {
    if (!this.name && !this.roomName) return;
    [this.name, this.roomName] = ['', undefined];
    await this.#store({ name: '', roomName: undefined });
  }

  saveRoomName(roomName: string): Promise<void> {
    this.roomName = roomName;
    return this.#store({ roomName });
  }

  /** Another tab may have stored a token meanwhile, and used it. That one stays. */
  async #store(change?: Partial<Stored>): Promise<void> {
    const { key, token } = this;
    if (!key) return;
    this.#saved = true;
    const own = { token, name: this.name, roomName: this.roomName };
    await update<Stored>(key, (stored) => (!stored || change ? { ...own, ...stored, ...change } : undefined));
  }
}
