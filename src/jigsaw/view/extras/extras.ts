import { html } from 'lit';
import type { Control } from '../../../shell/ui/button.js';
import type { MarksSource } from '../paint/marks-layer.js';
import { companyOf } from '../state/company.js';
import { isLidOffered, isLidOpen } from '../state/lid-rules.js';
import type { TableMemory } from '../state/memory.js';
import { Extra } from './extra.js';
import type { ExtraNeeds } from './needs.js';

const loadMarks = () => import('./marks.js');
const loadLid = () => import('./lid.js');
const loadScrollBars = () => import('./scroll-bars.js');
const loadLooseEnds = () => import('./loose-ends.js');
const loadCloseUp = () => import('./close-up.js');
const loadHelp = () => import('./help.js');

/** The parts of the view that many games never need, and when each is wanted. */
export class Extras {
  readonly #marks;
  readonly #lid;
  readonly #scrollBars;
  readonly #looseEnds;
  readonly #closeUp;
  readonly #help;
  readonly #othersHands: unknown;

  constructor(private readonly needs: ExtraNeeds) {
    this.#marks = new Extra('the marks', loadMarks, needs);
    this.#lid = new Extra('the lid', loadLid, needs);
    this.#scrollBars = new Extra('the scroll bars', loadScrollBars, needs);
    this.#looseEnds = new Extra('the last pieces', loadLooseEnds, needs);
    this.#closeUp = new Extra('the close view', loadCloseUp, needs);
    this.#help = new Extra('the help', loadHelp, needs);
    this.#othersHands = companyOf<ExtraNeeds>(needs.host.match)?.join(needs);
    needs.camera.moved.add(() => this.#lookCloser());
  }

  /** They are fetched at the first touch of a piece, so that they are there when they are needed. */
  get marks(): ReturnType<MarksSource> {
    const { current, lasso, misplaced } = this.needs.interaction;
    return this.#marks.when(current !== undefined || !!(lasso ?? this.#marks.part ?? misplaced.length));
  }

  get lidMemory(): TableMemory['lid'] {
    return this.#lid.part?.memory ?? this.needs.recalled.lid;
  }

  /** After steps, and whenever the stage or an attribute may have changed. */
  update(): void {
    const { host, table } = this.needs;
    const { board } = table;
    const nothingToPlace = (): boolean => !board.order.some((piece) => board.isSpare(piece) && !table.isHidden(piece));
    this.#lid.when(isLidOpen(host));
    this.#looseEnds.when(!!this.#looseEnds.part || (!board.solved && nothingToPlace()))?.update();
    this.#lookCloser();
  }

  /** What lies over the table. */
  render(): unknown {
    const { host, camera, table } = this.needs;
    return [
      this.#othersHands,
      this.#lid.when(isLidOpen(host) && !table.finished)?.render(isLidOffered(host)),
      this.#scrollBars.when(camera.roaming)?.render(),
      this.#looseEnds.part?.render(),
    ];
  }

  renderHelp(tools: readonly Control[]): unknown {
    return [html`<p>${this.needs.host.text('help')}</p>`, this.#help.when(true)?.render(tools)];
  }

  #lookCloser(): void {
    const { host, camera, painter } = this.needs;
    const { picture, stage } = host;
    const hasMore = !!picture && picture.width > picture.bitmap.width;
    const blurred = hasMore && !!painter.picture?.isStretchedAt(camera.goal.scale * stage.pixelRatio);
    this.#closeUp.when(blurred || !!this.#closeUp.part)?.update(blurred);
  }
}
