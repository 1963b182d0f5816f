// Every piece of the first two layers goes the same way: up to the top, round to its place, and down by an algorithm.
import { FACES } from '../geometry.js';
import { type HeldCube, SPINS, TOP_TURNS, split } from './held-cube.js';
import { openPlaces, rankOf } from './rank.js';
import type { Aim, Piece, Stage } from './steps.js';

/** Turns with one aim, and the pieces that they are after. There may be no turns, where nothing needs lining up. */
export type Phase = readonly [aim: Aim, moves: string, pieces: readonly Piece[]];

const TRIGGER = "R U R'";
const TO_THE_RIGHT = "U R U' R' U' F' U F";

interface Technique {
  /** What brings a piece to the top from a place, and keeps all that is done. */
  readonly lifts: Readonly<Record<string, string>>;
  readonly lineUp: Aim;
  /** `from` has the faces that the piece's colours are on, in the order of `home`. */
  readonly inserts: readonly (readonly [home: string, from: string, aim: Aim, moves: string])[];
}

const TECHNIQUES: Partial<Record<Stage, Technique>> = {
  cross: {
    lifts: { DF: 'F2', FR: TRIGGER },
    lineUp: 'aimAbove',
    inserts: [
      ['DF', 'UF', 'aimEdgeDown', 'F2'],
      ['DF', 'FU', 'aimEdgeFlip', "U' R' F R"],
    ],
  },
  'first-layer': {
    lifts: { DFR: TRIGGER },
    lineUp: 'aimAbove',
    inserts: [
      ['DFR', 'RFU', 'aimCornerRight', TRIGGER],
      ['DFR', 'FUR', 'aimCornerFront', "F' U' F"],
      ['DFR', 'URF', 'aimCornerUp', `R U2 R' U' ${TRIGGER}`],
    ],
  },
  'second-layer': {
    lifts: { FR: TO_THE_RIGHT },
    lineUp: 'aimMatch',
    inserts: [
      ['FR', 'FU', 'aimMiddleRight', TO_THE_RIGHT],
      ['FL', 'FU', 'aimMiddleLeft', "U' L' U L U F U' F'"],
    ],
  },
};

const FACE_TURNS = [...FACES].flatMap((face) => [face, `${face}'`, `${face}2`]);

const sorted = (items: Iterable<string | number>): string => [...items].sort().join('');

function bringHome(cube: HeldCube, piece: Piece, technique: Technique): Phase[] {
  for (const spin of SPINS) {
    const held = cube.after(spin);
    const lift = technique.lifts[sorted(held.find(piece))];
    if (lift) {
      return [
        ['aimHoldPiece', spin, [piece]],
        ['aimLift', lift, [piece]],
        ...bringHome(held.after(lift), piece, technique),
      ];
    }
    for (const [home, from, aim, moves] of technique.inserts) {
      const owner = held.ownerOf(home);
      if (sorted(owner) !== sorted(piece)) continue;
      const top = TOP_TURNS.find((turn) => held.after(turn).find(owner) === from);
      if (top === undefined) continue;
      return [
        ['aimHoldPlace', spin, [piece]],
        [technique.lineUp, top, [piece]],
        [aim, moves, [piece]],
      ];
    }
  }
  throw new Error('A piece lies where no algorithm reaches it.');
}

/** The best single turn that adds to the cross, if there is one. */
function oneTurn(cube: HeldCube): Phase[] | undefined {
  const ranks = FACE_TURNS.map((turn) => rankOf(cube.after(turn)));
  const best = Math.max(...ranks);
  if (best <= rankOf(cube)) return undefined;
  const turn = FACE_TURNS[ranks.indexOf(best)];
  const turned = cube.after(turn);
  const gained = openPlaces(cube, 'cross').filter((place) => turned.isDone(place));
  return [['aimOneTurn', turn, gained.map((place) => cube.ownerOf(place))]];
}

/** Places whichever piece of the stage takes the fewest turns. Nothing for a stage of the last layer. */
export function placeNextPiece(cube: HeldCube, stage: Stage): Phase[] | undefined {
  const technique = TECHNIQUES[stage];
  if (!technique) return undefined;
  const lengthOf = (phases: Phase[]): number => phases.flatMap(([, moves]) => split(moves)).length;
  return (
    (stage === 'cross' ? oneTurn(cube) : undefined) ??
    openPlaces(cube, stage)
      .map((place) => bringHome(cube, cube.ownerOf(place), technique))
      .reduce((best, phases) => (lengthOf(phases) < lengthOf(best) ? phases : best))
  );
}
