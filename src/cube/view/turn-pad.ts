import { html } from 'lit';
import { range } from '../../core/data.js';
import type { ViewHost } from '../../shell/view.js';
import type { CubeTypes } from '../engine/game.js';
import { FACES } from '../engine/geometry.js';

/** A button for each face and each rotation, and switches that make them reach any layer, either way round. */
export class TurnPad {
  /** The player's choice, if they have made one. */
  open?: boolean;
  #reverse = false;
  #wide = false;
  #layer = 1;

  render(host: ViewHost<CubeTypes>): unknown {
    const { text, playable, match } = host;
    const { size } = match.deal.options;
    // Deeper layers belong to the opposite face.
    const layers = range((size + 1) >> 1).map((layer) => layer + 1);
    const layer = Math.min(this.#layer, layers.length);
    const wide = this.#wide && size > 2;
    const turn = (name: string, layered = name): unknown => {
      const label = layered + (this.#reverse ? "'" : '');
      return host.button({ name: `turn-${name}`, label, disabled: !playable, run: () => host.play(label) });
    };
    const chooseLayer = ({ target }: Event): void => {
      this.#layer = (target as HTMLSelectElement).selectedIndex + 1;
      host.refresh();
    };
    return html`<div class="turns" part="turns" role="group" aria-label=${text('turns')} dir="ltr" translate="no">
      <div>${[...FACES].map((face) => turn(face, `${layer > 1 + +wide ? layer : ''}${face}${wide ? 'w' : ''}`))}</div>
      <div>
        ${host.button({
          name: 'reverse',
          icon: 'M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4.5 9M4.5 4v5h5',
          pressed: this.#reverse,
          run: () => (this.#reverse = !this.#reverse),
        })}
        ${host.button({
          name: 'wide',
          icon: 'M4 5h16v14H4zM9.5 5v14M12.5 12h4.5',
          pressed: wide,
          disabled: size < 3,
          run: () => (this.#wide = !wide),
        })}
        <select
          aria-label=${text('layer')}
          title=${text('layer')}
          ?disabled=${!playable || size < 3}
          @change=${chooseLayer}
        >
          ${layers.map((one) => html`<option .selected=${one === layer}>${one}</option>`)}
        </select>
        ${[...'xyz'].map((axis) => turn(axis))}
      </div>
    </div>`;
  }
}
