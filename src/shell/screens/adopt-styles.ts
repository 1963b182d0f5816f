import type { CSSResult } from 'lit';

/** Gives a tag more styles once it needs them, so that a page that never does never loads them. */
export function adoptStyles({ shadowRoot: root }: HTMLElement, { styleSheet }: CSSResult): void {
  if (root && styleSheet && !root.adoptedStyleSheets.includes(styleSheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet];
}
