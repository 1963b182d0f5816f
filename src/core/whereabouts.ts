import type { Shelf } from './shelf.js';

export interface AddressPorts {
  readonly shelf: Pick<Shelf, 'place'>;
  /** The link in the page's address, if it is for this tag. */
  link(): string | undefined;
  dropLink(): void;
  /** Names the room that the page asks for. */
  room(): string | undefined;
}

interface Address {
  readonly place?: string;
  readonly link?: string;
  readonly room?: string;
}

/** The place, the link and the room that a tag last went by, and so whether the page now asks for others. */
export class Whereabouts {
  /** The link that the game in play is of. One that couldn't be followed has only been seen. */
  link?: string;
  #seen: Address = {};

  constructor(private readonly ports: AddressPorts) {}

  /** Outside a room. */
  get asked(): Address {
    return { place: this.ports.shelf.place, link: this.ports.link() };
  }

  get placeChanged(): boolean {
    return this.ports.shelf.place !== this.#seen.place;
  }

  get linkChanged(): boolean {
    return this.ports.link() !== this.#seen.link;
  }

  get roomChanged(): boolean {
    return this.ports.room() !== this.#seen.room;
  }

  arrive(seen: Address, link?: string): void {
    this.#seen = seen;
    this.link = link;
  }

  /** What it forgets is news at the next look. */
  forget(part: keyof Address): void {
    this.#seen = { ...this.#seen, [part]: undefined };
  }

  /** Takes the link of the game in play out of the page's address. That game stays until the next arrival. */
  leaveLink(): void {
    if (this.link) this.ports.dropLink();
  }
}
