import { range } from '../../../core/util/data.js';
import { ORIENTATIONS } from '../geometry.js';
import { placeNextPiece } from './first-layers.js';
import { HeldCube, split } from './held-cube.js';
import { workOnTop } from './last-layer.js';
import { rankOf, stageAt } from './rank.js';
import type { LessonStep } from './steps.js';

/** What brings each face to the bottom, the least trouble first. */
const TILTS = ['', 'x', "x'", 'z', "z'", 'z2'];
/** The colour that the stages of `mask` have at the bottom. */
const USUAL_BOTTOM = 3;

export interface Start {
  readonly tilt: string;
  /** After the tilt. */
  readonly cube: HeldCube;
}

/** A cross that is only turned away from its centres is as good as made. */
const fairRank = (cube: HeldCube): number =>
  Math.max(
    rankOf(cube),
    ...(cube.size > 2 ? ['D', "D'", 'D2'] : []).map((turn) => rankOf(cube.after(turn))).filter((rank) => rank > 3),
  );

/** How to hold the cube: with the colour below that the learner has come furthest with, unless `bottom` names one. */
export function startOf(size: number, colours: Uint16Array, bottom?: number): Start {
  // More than chance would give: two edges of a cross, or three corners of a 2×2×2.
  const begun = size > 2 ? 2 : 7;
  let best: (Start & { worth: number }) | undefined;
  for (const tilt of TILTS) {
    const tilted = new HeldCube(size, colours, range(6)).after(tilt).colours;
    // Without centres, any corner can say which face is to have which colour.
    for (const faces of size > 2 ? [range(6).map((face) => tilted[face * 9 + 4])] : ORIENTATIONS) {
      const cube = new HeldCube(size, tilted, faces);
      const wanted = faces[3] === (bottom ?? USUAL_BOTTOM);
      const rank = fairRank(cube);
      if (!wanted && (bottom !== undefined || rank < begun)) continue;
      const worth = rank * 2 + Number(wanted);
      if (!best || worth > best.worth) best = { tilt, cube, worth };
    }
  }
  return best!;
}

/** The lesson from a start to the solved cube. Each piece or round depends only on the cube as it is then. */
export function* lessonFrom({ tilt, cube }: Start): Generator<LessonStep, void> {
  const bottom = cube.faces[3];
  let stage = stageAt(rankOf(cube));
  if (stage && tilt) yield { stage, aim: 'aimBottom', pieces: [], bottom, moves: [tilt] };
  for (; stage; stage = stageAt(rankOf(cube))) {
    for (const [aim, moves, pieces] of placeNextPiece(cube, stage) ?? workOnTop(cube, stage)) {
      if (moves) yield { stage, aim, pieces, bottom, moves: split(moves) };
      cube = cube.after(moves);
    }
  }
}
