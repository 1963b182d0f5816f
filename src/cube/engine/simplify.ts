import { NEIGHBOURS, opposite } from './geometry.js';
import { type Turn, fromBehind, isWhole } from './turn.js';

/** Two parallel turns, both from the same face, as one where they can be. */
function merged(a: Turn, b: Turn): Turn | undefined {
  if (a.from === b.from && a.to === b.to) return { ...a, amount: a.amount + b.amount };
  const [from, to] = [Math.min(a.from, b.from), Math.max(a.to, b.to)];
  return (a.amount - b.amount) & 3 || (a.to !== b.from && b.to !== a.from) ? undefined : { ...a, from, to };
}

/** Turns with the same effect but for how the cube is held at the end: merged, cancelled, and with no rotations. */
export function simplify(turns: readonly Turn[], size: number): Turn[] {
  const result: Turn[] = [];
  // Where each face would be, had the rotations so far been left out.
  const faces = [0, 1, 2, 3, 4, 5];
  for (const { face, from, to, amount } of turns) {
    let turn: Turn = { face: faces[face], from, to, amount };
    if (turn.face > 2) turn = fromBehind(turn, size);
    for (let at = result.length - 1; turn.amount & 3 && !isWhole(turn, size) && result[at]?.face === turn.face; at--) {
      const both = merged(result[at], turn);
      if (!both) continue;
      turn = both;
      result.splice(at, 1);
      at = result.length;
    }
    if (isWhole(turn, size)) {
      const ring = NEIGHBOURS[opposite(turn.face)];
      faces.forEach((one, at) => ring.includes(one) && (faces[at] = ring[(ring.indexOf(one) + turn.amount) & 3]));
    } else if (turn.amount & 3) {
      result.push(turn);
    }
  }
  return result;
}
