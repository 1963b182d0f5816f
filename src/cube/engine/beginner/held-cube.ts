import { Cube } from '../cube.js';
import { FACES } from '../geometry.js';
import { cornersOf, middleEdgesOf } from '../pieces.js';
import { type Turn, isWhole } from '../turn.js';
import type { Piece } from './steps.js';

export const TOP_TURNS = ['', 'U', "U'", 'U2'];
export const SPINS = ['', 'y', "y'", 'y2'];

export const split = (moves: string): string[] => moves.split(' ').filter(Boolean);

/** A turn of a face or of the whole cube, which is all that the method uses. */
export function turnOf([letter, ending]: string, size: number): Turn {
  const axis = 'yxz'.indexOf(letter);
  const amount = ending === "'" ? 3 : Number(ending ?? 1);
  return axis < 0 ? { face: FACES.indexOf(letter), from: 0, to: 1, amount } : { face: axis, from: 0, to: size, amount };
}

const places = new Map<number, Map<string, number[]>>();

/** The facelets of each place, under every order of its faces' letters: `UF`, `FU`, `DFR`, `RDF`. */
function placesOf(size: number): Map<string, number[]> {
  const orders = (slot: readonly number[]): number[][] =>
    slot.length
      ? slot.flatMap((first) => orders(slot.filter((one) => one !== first)).map((rest) => [first, ...rest]))
      : [[]];
  const nameOf = (facelets: number[]): string =>
    facelets.map((facelet) => FACES[Math.floor(facelet / size ** 2)]).join('');
  if (!places.has(size)) {
    const slots = [...cornersOf(size), ...(size > 2 ? middleEdgesOf(size) : [])];
    places.set(size, new Map(slots.flatMap(orders).map((facelets) => [nameOf(facelets), facelets])));
  }
  return places.get(size)!;
}

/** A cube of size 2 or 3 in the learner's hands, with the colour that each face is to have. It never changes. */
export class HeldCube {
  constructor(
    readonly size: number,
    readonly colours: Uint16Array,
    readonly faces: ArrayLike<number>,
  ) {}

  after(moves: string): HeldCube {
    if (!moves) return this;
    const { size } = this;
    const turns = split(moves).map((move) => turnOf(move, size));
    const rotations = turns.filter((turn) => isWhole(turn, size)).map((turn) => ({ ...turn, to: 1 }));
    const faces = rotations.length ? new Cube(1, this.faces).play(rotations).stickers : this.faces;
    return new HeldCube(size, new Cube(size, this.colours).play(turns).stickers, faces);
  }

  /** The colours that a place shows, in the order of its letters. */
  at(place: string): Piece {
    return placesOf(this.size)
      .get(place)!
      .map((facelet) => this.colours[facelet]);
  }

  /** The piece that belongs in a place. */
  ownerOf(place: string): Piece {
    return [...place].map((letter) => this.faces[FACES.indexOf(letter)]);
  }

  /** The faces that the colours of a piece are on. */
  find(piece: Piece): string {
    for (const [place, facelets] of placesOf(this.size)) {
      if (place.length === piece.length && piece.every((colour, at) => this.colours[facelets[at]] === colour))
        return place;
    }
    throw new Error('The cube lacks a piece.');
  }

  isDone(place: string): boolean {
    const owner = this.ownerOf(place);
    return this.at(place).every((colour, at) => colour === owner[at]);
  }

  /** Whether the top's colour is on the first face that `place` names. */
  showsTop(place: string): boolean {
    return this.at(place)[0] === this.faces[0];
  }
}
