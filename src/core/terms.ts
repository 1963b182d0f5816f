import { canonical } from './data.js';
import type { Difficulty, GameTypes, Options, Size } from './game.js';
import type { Match } from './match.js';
import { digest } from './random.js';
import type { Values } from './settings.js';

export const HASHED = 'hash:';

export interface PictureInfo extends Size {
  /** Its URL, or `hash:` and a digest of its content. */
  readonly name: string;
}

/** A picture of a gallery. Its addresses are absolute. */
export interface GalleryEntry {
  readonly image: string;
  readonly alt?: string;
  readonly heading?: string;
  readonly caption?: string;
  readonly thumbnail?: string;
  readonly date?: string;
}

/** Which of the author's puzzles the player has gone to. Each stands in for an attribute, until the author changes that. */
export interface Picks {
  readonly difficulty?: Difficulty;
  /** One of `choices`. */
  readonly choice?: string;
  readonly date?: string;
  /** The address of a picture of the gallery. Its number would mean another one once the list has changed. */
  readonly image?: string;
}

/** All that decides the next deal. It is replaced whole, and only by one that has been dealt from. */
export interface Terms<T extends GameTypes, Picture> {
  /** The author's rule attributes. */
  readonly rules: Values;
  readonly picks: Picks;
  /** The day that `daily` and `{date}` stand for, where either is used. */
  readonly date?: string;
  readonly gallery?: readonly GalleryEntry[];
  /** The gallery's picture that is in use. */
  readonly entry?: GalleryEntry;
  /** The author's picture, and the address or file that it came from. */
  readonly authorsPicture?: { readonly source: unknown; readonly picture: Picture };
  /** The player's own picture, or a record's. */
  readonly picture?: Picture;
  /** A record's or a link's, where they are not what the author's rules give. */
  readonly options?: Options<T>;
  /** A link's, likewise. */
  readonly seed?: string;
  /** Whether they came by `load()`, and so give way to any change of the author's. */
  readonly loaded?: boolean;
}

/** A match, and the terms that it was dealt on. */
export interface Dealt<T extends GameTypes, Picture> {
  readonly terms: Terms<T, Picture>;
  readonly match: Match<T>;
}

export const pictureOf = <Picture>(terms: Terms<GameTypes, Picture>): Picture | undefined =>
  terms.picture ?? terms.authorsPicture?.picture;

/** The attributes that each pick stands in for. */
const STANDS_FOR: Record<keyof Picks, string[]> = {
  difficulty: ['difficulty'],
  choice: ['size', 'pieces'],
  date: ['date', 'seed', 'image'],
  image: ['pick'],
};

/** The author's values that a pick, or the player's own picture, was made in place of. */
export function standsFor(name: keyof Picks | 'picture', rules: Values): string {
  return canonical((name === 'picture' ? ['image', 'pick'] : STANDS_FOR[name]).map((rule) => rules[rule]));
}

export const PICK_NAMES = Object.keys(STANDS_FOR) as (keyof Picks)[];

/** A digest of the author's rules on one day. The first release told by it whether its one saved game still belonged. */
export const fingerprint = (rules: Values, image?: string, date?: string): string =>
  digest(canonical({ ...rules, gallery: undefined, since: undefined, image, date }));

/** Names a series by the rules that all its days share. */
export const seriesOf = (rules: Values): string =>
  digest(canonical({ ...rules, date: undefined, since: undefined, gallery: undefined, choices: undefined }));
