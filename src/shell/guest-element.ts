import { LitElement } from 'lit';
import { type Styles, adoptStyles } from './adopt-styles.js';

/** A Lit element that keeps its styles in whichever document it is put. Lit's own sheets work only in the script's. */
export class GuestElement extends LitElement {
  /** @internal */
  override connectedCallback(): void {
    // First, as controllers measure the tag when it connects.
    this.createRenderRoot();
    adoptStyles(this, ...((this.constructor as typeof LitElement).elementStyles as Styles[]));
    super.connectedCallback();
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }
}
