import type { OnDemand } from '../../../shell/on-demand.js';
import { Changes } from '../../../shell/stage/changes.js';
import { isDark } from '../../../shell/stage/theme.js';
import type { ViewHost } from '../../../shell/view.js';
import type { JigsawTypes } from '../../engine/game.js';
import { Extra } from '../extras/extra.js';
import type { Camera } from '../state/camera.js';
import type { Interaction } from '../state/interaction.js';
import type { Table } from '../state/table.js';
import type { Tray } from '../state/tray.js';
import type { default as Flights, FlightNeeds } from './flights.js';
import { MarksLayer, type MarksSource } from './marks-layer.js';
import type { PiecePainter } from './piece-painter.js';
import { ShownPieces } from './shown-pieces.js';
import { TableLayer } from './table-layer.js';
import { TrayLayer } from './tray-layer.js';

interface Needs {
  readonly host: Pick<ViewHost<JigsawTypes>, 'stage' | 'theme' | 'values' | 'match' | 'progress'>;
  readonly interaction: Readonly<Interaction>;
  readonly table: Table;
  readonly camera: Camera;
  readonly tray: Tray;
  readonly painter: PiecePainter;
  readonly marks: MarksSource;
  readonly onDemand: OnDemand;
}

const loadFlights = () => import('./flights.js');

/** The one update a frame. It reads the board and the interaction, changes neither, and brings each layer up to date. */
export class Renderer {
  readonly #changes = new Changes();
  readonly #shown: ShownPieces;
  readonly #table: TableLayer;
  readonly #tray: TrayLayer;
  readonly #marks: MarksLayer;
  readonly #flights: Extra<FlightNeeds & Needs, Flights>;
  #prepared = false;

  constructor(private readonly needs: Needs) {
    const { stage, theme } = needs.host;
    const shown = (this.#shown = new ShownPieces(needs.table, (box) => this.#table.invalidate(box)));
    const shared = { ...needs, stage, theme, shown };
    // From the bottom up.
    this.#table = new TableLayer(shared);
    this.#tray = new TrayLayer(shared);
    this.#marks = new MarksLayer(shared);
    const lastTrayPlace = (piece: number) => this.#tray.lastPlace(piece);
    this.#flights = new Extra<FlightNeeds & Needs, Flights>('moving pieces', loadFlights, { ...shared, lastTrayPlace });
    stage.beforePaint(() => this.#update());
  }

  /** Fetches what shows pieces in the air. Until that is there, they appear in their new places. */
  prepare(): void {
    this.#prepared = true;
    this.needs.host.stage.requestFrame();
  }

  destroy(): void {
    this.#flights.part?.air.removeAll();
    this.#table.destroy();
  }

  #update(): void {
    const { host, table, interaction, painter } = this.needs;
    const shown = this.#shown;
    // A finger gives no notice of its coming.
    const flights = this.#flights.when(
      this.#prepared || interaction.byTouch || interaction.holds.size + table.revision > 0,
    );
    this.#updateLook();
    if (this.#changes.isNew('detail', painter.picture?.revision)) {
      this.#table.invalidate();
      this.#marks.repaint();
    }
    this.#marks.update();
    const showsPieces = !!painter.picture && !this.#marks.covered;
    if (showsPieces) {
      // Flights for others' moves would have the dragged piece share a canvas as large as the stage.
      const undisturbed = table.company && interaction.dragging.size;
      flights?.update(!this.#table.blank && !table.finished && !undisturbed);
      const changed = this.#changes.isNew('pieces', table.revision, table.hiding, interaction.selection);
      // Any change to the table's canvas has all of it copied, so a lift leaves it alone for as long as nobody can tell.
      const flown = (changed || !flights?.covering) && this.#changes.isNew('aloft', shown.revision);
      if (changed || flown) shown.update(interaction.selection);
    } else {
      flights?.air.removeAll();
    }
    this.#tray.update();
    this.#table.update(showsPieces, !!flights?.busy);
    flights?.sweep(this.#table.upToDate);
    flights?.air.update();
    host.progress(this.#table.progress);
  }

  #updateLook(): void {
    const { host, painter } = this.needs;
    const { stage, theme, values } = host;
    const size = [stage.width, stage.height, stage.pixelRatio];
    if (!this.#changes.isNew('look', ...size, theme.revision, theme.forced, values.ghost, painter.picture)) return;
    const dark = isDark(theme.color('board'));
    painter.ink = theme.forced ? theme.color('text') : dark ? '#fff' : '#000';
    painter.rim = theme.forced ? painter.ink : dark && theme.dark ? '#fff6' : undefined;
    for (const layer of [this.#table, this.#tray, this.#marks, this.#flights.part?.air]) layer?.repaint();
  }
}
