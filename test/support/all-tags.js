import '../../dist/cube-diagram.js';
import '../../dist/game-2048.js';
import '../../dist/jigsaw-board.js';
import '../../dist/magic-cube.js';
import '../../dist/puzzle-scores.js';
import '../../dist/slide-puzzle.js';
