import { html } from 'lit';
import { clamp } from '../../../core/util/data.js';
import { markUsed } from '../../../shell/input/used-input.js';
import { HANDLE_SLOP } from '../../../shell/stage/pointer.js';
import type { ExtraDeps } from '../extras/deps.js';

/** What a tap pulls it to, as a part of the stage. */
const LARGE = 0.7;

/** The handle on the tray's edge. A drag or the arrow keys resize the tray, and a tap makes it large or as it was. */
export class Grip {
  /** While it is held: where the pointer went down, and the tray's share of the stage then. */
  #press?: { readonly at: number; readonly share: number; moved: boolean };

  constructor(private readonly deps: ExtraDeps) {}

  render(): unknown {
    const { host, tray } = this.deps;
    const { panel, axis } = tray.shape!;
    const [x, y] = axis === 'x' ? [panel.width / 2, panel.y] : [panel.x, panel.height / 2];
    return html`<div
      class="tray-grip ${axis === 'x' ? 'level' : 'upright'}"
      role="separator"
      tabindex="0"
      aria-label=${host.text('traySize')}
      title=${host.text('traySize')}
      aria-orientation=${axis === 'x' ? 'horizontal' : 'vertical'}
      aria-valuenow=${Math.round(this.#share * 100)}
      .style=${`left:${x}px;top:${y}px`}
      @pointerdown=${this.#down}
      @pointermove=${this.#move}
      @pointerup=${this.#up}
      @pointercancel=${() => (this.#press = undefined)}
      @keydown=${this.#key}
    ></div>`;
  }

  get #side(): 'width' | 'height' {
    return this.deps.tray.axis === 'x' ? 'height' : 'width';
  }

  get #share(): number {
    const { tray, host } = this.deps;
    return tray.panel![this.#side] / host.stage[this.#side];
  }

  #placeOf({ clientX, clientY }: PointerEvent): number {
    const { host, tray } = this.deps;
    return host.stage.toStage(clientX, clientY)[tray.axis === 'x' ? 'y' : 'x'];
  }

  #pullTo(share?: number): void {
    const { host, tray } = this.deps;
    tray.share = share && clamp(share, 0.01, 1);
    host.remember();
    host.relayout();
  }

  #toggle(): void {
    this.#pullTo(this.deps.tray.share === undefined ? LARGE : undefined);
  }

  readonly #down = (event: PointerEvent): void => {
    if (event.button) return;
    markUsed(event);
    this.#press = { at: this.#placeOf(event), share: this.#share, moved: false };
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly #move = (event: PointerEvent): void => {
    const press = this.#press;
    if (!press) return;
    const pulled = press.at - this.#placeOf(event);
    press.moved ||= Math.abs(pulled) > HANDLE_SLOP;
    if (press.moved) this.#pullTo(press.share + pulled / this.deps.host.stage[this.#side]);
  };

  readonly #up = (): void => {
    if (this.#press && !this.#press.moved) this.#toggle();
    this.#press = undefined;
    // After a click, keys should play.
    this.deps.host.element.focus({ preventScroll: true, focusVisible: false });
  };

  readonly #key = (event: KeyboardEvent): void => {
    const { tray, host } = this.deps;
    const lanes = { ArrowUp: 1, ArrowLeft: 1, ArrowDown: -1, ArrowRight: -1 }[event.key];
    if (lanes) this.#pullTo(this.#share + (lanes * tray.slot) / host.stage[this.#side]);
    else if (event.key === 'Enter' || event.key === ' ') this.#toggle();
    else return;
    event.preventDefault();
  };
}
