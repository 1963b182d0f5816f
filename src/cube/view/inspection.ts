import { css, html, nothing } from 'lit';
import { Clock } from '../../core/game/clock.js';
import type { Match } from '../../core/game/match.js';
import { type Host, whileConnected } from '../../shell/host.js';
import type { Controllers } from '../../shell/wiring/controllers.js';
import type { CubeTypes } from '../engine/game.js';

/** Milliseconds between redraws of a running clock. It is no round number, so that both decimals keep changing. */
const HUNDREDTHS_MS = 73;

type Deps = Pick<Controllers<CubeTypes>, 'state' | 'translator'>;

export const styles = css`
  .inspection {
    position: absolute;
    bottom: 0;
    left: 4px;
    padding: 4px 10px;
    border-radius: calc(var(--p-radius) / 2);
    background: var(--p-text);
    color: var(--p-background);
    font-variant-numeric: tabular-nums;
    pointer-events: none;
  }
`;

/** Counts down the look that `inspection` allows, starts the clock after it, and keeps its hundredths moving. */
class Inspection {
  #match?: Match<CubeTypes>;
  #inspectionClock = new Clock();
  #inSight = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps,
  ) {
    host.addController({ hostUpdated: () => this.#update() });
    whileConnected(host, (signal) => {
      const sight = new IntersectionObserver((entries) => {
        this.#inSight = entries.at(-1)!.isIntersecting;
        this.#update();
      });
      sight.observe(host);
      host.ownerDocument.addEventListener('visibilitychange', () => this.#update(), { signal });
      signal.addEventListener('abort', () => {
        sight.disconnect();
        this.#inSight = false;
        this.#update();
      });
    });
  }

  /** Milliseconds, while the clock waits for them. */
  get #msLeft(): number | undefined {
    const { match } = this.deps.state;
    const seconds = match?.deal.options.inspection;
    if (!seconds || match.status !== 'ready' || match.sandbox) return undefined;
    // A solve that comes back half done has had its look.
    if (match.moves || match.elapsed) return 0;
    return seconds * 1000 - (match === this.#match ? this.#inspectionClock.elapsed : 0);
  }

  render(): unknown {
    const left = this.#msLeft;
    if (!left) return nothing;
    const words = this.deps.translator.text('inspecting', { count: Math.max(1, Math.ceil(left / 1000)) });
    return html`<b class="inspection" part="inspection" role="timer">${words}</b>`;
  }

  #update(): void {
    const { match, covered, disabled } = this.deps.state;
    if (match !== this.#match) [this.#match, this.#inspectionClock] = [match, new Clock()];
    const left = this.#msLeft;
    // A cube that nobody can see must not start its clock, or a page would store games that nobody played.
    const seen = this.#inSight && !this.host.ownerDocument.hidden && !covered && !disabled;
    this.#inspectionClock.running = seen && left !== undefined;
    clearTimeout(this.#timer);
    if (!seen || !match?.deal.options.inspection) return;
    const again = (): void => this.host.requestUpdate();
    if (left === undefined) {
      if (match.status === 'playing') this.#timer = setTimeout(again, HUNDREDTHS_MS);
    } else if (left <= 0) {
      // Not in the middle of a render.
      this.#timer = setTimeout(() => match.begin());
    } else {
      this.#timer = setTimeout(again, left % 1000 || 1000);
    }
  }
}

const inspections = new WeakMap<Host, Inspection>();

/** Renders a tag's countdown. The first call creates and starts it. */
export function renderInspection(host: Host, deps: Deps): unknown {
  if (!inspections.has(host)) inspections.set(host, new Inspection(host, deps));
  return inspections.get(host)!.render();
}
