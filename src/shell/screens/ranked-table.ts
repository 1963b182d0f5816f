import { html } from 'lit';
import type { Translator } from '../text/translator.js';

/** The table round the rows of a ranking. A `scored` game ranks by its points, and any other by its time. */
export const renderRankedTable = ({ text }: Translator, label: string, scored: boolean, rows: unknown): unknown =>
  html`<table part="table" aria-label=${text(label)}>
    <thead>
      <tr>
        ${['rank', 'player', scored ? 'score' : 'time', 'moves'].map((key) => html`<th scope="col">${text(key)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
