import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { valueOf } from '../../../demo/builder/inputs.js';
import type { SiteItem } from '../../shared/types.js';
import { empty } from './parts.js';
import { Remote, type Screen, action } from './screen.js';

let lastSite: string | undefined;

/** A screen for one allowed site or published puzzle at a time. */
export function bySite(title: string, screenOf: (site: string) => Screen): Screen {
  const sites = new Remote<SiteItem[]>('sites');
  let screen: Screen | undefined;
  const choose = action((event) => ([lastSite, screen] = [valueOf(event), undefined]));
  const renderSites = (lines: SiteItem[]): unknown => {
    const chosen = (lines.find(({ site }) => site === lastSite) ?? lines[0]).site;
    return html`<label class="field narrow-field">
        Of the site or puzzle
        <select @change=${choose}>
          ${lines.map(({ site, label }) => html`<option value=${site} .selected=${site === chosen}>${label}</option>`)}
        </select>
      </label>
      ${keyed(chosen, (screen ??= screenOf(chosen))())}`;
  };
  return () =>
    html`<h1>${title}</h1>
      ${sites.render((lines) => (lines.length ? renderSites(lines) : empty('Publish a puzzle first.')))}`;
}
