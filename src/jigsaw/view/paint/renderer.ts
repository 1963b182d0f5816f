import { ChangeTracker } from '../../../shell/stage/changes.js';
import { isDark } from '../../../shell/stage/theme.js';
import type { ViewHost } from '../../../shell/stage/view.js';
import type { JigsawTypes } from '../../engine/game.js';
import type { Camera } from '../state/camera.js';
import type { Interaction } from '../state/interaction.js';
import type { Table } from '../state/table.js';
import type { Tray } from '../state/tray.js';
import { PieceAnimations } from './piece-animations.js';
import { MarksLayer, type MarksSource } from './marks-layer.js';
import type { PiecePainter } from './piece-painter.js';
import { ShownPieces } from './shown-pieces.js';
import { TableLayer } from './table-layer.js';
import { TrayLayer } from './tray-layer.js';

interface Deps {
  readonly host: Pick<ViewHost<JigsawTypes>, 'stage' | 'theme' | 'values' | 'match' | 'progress'>;
  readonly interaction: Readonly<Interaction>;
  readonly table: Table;
  readonly camera: Camera;
  readonly tray: Tray;
  readonly painter: PiecePainter;
  readonly marks: MarksSource;
}

/** The one update a frame. It reads the board and the interaction, changes neither, and brings each layer up to date. */
export class Renderer {
  readonly #changes = new ChangeTracker();
  readonly #shown: ShownPieces;
  readonly #table: TableLayer;
  readonly #tray: TrayLayer;
  readonly #marks: MarksLayer;
  readonly #createAnimations: () => PieceAnimations;
  /** Made at the first touch or step, as its canvas would only slow the first picture. */
  #animations?: PieceAnimations;

  constructor(private readonly deps: Deps) {
    const { stage, theme } = deps.host;
    const shown = (this.#shown = new ShownPieces(deps.table, (box) => this.#table.invalidate(box)));
    const shared = { ...deps, stage, theme, shown };
    // From the bottom up.
    this.#table = new TableLayer(shared);
    this.#tray = new TrayLayer(shared);
    this.#marks = new MarksLayer(shared);
    const lastTrayPlace = (piece: number) => this.#tray.lastPlace(piece);
    this.#createAnimations = () => new PieceAnimations({ ...shared, lastTrayPlace });
    stage.beforePaint(() => this.#update());
  }

  destroy(): void {
    this.#animations?.dragLayer.removeAll();
    this.#table.destroy();
    this.#tray.destroy();
  }

  #update(): void {
    const { host, table, interaction, painter } = this.deps;
    const shown = this.#shown;
    if (interaction.holds.size + table.revision > 0) this.#animations ??= this.#createAnimations();
    const animations = this.#animations;
    this.#updateLook();
    if (this.#changes.isNew('detail', painter.picture?.revision)) {
      this.#table.invalidate();
      this.#marks.repaint();
    }
    this.#marks.update();
    const showsPieces = !!painter.picture && !this.#marks.covered;
    if (showsPieces) {
      // Peers' moves aren't animated during a drag, as a second sprite needs a canvas the size of the stage.
      const undisturbed = table.peers && interaction.dragging.size;
      animations?.update(!this.#table.blank && !table.finished && !undisturbed);
      const changed = this.#changes.isNew('pieces', table.revision, table.hiding, interaction.selection);
      // Any change to the table's canvas has all of it copied, so a lift leaves it alone for as long as nobody can tell.
      const flown = (changed || !animations?.covering) && this.#changes.isNew('aloft', shown.revision);
      if (changed || flown) shown.update(interaction.selection);
    } else {
      animations?.dragLayer.removeAll();
    }
    this.#tray.update();
    this.#table.update(showsPieces, !!animations?.busy);
    animations?.removeLanded(this.#table.upToDate);
    animations?.dragLayer.update();
    host.progress(this.#table.progress);
  }

  #updateLook(): void {
    const { host, painter } = this.deps;
    const { stage, theme, values } = host;
    const size = [stage.width, stage.height, stage.pixelRatio];
    if (!this.#changes.isNew('look', ...size, theme.revision, theme.forced, values.ghost, painter.picture)) return;
    const dark = isDark(theme.color('board'));
    painter.ink = theme.forced ? theme.color('text') : dark ? '#fff' : '#000';
    painter.rim = theme.forced ? painter.ink : dark && theme.dark ? '#fff6' : undefined;
    for (const layer of [this.#table, this.#tray, this.#marks, this.#animations?.dragLayer]) layer?.repaint();
  }
}
