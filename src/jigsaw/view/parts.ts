import type { ViewHost } from '../../shell/view.js';
import type { PieceBoard } from '../engine/board.js';
import type { JigsawTypes } from '../engine/game.js';
import type { Camera } from './camera.js';
import type { Hand } from './hand.js';
import type { Overlay } from './overlay.js';
import type { Painter } from './painter.js';
import type { Scene } from './scene.js';
import type { Spread } from './spread.js';
import type { Tray } from './tray.js';

/** The parts of a view, which reach each other through it. */
export interface Parts {
  readonly host: ViewHost<JigsawTypes>;
  readonly board: PieceBoard;
  readonly painter: Painter;
  readonly camera: Camera;
  readonly spread: Spread;
  readonly scene: Scene;
  readonly tray: Tray;
  readonly overlay: Overlay;
  readonly hand: Hand;
}
