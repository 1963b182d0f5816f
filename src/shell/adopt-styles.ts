import { type CSSResult, adoptStyles as adoptAll } from 'lit';

const adopted = new WeakMap<ShadowRoot, Set<CSSResult>>();

/** Gives a tag more styles once it needs them, so that a page that never does never loads them. */
export function adoptStyles({ shadowRoot: root }: HTMLElement, styles: CSSResult): void {
  if (!root || adopted.get(root)?.has(styles)) return;
  adopted.set(root, (adopted.get(root) ?? new Set()).add(styles));
  // Older Safari has no such list, and is given a <style>.
  adoptAll(root, [...(root.adoptedStyleSheets ?? []), styles]);
}
