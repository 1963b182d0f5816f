import { html, nothing } from 'lit';
import { type Point, centreOf, contains } from '../../../shell/stage/geometry.js';
import { swatchStyle } from '../../../shell/stage/theme.js';
import { renderIcon } from '../../../shell/ui/icons.js';
import type { ExtraDeps } from '../extras/deps.js';
import { ICONS } from '../icons.js';
import { MAX_BOXES, type PieceBox } from '../state/boxes.js';
import type { Destination, TrayTabs } from '../state/tray.js';
import { askHowToSort, editBox } from './dialogs.js';

const [PLUS, PENCIL] = ['M12 5v14M5 12h14', 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5'];
/** A piece that is held this near an end of the tabs scrolls them, by so many pixels a frame. */
const [SCROLL_ZONE, SCROLL_STEP] = [22, 4];

/** The tray's tabs: the unsorted pieces, each box, and a new one. Each takes the pieces that are dropped on it. */
export class Tabs implements TrayTabs {
  #pointer?: Point;
  #marked?: Element;
  #lastShown?: PieceBox;

  constructor(private readonly deps: ExtraDeps) {}

  aimAt(point?: Point): Destination | undefined {
    if (point && !this.#pointer) this.deps.host.stage.everyFrame(() => this.#scrollAtEnds());
    this.#pointer = point;
    const targets = point ? this.#targets : [];
    const index = this.#indexAt(targets);
    if (targets[index] !== this.#marked) {
      this.#marked?.removeAttribute('data-aimed');
      this.#marked = targets[index];
      this.#marked?.setAttribute('data-aimed', '');
    }
    return (['unsorted', ...this.deps.table.boxes.all, 'new'] as const)[index];
  }

  placeOf(box: PieceBox | undefined): Point | undefined {
    const tab = this.#targets.at(box ? this.deps.table.boxes.all.indexOf(box) + 1 : 0);
    const { x, y } = centreOf(tab?.getBoundingClientRect() ?? { x: 0, y: 0, width: 0, height: 0 });
    return tab && this.deps.host.stage.toStage(x, y);
  }

  render(): unknown {
    const { host, tray, table, boxActions } = this.deps;
    const { header, axis, tabColumns, list } = tray.shape!;
    const { all, shown } = table.boxes;
    const sends = boxActions.piecesToSend.length > 0;
    const counts = this.#countPieces();
    if (shown !== this.#lastShown) requestAnimationFrame(() => this.#scrollToShown());
    this.#lastShown = shown;
    const place = `left:${header.x}px;top:${header.y}px;width:${header.width}px;height:${header.height}px`;
    return html`<div
        class="boxes ${axis === 'x' ? 'row' : 'grid'} ${sends ? 'sends' : ''}"
        part="boxes"
        .style=${`${place};--columns:${tabColumns}`}
      >
        <div class="box-tabs">
          <div role="tablist" aria-label=${host.text('boxes')} @keydown=${this.#onArrowKey}>
            ${[undefined, ...all].map((box) => this.#renderTab(box, counts.get(box) ?? 0, sends))}
          </div>
          <button
            type="button"
            class="tab new"
            aria-label=${host.text('newBox')}
            title=${host.text('newBox')}
            ?disabled=${!host.playable || all.length >= MAX_BOXES}
            @click=${(event: MouseEvent) => this.#press('new', event)}
          >
            ${renderIcon(PLUS)}
          </button>
          ${axis === 'y' ? this.#renderAction() : nothing}
        </div>
        ${axis === 'x' ? this.#renderAction() : nothing}
      </div>
      ${
        shown && !shown.pieces.size
          ? html`<p class="empty-box" .style=${`left:${list.x}px;top:${list.y + 16}px;width:${list.width}px`}>
              <span>${host.text('emptyBox')}</span>
            </p>`
          : nothing
      }`;
  }

  /** How many pieces each tab would show. The unsorted ones are under `undefined`. */
  #countPieces(): ReadonlyMap<PieceBox | undefined, number> {
    const { table } = this.deps;
    const { boxes, board, trayState } = table;
    const counts = new Map<PieceBox | undefined, number>(boxes.all.map((box) => [box, box.pieces.size]));
    const boxed = boxes.all.reduce((sum, { pieces }) => sum + pieces.size, 0);
    counts.set(undefined, Math.max(0, trayState.trayCount - boxed));
    for (const piece of table.hiding === false ? [] : board.order) {
      const box = boxes.of(piece);
      if (trayState.inTray[piece] && table.isHidden(piece)) counts.set(box, counts.get(box)! - 1);
    }
    return counts;
  }

  get #scroller(): HTMLElement | null {
    return this.deps.host.element.shadowRoot!.querySelector('.box-tabs');
  }

  get #targets(): HTMLElement[] {
    return [...(this.#scroller?.querySelectorAll<HTMLElement>('.tab') ?? [])];
  }

  get #pointerInViewport(): Point {
    return this.deps.host.stage.toViewport({ ...this.#pointer!, width: 0, height: 0 });
  }

  /** The gaps between tabs count for the nearest. */
  #indexAt(targets: readonly HTMLElement[]): number {
    if (!targets.length) return -1;
    const point = this.#pointerInViewport;
    if (!contains(this.#scroller!.getBoundingClientRect(), point)) return -1;
    return targets.findIndex((tab) => {
      const { x, y, width, height } = tab.getBoundingClientRect();
      return contains({ x: x - 4, y: y - 4, width: width + 8, height: height + 8 }, point);
    });
  }

  /** Returns whether a piece is still held over the tabs. */
  #scrollAtEnds(): boolean {
    const scroller = this.#scroller;
    if (!this.#pointer || !scroller) return false;
    const { x, y } = this.#pointerInViewport;
    const { left, top, right, bottom } = scroller.getBoundingClientRect();
    const push = (at: number, start: number, end: number): number =>
      (Number(at > end - SCROLL_ZONE) - Number(at < start + SCROLL_ZONE)) * SCROLL_STEP;
    scroller.scrollBy(push(x, left, right), push(y, top, bottom));
    this.aimAt(this.#pointer);
    return true;
  }

  /** Not by `scrollIntoView`, which would scroll the page too. */
  #scrollToShown(): void {
    const scroller = this.#scroller;
    const tab = scroller?.querySelector('[aria-selected=true]')?.getBoundingClientRect();
    if (!scroller || !tab) return;
    const { left, top, right, bottom } = scroller.getBoundingClientRect();
    const beyond = (before: number, after: number): number => Math.min(0, before - 4) || Math.max(0, after + 4);
    scroller.scrollBy(beyond(tab.left - left, tab.right - right), beyond(tab.top - top, tab.bottom - bottom));
  }

  #renderTab(box: PieceBox | undefined, count: number, sends: boolean): unknown {
    const { host, table } = this.deps;
    const name = box?.name ?? host.text('unsorted');
    const title = sends ? host.text('sendTo', { name }) : name;
    const selected = box === table.boxes.shown;
    const digit = box ? table.boxes.all.indexOf(box) + 1 : Infinity;
    return html`<button
      type="button"
      role="tab"
      class="tab"
      aria-selected=${selected}
      aria-keyshortcuts=${digit < 10 ? digit : nothing}
      title=${digit < 10 ? `${title} (${digit})` : title}
      tabindex=${selected ? 0 : -1}
      .style=${box?.color ? swatchStyle(`rgb(${box.color.join()})`) : ''}
      ?disabled=${!host.playable}
      @click=${(event: MouseEvent) => this.#press(box ?? 'unsorted', event)}
    >
      <span dir="auto">${name}</span> <b>${count}</b>
    </button>`;
  }

  /** Sorts the unsorted pieces, or edits the box on show. */
  #renderAction(): unknown {
    const { deps } = this;
    const { host, table } = deps;
    const { shown } = table.boxes;
    const more = { opensPanel: true, disabled: !host.playable };
    if (shown) return host.button({ name: 'editBox', icon: PENCIL, run: () => editBox(deps, shown), ...more });
    const sort = { name: 'sort', icon: ICONS.sort, run: () => askHowToSort(deps), ...more };
    return host.offers('sort') ? host.button(sort, true) : nothing;
  }

  /** With pieces lifted or selected, a press sends them there. Otherwise it shows the tab. */
  #press(to: Destination, { detail }: MouseEvent): void {
    const { host, tray, boxActions } = this.deps;
    const { piecesToSend } = boxActions;
    if (piecesToSend.length) boxActions.send(piecesToSend, to);
    else if (to !== 'new') tray.show(to === 'unsorted' ? undefined : to);
    else tray.show(boxActions.create() || undefined);
    // After a click, and once the pieces have gone, keys should play.
    if (detail || piecesToSend.length) host.element.focus({ preventScroll: true, focusVisible: !detail });
  }

  readonly #onArrowKey = (event: KeyboardEvent): void => {
    const tabs = this.#targets.slice(0, -1);
    const at = tabs.indexOf(event.target as HTMLElement);
    const next = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    tabs.at(next % tabs.length)!.focus();
  };
}
