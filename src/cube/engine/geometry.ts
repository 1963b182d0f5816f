// Faces are numbered in the order U R F D L B, and the edges of a face clockwise from its top, as the usual net shows
// it. A side is one edge of one face, numbered `face * 4 + edge`. Turns and pieces all follow from the 24 sides.

export const FACES = 'URFDLB';

export type Vector = readonly [number, number, number];

/** With x to the right, y up and z to the front. */
export const NORMALS: readonly Vector[] = [
  [0, 1, 0],
  [1, 0, 0],
  [0, 0, 1],
  [0, -1, 0],
  [-1, 0, 0],
  [0, 0, -1],
];

export const opposite = (face: number): number => (face + 3) % 6;

/** The face beyond each edge of each face. The net fixes the upper one, and a cross product gives the right one. */
export const NEIGHBOURS: readonly (readonly number[])[] = [5, 0, 0, 2, 0, 0].map((upper, face) => {
  const [[a, b, c], [x, y, z]] = [NORMALS[upper], NORMALS[face]];
  const right = NORMALS.findIndex(([i, j, k]) => i * (b * z - c * y) + j * (c * x - a * z) + k * (a * y - b * x) > 0);
  return [upper, right, opposite(upper), opposite(right)];
});

/** For each side, the one that it touches. */
export const ACROSS = NEIGHBOURS.flatMap((ring, face) =>
  ring.map((neighbour) => neighbour * 4 + NEIGHBOURS[neighbour].indexOf(face)),
);

/** The four sides round a face. A clockwise turn carries the stickers of each to the next. */
export const ringOf = (face: number): number[] => ACROSS.slice(face * 4, face * 4 + 4);

/** The 24 ways to hold a cube, each as the faces that are then at U R F D L B. */
export const ORIENTATIONS = ACROSS.map((_, side) => {
  const [up, ring] = [side >> 2, NEIGHBOURS[side >> 2]];
  const half = [up, ring[(side + 1) & 3], ring[(side + 2) & 3]];
  return [...half, ...half.map(opposite)];
});

/** The column and row, from 0 to `last`, that lie `depth` in from a side and `along` it clockwise. */
export function onSide(last: number, side: number, depth: number, along: number): [number, number] {
  const [x, y] = side & 1 ? [last - depth, along] : [along, depth];
  return side & 2 ? [last - x, last - y] : [x, y];
}

/** The index of the facelet at that place. */
export function faceletAt(size: number, side: number, depth: number, along: number): number {
  const [column, row] = onSide(size - 1, side, depth, along);
  return ((side >> 2) * size + row) * size + column;
}
