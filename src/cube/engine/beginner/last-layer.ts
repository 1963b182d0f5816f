// One algorithm for each stage of the last layer, and a rule for how to hold the top, repeated until the stage is done.
import type { Phase } from './first-layers.js';
import { type HeldCube, SPINS, TOP_TURNS } from './held-cube.js';
import { TOP_CORNERS, openPlaces } from './rank.js';
import type { Aim, Stage } from './steps.js';

const FLIP_EDGES = "F R U R' U' F'";
const TWIST_CORNERS = "R U R' U R U2 R'";
const CYCLE_CORNERS = "R' F R' B2 R F' R' B2 R2";
const cycleEdges = (top: string): string => `F2 ${top} L R' F2 L' R ${top} F2`;

/** The first whose look some turn of the top gives is the one to use. */
type Case = readonly [aim: Aim, looksRight: (cube: HeldCube) => boolean, moves: string];

const cornersUp = (cube: HeldCube): number => TOP_CORNERS.filter((place) => cube.showsTop(place)).length;

const CASES: Partial<Record<Stage, readonly Case[]>> = {
  'top-cross': [
    ['aimLine', (cube) => cube.showsTop('UL') && cube.showsTop('UR'), FLIP_EDGES],
    ['aimAngle', (cube) => cube.showsTop('UL') && cube.showsTop('UB'), FLIP_EDGES],
    ['aimDot', () => true, FLIP_EDGES],
  ],
  'top-face': [
    ['aimOneCorner', (cube) => cornersUp(cube) === 1 && cube.showsTop('ULF'), TWIST_CORNERS],
    ['aimTwoCorners', (cube) => cornersUp(cube) === 2 && cube.showsTop('FUL'), TWIST_CORNERS],
    ['aimNoCorner', (cube) => cornersUp(cube) === 0 && cube.showsTop('LFU'), TWIST_CORNERS],
  ],
  'top-corners': [
    ['aimLineUp', (cube) => TOP_CORNERS.every((place) => cube.isDone(place)), ''],
    ['aimPair', (cube) => cube.at('BLU')[0] === cube.at('BRU')[0], CYCLE_CORNERS],
    ['aimNoPair', () => true, CYCLE_CORNERS],
  ],
};

/** The corners are home by now, so it is the whole cube that is turned to bring the finished side to the back. */
function moveEdges(cube: HeldCube, pieces: Phase[2]): Phase[] {
  const spin = SPINS.find((one) => cube.after(one).isDone('UB'));
  if (spin === undefined) return [['aimNoSide', cycleEdges('U'), pieces]];
  const held = cube.after(spin);
  const left = held.find(held.ownerOf('UL')) === 'UF';
  return [
    ['aimHoldSide', spin, pieces],
    [left ? 'aimEdgesLeft' : 'aimEdgesRight', cycleEdges(left ? 'U' : "U'"), pieces],
  ];
}

/** One round of a stage of the last layer. */
export function workOnTop(cube: HeldCube, stage: Stage): Phase[] {
  const pieces = openPlaces(cube, stage).map((place) => cube.at(place));
  for (const [aim, looksRight, moves] of CASES[stage] ?? []) {
    const top = TOP_TURNS.find((turn) => looksRight(cube.after(turn)));
    if (top !== undefined) return [top, moves].map((turns) => [aim, turns, pieces]);
  }
  return moveEdges(cube, pieces);
}
