import { LitElement } from 'lit';
import { surviveTranslation } from '../text/translated-page.js';
import { type Styles, adoptStyles } from './adopt-styles.js';
import { repairContent } from './authored-content.js';

/** A Lit element that keeps its styles in whichever document it is put. Lit's own sheets work only in the script's. */
export class BaseElement extends LitElement {
  /** @internal */
  override connectedCallback(): void {
    // First, as controllers measure the tag when it connects.
    this.createRenderRoot();
    adoptStyles(this, ...((this.constructor as typeof LitElement).elementStyles as Styles[]));
    repairContent(this);
    super.connectedCallback();
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    if (!this.shadowRoot) surviveTranslation(this.attachShadow({ mode: 'open' }));
    return this.shadowRoot!;
  }
}
